//! From pieces of text to a rectangle of cells, without labels, rules, borders and padding.

use core::cmp::Reverse;

use super::cells::{self, Cell, Meaning, parse_fields, parse_separated, parse_unseparated};
use super::chars::{is_border, is_delimiter, is_space, split_words, trim_wrappers};
use super::pieces::{Piece, Shape};
use super::{Kind, ParseResult, SliceError, lines};
use crate::rules::Size;

pub(super) struct Row<'a> {
    pub text: &'a str,
    pub cells: Vec<Cell<'a>>,
}

impl Row<'_> {
    /// Whether nothing at all is written for its cells, as in a spreadsheet's spacer row.
    pub(super) fn is_blank(&self) -> bool {
        !self.cells.is_empty() && self.cells.iter().all(Cell::is_blank)
    }
}

/// The rows in the order written. They are equally long, and every cell is known.
/// With a `height`, they may be the stacks of discs in columns of that height.
pub(super) fn parse_rows<'a>(
    pieces: &[Piece<'a>],
    height: Option<usize>,
) -> ParseResult<'a, Vec<Row<'a>>> {
    let (mut labels, mut row_pieces) = (Vec::new(), Vec::new());
    for &piece in pieces {
        match lines::count_column_labels(piece.text) {
            Some(count) => labels.push((piece.text, count)),
            None => row_pieces.push(piece),
        }
    }
    let mut pieces = split_single_line(&row_pieces).unwrap_or(row_pieces);
    strip_row_labels(&mut pieces, lines::split_leading_label);
    strip_row_labels(&mut pieces, lines::split_trailing_label);
    let is_open = has_open_sides(&pieces);
    let to_row = |piece: &Piece<'a>| Row { text: piece.text, cells: parse_cells(piece, is_open) };
    let mut rows: Vec<_> = pieces.iter().map(to_row).collect();
    remove_padding(&mut rows, pieces.iter().any(|piece| piece.shape == Shape::Quoted));
    remove_rules(&mut rows);
    labels.iter().take(2).for_each(|&(line, count)| crop_to_labels(&mut rows, line, count));

    if let Some(symbol) = rows.iter().find_map(find_unknown_symbol) {
        return Err(cells::unknown_symbol_error(symbol));
    }
    // Columns of unequal lengths may list only their discs.
    let is_stack =
        |row: &Row| Some(row.cells.len()) <= height && row.cells.iter().all(Cell::is_disc);
    if rows.iter().all(is_stack) && rows.iter().any(|row| row.cells.len() != rows[0].cells.len()) {
        let empty = Cell { meaning: Meaning::Empty, text: "" };
        rows.iter_mut().for_each(|column| column.cells.resize(height.unwrap_or(0), empty));
    }
    let expected = find_common_width(rows.iter());
    if let Some(row) = rows.iter().find(|row| row.cells.len() != expected) {
        return Err(SliceError(Kind::Ragged { found: row.cells.len(), expected }, row.text));
    }
    for (line, found) in labels {
        if (1..rows.len()).contains(&count_rows_above(&rows, line)) {
            return Err(SliceError(Kind::SplitBoard, line));
        } else if found != expected && !rows.is_empty() {
            return Err(SliceError(Kind::Labels { found, expected }, line));
        }
    }
    Ok(rows)
}

/// The rows that cannot be rules.
fn iter_definite<'r, 'a>(rows: &'r [Row<'a>]) -> impl DoubleEndedIterator<Item = &'r Row<'a>> {
    rows.iter().filter(|row| !lines::is_dashes(row.text))
}

fn count_rows_above(rows: &[Row], line: &str) -> usize {
    rows.partition_point(|row| row.text.as_ptr() < line.as_ptr())
}

