use core::fmt;

use super::points::Points;
use crate::rules::Position;

/// How a game ends with best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The side to move can force a win.
    Win,
}

/// The exact value of a position, or of a move, for the side to move.
///
/// It prints as `wins in 3`, `draws` or `loses in 18`. Of two moves in one position, the better
/// compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    points: Points,
    moves_to_win: Option<usize>,
}

impl Score {
    pub(crate) fn new(position: &Position, points: Points) -> Self {
        let moves_from = |no_moves: Points| Some(no_moves.0.abs_diff(points.0) as usize);
        let moves_to_win = match points.outcome() {
            Outcome::Win => moves_from(Points::win_in(position, 0)),
            Outcome::Draw => None,
            Outcome::Loss => moves_from(Points::loss_in(position, 0)),
        };
        Self { points, moves_to_win }
    }

    /// The usual score: 0 for a draw, positive for a win, and further from 0 the sooner the game
    /// ends. Its size is (cells + 1 − discs before the winning move) / 2, rounded down.
    pub fn value(self) -> i32 {
        self.points.0
    }

    /// Win, draw or loss.
    pub fn outcome(self) -> Outcome {
        self.points.outcome()
    }

    /// How many moves the winner needs, the winning one included. `None` for a draw.
    pub fn moves_to_win(self) -> Option<usize> {
        self.moves_to_win
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.moves_to_win() {
            None => f.write_str("draws"),
            Some(moves) if self.outcome() == Outcome::Win => write!(f, "wins in {moves}"),
            Some(moves) => write!(f, "loses in {moves}"),
        }
    }
}
