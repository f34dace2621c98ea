use core::fmt;

/// A line and a column in a puzzle file. It prints as `4:9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    // A file can have millions of locations, so they are stored in 32 bits.
    line: u32,
    column: u32,
}

impl Location {
    /// The first character of a file.
    pub const START: Self = Self { line: 1, column: 1 };

    /// The line, counted from 1.
    pub const fn line(self) -> usize {
        self.line as usize
    }

    /// The column, counted in characters from 1.
    pub const fn column(self) -> usize {
        self.column as usize
    }
}

#[cfg(feature = "toml")]
impl Location {
    pub(super) const fn new(line: usize, column: usize) -> Self {
        Self { line: line as u32, column: column as u32 }
    }

    /// The location after the UTF-8 `bytes`, which start at `self`.
    pub(super) fn advance(mut self, mut bytes: &[u8]) -> Self {
        loop {
            bytes = match bytes {
                [] => return self,
                [b'\n', rest @ ..] => {
                    self = Self { line: self.line.saturating_add(1), column: 1 };
                    rest
                }
                // A byte-order mark and a continuation byte take no column.
                [0xef, 0xbb, 0xbf, rest @ ..] | [0x80..0xc0, rest @ ..] => rest,
                [_, rest @ ..] => {
                    self.column = self.column.saturating_add(1);
                    rest
                }
            };
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}
