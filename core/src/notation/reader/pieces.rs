//! Splits a text into the pieces that may each be a row: lines, innermost lists and strings.

use super::cells::{MAX_CELL_LENGTH, Meaning, parse_separated, parse_unseparated};
use super::chars::{closing_bracket, closing_quote, first_char, is_identifier_char, is_line_end};
use super::chars::{is_space, match_enclosed, offset_of, split_words, take_until};
use super::{Kind, ParseResult, SliceError, lines};
use crate::notation::Key;
use crate::rules::Size;

const MAX_DEPTH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Line,
    /// The inside of a string.
    Quoted,
    /// The inside of a pair of brackets.
    List,
    /// A comment, or the text around a value. It may have statements, and is never a row.
    Note,
}

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub text: &'a str,
    pub shape: Shape,
    pub binding: Option<Binding>,
}

/// The name that a value is assigned to, as in `board: [...]` or `moves = "..."`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Binding {
    Board,
    Moves,
    /// An id or a title, which is never a game.
    Name,
    Other,
}

#[derive(Clone, Copy)]
struct Bracket {
    index: usize,
    close: char,
    binding: Option<Binding>,
    /// Whether it directly follows the name `board`.
    is_board: bool,
}

pub(super) fn split_pieces(text: &str) -> ParseResult<'_, Vec<Piece<'_>>> {
    let (mut pieces, mut open) = (Pieces(Vec::new()), Vec::<Bracket>::new());
    // The text before `consumed` is in `pieces` already.
    let (mut index, mut consumed) = (0, 0);
    while index < text.len() {
        let ((before, rest), outer) = (text.split_at(index), open.last().copied());
        let (symbol, slice) = first_char(rest);
        let mut length = slice.len();
        let enclosed = match symbol {
            'S' => match_enclosed(rest, MAX_CELL_LENGTH),
            _ => match_string(before, rest),
        };
        if let Some((_, whole)) = enclosed {
            length = whole.len();
        } else if let Some(close) = closing_bracket(symbol)
            && (outer.is_some() || opens_list(before, rest))
        {
            if open.len() == MAX_DEPTH {
                return Err(SliceError(Kind::TooDeep, slice));
            }
            let gap = &text[consumed..index];
            let above = gap.trim_end_matches(|symbol| !is_line_end(symbol));
            pieces.add_lines(above, outer);
            pieces.add_beside_list(&gap[above.len()..], outer);
            let own_binding = parse_binding(gap);
            let binding = own_binding.or(outer.and_then(|outer| outer.binding));
            open.push(Bracket {
                index,
                close,
                binding,
                is_board: own_binding == Some(Binding::Board),
            });
            consumed = index + 1;
        } else if let Some(bracket) = open.pop_if(|bracket| bracket.close == symbol) {
            match &text[consumed..index] {
                inside if consumed == bracket.index + 1 => pieces.add_list(inside, bracket),
                after_lists => pieces.add_lines(after_lists, Some(bracket)),
            }
            if open.is_empty() {
                // What follows on the line, such as `, dtype=int8)`.
                let tail = take_until(&rest[1..], |next| is_line_end(next) || "[({".contains(next));
                pieces.add_beside_list(tail, None);
                length += tail.len();
            }
            consumed = index + length;
        }
        index += length;
    }
    if let Some(bracket) = open.last() {
        return Err(SliceError(Kind::Unclosed, &text[bracket.index..=bracket.index]));
    }
    pieces.add_lines(&text[consumed..], None);

    // Beside a `board`, the other values of an object are not rows.
    let Pieces(mut pieces) = pieces;
    if pieces
        .iter()
        .any(|piece| piece.binding == Some(Binding::Board) && piece.shape != Shape::Note)
    {
        let is_other = |piece: &&mut Piece| !matches!(piece.binding, None | Some(Binding::Board));
        pieces.iter_mut().filter(is_other).for_each(|piece| piece.shape = Shape::Note);
    }
    Ok(pieces)
}

struct Pieces<'a>(Vec<Piece<'a>>);

impl<'a> Pieces<'a> {
    fn push(&mut self, text: &'a str, shape: Shape, binding: Option<Binding>) {
        self.0.push(Piece { text, shape, binding });
    }

