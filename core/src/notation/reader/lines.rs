//! Classifies a line by its shape: a title, a rule, labels or moves.

use super::cells::{Alphabet, Meaning, parse_separated};
use super::chars::{first_char, is_border, is_column, is_delimiter, is_digit, is_move_gap};
use super::chars::{is_separator, is_space, split_words, take_until, trim_wrappers};
use super::move_list::split_player;

/// Whether `line` is prose. It has words, and unlike a row of unknown symbols it does not consist
/// of three or fewer words or characters that repeat.
pub(super) fn is_title(line: &str) -> bool {
    if !has_words(line) {
        return false;
    }
    let words = split_words(line, |symbol| is_separator(symbol) || symbol == ':');
    let is_word = |word: &&str| !word.is_empty() && word.parse::<u8>().is_err();
    let words: Vec<_> = words.map(trim_wrappers).filter(is_word).collect();
    let (mut symbols, repeat_count) = match words[..] {
        [word] => (word.matches(|_| true).collect(), 4),
        _ => (words, 2),
    };
    let symbol_count = symbols.len();
    symbols.sort_unstable();
    symbols.dedup();
    symbols.len() > 3 || symbol_count < (symbols.len() + repeat_count).max(4)
}

/// Whether `line` has a letter, and two different letters or digits that are no cells.
pub(super) fn has_words(line: &str) -> bool {
    if !line.contains(char::is_alphabetic) {
        return false;
    }
    let unknown_cells = parse_separated(line).into_iter().filter(|cell| cell.is_unknown());
    let mut symbols = unknown_cells.flat_map(|cell| cell.text.matches(char::is_alphanumeric));
    symbols.next().is_some_and(|first| symbols.any(|symbol| symbol != first))
}

/// Whether `line` is all cells, or half cells of which many cannot be columns.
pub(super) fn is_mostly_cells(line: &str) -> bool {
    let cells = parse_separated(line);
    let known = cells.iter().filter(|cell| !cell.is_unknown());
    let known_count = known.clone().count();
    let non_column_count = known
        .filter(|cell| {
            !matches!(cell.meaning, Meaning::Disc(Alphabet::Numbers, _) | Meaning::LetterB)
        })
        .count();
    known_count == cells.len() || (2 * known_count).min(3 * non_column_count) >= cells.len()
}

/// Whether a line that could be moves is a row of 0, 1 and 2, except for a label or a typo.
pub(super) fn is_numeric_row(line: &str) -> bool {
    let cells = parse_separated(line);
    cells.len() > 2 && 4 * cells.iter().filter(|cell| cell.is_unknown()).count() <= cells.len()
}

/// Whether `line` can hold no cell: it is blank, a code fence, a frame or only punctuation.
pub(super) fn is_decoration(line: &str) -> bool {
    fn is_frame(symbol: char) -> bool {
        "+=~:‾¯—–/\\".contains(symbol) || (matches!(symbol, '─'..='▟') && !is_border(symbol))
    }
    let trimmed = line.trim_matches(is_space);
    let is_in_rule = |symbol| is_frame(symbol) || is_border(symbol) || "-_ ".contains(symbol);
    // Blank cells leave only their separators.
    let is_blank_row = || line.matches(|symbol| is_delimiter(symbol) || symbol == '(').count() >= 3;
    matches!(trimmed.trim_end_matches(char::is_alphabetic), "```" | "~~~")
        || matches!(trimmed, "/*" | "*/" | "\"\"\"" | "'''" | "\"" | "#")
        || (trimmed.chars().all(|symbol| ",;() \u{1a}".contains(symbol)) && !is_blank_row())
        || (trimmed.chars().all(is_in_rule) && trimmed.contains(is_frame))
}

/// Whether `line` is only dashes or underscores: a rule, or a row of empty cells.
pub(super) fn is_dashes(line: &str) -> bool {
    line.chars().all(|symbol| matches!(symbol, '-' | '_') || is_space(symbol) || is_border(symbol))
        && line.contains(['-', '_'])
}

