//! The search on `u128`, for boards up to 10×10.

use core::hint::spin_loop;
use core::sync::atomic::AtomicU64;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};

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

type Bits = u128;
const MAX_WIDTH: usize = 10;
pub(crate) const STRIDE: u32 = 11;

/// Mirroring columns of 11 bits takes a loop, and few positions meet their mirror image.
#[inline(always)]
fn canonical(key: Bits, _margin: u32) -> Bits {
    key
}

/// One table entry: its low word, then its high word. The low word doubles as a lock, so that no
/// thread sees halves of two entries.
type Slot = [AtomicU64; 2];

/// No entry's low word looks like this: its bounds would be 63 and -63, the wrong way round.
const LOCKED: u64 = u64::MAX;

/// Takes the lock, and returns the low word. Storing a low word gives the lock back.
#[inline(always)]
fn lock(slot: &Slot) -> u64 {
    loop {
        match slot[0].swap(LOCKED, Acquire) {
            LOCKED => spin_loop(),
            low => return low,
        }
    }
}

#[inline(always)]
fn read(slot: &Slot) -> Bits {
    let low = lock(slot);
    let high = slot[1].load(Relaxed);
    slot[0].store(low, Release);
    (high as Bits) << 64 | low as Bits
}

#[inline(always)]
fn write(slot: &Slot, entry: Bits) {
    lock(slot);
    slot[1].store((entry >> 64) as u64, Relaxed);
    slot[0].store(entry as u64, Release);
}
