//! From rows to a board: its size, whose discs are whose, and the signs of a misreading.

use super::cells::{Alphabet, Cell, Meaning};
use super::chars::{first_char, is_border, offset_of, trim_wrappers};
use super::pieces::{Binding, Piece, Shape};
use super::rows::{self, Row};
use super::{Form, Kind, ParseResult, Parser, Reading, SliceError, lines, resolve, skipped};
use crate::rules::{Board, Colour, Setup, Size, Square};

/// The board in `pieces`, which are its rows, its rules and its labels.
pub(super) fn parse_board<'a>(
    parser: &mut Parser<'a>,
    pieces: &[Piece<'a>],
) -> ParseResult<'a, Reading> {
    let Parser { text, options, .. } = *parser;
    let (form, default_size) = (options.form, parser.facts.size.unwrap_or_default());
    let stack_height = (form == Some(Form::Columns)).then_some(default_size.height());
    let mut rows = rows::parse_rows(pieces, stack_height)?;
    let is_marked =
        |cell: &Cell| cell.meaning == Meaning::Empty && !trim_wrappers(cell.text).is_empty();
    let marks_empty = rows.iter().any(|row| row.cells.iter().any(is_marked));
    // A Markdown header is blank, and alone has a rule under it.
    let has_rule_above = |index| find_gap_above(text, &rows, index).map(|gap| gap.contains('-'));
    let has_header = (has_rule_above(1), has_rule_above(2)) == (Some(true), Some(false))
        && rows[0].cells.iter().all(|cell| cell.text.trim().is_empty());
    if has_header && (marks_empty || rows.len() == default_size.height() + 1) {
        rows.remove(0);
    }
    // Discs cannot rest on a blank row, so one too many under them is a spacer.
    if matches!(form, None | Some(Form::Rows)) && !rows.iter().all(Row::is_blank) {
        while rows.len() > default_size.height() && rows.pop_if(|row| row.is_blank()).is_some() {}
    }
    let first_text = pieces.first().map_or(text, |piece| piece.text);
    let top_row = rows.first().ok_or(SliceError(Kind::NoPosition, first_text))?;
    let cells: Vec<_> = rows.iter().flat_map(|row| &row.cells).copied().collect();
    skipped::check_skipped(parser, top_row, &cells)?;
    let size = find_size(parser, &rows, pieces).map_err(|kind| SliceError(kind, top_row.text))?;
    let alphabet = find_alphabet(&cells, options.has_symbols)?;
    let last_move = find_last_move(&cells)?;
    check_empty_symbols(&cells, options.is_stored)?;
    let setup = build_setup(&cells, last_move, size, form.unwrap_or(Form::Rows));
    if !setup.board.floating().is_empty() {
        check_orientation(parser, &rows, &cells, size)?;
    }

    // Blanks with no border around them are easily gained or lost, or taken for a margin.
    let lacks_column = top_row.text.starts_with(' ') && size.width() + 1 == default_size.width();
    let has_zero_width =
        top_row.text.contains(is_border) && cells.iter().any(|cell| cell.text.is_empty());
    let has_blanks =
        cells.iter().any(Cell::is_blank) || has_zero_width || (!marks_empty && lacks_column);
    let is_unbounded =
        (has_blanks && pieces[0].shape == Shape::Line) || (has_header && !marks_empty);
    let has_labels = || pieces.iter().any(|piece| lines::count_column_labels(piece.text).is_some());
    let is_padded = may_be_padded(&setup.board) && (size.width() == 7 || !has_labels());
    // A board that is larger both ways is seldom a mistake, and one would only affect a search.
    let is_near_standard = size.width() == 7 || size.height() == 6 || options.is_for_search;
    let is_short = size.width() == 7 && size.height() < 6;
    if size != default_size && (is_unbounded || is_padded && is_near_standard && !options.is_stored)
    {
        return Err(SliceError(Kind::UnclearSize(size), top_row.text));
    } else if size != default_size && is_short && options.is_for_search {
        return Err(SliceError(Kind::ShortBoard(size), top_row.text));
    }
    resolve::resolve_board(parser, setup, alphabet)
}

