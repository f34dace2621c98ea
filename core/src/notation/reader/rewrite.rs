//! Edits that prepare a text: they decode its escapes, find the position in a link or in code,
//! replace the caller's symbols and remove a prefix that every row has.

use core::ops::Range;

use super::cells::{Cell, Meaning, classify_symbol, parse_separated};
use super::chars::{first_char, is_border, is_delimiter, is_digit, is_identifier_char};
use super::chars::{is_line_end, is_space, offset_of, split_words, trim_wrappers};
use super::pieces::{self, Binding};
use super::{Facts, Kind, ParseResult, ReadError, SliceError, Symbols, lines};
use crate::rules::Colour;

/// A slice of the text, and its replacement.
type Edit<'a> = (&'a str, String);

/// A rewritten text that can map each of its slices back to the original.
pub(super) struct MappedText {
    pub text: String,
    /// For each byte of `text`, and for its end: the offset in the original.
    source_offsets: Vec<usize>,
}

impl MappedText {
    pub(super) fn new(text: &str) -> Self {
        Self { text: text.into(), source_offsets: (0..text.len() + 1).collect() }
    }

    /// The error, with its span in the original.
    pub(super) fn locate_error(&self, SliceError(kind, slice): SliceError) -> ReadError {
        let start = offset_of(&self.text, slice);
        ReadError::new(kind, self.source_offsets[start]..self.source_offsets[start + slice.len()])
    }

    /// The text after `edits`, which go from left to right.
    pub(super) fn apply(&self, edits: &[Edit]) -> Self {
        let (mut text, mut source_offsets, mut copied) = (String::new(), Vec::new(), 0);
        for (old, new) in edits {
            let start = offset_of(&self.text, old);
            text = text + &self.text[copied..start] + new;
            source_offsets.extend_from_slice(&self.source_offsets[copied..start]);
            source_offsets.resize(text.len(), self.source_offsets[start]);
            copied = start + old.len();
        }
        source_offsets.extend_from_slice(&self.source_offsets[copied..]);
        Self { text: text + &self.text[copied..], source_offsets }
    }
}

/// Decodes the escapes of string literals. `\n` stays, so that a literal keeps to its line.
pub(super) fn decode_escapes(mut text: &str) -> Vec<Edit<'_>> {
    let mut edits = Vec::new();
    while let Some(index) = text.find('\\') {
        let (length, new) = match first_char(&text[index + 1..]) {
            ('r', _) => (2, String::new()),
            ('t', _) => (2, "\t".into()),
            // A quote within a string must not end it.
            ('"', _) => (2, "'".into()),
            ('/' | '\\', symbol) => (2, symbol.into()),
            _ => decode_code_point(&text[index..]).unwrap_or((1, "\\".into())),
        };
        edits.push((&text[index..index + length], new));
        text = &text[index + length..];
    }
    edits
}

/// The length and the meaning of `\u26aa`, `\ud83d\udd34`, `\U0001f534` or `\u{1f534}`.
fn decode_code_point(escape: &str) -> Option<(usize, String)> {
    let hex = |digits: Range<usize>| u32::from_str_radix(escape.get(digits)?, 16).ok();
    let (length, code) = match escape.as_bytes() {
        [_, b'u', b'{', _, _, _, _, b'}', ..] => (8, hex(3..7)?),
        [_, b'u', b'{', _, _, _, _, _, b'}', ..] => (9, hex(3..8)?),
        [_, b'u', b'd' | b'D', _, _, _, b'\\', b'u', ..] => {
            (12, char::decode_utf16([hex(2..6)? as u16, hex(8..12)? as u16]).next()?.ok()?.into())
        }
        [_, b'u', ..] => (6, hex(2..6)?),
        [_, b'U', ..] => (10, hex(2..10)?),
        _ => return None,
    };
    Some((length, char::from_u32(code)?.into()))
}