/// The number of columns that `line` labels, if it counts them from `a`, 1 or 0. Numbers may share
/// a prefix, as in `V1, V2, V3`.
pub(super) fn count_column_labels(line: &str) -> Option<usize> {
    let prefix = take_until(line, char::is_numeric);
    let prefix = prefix.trim_start_matches(|symbol: char| !symbol.is_alphabetic());
    let is_shared = !prefix.is_empty() && line.matches(prefix).count() > 3;
    let line = if is_shared { line.replace(prefix, "") } else { line.into() };
    let mut labels = String::new();
    for symbol in line.chars() {
        match symbol {
            '🔟' => labels.push('0'),
            '🇦'..='🇯' => labels.push(char::from(b'a' + (symbol as u32 - '🇦' as u32) as u8)),
            _ if symbol.is_ascii_alphanumeric() => labels.push(symbol.to_ascii_lowercase()),
            _ if is_separator(symbol) || "\"'[]()+".contains(symbol) => {}
            _ => return None,
        }
    }
    // Up to 2, plain digits are cells.
    let are_cells = labels.chars().all(|label| label <= '2') && !line.contains('\u{20e3}');
    let sequences = ["abcdefghij", "12345678910", "1234567890", "0123456789"];
    let is_sequence = sequences.iter().any(|sequence| sequence.starts_with(&labels));
    (is_sequence && !are_cells && !labels.is_empty()).then_some(labels.len().min(10))
}

/// The label that may start `row`, as a number, and the rest of the row.
pub(super) fn split_leading_label(row: &str) -> Option<(u32, &str)> {
    let row = row.trim_start_matches(|symbol| is_space(symbol) || is_border(symbol));
    let row = row.strip_prefix('"').unwrap_or(row);
    let digit_count = take_until(row, |symbol| !is_digit(symbol)).len();
    let (label, rest) = row.split_at_checked(digit_count.max(1))?;
    let marks = [". ", ":", ")", ",", ";", "\t", "\",", "\";", "\" "];
    Some((
        parse_label(label)?,
        marks.iter().find_map(|mark| rest.strip_prefix(mark)).unwrap_or(rest),
    ))
}

/// The label that may end `row`, as a number, and the rest of the row.
pub(super) fn split_trailing_label(row: &str) -> Option<(u32, &str)> {
    let row = row.trim_end_matches(is_space);
    let start = row.trim_end_matches(is_digit).len().min(row.len().checked_sub(1)?);
    let (rest, label) = row.split_at_checked(start)?;
    Some((parse_label(label)?, rest.trim_end_matches(' ')))
}

/// A number of one or two digits, or a letter from `a` to `j` as a number from 10.
fn parse_label(label: &str) -> Option<u32> {
    u32::from_str_radix(label, *[20, 10].get(label.len() - 1)?).ok()
}

/// Whether `numbers` go up or down one by one.
pub(super) fn is_consecutive(numbers: &[u32]) -> bool {
    let has_step =
        |step| numbers.array_windows().all(|&[a, b]| i64::from(b) - i64::from(a) == step);
    has_step(1) || has_step(-1)
}

/// A line of moves without the dots that stand for a reply that is not yet made.
pub(super) fn strip_trailing_dots(line: &str) -> &str {
    let moves = line.trim_end().trim_end_matches(|symbol| !is_space(symbol));
    let has_dots = matches!(line[moves.len()..].trim_end(), ".." | "..." | "…");
    if has_dots && moves.contains(char::is_numeric) { moves } else { line }
}

/// Whether `line` has nothing but columns, squares and move numbers.
pub(super) fn is_moves(line: &str) -> bool {
    let mut parts = strip_trailing_dots(line).split(['.', ')']);
    let is_unnamed = parts.clone().flat_map(str::chars).all(|c| is_column(c) || is_move_gap(c))
        && parts.next_back().is_some()
        && parts.all(|part| part.ends_with(is_digit))
        && line.matches(['-', '+']).count() < line.matches(is_column).count();
    is_unnamed || is_named_moves(line)
}

/// Whether `line` has only moves that name their player, such as `D_Red` or `x3`, and move numbers.
pub(super) fn is_named_moves(line: &str) -> bool {
    let is_move_number = |word: &&str| {
        word.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u8>().is_ok())
    };
    let mut words = split_words(line, is_move_gap).filter(|word| !is_move_number(word));
    // `x0 o0` is also a row of cells.
    words.clone().all(|word| split_player(word).is_some())
        && words.any(|word| &word[first_char(word).1.len()..] != "0")
}

/// Whether a line beside a move list is prose: it has a word that is not made of columns.
pub(super) fn is_prose(line: &str) -> bool {
    let mut words = split_words(line, |symbol| !symbol.is_alphabetic());
    words.any(|word| word.chars().count() > 2 && !is_moves(word)) && !is_named_moves(line)
}

/// Whether prose starts with moves. Above the first move, one word of letters does not count, so
/// that `A bad game` is a title.
pub(super) fn starts_with_moves(line: &str, follows_moves: bool) -> bool {
    let mut words = split_words(line, is_move_gap);
    let Some(first) = words.next() else { return false };
    let is_pair =
        words.next().is_some_and(|second| is_moves(second) && second.len() == first.len());
    is_moves(first) && (follows_moves || is_pair || first.contains(char::is_numeric))
}