/// Refuses a board with floating discs that is two boards, or that would rest in another order.
fn check_orientation<'a>(
    parser: &Parser<'a>,
    rows: &[Row<'a>],
    cells: &[Cell],
    size: Size,
) -> ParseResult<'a> {
    let rests = |size, form| {
        parser.options.form.is_none()
            && build_setup(cells, None, size, form).board.floating().is_empty()
    };
    let follows_blank_line = |&index: &usize| {
        let gap = find_gap_above(parser.text, rows, index).unwrap_or_default();
        gap.replace([' ', '\t', '\r'], "").contains("\n\n")
    };
    let breaks: Vec<_> = (1..rows.len()).filter(follows_blank_line).collect();
    if (1..rows.len() - 1).contains(&breaks.len()) {
        Err(SliceError(Kind::SplitBoard, rows[breaks[0]].text))
    } else if (size.height(), size.width()) == (7, 6) && rests(Size::STANDARD, Form::Columns) {
        Err(SliceError(Kind::Sideways, rows[0].text))
    } else if rests(size, Form::RowsUp) {
        Err(SliceError(Kind::UpsideDown, rows[0].text))
    } else {
        Ok(())
    }
}

/// The size as drawn or, for a flat list, as stated.
fn find_size(parser: &Parser, rows: &[Row], pieces: &[Piece]) -> Result<Size, Kind> {
    let (form, stated_size) = (parser.options.form, parser.facts.size);
    let (row_length, row_count) = (rows[0].cells.len(), rows.len());
    let is_flat = row_length > Size::MAX_SIDE
        || matches!(pieces, [only] if only.binding != Some(Binding::Board));
    if row_count == 1 && is_flat {
        form.ok_or(Kind::FlatList)?;
        let (size, found) = (stated_size.unwrap_or_default(), row_length);
        return if found == size.cells() { Ok(size) } else { Err(Kind::CellCount { found, size }) };
    }
    let found = match form {
        Some(Form::Columns) => Size::new(row_count, row_length),
        _ => Size::new(row_length, row_count),
    };
    let found = found.map_err(Kind::Size)?;
    let expected = stated_size.unwrap_or(found);
    if found == expected { Ok(found) } else { Err(Kind::WrongSize { found, expected }) }
}

/// The part of `text` between the row at `index` and the one above.
fn find_gap_above<'a>(text: &'a str, rows: &[Row], index: usize) -> Option<&'a str> {
    let (row, above) = (rows.get(index)?.text, rows[index - 1].text);
    text.get(offset_of(text, above) + above.len()..offset_of(text, row))
}

/// Whether `board` may be a standard one with empty rows or columns added.
fn may_be_padded(board: &Board) -> bool {
    let (mut columns, mut rows) = (0_u32, 0_u32);
    for disc in board.occupied() {
        (columns, rows) = (columns | 1 << disc.column(), rows | 1 << disc.row());
    }
    let fits = |used: u32, side| used == 0 || used >> used.trailing_zeros() < 1_u32 << side;
    board.size().width() >= 7 && board.size().height() >= 6 && fits(columns, 7) && fits(rows, 6)
}

/// Refuses a second symbol for an empty cell, at the rarer one. Blanks may stand beside one that is
/// too common to be a disc, and a stored board may mix any that cannot be a missing player's.
fn check_empty_symbols<'a>(cells: &[Cell<'a>], is_stored: bool) -> ParseResult<'a> {
    let (discs, empties): (Vec<&Cell>, Vec<&Cell>) = cells.iter().partition(|cell| cell.is_disc());
    let symbols = empties.iter().map(|cell| trim_wrappers(cell.text));
    let symbols: Vec<_> = symbols.filter(|symbol| !matches!(*symbol, "" | "◌")).collect();
    let count =
        |symbol: &str| symbols.iter().filter(|other| other.eq_ignore_ascii_case(symbol)).count();
    if symbols.first().is_none_or(|first| count(first) == empties.len()) {
        return Ok(());
    }
    let rarest = symbols.iter().copied().min_by_key(|symbol| count(symbol)).unwrap_or_default();
    let is_rare = count(rarest) <= discs.len() + 1;
    let lacks_player = discs.iter().all(|disc| disc.meaning == discs[0].meaning);
    let are_several = count(rarest) < symbols.len();
    let is_ambiguous = if is_stored { is_rare && lacks_player } else { is_rare || are_several };
    if is_ambiguous { Err(SliceError(Kind::TwoEmptySymbols, rarest)) } else { Ok(()) }
}

