use core::fmt::{self, Write};
use core::ops::Range;

use super::{Size, letter};

/// Columns in the order that they are played. It prints as letters, such as `ddec`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MoveList {
    /// The unused part stays 0, so that the derived comparisons hold.
    columns: [u8; Self::CAPACITY],
    len: u8,
}

impl MoveList {
    /// The longest game on the largest board.
    const CAPACITY: usize = Size::MAX_SIDE * Size::MAX_SIDE;

    pub(crate) const EMPTY: Self = Self { columns: [0; Self::CAPACITY], len: 0 };

    /// The number of moves.
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether there is no move.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The column of the move at `index`, counted from 0.
    pub const fn get(&self, index: usize) -> Option<usize> {
        if index < self.len() { Some(self.columns[index] as usize) } else { None }
    }

    /// The columns, first move first.
    pub const fn iter(&self) -> MoveListIter {
        MoveListIter { list: *self, indices: 0..self.len() }
    }

    /// Adds a move. Only legal games are kept, so there is always room.
    pub(crate) const fn push(&mut self, column: usize) {
        self.columns[self.len as usize] = column as u8;
        self.len += 1;
    }

    pub(crate) const fn last(&self) -> Option<usize> {
        if self.is_empty() { None } else { self.get(self.len() - 1) }
    }

    pub(crate) const fn pop(&mut self) {
        self.len -= 1;
        self.columns[self.len as usize] = 0;
    }
}

impl fmt::Display for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|column| f.write_char(letter(column)))
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl IntoIterator for MoveList {
    type Item = usize;
    type IntoIter = MoveListIter;

    fn into_iter(self) -> MoveListIter {
        self.iter()
    }
}

impl IntoIterator for &MoveList {
    type Item = usize;
    type IntoIter = MoveListIter;

    fn into_iter(self) -> MoveListIter {
        self.iter()
    }
}

/// The iterator over a [`MoveList`].
#[derive(Clone, Debug)]
pub struct MoveListIter {
    list: MoveList,
    indices: Range<usize>,
}

impl Iterator for MoveListIter {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.list.get(self.indices.next()?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl DoubleEndedIterator for MoveListIter {
    fn next_back(&mut self) -> Option<usize> {
        self.list.get(self.indices.next_back()?)
    }
}

impl ExactSizeIterator for MoveListIter {}
