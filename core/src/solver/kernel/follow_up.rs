//! A score that a player can be sure of, with no search.
//!
//! If an even number of cells is left, the player who has just moved can always answer: on top of
//! the enemy's disc, or, if that leaves its column with an even number of cells, in another column
//! that has an odd number. That claims every cell of the top row's parity that is not playable
//! yet. If the enemy has no four in all that remains, the enemy cannot win.
//!
//! A claimed threat ends the game, so its column ends there. This also serves when an odd number
//! of cells is left: a threat of the other parity cuts an odd number off its column, and the
//! player claims that parity there instead.

use super::Bits;
use super::bitboard::{above, column_of, has_four, lowest};

/// Lower than any score.
const NO_BOUND: i32 = i32::MIN;

/// A position as seen by the player who has just moved.
pub(crate) struct FollowUp {
    pub own: Bits,
    pub enemy: Bits,
    pub threats: Bits,
    pub empty: Bits,
    pub playable: Bits,
}

impl FollowUp {
    /// A lower bound on the score. It looks no further once it has one that reaches `target`.
    #[inline(always)]
    pub fn bound(&self, top_parity: Bits, even_cells_left: bool, target: i32) -> i32 {
        if even_cells_left {
            return self.claiming(top_parity);
        }
        let mut odd_threats = self.threats & !top_parity & !self.playable;
        while odd_threats != 0 {
            let column = column_of(lowest(odd_threats));
            let score = self.claiming(top_parity ^ column);
            if score >= target {
                return score;
            }
            odd_threats &= !column;
        }
        NO_BOUND
    }

    #[inline(always)]
    fn claiming(&self, rows: Bits) -> i32 {
        let claimed = rows & self.empty & !self.playable;
        let winning = claimed & self.threats;
        let never_reached = above(winning);
        if has_four(self.enemy | self.empty & !claimed & !never_reached) {
            NO_BOUND
        } else if winning != 0 {
            // The enemy puts the end off until only these cells, and the ones between, are left.
            (claimed & (winning | never_reached)).count_ones() as i32
        } else {
            has_four(self.own | claimed) as i32
        }
    }
}
