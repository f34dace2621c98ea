//! The two plain forms, which a `const` can read: a string of columns, and a grid of `. r y`.

use super::{ReadError, ReadErrorKind as Kind};
use crate::rules::{Board, Colour, Position, Record, Setup, Size, Square};

/// The column for a letter from `a` to `j` in either case, or for a digit, where the digit `origin`
/// is the leftmost column.
pub(super) const fn column_of(symbol: u8, origin: usize) -> Option<usize> {
    match symbol.to_ascii_lowercase() {
        letter @ b'a'..=b'j' => Some((letter - b'a') as usize),
        digit @ b'0'..=b'9' => ((digit - b'0') as usize).checked_sub(origin),
        _ => None,
    }
}

/// The column that a person means by `name`: a letter from `a` to `j` in either case, or a number
/// from 1 to 10.
pub const fn column_named(name: &str) -> Option<usize> {
    match name.as_bytes() {
        &[symbol] => column_of(symbol, 1),
        b"10" => Some(9),
        _ => None,
    }
}

/// One of the five sentences of [`Status::as_str`](crate::rules::Status::as_str), for rows of
/// `. r y R Y`, top row first. Red starts, and a capital marks the last move.
///
/// The board is taken as drawn: it need not be one that play can reach.
///
/// ```
/// # use connect4_core::notation::grid_status;
/// assert_eq!(grid_status(&["..yyy..", "..rrrR."]), Ok("Red wins"));
/// ```
///
/// # Errors
///
/// As [`Setup::from_rows`], and if both colours have four in a row.
pub const fn grid_status(rows: &[&str]) -> Result<&'static str, ReadError> {
    let setup = Setup { first: Some(Colour::Red), ..const_try!(Setup::from_rows(rows)) };
    match setup.status() {
        Ok(status) => Ok(status.as_str()),
        Err(error) => Err(ReadError::new(Kind::Position(error), 0..0)),
    }
}

impl Position {
    /// The 7×6 position after `moves`, which are letters or digits from 1. Yellow starts.
    ///
    /// # Errors
    ///
    /// As [`Record::play_moves`].
    pub const fn from_moves(moves: &str) -> Result<Self, ReadError> {
        Ok(const_try!(Record::new(Self::START).play_moves(moves)).position())
    }
}

impl Record {
    /// The game after more `moves`: all letters, or all digits from 1, with nothing between them.
    ///
    /// # Errors
    ///
    /// At the first character that is not a column, or is an illegal move.
    pub const fn play_moves(&self, moves: &str) -> Result<Self, ReadError> {
        let (bytes, end) = (moves.as_bytes(), moves.trim_ascii_end().len());
        let start = bytes.len() - bytes.trim_ascii_start().len();
        let (mut game, mut at) = (*self, start);
        while at < end {
            let kind = match column_of(bytes[at], 1) {
                None if bytes[at] == b'0' => Kind::ZeroColumn,
                None => Kind::UnknownColumn(symbol_at(bytes, at)),
                // `d1` is a square, not two moves.
                _ if bytes[at].is_ascii_digit() != bytes[start].is_ascii_digit() => {
                    Kind::MixedMoves
                }
                Some(column) => match game.play(column) {
                    Ok(next) => {
                        (game, at) = (next, at + 1);
                        continue;
                    }
                    Err(error) => Kind::IllegalMove { number: at - start + 1, error },
                },
            };
            return Err(ReadError::new(kind, at..at + symbol_at(bytes, at).len_utf8()));
        }
        Ok(game)
    }
}

impl Setup {
    /// Reads rows of `.`, `r` and `y`, top row first. One capital may mark the last move.
    ///
    /// # Errors
    ///
    /// At any other symbol, a second capital or a ragged row, or if no board has that size.
    pub const fn from_rows(rows: &[&str]) -> Result<Self, ReadError> {
        let (mut setup, mut index) = (Self::new(Board::new(Size::STANDARD)), 0);
        while index < rows.len() {
            if let Err(error) = setup.read_row(rows[index].as_bytes(), index, rows.len()) {
                return Err(ReadError { row: Some(index), ..error });
            }
            index += 1;
        }
        if index == 0 { Err(ReadError::new(Kind::NoPosition, 0..0)) } else { Ok(setup) }
    }

    /// Like [`from_rows`](Self::from_rows), for rows with white space or `/` between them, as in
    /// `..../.R../.y..`.
    ///
    /// # Errors
    ///
    /// As `from_rows`.
    pub const fn from_grid(text: &str) -> Result<Self, ReadError> {
        let (bytes, mut height, mut at) = (text.as_bytes(), 0, 0);
        while let Some((_, end)) = next_row(bytes, at) {
            (height, at) = (height + 1, end);
        }
        let (mut setup, mut index, mut at) = (Self::new(Board::new(Size::STANDARD)), 0, 0);
        while let Some((start, end)) = next_row(bytes, at) {
            let (_, row) = bytes.split_at(end).0.split_at(start);
            if let Err(error) = setup.read_row(row, index, height) {
                return Err(ReadError::new(error.kind, start + error.start..start + error.end));
            }
            (index, at) = (index + 1, end);
        }
        if index == 0 { Err(ReadError::new(Kind::NoPosition, 0..0)) } else { Ok(setup) }
    }

    /// Reads `row` as the one at `index` of `height`. The first one sets the width.
    const fn read_row(&mut self, row: &[u8], index: usize, height: usize) -> Result<(), ReadError> {
        let (found, expected, mut at) = (row.len(), self.board.size().width(), 0);
        while at < found {
            if !matches!(row[at], b'.' | b'r' | b'y' | b'R' | b'Y') {
                let symbol = symbol_at(row, at);
                return Err(ReadError::new(Kind::UnknownCell(symbol), at..at + symbol.len_utf8()));
            }
            at += 1;
        }
        match Size::new(found, height) {
            Ok(size) if index == 0 => self.board = Board::new(size),
            Err(error) if index == 0 => return Err(ReadError::new(Kind::Size(error), 0..found)),
            _ if found == expected => {}
            _ => return Err(ReadError::new(Kind::Ragged { found, expected }, 0..found)),
        }
        at = 0;
        while at < found {
            let square = Square::new(at, height - 1 - index);
            let colour = Colour::Yellow.other_if(matches!(row[at], b'r' | b'R'));
            self.board = self.board.with(square, if row[at] == b'.' { None } else { Some(colour) });
            if row[at].is_ascii_uppercase() && self.last.replace(square).is_some() {
                return Err(ReadError::new(Kind::SeveralMarkers, at..at + 1));
            }
            at += 1;
        }
        Ok(())
    }
}

/// The start and the end of the first row from `start` on.
const fn next_row(bytes: &[u8], mut start: usize) -> Option<(usize, usize)> {
    let mut end = start;
    while end < bytes.len() {
        match bytes[end] == b'/' || bytes[end].is_ascii_whitespace() {
            true if start < end => break,
            is_gap => (start, end) = (start + is_gap as usize, end + 1),
        }
    }
    if start < end { Some((start, end)) } else { None }
}

/// The character that starts at byte `at` of some UTF-8, since `str::chars` is not `const`.
const fn symbol_at(bytes: &[u8], at: usize) -> char {
    let lead = bytes[at].leading_ones() as usize;
    let (mut code, mut end) = ((bytes[at] & 0x7f >> lead) as u32, at + 1);
    while end < at + lead {
        (code, end) = (code << 6 | (bytes[end] & 0x3f) as u32, end + 1);
    }
    char::from_u32(code).expect("the bytes come from a `str`")
}