/// Replaces each link that has moves by a line `moves="…"`, and adds its other parameters to `facts`.
pub(super) fn expand_links<'a>(text: &'a str, facts: &mut Facts) -> ParseResult<'a, Vec<Edit<'a>>> {
    let (mut edits, mut game) = (Vec::new(), None);
    let words = split_words(text, |symbol| is_space(symbol) || "\"'<>()".contains(symbol));
    for word in words.filter(|word| word.contains('=')) {
        let query = word.trim_start_matches(|symbol| !matches!(symbol, '?' | '#'));
        let query = query.trim_end_matches(['.', ',', ']']);
        let parameters = split_words(query, |symbol| matches!(symbol, '?' | '#' | '&'));
        let mut games = parameters.clone().filter_map(|parameter| {
            let (name, moves) = parameter.trim_start_matches("amp;").split_once('=')?;
            let is_game = matches!(&*name.to_ascii_lowercase(), "pos" | "position" | "moves");
            // A value in quotes or brackets is in another word, and is not the empty game.
            let is_cut_off = text[offset_of(text, moves)..].starts_with(['"', '\'', '(']);
            (is_game && !is_cut_off).then_some(moves)
        });
        let Some(moves) = games.clone().next() else { continue };
        if ["#puzzle", "#answer", "board="].iter().any(|start| query.contains(start)) {
            return Err(SliceError(Kind::MovesFromElsewhere, word));
        } else if let Some(other) = games.find(|&other| other != game.unwrap_or(moves)) {
            return Err(SliceError(Kind::AfterMoves, other));
        } else if game.replace(moves).is_none() {
            edits.push((&word[..offset_of(word, moves)], "\nmoves=\"".into()));
            edits.push((&word[offset_of(word, moves) + moves.len()..], "\"\n".into()));
        } else {
            // A Markdown link repeats its address, which would otherwise be a title.
            edits.push((word, String::new()));
        }
        for parameter in parameters {
            // A parameter that is no statement, such as `red=easy`, says nothing of the turn.
            let has_unclear_turn = facts.has_unclear_turn;
            facts.add_title(parameter).map_err(|kind| SliceError(kind, parameter))?;
            facts.has_unclear_turn = has_unclear_turn;
        }
    }
    Ok(edits)
}

/// Gives a line of its own to each row in a string literal, or else to a sole list of moves in one.
/// The code around them is then prose. A quoted list loses its quotes.
pub(super) fn isolate_literals(text: &str) -> Vec<Edit<'_>> {
    let is_list = |string: &str| string.starts_with(['[', '{']) && string.contains(',');
    let is_rows = |string: &str| {
        string.contains("\\n") || (pieces::is_row(string) && !lines::is_title(string))
    };
    let mut strings = pieces::find_strings(text);
    strings.retain(|string| {
        let binding = text.get(..offset_of(text, string) - 1).and_then(pieces::parse_binding);
        binding != Some(Binding::Name)
            && (is_list(string) || is_rows(string) || lines::is_moves(string))
    });
    // Two lists of moves would be read as one.
    let is_unambiguous = |string: &&&str| {
        strings.len() == 1 || !lines::is_moves(string) || lines::is_numeric_row(string)
    };
    let to_edits = |string: &&str| {
        let (start, quote_length) = (offset_of(text, string) - 1, usize::from(is_list(string)));
        let ends = [start, start + string.len() + 2 - quote_length];
        ends.map(|index| Some((text.get(index..index + quote_length)?, "\n".into())))
    };
    strings.iter().filter(is_unambiguous).flat_map(to_edits).flatten().collect()
}

/// Replaces each of `symbols` by a standard one, except in labels and in words of prose.
pub(super) fn replace_symbols<'a>(text: &'a str, Symbols(symbols): &Symbols) -> Vec<Edit<'a>> {
    let mut edits = Vec::new();
    if symbols.is_empty() {
        return edits;
    }
    let rows = text.split(is_line_end).flat_map(|line| line.split("\\n"));
    let rows: Vec<_> = rows.filter(|row| lines::count_column_labels(row) < Some(4)).collect();
    let labels: Vec<_> =
        rows.iter().filter_map(|row| Some(lines::split_leading_label(row)?.0)).collect();
    let has_labels = labels.windows(4).any(lines::is_consecutive);
    for row in rows {
        let labelled = lines::split_leading_label(row).filter(|_| has_labels);
        let mut rest = labelled.map_or(row, |(_, rest)| rest);
        // A word is cells if it has three of them, named or standard, for each other letter.
        let (mut edit_count_before_word, mut balance) = (edits.len(), 0);
        while !rest.is_empty() {
            let named = symbols.iter().find(|(symbol, _)| {
                rest.strip_prefix(symbol.as_str()).is_some_and(|after| !after.starts_with(": "))
            });
            let taken = named.map_or(first_char(rest).1, |(symbol, _)| &rest[..symbol.len()]);
            let is_alphanumeric = taken.contains(char::is_alphanumeric);
            rest = &rest[taken.len()..];
            if let Some((_, disc)) = named {
                edits.push((taken, disc.map_or('◌', Colour::emoji).into()));
                balance += 1;
            } else if is_alphanumeric {
                balance += if classify_symbol(taken) == Meaning::Unknown { -3 } else { 1 };
            }
            if rest.is_empty() || (named.is_none() && !is_alphanumeric) {
                edits.truncate(if balance < 0 { edit_count_before_word } else { edits.len() });
                (edit_count_before_word, balance) = (edits.len(), 0);
            }
        }
    }
    edits
}

