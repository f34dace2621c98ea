//! The value of `board` or `moves`, with each fault traced to its row and cell.

use super::{Fault, FieldFault, Result, Value};
use crate::notation::{ReadError, ReadErrorKind, Reader, Reading};
use crate::rules::{Position, PositionError, Setup};

/// Reads one string, in whatever notation `reader` allows.
///
/// # Errors
///
/// As [`Reader::read`].
pub(super) fn read_position(mut reader: Reader, text: &str) -> Result<Reading> {
    reader.options.is_stored = true;
    reader.read(text).map_err(|error| {
        let lines_above = || Some(text.get(..error.span().start)?.matches('\n').count());
        FieldFault { row: error.row().or_else(lines_above), ..misread(&error, text) }
    })
}

/// Reads a board that is one string, or a list of rows. A row is a string, or a list of cells.
///
/// # Errors
///
/// If the value has another shape, or the reader refuses it.
pub(super) fn read_board(mut reader: Reader, board: &Value) -> Result<Reading> {
    reader.options.is_stored = true;
    let rows = match board {
        Value::List(rows) => rows,
        Value::Text(text) => return read_position(reader, text),
        _ => return Err(fault("`board` is its rows, top row first")),
    };
    let row =
        |(index, row)| Row::new(row).map_err(|fault| FieldFault { row: Some(index), ..fault });
    let rows = rows.iter().enumerate().map(row).collect::<Result<Vec<_>>>()?;
    let texts: Vec<_> = rows.iter().map(|row| row.text.as_str()).collect();
    reader.read_rows(&texts).map_err(|error| match error.row() {
        Some(index) => FieldFault { row: Some(index), ..rows[index].blame(&error) },
        None => misread(&error, ""),
    })
}

/// The position, or a fault that draws the board. One that a disc shows lies in that disc's row.
///
/// # Errors
///
/// As [`Setup::position`].
pub(super) fn validate_board(setup: &Setup) -> Result<Position> {
    setup.position().map_err(|error| {
        let from_bottom = match error {
            PositionError::Floating { squares } => squares.iter().map(|disc| disc.row()).max(),
            PositionError::WrongLastMove { square } => Some(square.row()),
            _ => None,
        };
        let row = from_bottom.map(|row| setup.board.size().height() - 1 - row);
        FieldFault { row, ..FieldFault::new(Fault::new(error).showing(setup.board)) }
    })
}

fn fault(message: &str) -> FieldFault {
    FieldFault::new(Fault::new(message))
}

/// Neither a span nor a line number can point inside a string, so the fault draws a caret.
fn misread(error: &ReadError, text: &str) -> FieldFault {
    let advice = match error.kind() {
        ReadErrorKind::ZeroColumn | ReadErrorKind::FlatList => {
            "\nwrite moves as letters, where `a` is column 0, and a board as its rows"
        }
        ReadErrorKind::TwoEmptySymbols => "\nwrite every empty cell alike",
        ReadErrorKind::UnclearSize(_) => "\nstate its `size`",
        ReadErrorKind::UnclearTurn => "\nor state its `turn`",
        _ => "",
    };
    let fault = Fault::new(format_args!("{error}{advice}"));
    let is_whole = error.span().is_empty() || error.span().len() == text.len();
    FieldFault::new(if is_whole { fault } else { fault.showing(error.excerpt(text)) })
}

/// A row, as the reader would meet it in a string.
struct Row {
    text: String,
    /// For a list: where each cell starts in `text`.
    cells: Vec<usize>,
}

impl Row {
    fn new(row: &Value) -> Result<Self> {
        let cells = match row {
            Value::Text(text) => {
                return Ok(Self { text: text.clone(), cells: Vec::new() });
            }
            Value::List(cells) => cells,
            _ => return Err(fault("a row is a string, or a list of cells")),
        };
        let mut row = Self { text: String::new(), cells: Vec::new() };
        for (index, cell) in cells.iter().enumerate() {
            let unclear = || fault("a cell is one symbol or number, such as '🟡', ' ' or 0");
            let symbol =
                symbol(cell).ok_or_else(|| FieldFault { cell: Some(index), ..unclear() })?;
            if index > 0 && matches!(cell, Value::Integer(_)) {
                row.text.push(',');
            }
            row.cells.push(row.text.len());
            row.text += &symbol;
        }
        Ok(row)
    }

    fn blame(&self, error: &ReadError) -> FieldFault {
        let is_whole_row = error.span().len() == self.text.len();
        match self.cells.iter().rposition(|&start| start <= error.span().start) {
            cell @ Some(_) if !is_whole_row => FieldFault { cell, ..fault(&error.to_string()) },
            _ => misread(error, &self.text),
        }
    }
}

fn symbol(cell: &Value) -> Option<String> {
    const EMOJI_STYLE: char = '\u{fe0f}';
    let text = match cell {
        Value::Integer(number @ -9..=9) => return Some(number.to_string()),
        Value::Text(text) => text.trim().trim_end_matches(EMOJI_STYLE),
        _ => return None,
    };
    match text.chars().count() {
        // In a string a space may be padding. Here it is a cell for certain.
        0 => Some("◌".into()),
        1 => Some(text.into()),
        _ => None,
    }
}
