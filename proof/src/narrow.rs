//! The checker on `u64`, for boards up to 7×7.

#[path = "checker.rs"]
pub(crate) mod checker;
#[path = "pairing.rs"]
mod pairing;
#[path = "position.rs"]
mod position;
#[path = "puzzle.rs"]
mod puzzle;

pub use position::{Position, first_cell};

/// A set of cells.
pub type Cells = u64;
/// The bits from one column to the next.
pub const STRIDE: u32 = 8;
pub(crate) const MOST_SIDE: usize = 7;
/// Rows 0, 2, 4 and 6 of each column.
const EVEN_ROWS: Cells = 0x55_5555_5555_5555;

/// The seven columns of `bits`, in the other order.
#[inline(always)]
const fn reversed(bits: Cells) -> Cells {
    bits.swap_bytes() >> STRIDE
}
