//! The checker on `u128`, for any board.

#[path = "checker.rs"]
pub(crate) mod checker;
#[path = "pairing.rs"]
mod pairing;
#[path = "position.rs"]
mod position;
#[path = "puzzle.rs"]
mod puzzle;

use position::FIRST_COLUMN;
pub use position::{Position, first_cell};

/// A set of cells.
pub type Cells = u128;
/// The bits from one column to the next.
pub const STRIDE: u32 = 11;
const MOST_SIDE: usize = 10;
/// Rows 0, 2, 4, 6 and 8 of each column.
const EVEN_ROWS: Cells = 0x155 * ((1 << 110) / FIRST_COLUMN);

/// The ten columns of `bits`, in the other order: swap the halves, then reverse the five of each.
#[inline(always)]
const fn reversed(bits: Cells) -> Cells {
    const OUTER: Cells = (FIRST_COLUMN << 55) + FIRST_COLUMN;
    const INNER: Cells = OUTER << 11;
    const MIDDLE: Cells = OUTER << 22;

    let bits = bits << 73 >> 18 | bits >> 55;
    (bits & OUTER) << 44
        | (bits & INNER) << 22
        | bits & MIDDLE
        | bits >> 22 & INNER
        | bits >> 44 & OUTER
}
