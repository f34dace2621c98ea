use core::fmt;

use super::{Size, letter};

/// Bits from one column to the next. Each column ends in a bit that is always 0, so that no line
/// wraps round an edge.
const STRIDE: usize = Size::MAX_SIDE + 1;

/// A cell's place: a column from the left and a row from the bottom, both from 0.
///
/// ```
/// # use connect4_core::rules::Square;
/// assert_eq!(Square::new(3, 0).to_string(), "d1");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    column: u8,
    row: u8,
}

impl Square {
    /// The square in `column` and `row`.
    ///
    /// # Panics
    ///
    /// If either is 10 or more, which no board has.
    #[track_caller]
    pub const fn new(column: usize, row: usize) -> Self {
        assert!(column < Size::MAX_SIDE && row < Size::MAX_SIDE, "columns and rows are 0 to 9");
        Self { column: column as u8, row: row as u8 }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    pub(crate) const fn bit(self) -> u128 {
        1 << (self.column as usize * STRIDE + self.row as usize)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", letter(self.column()), self.row + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of squares, such as a winning line.
///
/// It yields them column by column from the bottom left, and prints as `a1 b2 c3 d4`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(crate) u128);

impl Squares {
    /// Whether `square` is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// The number of squares.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The squares, column by column from the bottom left.
    pub const fn iter(self) -> SquaresIter {
        SquaresIter(self)
    }

    pub(crate) const fn first(self) -> Option<Square> {
        let index = self.0.trailing_zeros() as usize;
        if self.is_empty() { None } else { Some(Square::new(index / STRIDE, index % STRIDE)) }
    }

    /// The squares in `column`, as a number whose lowest bit is the bottom row.
    pub(crate) const fn in_column(self, column: usize) -> u16 {
        (self.0 >> (column * STRIDE)) as u16 & ((1 << STRIDE) - 1)
    }

    /// This set, and the `rows` of `column`: the inverse of [`Self::in_column`].
    pub(crate) const fn with_column(self, column: usize, rows: u16) -> Self {
        Self(self.0 | (rows as u128) << (column * STRIDE))
    }

    /// The squares that are part of four or more in a row.
    pub(crate) const fn fours(self) -> Self {
        Self(
            self.fours_along(1)
                | self.fours_along(STRIDE)
                | self.fours_along(STRIDE + 1)
                | self.fours_along(STRIDE - 1),
        )
    }

    /// The same, for the one direction in which neighbours are `step` bits apart.
    const fn fours_along(self, step: usize) -> u128 {
        let pairs = self.0 & self.0 >> step;
        let starts = pairs & pairs >> (2 * step);
        let first_halves = starts | starts << step;
        first_halves | first_halves << (2 * step)
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = SquaresIter;

    fn into_iter(self) -> SquaresIter {
        self.iter()
    }
}

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().enumerate().try_for_each(|(index, square)| {
            write!(f, "{}{square}", if index == 0 { "" } else { " " })
        })
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The iterator over [`Squares`].
#[derive(Clone, Debug)]
pub struct SquaresIter(Squares);

impl Iterator for SquaresIter {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= !square.bit();
        Some(square)
    }
}