    /// Adds an innermost list: one row of cells, or a string for each row.
    fn add_list(&mut self, text: &'a str, bracket: Bracket) {
        let strings = find_strings(text);
        // The rows of a board that is one cell wide look like cells.
        let is_column = bracket.is_board && matches!(strings.len(), 1..=Size::MAX_SIDE);
        let is_object = bracket.close == '}' && text.contains([':', '=']);
        let has_rows = || strings.iter().any(|string| is_row(string)) && !lines::is_moves(text);
        if is_object || is_column || has_rows() {
            self.add_lines(text, Some(bracket));
        } else if text.split(';').all(|row| parse_separated(row).len() > 1) {
            text.split(';').for_each(|row| self.push(row, Shape::List, bracket.binding));
        } else {
            self.push(text, Shape::List, bracket.binding);
        }
    }

    /// Adds text that shares its line with a list, such as `state = array(`.
    fn add_beside_list(&mut self, text: &'a str, outer: Option<Bracket>) {
        let is_name = parse_binding(text).is_some() && find_named_value(text).is_none();
        let is_note = is_name || find_strings(text).is_empty();
        if is_note { self.push(text, Shape::Note, None) } else { self.add_lines(text, outer) }
    }

    /// Adds the text between lists, line by line.
    fn add_lines(&mut self, text: &'a str, outer: Option<Bracket>) {
        let binding = outer.filter(|outer| outer.close == ']').and_then(|outer| outer.binding);
        for line in text.split(is_line_end).map(strip_line_prefix) {
            let hash = line.find(" #").filter(|&index| lines::is_title(&line[index..]));
            let (line, comment) = line.split_at(line.find("//").or(hash).unwrap_or(line.len()));
            // Inside brackets, a comma is no row of blanks, and `...` is Python's prompt.
            let is_filler = |symbol| is_space(symbol) || symbol == ',';
            if outer.is_none() || !matches!(line.trim_matches(is_filler), "" | "...") {
                self.add_line(line, binding);
            }
            if !comment.is_empty() {
                // A comment in the list of moves is not a part of the game.
                self.push(comment, Shape::Note, binding.map(|_| Binding::Board));
            }
        }
    }

    fn add_line(&mut self, line: &'a str, binding: Option<Binding>) {
        if lines::is_decoration(line) {
            return self.push(line, Shape::Note, None);
        } else if let Some(Piece { text, shape, binding }) = find_named_value(line) {
            self.push(&line[..offset_of(line, text)], Shape::Note, None);
            self.add_rows(text, shape, binding);
            return self.push(&line[offset_of(line, text) + text.len()..], Shape::Note, None);
        }
        let strings = find_strings(line);
        let count_content = |text: &str| {
            text.matches(|symbol| !is_space(symbol) && !",;+)\\".contains(symbol)).count()
        };
        let are_strings_rows = !strings.is_empty()
            && count_content(line) == count_content(&strings.concat()) + 2 * strings.len()
            && (binding.is_some()
                || strings.len() == 1
                || strings.iter().any(|string| is_row(string)))
            && lines::count_column_labels(line).is_none();
        if are_strings_rows {
            strings.iter().for_each(|row| self.add_rows(row, Shape::Quoted, binding));
        } else {
            self.add_rows(line, Shape::Line, binding);
        }
    }

    /// Adds a line or a string, which may hold several rows with `/` or `\n` between them.
    fn add_rows(&mut self, text: &'a str, shape: Shape, binding: Option<Binding>) {
        let is_cells = || !lines::has_words(text) || lines::is_mostly_cells(text);
        if text.contains("\\n") && (shape == Shape::Quoted || !text.contains('"') && is_cells()) {
            for row in text.split("\\n").filter(|row| !row.is_empty()) {
                let is_rule = !row.trim().is_empty() && lines::is_decoration(row);
                self.add_rows(row, if is_rule { Shape::Note } else { shape }, binding);
            }
        } else if text.contains('/') && is_cells() {
            split_words(text, |symbol| symbol == '/')
                .for_each(|row| self.push(row, shape, binding));
        } else {
            self.push(text, shape, binding);
        }
    }
}

/// Whether `string` holds a row rather than one cell.
pub(super) fn is_row(string: &str) -> bool {
    let cells = parse_unseparated(string);
    cells.len() >= 4 || cells.iter().filter(|cell| !cell.is_blank()).count() >= 2
}

