//! The search itself. It answers one question: does a position score at least so much?
//!
//! Macros run this code at opt-level 0, where a trait method or an iterator is a real call. So it
//! sticks to plain operators, arrays and `while`, and cannot be generic over its integer. Instead
//! [`narrow`] and [`wide`] each name a `Bits` type and then mount the same files:
//!
//! | File | Job |
//! |---|---|
//! | `bitboard.rs` | Threats, safe moves and keys |
//! | `node.rs` | A position and its board, in bits |
//! | `follow_up.rs` | A bound on the score that needs no search |
//! | `order.rs` | Which move to try first |
//! | `table.rs` | The transposition table |
//! | `search.rs` | Null-window negamax |
//! | `runner.rs` | Growing the tables, and running threads |

#![allow(clippy::duplicate_mod, reason = "one source serves two integer types")]

mod limits;
mod memory;
pub(crate) mod narrow;
pub(crate) mod wide;

use super::SolveError;
use crate::rules::{Board, Colour, Size};
pub(crate) use limits::Limits;
pub use limits::Progress;

/// The search on whichever integer fits a size of board. `runner.rs` documents the methods.
pub(super) enum Runner {
    Narrow(Box<narrow::Runner>),
    Wide(Box<wide::Runner>),
}

impl Runner {
    pub fn new(size: Size) -> Self {
        if narrow::fits(size) {
            Self::Narrow(narrow::Runner::new(size).into())
        } else {
            Self::Wide(wide::Runner::new(size).into())
        }
    }

    pub fn clear(&mut self) {
        match self {
            Self::Narrow(runner) => runner.clear(),
            Self::Wide(runner) => runner.clear(),
        }
    }

    pub fn bound(
        &mut self,
        board: &Board,
        mover: Colour,
        target: i32,
        limits: &mut Limits,
    ) -> Result<i32, SolveError> {
        match self {
            Self::Narrow(runner) => runner.bound(board, mover, target, limits),
            Self::Wide(runner) => runner.bound(board, mover, target, limits),
        }
    }
}
