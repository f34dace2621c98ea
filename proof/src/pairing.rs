//! The pairing rule: a score that the side which has just moved, the *holder*, can be sure of.
//!
//! Take the empty cells of each column in pairs, from the top down. A column may have one cell
//! left over, at the bottom. If the number of empty cells is even, so is the number left over. The
//! holder can then answer every move: the lower cell of a pair with the upper, and a leftover cell
//! with another. So each upper cell that is played is the holder's.
//!
//! If an upper cell is a threat of the holder's, the game ends there, so the mover gets no cell
//! above it. Give the mover every other cell. If even that makes no four, the mover cannot win.
//!
//! If the number of empty cells is odd, the holder needs a threat with an odd number of cells above
//! it, and an empty one below. That column is *shifted*: it is paired as if it had no top cell. The
//! game ends at the threat, so the top cell is never played, and the rest are even in number.

use super::position::{FIRST_COLUMN, has_four};
use super::{Cells, EVEN_ROWS, Position, STRIDE};

impl Position {
    /// Whether the pairing rule shows that the score is at most `most`.
    #[inline(always)]
    pub const fn is_paired(&self, most: i32) -> bool {
        if self.room & 1 == 0 {
            return self.pairs_hold(self.top_rows(), most);
        }
        self.shifted_column(most).is_some()
    }

    /// With an odd number of empty cells, the first column that can be shifted to show it.
    #[inline(always)]
    pub const fn shifted_column(&self, most: i32) -> Option<usize> {
        let top_rows = self.top_rows();
        let mut threats = self.threats & !top_rows & !self.moves;
        while threats != 0 {
            let column = threats.trailing_zeros() / STRIDE;
            let cells = FIRST_COLUMN << (column * STRIDE);
            if self.pairs_hold(top_rows ^ cells, most) {
                return Some(column as usize);
            }
            threats &= !cells;
        }
        None
    }

    /// The top row, and every second row from it.
    #[inline(always)]
    const fn top_rows(&self) -> Cells {
        if self.height & 1 == 1 { EVEN_ROWS } else { !EVEN_ROWS }
    }

    /// Whether the pairs whose upper cells are in `rows` keep the score to `most`.
    #[inline(always)]
    const fn pairs_hold(&self, rows: Cells, most: i32) -> bool {
        let upper = rows & self.empty & !self.moves;
        let winning = upper & self.threats;
        // Each winning cell and all above it, since the carry clears the empty cells from there up.
        let ending = winning | self.empty & !(self.empty + winning);
        if has_four(self.mover | self.empty & !upper & !ending) {
            return false;
        }
        let holder_score = if winning != 0 {
            // The holder wins with the first of these pairs to be played, while all the others are
            // empty. A win with n − 1 pairs to spare scores at least n.
            (upper & ending).count_ones() as i32
        } else {
            // The holder gets every upper cell, unless it wins sooner, and a win scores at least 1.
            has_four(self.other | upper) as i32
        };
        -holder_score <= most
    }
}
