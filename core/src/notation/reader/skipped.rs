//! The lines around a position. They are skipped, so none of them may be a part of it.

use super::cells::{self, Cell, Meaning, parse_separated, parse_unseparated};
use super::chars::{first_char, is_border, is_column, is_delimiter, is_move_gap, offset_of};
use super::chars::{split_words, trim_wrappers};
use super::pieces::{Binding, Piece};
use super::{Kind, ParseResult, Parser, SliceError, lines, rows::Row};
use crate::rules::{Colour, Size};

/// `pieces` without the titles and footers around the rows.
pub(super) fn skip_titles<'a, 'p>(
    parser: &mut Parser<'a>,
    mut pieces: &'p [Piece<'a>],
) -> ParseResult<'a, &'p [Piece<'a>]> {
    if let [first, rest @ ..] = pieces
        && let Some(size) = parse_size_line(first.text).filter(|_| !rest.is_empty())
    {
        parser.facts.add_title_size(size);
        pieces = rest;
    }
    let is_title = |piece: &Piece| match piece.binding {
        Some(binding) => binding == Binding::Moves,
        None => lines::is_title(piece.text) && lines::count_column_labels(piece.text).is_none(),
    };
    let start = pieces.iter().position(|piece| !is_title(piece)).unwrap_or(0);
    let end =
        pieces.iter().rposition(|piece| !is_title(piece)).map_or(pieces.len(), |last| last + 1);
    let rows = &pieces[start..end];
    parser.skipped.extend(pieces[end..].iter().chain(&pieces[..start]));
    // Rows that are assigned to `board` are the whole board, so no other line can be a row.
    if rows.iter().all(|piece| piece.binding == Some(Binding::Board)) {
        parser.skipped.clear();
    }
    let is_sentence = |text: &str| text.trim().contains(' ') && !lines::is_mostly_cells(text);
    match rows.iter().find(|piece| rows.len() > 1 && is_title(piece) && is_sentence(piece.text)) {
        Some(piece) => Err(SliceError(Kind::SplitBoard, piece.text)),
        None => Ok(rows),
    }
}

/// A line such as `7 6`, which programs print above a board.
fn parse_size_line(line: &str) -> Option<Size> {
    let (width, height) = line.trim().split_once([' ', ',', '\t', 'x', '×'])?;
    let parse_side = |digits: &str| digits.trim().parse().ok().filter(|&side| side >= 4);
    Size::new(parse_side(width)?, parse_side(height)?).ok()
}

