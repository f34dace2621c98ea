//! Splits the text of one row into cells.

use super::chars::{first_char, is_identifier_char, is_invisible, is_separator, is_space};
use super::chars::{match_enclosed, offset_of, take_until};
use super::{Kind, SliceError};

/// The most characters in a cell that has quotes or brackets.
pub(super) const MAX_CELL_LENGTH: usize = 23;

/// How the two players are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Alphabet {
    /// Yellow, then red.
    Colours,
    /// `x`, then `o`.
    Letters,
    /// `1`, then `2`.
    Numbers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Empty,
    /// A space or an empty field: an empty cell or padding, as the other rows decide.
    Blank,
    /// `b`, which is empty only among `x` and `o`.
    LetterB,
    /// A disc, and whether it is the second of its alphabet.
    Disc(Alphabet, bool),
    Unknown,
}

#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub meaning: Meaning,
    pub text: &'a str,
}

impl Cell<'_> {
    pub(super) fn alphabet(&self) -> Option<Alphabet> {
        if let Meaning::Disc(alphabet, _) = self.meaning { Some(alphabet) } else { None }
    }

    pub(super) fn is_disc(&self) -> bool {
        self.alphabet().is_some()
    }

    pub(super) fn is_blank(&self) -> bool {
        self.meaning == Meaning::Blank
    }

    pub(super) fn is_unknown(&self) -> bool {
        self.meaning == Meaning::Unknown
    }
}

/// The meaning of a single character, in either case.
pub(super) fn classify_symbol(symbol: &str) -> Meaning {
    match first_char(symbol).0.to_ascii_lowercase() {
        '.' | '_' | '-' | '0' | '·' | '⚪' | '⚫' | '⬜' | '⬛' | '◌' => Meaning::Empty,
        'y' | '🟡' | '🟨' => Meaning::Disc(Alphabet::Colours, false),
        'r' | '🔴' | '🟥' => Meaning::Disc(Alphabet::Colours, true),
        'x' | '❌' => Meaning::Disc(Alphabet::Letters, false),
        'o' | '⭕' => Meaning::Disc(Alphabet::Letters, true),
        '1' => Meaning::Disc(Alphabet::Numbers, false),
        '2' => Meaning::Disc(Alphabet::Numbers, true),
        'b' => Meaning::LetterB,
        symbol if is_space(symbol) => Meaning::Blank,
        _ => Meaning::Unknown,
    }
}

pub(super) fn unknown_symbol_error(symbol: &str) -> SliceError<'_> {
    SliceError(symbol.parse().map_or(Kind::UnknownSymbol, Kind::UnknownCell), symbol)
}

/// The cells of a row in which white space, commas and borders only separate.
pub(super) fn parse_separated(row: &str) -> Vec<Cell<'_>> {
    let (mut rest, mut cells) = (row.trim_start_matches(is_separator), Vec::new());
    let mut starts_word = true;
    while !rest.is_empty() {
        rest = if starts_word { strip_type_path(rest) } else { rest };
        let length = if let Some((inside, whole)) = match_enclosed(rest, MAX_CELL_LENGTH) {
            let empty = [Cell { meaning: Meaning::Empty, text: whole }];
            let inside = parse_separated(inside);
            cells.extend_from_slice(if inside.is_empty() { &empty } else { &inside });
            whole.len()
        } else {
            let number = starts_word.then(|| parse_number(take_until(rest, is_separator)));
            let cell = number.flatten().unwrap_or_else(|| parse_first_cell(rest));
            cells.push(cell);
            cell.text.len()
        };
        let next = rest[length..].trim_start_matches(is_separator);
        (starts_word, rest) = (next.len() + length < rest.len(), next);
    }
    cells
}

/// `text` without a leading path such as `Cell::`.
fn strip_type_path(text: &str) -> &str {
    let name = text.trim_start_matches(char::is_alphabetic).strip_prefix("::").unwrap_or_default();
    // A type starts with a capital, unlike the first name in `:red_circle::red_circle:`.
    if first_char(text).0.is_uppercase() && !name.is_empty() { name } else { text }
}

/// The cells of a row in which each space may be a cell.
pub(super) fn parse_unseparated(mut row: &str) -> Vec<Cell<'_>> {
    let mut cells = Vec::new();
    while !row.is_empty() {
        let cell = parse_first_cell(row);
        if !is_invisible(first_char(cell.text).0) {
            cells.push(cell);
        }
        row = &row[cell.text.len()..];
    }
    cells
}

/// The cells of a row that is split into `fields`. An empty field has `empty_meaning`.
pub(super) fn parse_fields<'a>(fields: &[&'a str], empty_meaning: Meaning) -> Vec<Cell<'a>> {
    let parsed: Vec<_> = fields.iter().map(|field| parse_separated(field)).collect();
    // If any field holds several cells, the fields are not the cells.
    if parsed.iter().any(|cells| cells.len() > 1) {
        return parsed.concat();
    }
    let to_cell = |(cells, &text): (&Vec<Cell<'a>>, &&'a str)| {
        cells.first().copied().unwrap_or(Cell { meaning: empty_meaning, text })
    };
    parsed.iter().zip(fields).map(to_cell).collect()
}

/// The emoji shortcode, the word or the single character that starts `text`.
fn parse_first_cell(text: &str) -> Cell<'_> {
    const WORDS: [&str; 9] =
        ["yellow", "black", "red", "none", "null", "nil", "undefined", "empty", "blank"];
    // A colon may also start a Ruby symbol, and `:red:black` is two of those.
    let name = text.strip_prefix(':').unwrap_or(text);
    let starts_name = |word: &&str| name.get(..word.len()).unwrap_or("").eq_ignore_ascii_case(word);
    let word = if first_char(name).0.is_ascii_alphabetic() {
        WORDS.into_iter().find(starts_name)
    } else {
        None
    };
    let has_colon = name.len() < text.len();
    let emoji = if has_colon { take_until(name, |symbol| !is_identifier_char(symbol)) } else { "" };
    let is_emoji = emoji.len() > 2 && name[emoji.len()..].starts_with(':');
    let (length, symbol) = match word {
        _ if is_emoji && (word.is_none() || emoji.contains('_')) => {
            match emoji.split('_').filter(|&word| word != "large").collect::<Vec<_>>()[..] {
                ["white" | "black", "circle" | "square"] => (emoji.len() + 2, "."),
                [colour @ ("yellow" | "red"), "circle" | "square"] => (emoji.len() + 2, colour),
                _ => (emoji.len() + 2, "?"),
            }
        }
        Some(word @ ("yellow" | "black")) => (offset_of(text, name) + word.len(), "y"),
        Some(word) => (offset_of(text, name) + word.len(), if word == "red" { "r" } else { "." }),
        None => (first_char(text).1.len(), text),
    };
    Cell { meaning: classify_symbol(symbol), text: &text[..length] }
}

/// A word that is one number although it looks like several cells: `1.`, `2.0e+00` or `-1`.
fn parse_number(word: &str) -> Option<Cell<'_>> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let is_integer = matches!(fraction.trim_start_matches('0'), "" | "e+00" | "E+00");
    let meaning = classify_symbol(if whole == "-1" { "2" } else { whole });
    (is_integer && matches!(whole, "0" | "1" | "2" | "-1")).then_some(Cell { meaning, text: word })
}
