//! Splits a line into tokens: lowercase words, and single punctuation marks.

/// `text` in lowercase, with white space between its tokens.
///
/// `toMove`, `to_move` and `to-move` are two words, `mateIn3` is three, `6x5` is `6 by 5`, and a disc's
/// emoji is its name. Quotes and Markdown emphasis are dropped, so `Red's` is `red s`.
pub(super) fn normalize(text: &str) -> String {
    let mut normalized = String::with_capacity(2 * text.len());
    let mut chars = text.chars().peekable();
    let (mut previous, mut letter_count) = (' ', 0);
    while let Some(current) = chars.next() {
        let next = chars.peek().copied().unwrap_or(' ');
        match current {
            '🔴' | '🟥' => normalized += " red ",
            '🟡' | '🟨' => normalized += " yellow ",
            '❌' => normalized += " x ",
            '×' => normalized += " by ",
            '⭕' => normalized += " o ",
            'x' | 'X' if previous.is_ascii_digit() && next.is_ascii_digit() => normalized += " by ",
            '.' if previous.is_ascii_digit() && next.is_ascii_digit() => normalized.push('.'),
            '-' if previous.is_alphanumeric() && next.is_alphanumeric() => normalized.push(' '),
            '-' if next.is_ascii_digit() => normalized += " -",
            '_' | '*' | '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => normalized.push(' '),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            _ if current.is_whitespace() => normalized.push(' '),
            _ if current.is_alphanumeric() => {
                // One letter before a digit is a square, such as `a2`, or a player, such as `p1`.
                let starts_word = (current.is_uppercase() && previous.is_lowercase())
                    || (current.is_ascii_digit() && letter_count > 1);
                normalized.extend(starts_word.then_some(' '));
                normalized.extend(current.to_lowercase());
            }
            _ => normalized.extend([' ', current, ' ']),
        }
        letter_count = if current.is_alphabetic() { letter_count + 1 } else { 0 };
        previous = current;
    }
    normalized
}

/// The tokens of a text that [`normalize`] returned.
pub(super) fn tokenize(normalized: &str) -> Vec<&str> {
    normalized.split_ascii_whitespace().collect()
}

pub(super) fn is_punctuation(token: &str) -> bool {
    !token.contains(char::is_alphanumeric)
}

/// The number of words before the first punctuation mark.
pub(super) fn find_clause_end(tokens: &[&str]) -> usize {
    tokens.iter().position(|token| is_punctuation(token)).unwrap_or(tokens.len())
}
