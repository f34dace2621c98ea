//! The result of a wrong move, and the reply that demonstrates it.

use core::fmt;

use super::{Attempt, Claim};
use crate::rules::{Record, letter};
use crate::solver::points::{Points, Target, is_open};
use crate::solver::searcher::{Answer, Searcher};
use crate::solver::{Outcome, Score};

/// The node budget for a wrong move's outcome, and again for its score: about half a second each.
const NODE_BUDGET: u64 = 3_000_000;
/// The same on an [open](is_open) board, where only a short win can be found.
const SHALLOW_NODE_BUDGET: u64 = 200_000;

/// A wrong move and the reply that refutes it. It prints as the reason.
///
/// The result is that of the move itself, with best play after it. The reply always achieves
/// that result: it is a best reply if the [`score`](Self::score) is known.
///
/// ```
/// # use connect4_core::{puzzle::{Attempt, Claim, Response, Trainer}, rules::Position};
/// let attempt = Attempt::new(Position::from_moves("agagag")?, Claim::WinsIn(1));
/// let Response::Wrong(mistake) = Trainer::new().respond(&attempt, 3)? else { panic!() };
/// assert_eq!(mistake.score().map(Claim::from), Some(Claim::LosesIn(1)));
/// assert_eq!(mistake.to_string(), "After d, red plays g and wins.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The attempt after the wrong move, and before the reply.
    attempt: Attempt,
    reply: usize,
    outcome: Option<Outcome>,
    score: Option<Score>,
}

impl Mistake {
    /// Refutes the last move of `attempt`, which must miss the claim's target, and then proves as
    /// much about its result as the node budget allows.
    pub(super) fn analyse(attempt: Attempt, searcher: &mut Searcher) -> Answer<Self> {
        let target = attempt.target().opposed();
        let reply = searcher.move_reaching(&attempt.game.position(), target)?;
        let outcome = (target >= Target::WIN).then_some(Outcome::Loss);
        let mut mistake = Self { attempt, reply, outcome, score: None };
        // An exhausted budget leaves `mistake` with what was proved before it.
        _ = mistake.prove_outcome(searcher).and_then(|()| mistake.prove_score(searcher));
        Ok(mistake)
    }

    fn prove_outcome(&mut self, searcher: &mut Searcher) -> Answer<()> {
        if self.outcome.is_some() {
            return Ok(());
        }
        searcher.limits.nodes = self.node_budget();
        let position = self.attempt.game.position();
        (self.outcome, self.reply) = match searcher.outcome(&position)? {
            Outcome::Win => (Some(Outcome::Loss), searcher.move_reaching(&position, Target::WIN)?),
            Outcome::Draw => {
                (Some(Outcome::Draw), searcher.move_reaching(&position, Target::DRAW)?)
            }
            Outcome::Loss => (Some(Outcome::Win), self.reply),
        };
        Ok(())
    }

    fn prove_score(&mut self, searcher: &mut Searcher) -> Answer<()> {
        searcher.limits.nodes = self.node_budget();
        let position = self.attempt.game.position();
        let Target(lowest) = self.attempt.target().opposed();
        let points = searcher.score_within(&position, lowest, Points::win_in(&position, 1))?;
        self.reply = searcher.move_reaching(&position, Target(points))?;
        self.score = self.attempt.game.undo().map(|game| Score::new(&game.position(), -points));
        Ok(())
    }

    fn node_budget(&self) -> u64 {
        let is_open = is_open(&self.attempt.game.position());
        self.attempt.budget.min(if is_open { SHALLOW_NODE_BUDGET } else { NODE_BUDGET })
    }

    /// The game, which ends with the wrong move and the reply.
    pub fn game(&self) -> Record {
        self.attempt.then(self.reply).game
    }

    /// How the game ends for the player of the wrong move. `None` if the node budget ran out.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The exact score of the wrong move, counted from the position in which it was played.
    /// `None` if the node budget ran out.
    pub fn score(&self) -> Option<Score> {
        self.score
    }

    /// Whether the move is known to win in the end, only too slowly for the claim.
    pub fn still_wins(&self) -> bool {
        self.outcome == Some(Outcome::Win)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Attempt { game, claim, .. } = self.attempt;
        let colour = self.attempt.colour();
        if let Some(square) = game.last_square() {
            let (column, reply) = (letter(square.column()), letter(self.reply));
            write!(f, "After {column}, {} plays {reply}", colour.other())?;
        }
        match (self.outcome, self.score.and_then(Score::moves_to_win), claim) {
            (Some(Outcome::Loss), Some(1), _) => write!(f, " and wins."),
            (Some(Outcome::Loss), Some(move_count), _) => write!(f, " and wins in {move_count}."),
            (Some(Outcome::Loss), None, Claim::LosesIn(_) | Claim::Survives(_)) => {
                write!(f, " and can force a win too soon.")
            }
            (Some(Outcome::Loss), None, _) => write!(f, " and can force a win."),
            (Some(Outcome::Draw), ..) => write!(f, ", and it is only a draw."),
            (Some(Outcome::Win), Some(move_count), _) => {
                let total = game.moves().len() / 2 + move_count;
                write!(f, ". That still wins for {colour}, but takes {total} moves in all.")
            }
            (Some(Outcome::Win), None, _) => {
                write!(f, ". That still wins for {colour}, but too slowly.")
            }
            (None, _, Claim::Wins) => write!(f, ", and {colour} cannot force a win."),
            (None, ..) => write!(f, ", and {colour} cannot force a win in time."),
        }
    }
}
