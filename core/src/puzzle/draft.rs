use super::origin::Origin;
use super::{Claim, Meta};
use crate::notation::Reading;
use crate::rules::{Columns, Position, ReachError, Record, Setup};

/// A puzzle that has yet to be checked. Its fields follow the TOML keys of a puzzle file.
///
/// ```
/// # use connect4_core::{puzzle::{Checker, Claim, Draft}, rules::Position};
/// let mut draft = Draft::new(Position::from_moves("dgca")?, Claim::WinsIn(2));
/// draft.unique = true;
/// assert!(Checker::new().check(&draft).is_proved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Draft {
    /// The position.
    pub position: Position,
    /// What is said of the side to move.
    pub claim: Claim,
    /// The key moves are exactly these columns.
    pub keys: Option<Columns>,
    /// There is exactly one key move.
    pub unique: bool,
    /// There is exactly one key move, and every other move gives a worse result (win, draw or loss)
    /// with perfect play, however long that takes.
    pub only_move: bool,
    /// With [`Claim::WinsIn`]: against every longest defence, the winner has exactly one fastest
    /// move at each turn but its last.
    pub no_duals: bool,
    /// Each of these moves is a best move, and the last ends the game.
    pub line: Option<Vec<usize>>,
    /// The position need not be reachable.
    pub composed: bool,
    /// The maximum number of search nodes.
    pub budget: u64,
    /// The author's own keys and values. They are not checked, except for one that parses as a claim
    /// or a condition: see [`parse_meta_entry`](Self::parse_meta_entry).
    pub meta: Vec<(String, Meta<String>)>,
    /// What the position was read from: its moves, or a board that may mark the last move.
    pub(crate) origin: Option<Origin>,
}

impl Draft {
    /// The budget of a puzzle that states none. It never shrinks.
    pub const DEFAULT_BUDGET: u64 = 100_000_000;

    /// A claim with no further conditions.
    pub fn new(position: Position, claim: Claim) -> Self {
        Self {
            position,
            claim,
            keys: None,
            unique: false,
            only_move: false,
            no_duals: false,
            line: None,
            composed: false,
            budget: Self::DEFAULT_BUDGET,
            meta: Vec::new(),
            origin: None,
        }
    }

    /// A claim about the position at the end of `game`. The draft remembers the moves, so that
    /// they need not be searched for, and [`to_toml`](Self::to_toml) writes them.
    pub fn from_game(game: Record, claim: Claim) -> Self {
        let is_whole = game.start().board().disc_count() == 0;
        let origin = is_whole.then(|| Reading::from(game).into());
        Self { origin, ..Self::new(game.position(), claim) }
    }

    /// A game from the empty board to the position, which agrees with whatever it was read from.
    ///
    /// # Errors
    ///
    /// If there is none, or the search for one runs out of its share of the budget.
    pub fn find_game(&self) -> Result<Record, ReachError> {
        // This search keeps every node that it meets, so it gets only a share of the budget.
        self.reading().game_within((self.budget / 25).max(Setup::REACH_BUDGET))
    }

    /// What the position was read from, unless it has been changed since.
    pub(crate) fn reading(&self) -> Reading {
        let read = self.origin.as_ref().and_then(|origin| origin.reading_of(&self.position));
        let mut reading = read.unwrap_or(Setup::from(self.position).into());
        reading.setup.turn = self.position.turn();
        reading
    }
}