/// Refuses a skipped line that holds a row, or resembles one. `board_cells` are all the cells.
pub(super) fn check_skipped<'a>(
    parser: &Parser<'a>,
    top_row: &Row,
    board_cells: &[Cell],
) -> ParseResult<'a> {
    // Any word may have two consecutive letters that are cells.
    let width = top_row.cells.len().max(3);
    let empty =
        board_cells.iter().find(|cell| !cell.is_disc()).map(|cell| trim_wrappers(cell.text));
    let alphabet = board_cells.iter().find_map(Cell::alphabet);
    let fits_board = |cell: &Cell| match cell.meaning {
        Meaning::Unknown => false,
        Meaning::Disc(written, _) => alphabet.unwrap_or(written) == written,
        _ => empty.is_none() || empty == Some(trim_wrappers(cell.text)),
    };
    let is_cell = |field: &&str| match &parse_separated(field)[..] {
        [] => empty == Some(""),
        [cell] => fits_board(cell),
        _ => false,
    };
    let has_run = |fits: Vec<bool>| fits.split(|fits| !fits).any(|run| run.len() >= width);
    let separates_row = |&symbol: &char| top_row.text.split(symbol).count() >= width.max(4);
    let separator = "|│┃║,;\t[(' ".chars().find(separates_row);
    let is_checked = |piece: &&Piece| piece.binding.is_none() && piece.text.trim() != ",";
    for &Piece { text: line, .. } in parser.skipped.iter().filter(is_checked) {
        let is_banner = line.trim().starts_with("---") && line.trim().ends_with("---");
        let is_rule = is_banner || lines::is_decoration(line);
        let has_row = has_run(parse_separated(line).iter().map(fits_board).collect())
            || has_run(line.split(is_border).map(|field| is_cell(&field)).collect());
        if has_row && !is_rule {
            return Err(SliceError(Kind::WordsBesideRow, line.trim()));
        }
        let symbols = split_like_row(line, separator, empty == Some(""));
        // A row with a typo has all its cells but one, or most with an empty cell among them.
        let (known, unknown): (Vec<&str>, Vec<&str>) = symbols.iter().copied().partition(is_cell);
        let typo_count = symbols.split(is_cell).filter(|run| !run.is_empty()).count();
        let has_empty = known.iter().any(|symbol| empty == Some(trim_wrappers(symbol)));
        let is_mostly_cells =
            has_empty && known.len() > unknown.len() && symbols.len().abs_diff(width) < 2;
        let is_almost_full =
            known.len() + 1 >= width && typo_count <= 3 && (has_empty || !unknown.contains(&" "));
        let is_drawn =
            matches!(separator, Some(open @ ('[' | '(')) if line.matches(open).count() == width);
        let is_mirrored =
            lines::count_column_labels(&line.chars().rev().collect::<String>()) == Some(width);
        // A spreadsheet pads a heading with empty fields.
        let is_heading = symbols.first() == Some(&line.trim_end_matches(is_delimiter));
        let resembles_row =
            (is_drawn || is_mostly_cells || is_almost_full || is_mirrored) && !is_heading;
        if resembles_row && (!is_rule || symbols.len() <= width + 1) {
            let lacks_row = board_cells.len() < parser.facts.size.unwrap_or_default().cells();
            let typo = unknown.into_iter().map(trim_wrappers).find(|symbol| !symbol.is_empty());
            let typo = typo.filter(|_| lacks_row && !is_rule && !is_mirrored);
            return Err(
                typo.map_or(SliceError(Kind::SkippedLine, line), cells::unknown_symbol_error)
            );
        }
    }
    Ok(())
}

/// Splits `line` as the rows of a board with this `separator` are split.
fn split_like_row(line: &str, separator: Option<char>, has_blank_cells: bool) -> Vec<&str> {
    let inside = line.trim().strip_prefix(is_border).and_then(|rest| rest.strip_suffix(is_border));
    let line = inside.unwrap_or(if has_blank_cells { line } else { line.trim() });
    let cells = match separator {
        Some('[' | '(' | '\'') => parse_separated(line),
        Some(' ') if !has_blank_cells => return split_words(line, char::is_whitespace).collect(),
        Some(separator) if separator != ' ' => return line.split(separator).collect(),
        _ => parse_unseparated(line),
    };
    cells.iter().map(|cell| cell.text).collect()
}

/// Refuses code that has another value of three or more columns, with at most one typo.
pub(super) fn check_other_values<'a>(parser: &Parser<'a>) -> ParseResult<'a> {
    let resembles_game = |value: &&str| {
        let after = &parser.text[offset_of(parser.text, value) + value.len()..];
        let symbols = value.chars().filter(|&symbol| !is_move_gap(symbol));
        let typo_count = symbols.clone().filter(|&symbol| !is_column(symbol)).count();
        let is_name = ":=(".contains(first_char(after.trim_start_matches(['"', '\''])).0);
        symbols.count() > 2 && typo_count < 2 && !is_name && value.parse::<Colour>().is_err()
    };
    let titles = parser.titles.iter().filter(|line| !lines::is_moves(line));
    let parts = titles.flat_map(|line| line.split(|symbol| "=:&()[]{}\"'".contains(symbol)));
    let value = parts.flat_map(|part| part.split(',').chain([part])).find(resembles_game);
    value.map_or(Ok(()), |value| Err(SliceError(Kind::SkippedLine, value)))
}
