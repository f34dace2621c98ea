//! What can be said of a board, and the scores that make it true.
//!
//! A *score* is for the side to move, with perfect play. A draw scores 0. A win whose last disc is
//! dropped with `room` cells empty scores `(room + 1) / 2`, and the loser scores its negation.

/// A board as it is given. Colours do not matter, only whose turn it is.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    /// The number of columns, from 1 to 10.
    pub width: usize,
    /// The number of rows, from 1 to 10.
    pub height: usize,
    /// The discs of the side to move, as bit `11 * column + row`, from the bottom left.
    pub mover: u128,
    /// The discs of the other side.
    pub other: u128,
}

/// What a puzzle says about the side to move. A number counts one side's own moves.
#[derive(Clone, Copy, Debug)]
pub enum Claim {
    /// The fastest forced win takes exactly this many moves.
    WinsIn(u8),
    /// There is a forced win in this many moves or fewer.
    WinsWithin(u8),
    /// There is a forced win.
    Wins,
    /// Best play draws.
    Draws,
    /// The longest defence loses to this move of the opponent.
    LosesIn(u8),
    /// The opponent can be kept from winning in this many moves.
    Survives(u8),
}

/// How a puzzle's position is said to have come about.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    /// Nothing is said.
    Composed,
    /// Some game leads to it.
    Game,
    /// Some game leads to it whose last move is in this column.
    GameEndingIn(usize),
}

/// All that a puzzle says. A *key* is a first move that makes good the claim.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle<'a> {
    /// The position.
    pub board: Board,
    /// How it came about.
    pub origin: Origin,
    /// What is said of the side to move.
    pub claim: Claim,
    /// The keys are exactly these columns, with bit 0 for the first.
    pub keys: Option<u16>,
    /// There is one key.
    pub unique: bool,
    /// There is one key, and every other move gives a worse result: win, draw or loss.
    pub only_move: bool,
    /// Against every longest defence, the winner has one fastest move at each turn but its last.
    pub no_duals: bool,
    /// Each of these columns is a best move, and the last ends the game.
    pub line: Option<&'a [usize]>,
}

/// The answers to a proved puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Answers {
    /// Every key, with bit 0 for the first column.
    pub keys: u16,
    pub(crate) line: [u8; 100],
    pub(crate) line_len: usize,
}

impl Answers {
    pub(crate) const NONE: Self = Self { keys: 0, line: [0; 100], line_len: 0 };

    /// Best play to the end of the game. It is empty if the puzzle has no line.
    pub const fn line(&self) -> &[u8] {
        self.line.split_at(self.line_len).0
    }
}

const fn min(one: i32, other: i32) -> i32 {
    if one < other { one } else { other }
}

const fn max(one: i32, other: i32) -> i32 {
    -min(-one, -other)
}

impl Puzzle<'_> {
    pub(crate) const fn makes_sense(&self) -> bool {
        use Claim::{LosesIn, Survives, WinsIn, WinsWithin};

        !matches!(self.claim, WinsIn(0) | WinsWithin(0) | LosesIn(0) | Survives(0))
            && (!self.no_duals || matches!(self.claim, WinsIn(_)))
    }

    /// The lowest and the highest score that make the claim true, with `room` empty cells. A key
    /// scores at least the lowest. No score fits an ending that would come after the board is full.
    pub const fn scores(&self, room: i32) -> (i32, i32) {
        // A win with the mover's nth move scores `win - n`, and a loss to the other's `loss + n`.
        let (win, loss) = ((room + 3) / 2, -(room + 2) / 2);
        match self.claim {
            Claim::WinsIn(n) => (max(win - n as i32, 1), win - n as i32),
            Claim::WinsWithin(n) => (max(win - n as i32, 1), win),
            Claim::Wins => (1, win),
            Claim::Draws => (0, 0),
            Claim::LosesIn(n) => (loss + n as i32, min(loss + n as i32, -1)),
            Claim::Survives(n) => (min(loss + n as i32 + 1, 0), win),
        }
    }

    /// The score that each key must reach, and the one that each other move must miss.
    ///
    /// The only move is either a win while no other is, or at least a draw while every other loses.
    pub const fn targets(&self, lowest: i32, has_others: bool) -> (i32, i32) {
        if self.only_move && has_others {
            (max(lowest, 0), min(lowest, 1))
        } else {
            (lowest, lowest)
        }
    }
}
