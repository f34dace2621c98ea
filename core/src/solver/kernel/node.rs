//! A position and its board, as the search sees them.

use super::bitboard::{lines_through, playable};
use super::{Bits, STRIDE};
use crate::rules::{Size, Squares};

/// A position in which the mover cannot win at once, and has a safe move.
pub(super) struct Node {
    pub mover: Bits,
    pub enemy: Bits,
    pub mover_threats: Bits,
    pub enemy_threats: Bits,
    pub safe_moves: Bits,
    /// The number of empty cells.
    pub room: i32,
}

/// What the search knows about a board's size.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub size: Size,
    /// Every cell.
    pub cells: Bits,
    /// The top row, and every second row below it. On the standard board these are the even rows.
    pub top_parity: Bits,
    /// The bits beyond the last column.
    pub margin: u32,
    /// How promising each cell is, other things being equal.
    pub worth: [i32; Bits::BITS as usize],
}

impl Shape {
    pub fn new(size: Size) -> Self {
        let (width, height) = (size.width(), size.height());
        let squares = (0..width).flat_map(|column| (0..height).map(move |row| (column, row)));
        let bit = |(column, row): (usize, usize)| -> Bits { 1 << (column * STRIDE as usize + row) };
        let cells = squares.clone().map(bit).sum();
        let top_parity = squares.clone().filter(|(_, row)| (height - row) % 2 == 1).map(bit).sum();

        let mut worth = [0; Bits::BITS as usize];
        for (column, row) in squares {
            let cell = bit((column, row));
            let from_edge = column.min(width - 1 - column);
            let lines = lines_through(cell, cells) as usize;
            let elevation = if row == 0 { 2 } else { row };
            worth[cell.trailing_zeros() as usize] =
                (8 * from_edge + 4 * lines + 6 * elevation) as i32;
        }
        Self { size, cells, top_parity, margin: Bits::BITS - width as u32 * STRIDE, worth }
    }

    pub fn bits(&self, squares: Squares) -> Bits {
        let (mut bits, mut column) = (0, 0);
        while column < self.size.width() {
            bits |= (squares.in_column(column) as Bits) << (column * STRIDE as usize);
            column += 1;
        }
        bits
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    pub fn playable(&self, discs: Bits) -> Bits {
        playable(discs, self.cells)
    }
}
