//! Where the book keeps each score. Its generator, `examples/make_book.rs`, mounts this file too.
//!
//! The file has no keys. Every way to stack up to 8 discs has a number, and the byte at that offset
//! is its score as an `i8`, or [`ABSENT`].

use crate::rules::{Position, Size, Square};

/// The most discs in a position of the book.
pub const DISCS: usize = 8;
/// The byte for a position that is finished, or that no game reaches.
pub const ABSENT: u8 = 0x80;
/// The length of the file.
pub const LEN: usize = offset(DISCS + 1);

const WIDTH: usize = Size::STANDARD.width();

/// The number of an unfinished 7×6 position with at most [`DISCS`] discs.
pub fn index(position: &Position) -> Option<usize> {
    let (board, mover) = (position.board(), position.turn()?);
    let discs = board.disc_count();
    if board.size() != Size::STANDARD || discs > DISCS {
        return None;
    }
    // Read column by column, the heights are a choice of places for the discs among the dividers
    // between columns, and the colours are a choice of the mover's discs among all of them.
    let (mut heights, mut colours, mut seen) = (0, 0, 0);
    for column in 0..WIDTH {
        for row in 0..board.column_height(column) {
            heights |= 1 << (seen + column);
            colours |= u32::from(board.get(Square::new(column, row)) == Some(mover)) << seen;
            seen += 1;
        }
    }
    Some(offset(discs) + rank(heights) * choose(discs, discs / 2) + rank(colours))
}

/// How many stackings have fewer than `discs` discs.
const fn offset(discs: usize) -> usize {
    match discs.checked_sub(1) {
        None => 0,
        Some(fewer) => offset(fewer) + choose(fewer + WIDTH - 1, fewer) * choose(fewer, fewer / 2),
    }
}

/// How many smaller numbers have as many bits set.
fn rank(bits: u32) -> usize {
    let places = (0..DISCS + WIDTH).filter(|place| bits >> place & 1 == 1);
    places.zip(1..).map(|(place, count)| choose(place, count)).sum()
}

const fn choose(from: usize, take: usize) -> usize {
    match take {
        0 => 1,
        _ if from < take => 0,
        _ => choose(from - 1, take - 1) * from / take,
    }
}