/// Puts `cells` on a board of `size`, in the order of `form`. `x` and `1` are yellow for now.
fn build_setup(cells: &[Cell], last_move: Option<usize>, size: Size, form: Form) -> Setup {
    let (width, height) = (size.width(), size.height());
    let to_square = |index: usize| match form {
        Form::Columns => Square::new(index / height, index % height),
        Form::RowsUp => Square::new(index % width, index / width),
        _ => Square::new(index % width, height - 1 - index / width),
    };
    let mut board = Board::new(size);
    for (index, cell) in cells.iter().enumerate() {
        let Meaning::Disc(_, is_second) = cell.meaning else { continue };
        board = board.with(to_square(index), Some(Colour::Yellow.other_if(is_second)));
    }
    Setup { last: last_move.map(to_square), ..Setup::new(board) }
}

/// The one alphabet of all the discs.
fn find_alphabet<'a>(cells: &[Cell<'a>], has_symbols: bool) -> ParseResult<'a, Option<Alphabet>> {
    let discs: Vec<_> = cells.iter().filter(|cell| cell.is_disc()).collect();
    let alphabet = discs.first().and_then(|disc| disc.alphabet());
    if discs.iter().any(|disc| disc.alphabet() != alphabet) {
        // The caller's symbols have become colours, and are not the cause.
        let is_named = |disc: &Cell| has_symbols && disc.alphabet() == Some(Alphabet::Colours);
        let count =
            |disc: &Cell| discs.iter().filter(|other| other.alphabet() == disc.alphabet()).count();
        let rarest = discs.iter().rev().min_by_key(|disc| (is_named(disc), count(disc)));
        return Err(SliceError(Kind::MixedDiscs, rarest.unwrap_or(&discs[0]).text));
    }
    // Except among `x` and `o`, `b` may be black or blue. Too many `-1` may be empty cells.
    let second_count =
        discs.iter().filter(|disc| matches!(disc.meaning, Meaning::Disc(_, true))).count();
    let ambiguous = cells.iter().find(|cell| match cell.meaning {
        Meaning::LetterB => !matches!(alphabet, None | Some(Alphabet::Letters)),
        _ => cell.text.starts_with("-1") && discs.len().abs_diff(2 * second_count) > 1,
    });
    let to_error =
        |cell: &Cell<'a>| SliceError(Kind::UnknownCell(first_char(cell.text).0), cell.text);
    ambiguous.map(to_error).map_or(Ok(alphabet), Err)
}

/// The index of the single capital among small letters.
fn find_last_move<'a>(cells: &[Cell<'a>]) -> ParseResult<'a, Option<usize>> {
    let is_capital = |cell: &Cell| matches!(cell.text, "R" | "Y" | "X" | "O");
    let capitals: Vec<_> = cells.iter().filter(|cell| is_capital(cell)).collect();
    let small = || cells.iter().filter(|cell| matches!(cell.text, "r" | "y" | "x" | "o"));
    // Capitals mark nothing if a colour is always written so.
    let is_marker = |capital: &&Cell| small().any(|cell| cell.meaning == capital.meaning);
    if capitals.len() > 1 && capitals.iter().any(is_marker) {
        return Err(SliceError(Kind::SeveralMarkers, capitals[1].text));
    }
    Ok(cells
        .iter()
        .position(is_capital)
        .filter(|_| capitals.len() == 1 && small().next().is_some()))
}
