//! Character classes, and the operations on string slices that the reader's modules share.

/// The first character of `text` and the same as a slice, or a space and `""` if there is none.
pub(super) fn first_char(text: &str) -> (char, &str) {
    text.chars().next().map_or((' ', text), |symbol| (symbol, &text[..symbol.len_utf8()]))
}

/// The index at which the subslice `part` starts in `text`.
pub(super) fn offset_of(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The non-empty parts of `text` between the characters that satisfy `is_gap`.
pub(super) fn split_words(
    text: &str,
    is_gap: fn(char) -> bool,
) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// `text` up to the first character that satisfies `is_end`.
pub(super) fn take_until(text: &str, is_end: fn(char) -> bool) -> &str {
    &text[..text.find(is_end).unwrap_or(text.len())]
}

/// Marks of zero width: byte order, text direction, emoji style and keycaps.
pub(super) fn is_invisible(symbol: char) -> bool {
    matches!(u32::from(symbol), 0x200b..=0x200f | 0x2060 | 0x20e3 | 0xfe0e | 0xfe0f | 0xfeff)
}

pub(super) fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || is_invisible(symbol)
}

pub(super) fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{85}' | '\u{2028}')
}

pub(super) fn is_border(symbol: char) -> bool {
    matches!(symbol, '|' | '¦' | '│' | '┃' | '║' | '｜')
}

/// Whether `symbol` separates the fields of a spreadsheet.
pub(super) fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '\t')
}

/// Whether `symbol` may stand between two cells.
pub(super) fn is_separator(symbol: char) -> bool {
    is_space(symbol) || is_border(symbol) || is_delimiter(symbol)
}

/// Whether `symbol` may stand between two moves.
pub(super) fn is_move_gap(symbol: char) -> bool {
    is_space(symbol) || closing_quote(symbol).is_some() || ",;-–>→+#!?".contains(symbol)
}

pub(super) fn is_column(symbol: char) -> bool {
    matches!(symbol, 'a'..='j' | 'A'..='J' | '0'..='9')
}

pub(super) fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

pub(super) fn is_identifier_char(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

pub(super) fn closing_quote(symbol: char) -> Option<char> {
    match symbol {
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => matches!(symbol, '"' | '\'' | '`' | '”' | '’').then_some(symbol),
    }
}

pub(super) fn closing_bracket(symbol: char) -> Option<char> {
    "[({".find(symbol).map(|index| [']', ')', '}'][index])
}

/// `text` without the spaces, quotes and brackets around it.
pub(super) fn trim_wrappers(text: &str) -> &str {
    let text = text.trim_matches(is_space);
    let is_wrapper = |symbol| closing_quote(symbol).is_some() || "[](){}".contains(symbol);
    if is_wrapper(first_char(text).0) { text.trim_matches(is_wrapper).trim() } else { text }
}

/// If `text` starts with quotes, brackets or `Some(…)` that close on the same line within
/// `max_char_count` characters, returns the inside and the whole.
pub(super) fn match_enclosed(text: &str, max_char_count: usize) -> Option<(&str, &str)> {
    let mut symbols = text.char_indices().skip(if text.starts_with("Some(") { 4 } else { 0 });
    let (start, open) = symbols.next()?;
    let close = closing_quote(open).or(closing_bracket(open))?;
    let is_end = |&(_, symbol): &(usize, char)| symbol == close || is_line_end(symbol);
    let (end, found) = symbols.take(max_char_count).find(is_end)?;
    let (inside, whole) = (&text[start + open.len_utf8()..end], &text[..end + found.len_utf8()]);
    (found == close).then_some((inside, whole))
}
