//! Which move to try first. The order changes the work, never the answer.

use super::bitboard::above;
use super::node::{Node, Shape};
use super::{Bits, MAX_WIDTH};

// On the scale of `Shape::worth`. These weights minimise the nodes searched on random positions.
const MAKES_THREAT: i32 = 28;
const THREAT_ON_OWN_PARITY: i32 = 24;
const THREAT_NEARLY_PLAYABLE: i32 = 22;
const THREATS_STACKED: i32 = 30;
const FORCES_REPLY: i32 = 70;
const PROTECTS_THREAT: i32 = 30;
const GIVES_THREAT_UP: i32 = -100;

/// How good a move to `cell` looks. `threats` are the mover's, after that move.
#[inline(always)]
pub(super) fn promise(shape: &Shape, node: &Node, cell: Bits, threats: Bits) -> i32 {
    let mut promise = shape.worth[cell.trailing_zeros() as usize];
    if node.mover_threats & cell << 1 != 0 {
        promise += GIVES_THREAT_UP;
    }
    if node.mover_threats & cell << 2 != 0 {
        promise += PROTECTS_THREAT;
    }
    let playable = shape.playable(node.mover | node.enemy | cell);
    if threats & playable != 0 {
        promise += FORCES_REPLY;
    }

    let new = threats & !node.mover_threats;
    if new == 0 {
        return promise;
    }
    // The game ends before it reaches a threat above an enemy's.
    let live = new & !above(node.enemy_threats);
    // The rows that fall to the mover if the columns fill up turn by turn.
    let own_rows = if node.room & 1 == 1 { shape.top_parity } else { !shape.top_parity };
    promise
        + MAKES_THREAT
        + if_any(live & own_rows & !playable, THREAT_ON_OWN_PARITY)
        + if_any(live & playable << 1, THREAT_NEARLY_PLAYABLE)
        + if_any(live & (threats << 1 | threats >> 1), THREATS_STACKED)
}

#[inline(always)]
fn if_any(cells: Bits, weight: i32) -> i32 {
    if cells == 0 { 0 } else { weight }
}

/// The indices of some moves, in order of promise.
pub(super) struct Queue {
    /// A promise above four bits of index, in rising order.
    entries: [i32; MAX_WIDTH],
    pub len: usize,
}

impl Queue {
    pub const EMPTY: Self = Self { entries: [0; MAX_WIDTH], len: 0 };

    #[inline(always)]
    pub fn insert(&mut self, index: usize, promise: i32) {
        let entry = promise << 4 | index as i32;
        let mut place = self.len;
        while place > 0 {
            let below = place.wrapping_sub(1);
            if self.entries[below] < entry {
                break;
            }
            self.entries[place] = self.entries[below];
            place = below;
        }
        self.entries[place] = entry;
        self.len += 1;
    }

    /// Takes the most promising.
    #[inline(always)]
    pub fn pop(&mut self) -> usize {
        self.len -= 1;
        index(self.entries[self.len])
    }

    /// Brings the most promising of the `wanted` moves to the front.
    pub fn prefer(&mut self, wanted: impl Fn(usize) -> bool) {
        let entries = &mut self.entries[..self.len];
        if let Some(place) = entries.iter().rposition(|&entry| wanted(index(entry))) {
            entries[place..].rotate_left(1);
        }
    }
}

#[inline(always)]
fn index(entry: i32) -> usize {
    (entry & 15) as usize
}