/// The first cell that is not known, with the rest of its word if the cells are words.
fn find_unknown_symbol<'a>(row: &Row<'a>) -> Option<&'a str> {
    let cell = row.cells.iter().find(|cell| cell.is_unknown())?.text;
    let words = row.text.split(|symbol| is_space(symbol) || is_border(symbol) || symbol == ',');
    let word = words.clone().rfind(|word| word.as_ptr() <= cell.as_ptr())?;
    Some(if words.count() > 3 { trim_wrappers(word) } else { cell })
}

/// The rows of a board whose line ends have become spaces or commas.
fn split_single_line<'a>(pieces: &[Piece<'a>]) -> Option<Vec<Piece<'a>>> {
    let [line] = *pieces else { return None };
    let words = split_words(line.text, |symbol| matches!(symbol, ' ' | ',' | ';'));
    let is_row = |cells: Vec<Cell>| cells.len() >= 4 && !cells.iter().any(Cell::is_unknown);
    let are_rows = words.clone().count() > 1 && words.clone().map(parse_unseparated).all(is_row);
    are_rows.then(|| words.map(|text| Piece { text, shape: Shape::Line, ..line }).collect())
}

/// The most frequent length of a row. On a tie it is the standard width, or else the first.
fn find_common_width<'r, 'a: 'r>(rows: impl Iterator<Item = &'r Row<'a>>) -> usize {
    let widths: Vec<_> = rows.take(2 * Size::MAX_SIDE).map(|row| row.cells.len()).collect();
    let count = |width| widths.iter().filter(|&&other| other == width).count();
    widths.iter().copied().min_by_key(|&width| Reverse((count(width), width == 7))).unwrap_or(0)
}

fn parse_cells<'a>(&Piece { text, shape, .. }: &Piece<'a>, has_open_sides: bool) -> Vec<Cell<'a>> {
    let split = |is_gap: fn(char) -> bool| text.split(is_gap).collect::<Vec<_>>();
    let is_comma = |symbol| matches!(symbol, ',' | ';');
    let is_spaced = |symbol| is_space(symbol) || matches!(symbol, '[' | '(');
    match &split(is_border)[..] {
        _ if shape == Shape::List => parse_separated(text),
        fields @ [_, _, ..] if has_open_sides => parse_fields(fields, Meaning::Blank),
        [_, _] => parse_separated(text),
        [_, inside, _] if !inside.contains([',', '\'', '"']) => parse_unseparated(inside),
        [_, inside @ .., _] => parse_fields(inside, Meaning::Empty),
        _ if text.contains(is_comma) => parse_fields(&split(is_comma), Meaning::Blank),
        _ if text.contains(is_delimiter) => parse_fields(&split(is_delimiter), Meaning::Blank),
        _ if shape == Shape::Quoted => parse_unseparated(text),
        _ if text.trim().contains(is_spaced) => parse_separated(text),
        _ => parse_unseparated(text.trim()),
    }
}

/// Whether borders stand only between cells, as in `x |   | o`, and not around the board.
fn has_open_sides(pieces: &[Piece]) -> bool {
    let mut sides = pieces.iter().filter(|row| !lines::is_dashes(row.text)).filter_map(|row| {
        let mut fields = row.text.split(is_border);
        Some([fields.next()?, fields.next()?, fields.next_back()?])
    });
    // A blank cell at each end looks like a margin, but is as wide as the others, or a space less.
    let is_cell = |side: &str, inner: &str| {
        !side.is_empty() && inner.chars().count().wrapping_sub(side.len()) < 2
    };
    sides.clone().any(|[left, _, right]| !left.chars().chain(right.chars()).all(is_space))
        || sides.all(|[left, inner, right]| left == right && is_cell(left, inner))
}

