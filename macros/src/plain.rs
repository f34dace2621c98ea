//! The plain notations that `Game!` and `position!` take.
//!
//! Every character is a cell or a move, so a typo is never skipped as a title, and a build of the
//! types alone needs no lenient parser.

use connect4_core::__private::reading::{Value as Plain, format_excerpt};
use connect4_core::notation::ReadErrorKind;
use connect4_core::rules::{Colour, Position, PositionError, Record, Setup, Size};
use proc_macro::Span;

use crate::error::{Error, Result};
use crate::value::Value;

const HELP: &str = "help: this macro takes rows of 🟡 🔴 ⚪ or of `y` `r` `.`, and moves such as \
                    \"ddec\" or \"4453\"; `connect4 convert --to rust` converts any other notation";

/// Keyboards add this selector after some emoji.
const EMOJI_STYLE: char = '\u{fe0f}';

/// Whether the one string of a `position!` is a board, and not moves.
pub(crate) fn is_board(text: &str) -> bool {
    text.contains(['.', '/', 'y', 'r', 'Y', 'R', '⚪', '🟡', '🔴'])
}

/// The position after the moves in `value`. If there is a `turn`, it determines who started.
pub(crate) fn parse_moves(value: &Value, size: Size, turn: Option<Colour>) -> Result<Position> {
    let text = value.text("a string of moves, such as \"ddec\"")?;
    let is_even = text.trim_ascii().len().is_multiple_of(2);
    let first = turn.map_or(Colour::Yellow, |turn| if is_even { turn } else { turn.other() });
    match Record::new(Position::new(size, first)).play_moves(text) {
        Ok(game) => Ok(game.position()),
        Err(error) => {
            let help = if let ReadErrorKind::IllegalMove { .. } = error.kind() { "" } else { HELP };
            let message = format!("{error}\n{}\n{help}", error.excerpt(text));
            Err(Error::new(value.span, message.trim_end()))
        }
    }
}

/// The board in `value`: a list of rows, or one string with a line or a `/` for each row.
pub(crate) fn parse_board(value: &Value) -> Result<Setup> {
    let mut rows = Vec::new();
    match &value.plain {
        Plain::List(_) => {
            for row in &value.items {
                rows.push(parse_row(row)?);
            }
        }
        Plain::Text(text) => {
            // Within a line, spaces only separate the cells.
            let has_lines = text.trim().contains(['\n', '/']);
            for line in text.split(if has_lines { ['\n', '/'] } else { [' ', '\t'] }) {
                if !line.trim().is_empty() {
                    rows.push(parse_cells(line.trim(), "", value.span)?);
                }
            }
        }
        _ => return Err(Error::new(value.span, "`board` is its rows, top row first")),
    }
    Setup::from_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>()).map_err(|error| {
        let help = match error.kind() {
            ReadErrorKind::Size(_) | ReadErrorKind::SeveralMarkers => HELP,
            _ => "",
        };
        Error::new(find_row_span(value, error.row()), format!("{error}\n{help}").trim_end())
    })
}

/// Validates the `setup` that was parsed from `value`. An error about one disc is at its row.
pub(crate) fn validate_board(setup: &Setup, value: &Value) -> Result<Position> {
    setup.position().map_err(|error| {
        let square = match error {
            PositionError::Floating { squares } => squares.iter().max_by_key(|square| square.row()),
            PositionError::WrongLastMove { square } => Some(square),
            _ => None,
        };
        let row_index = square.map(|square| setup.board.size().height() - 1 - square.row());
        Error::new(find_row_span(value, row_index), error)
    })
}

fn find_row_span(board: &Value, row_index: Option<usize>) -> Span {
    row_index.and_then(|index| board.items.get(index)).unwrap_or(board).span
}

/// One item of a list of rows, in `y`, `r` and `.`. A space is an empty cell.
fn parse_row(row: &Value) -> Result<String> {
    match &row.plain {
        Plain::Text(text) => parse_cells(text, ".", row.span),
        Plain::List(_) => row.items.iter().map(parse_cell).collect(),
        _ => Err(Error::new(row.span, "a row is a string, or a list of cells")),
    }
}

fn parse_cell(cell: &Value) -> Result<String> {
    match &cell.plain {
        Plain::Text(text) if text.trim().is_empty() => Ok(".".into()),
        Plain::Text(text) if text.trim().trim_end_matches(EMOJI_STYLE).chars().count() == 1 => {
            parse_cells(text.trim(), "", cell.span)
        }
        _ => {
            Err(Error::new(cell.span, format!("a cell is one symbol, such as '🟡' or ' '\n{HELP}")))
        }
    }
}

/// The cells of `text` in `y`, `r` and `.`, with `space_replacement` for each space.
fn parse_cells(text: &str, space_replacement: &str, span: Span) -> Result<String> {
    let mut cells = String::new();
    for (index, symbol) in text.char_indices() {
        match symbol {
            '.' | 'y' | 'r' | 'Y' | 'R' => cells.push(symbol),
            '⚪' => cells.push('.'),
            '🟡' => cells.push('y'),
            '🔴' => cells.push('r'),
            ' ' => cells += space_replacement,
            EMOJI_STYLE => {}
            _ => {
                // A span cannot point inside a string, so the message has a caret of its own.
                let excerpt = format_excerpt(text, index..index + symbol.len_utf8());
                let cause = ReadErrorKind::UnknownCell(symbol);
                return Err(Error::new(span, format!("{cause}\n{excerpt}\n{HELP}")));
            }
        }
    }
    Ok(cells)
}
