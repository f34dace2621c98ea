//! The search on `u64`, a byte to a column, for boards up to 7×7.

use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::rules::Size;

#[path = "bitboard.rs"]
pub(crate) mod bitboard;
#[path = "follow_up.rs"]
pub(crate) mod follow_up;
#[path = "node.rs"]
mod node;
#[path = "order.rs"]
mod order;
#[path = "runner.rs"]
mod runner;
#[path = "search.rs"]
mod search;
#[path = "table.rs"]
mod table;

pub(crate) use runner::Runner;

type Bits = u64;
const MAX_WIDTH: usize = 7;
pub(crate) const STRIDE: u32 = 8;

pub(crate) fn fits(size: Size) -> bool {
    size.width() <= MAX_WIDTH && size.height() < STRIDE as usize
}

/// The same key for a position and its mirror image. `margin` is the bits beyond the last column.
#[inline(always)]
fn canonical(key: Bits, margin: u32) -> Bits {
    let mirror = key.swap_bytes() >> margin;
    if mirror < key { mirror } else { key }
}

/// One table entry. Threads may race for it, since an entry is whole in one word.
type Slot = [AtomicU64; 1];

#[inline(always)]
fn read(slot: &Slot) -> Bits {
    slot[0].load(Relaxed)
}

#[inline(always)]
fn write(slot: &Slot, entry: Bits) {
    slot[0].store(entry, Relaxed);
}
