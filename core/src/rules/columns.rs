use core::fmt::{self, Write};

use super::Size;

/// The letter that stands for `column` in text, from `a` for 0. Past `z` it is `?`.
pub const fn letter(column: usize) -> char {
    if column < 26 { (b'a' + column as u8) as char } else { '?' }
}

/// A set of columns, such as the legal moves or a puzzle's keys.
///
/// It yields column numbers from the left, and prints as letters.
///
/// ```
/// # use connect4_core::rules::Columns;
/// let keys = Columns::from_iter([3, 1]);
/// assert!(keys.contains(1));
/// assert_eq!(keys.to_string(), "bd");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Columns(pub(crate) u16);

impl Columns {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// This set, and `column`.
    ///
    /// # Panics
    ///
    /// If `column` is 10 or more, which no board has.
    #[must_use]
    #[track_caller]
    pub const fn with(self, column: usize) -> Self {
        assert!(column < Size::MAX_SIDE, "columns are 0 to 9");
        Self(self.0 | 1 << column)
    }

    pub(crate) const fn without(self, column: usize) -> Self {
        Self(self.0 & !(1 << column))
    }

    /// Whether `column` is in the set.
    pub const fn contains(self, column: usize) -> bool {
        column < Size::MAX_SIDE && self.0 & 1 << column != 0
    }

    /// The number of columns.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no column.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The leftmost column.
    pub const fn first(self) -> Option<usize> {
        if self.is_empty() { None } else { Some(self.0.trailing_zeros() as usize) }
    }

    /// The columns, from the left.
    pub const fn iter(self) -> ColumnsIter {
        ColumnsIter(self)
    }
}

impl FromIterator<usize> for Columns {
    fn from_iter<I: IntoIterator<Item = usize>>(columns: I) -> Self {
        columns.into_iter().fold(Self::NONE, Self::with)
    }
}

impl IntoIterator for Columns {
    type Item = usize;
    type IntoIter = ColumnsIter;

    fn into_iter(self) -> ColumnsIter {
        self.iter()
    }
}

impl fmt::Display for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|column| f.write_char(letter(column)))
    }
}

impl fmt::Debug for Columns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The iterator over [`Columns`].
#[derive(Clone, Debug)]
pub struct ColumnsIter(Columns);

impl Iterator for ColumnsIter {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let column = self.0.first()?;
        self.0 = self.0.without(column);
        Some(column)
    }
}