/// Whether the outermost bracket that starts `rest` opens a list, and is not a part of prose, an
/// index, an image or a drawing such as `[x][ ][o]`.
fn opens_list(before: &str, rest: &str) -> bool {
    let previous = before.trim_end_matches([' ', '\t']).chars().next_back().unwrap_or('\n');
    let is_drawn = match_enclosed(rest, MAX_CELL_LENGTH).is_some_and(|(inside, whole)| {
        let is_word = inside.chars().all(char::is_alphabetic) && lines::has_words(inside);
        let next = first_char(rest[whole.len()..].trim_start_matches(' ')).0;
        (inside.chars().count() < 4 || is_word || !is_row(inside))
            && ("[(".contains(next) || "])".contains(previous))
    });
    let is_one_item =
        match_enclosed(rest, 40).is_some_and(|(inside, _)| !inside.contains(['[', ',', '"', '\'']));
    match first_char(rest).0 {
        '(' => !is_drawn && (is_space(previous) || rest[1..].trim_start().starts_with('(')),
        '[' => !(is_drawn || is_one_item && (previous.is_alphanumeric() || previous == '!')),
        _ => true,
    }
}

/// The inside and the whole of the string that starts `rest`. An apostrophe starts none.
fn match_string<'a>(before: &str, rest: &'a str) -> Option<(&'a str, &'a str)> {
    let open = first_char(rest).0;
    let close = closing_quote(open).filter(|_| !before.ends_with(char::is_alphanumeric))?;
    // A line may have any number of `“` that nothing closes, so the search for each is short.
    match_enclosed(rest, if open == close { rest.len() } else { 255 })
}

/// The inside of each string in `text`.
pub(super) fn find_strings(text: &str) -> Vec<&str> {
    let (mut strings, mut index) = (Vec::new(), 0);
    while index < text.len() {
        let (before, rest) = text.split_at(index);
        let string = match_string(before, rest);
        strings.extend(string.map(|(inside, _)| inside));
        index += string.map_or(first_char(rest).1, |(_, whole)| whole).len();
    }
    strings
}

/// The name at the end of `text`, if that is `name:` or `name =`.
pub(super) fn parse_binding(text: &str) -> Option<Binding> {
    let text = text.trim_end().strip_suffix([':', '='])?.trim_end().trim_end_matches(['"', '\'']);
    let before_name = text.trim_end_matches(is_identifier_char);
    let name = text[before_name.len()..].to_ascii_lowercase();
    let follows_move = before_name.ends_with("move ") || before_name.ends_with("Move ");
    let names_game = |name: &str| Key::from_heading(name) == Some(Key::Moves);
    Some(match name.as_str() {
        "board" | "grid" => Binding::Board,
        name if names_game(name) || (follows_move && names_game(&format!("move {name}"))) => {
            Binding::Moves
        }
        name if ["id", "name", "title"].iter().any(|suffix| name.ends_with(suffix)) => {
            Binding::Name
        }
        _ => Binding::Other,
    })
}

/// The value that `line` assigns to `moves`, or the string that it assigns to `board`.
fn find_named_value(line: &str) -> Option<Piece<'_>> {
    /// Bounds the time for a line with very many assignments.
    const MAX_ASSIGNMENT_COUNT: usize = 16;
    line.split([':', '=']).skip(1).take(MAX_ASSIGNMENT_COUNT).find_map(|value| {
        let (name, text) = line.split_at(offset_of(line, value));
        let (binding, text) = (parse_binding(name)?, text.trim());
        let is_incomplete = text.is_empty() || text.starts_with("\"\"\"");
        let (text, shape) = match_string("", text)
            .map_or((text, Shape::Line), |(inside, _)| (inside, Shape::Quoted));
        let is_position =
            binding == Binding::Moves || (binding, shape) == (Binding::Board, Shape::Quoted);
        (is_position && !is_incomplete).then_some(Piece { text, shape, binding: Some(binding) })
    })
}

/// `line` without the marks that start a quotation, a comment or an item of a list.
fn strip_line_prefix(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start().strip_prefix('>') {
        line = rest;
    }
    let marks = ["///", "//!", "//", "# ", "* ", "• "];
    if let Some(rest) = marks.iter().find_map(|mark| line.trim_start().strip_prefix(mark)) {
        return rest;
    }
    let Some(rest) = line.trim_start().strip_prefix("- ") else { return line };
    // A dash is a bullet if it cannot be a cell: the others are not spaced, or are not dashes.
    let cells = parse_separated(rest);
    let is_bullet = (cells.len() > 1 && !rest.trim().contains(char::is_whitespace))
        || cells.iter().any(|cell| cell.meaning == Meaning::Empty && cell.text != "-");
    if is_bullet { rest } else { line }
}
