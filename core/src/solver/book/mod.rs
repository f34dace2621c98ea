//! The opening book: the score of every reachable 7×6 position with up to 8 discs.

mod layout;

use super::points::Points;
use crate::rules::Position;

static BOOK: &[u8; layout::LEN] = include_bytes!("book.bin");

/// The score, if the book has it.
pub(super) fn score(position: &Position) -> Option<Points> {
    let byte = BOOK[layout::index(position)?];
    (byte != layout::ABSENT).then_some(Points(i32::from(byte as i8)))
}