/// Removes a label from every row, if each has one and they count up or down.
fn strip_row_labels(pieces: &mut [Piece], split_label: fn(&str) -> Option<(u32, &str)>) {
    let is_row = |piece: &&mut Piece| piece.shape == Shape::Line && !lines::is_dashes(piece.text);
    let rows: Vec<_> = pieces.iter_mut().filter(is_row).collect();
    let split_rows = rows.iter().map(|row| split_label(row.text));
    let Some((labels, rests)) = split_rows.collect::<Option<(Vec<_>, Vec<_>)>>() else { return };
    // On a low board of numbers, 0, 1 and 2 may be cells.
    let are_labels = labels.iter().any(|&label| label > 2)
        || rests.concat().contains(|symbol: char| symbol.is_alphabetic() || !symbol.is_ascii());
    if labels.len() >= 2 && are_labels && lines::is_consecutive(&labels) {
        rows.into_iter().zip(rests).for_each(|(row, rest)| row.text = rest);
    }
}

/// Removes a spreadsheet's blank rows and columns that lie outside its line of column `labels`.
fn crop_to_labels(rows: &mut Vec<Row>, labels: &str, label_count: usize) {
    let above = count_rows_above(rows, labels);
    let outside = if 2 * above < rows.len() { 0..above } else { above..rows.len() };
    if rows[outside.clone()].iter().all(Row::is_blank) {
        rows.drain(outside);
    }
    let end = labels.trim_end_matches(|symbol| is_delimiter(symbol) || symbol == ' ').len();
    let trailing_count = labels[end..].matches(is_delimiter).count();
    for Row { cells, .. } in rows.iter_mut().filter(|_| labels.contains(is_delimiter)) {
        let Some(start) = cells.len().checked_sub(label_count + trailing_count) else { continue };
        if cells[..start].iter().chain(&cells[start + label_count..]).all(Cell::is_blank) {
            *cells = cells[start..start + label_count].to_vec();
        }
    }
}

/// Removes the blanks that only space the cells out.
fn remove_padding(rows: &mut Vec<Row>, is_quoted: bool) {
    let has_blank = |row: &Row| row.cells.iter().any(Cell::is_blank);
    let is_marked = |cell: &Cell| matches!(cell.meaning, Meaning::Empty | Meaning::LetterB);
    let marks_empty = iter_definite(rows).any(|row| row.cells.iter().any(is_marked));
    if marks_empty && (!is_quoted || iter_definite(rows).all(has_blank)) {
        rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_blank()));
        return rows.retain(|row| is_quoted || !row.cells.is_empty());
    }
    // A row that is too wide to have a cell in each character may have one in every other.
    let width = find_common_width(rows.iter());
    let is_padding = |parity: &usize| {
        iter_definite(rows).all(|row| row.cells.iter().skip(*parity).step_by(2).all(Cell::is_blank))
    };
    // On an empty board both parities are blank, so the one that gives 7 columns is tried first.
    let parities = if width == 13 { [1, 0] } else { [0, 1] };
    if let Some(parity) = parities.into_iter().find(is_padding).filter(|_| width > Size::MAX_SIDE) {
        for row in rows.iter_mut().filter(|row| has_blank(row)) {
            row.cells = row.cells.iter().copied().skip(1 - parity).step_by(2).collect();
        }
    }
}

/// Removes the lines of dashes that are not rows of empty cells.
fn remove_rules(rows: &mut Vec<Row>) {
    let is_empty = |cell: &&Cell| !cell.is_disc() && !cell.is_unknown();
    let empty = iter_definite(rows).rev().find_map(|row| row.cells.iter().find(is_empty).copied());
    // A row that is one cell too long has a typo, and must be refused.
    let max_width = match iter_definite(rows).next() {
        Some(_) => find_common_width(iter_definite(rows)) + 1,
        None => Size::MAX_SIDE,
    };
    let is_empty_symbol = |cell: &Cell| empty.is_none_or(|empty| empty.text == cell.text);
    let is_row = |row: &Row| row.cells.iter().any(is_empty_symbol) && row.cells.len() <= max_width;
    rows.retain(|row| !lines::is_dashes(row.text) || is_row(row));
}