/// Removes a prefix that every row has and that is no cell, such as `Row 3:` or a log's timestamp.
pub(super) fn remove_row_prefixes(text: &str) -> Vec<Edit<'_>> {
    let prefixes: Vec<_> = text.split(is_line_end).filter_map(find_row_prefix).collect();
    let shortest = prefixes.iter().map(|prefix| prefix.trim()).min_by_key(|prefix| prefix.len());
    let template = shortest.unwrap_or_default();
    let matching: Vec<_> =
        prefixes.iter().filter_map(|prefix| match_prefix(prefix, template)).collect();
    let parse_digits = |prefix: &&str| prefix.matches(is_digit).collect::<String>().parse().ok();
    let numbers: Vec<u32> = matching.iter().filter_map(parse_digits).collect();
    // Small numbers label the rows, and a gap among them means that a row is missing.
    let are_labels = numbers.iter().any(|&number| number < 100)
        && numbers.iter().any(|&number| number != numbers[0]);
    let is_common = matching.len() == prefixes.len().max(2)
        && (!are_labels || lines::is_consecutive(&numbers))
        && !template.chars().all(is_digit)
        && template.matches(['[', '(', '{']).count() == template.matches([']', ')', '}']).count()
        && template.matches('"').count().is_multiple_of(2);
    if !is_common {
        return Vec::new();
    }
    let prefixes = text.split(is_line_end).filter_map(|line| match_prefix(line, template));
    prefixes.map(|prefix| (prefix, String::new())).collect()
}

/// If `line` ends in a row, the short text before it, which ends with a word that is no cell.
fn find_row_prefix(line: &str) -> Option<&str> {
    let line = line.split("\\n").next()?;
    let is_word = |cell: &Cell| cell.is_unknown() && !trim_wrappers(cell.text).is_empty();
    let last_word = parse_separated(line).into_iter().rfind(is_word);
    let (prefix, mut row) =
        line.split_at(last_word.map_or(0, |word| offset_of(line, word.text) + word.text.len()));
    if prefix.strip_suffix(':').is_some_and(|time| time.ends_with(char::is_numeric)) {
        row = row.trim_start_matches(char::is_numeric);
    } else if prefix.ends_with(char::is_alphanumeric) {
        row = row.trim_start_matches(is_identifier_char);
    }
    let prefix = &line[..offset_of(line, row.trim_start_matches([']', ')']))];
    let separator_count = row.matches(|symbol| is_border(symbol) || is_delimiter(symbol)).count();
    let is_row = parse_separated(row).len() + separator_count > 2 || row.contains("   \"");
    let is_other = lines::is_decoration(line) || (!prefix.is_empty() && lines::is_moves(line));
    (is_row && !is_other && !lines::is_dashes(row) && prefix.len() <= 100).then_some(prefix)
}

/// The start of `line` that differs from `template` only in its numbers and its spaces.
fn match_prefix<'a>(line: &'a str, template: &str) -> Option<&'a str> {
    let mut rest = line.trim_start_matches(is_space);
    for symbol in template.chars() {
        rest = match symbol {
            _ if is_space(symbol) => rest.trim_start_matches(is_space),
            _ if symbol.is_numeric() => rest.trim_start_matches(char::is_numeric),
            _ => rest.strip_prefix(symbol)?,
        };
    }
    // In a spreadsheet, the prefix is a field of its own.
    Some(&line[..offset_of(line, rest) + usize::from(rest.starts_with(is_delimiter))])
}
