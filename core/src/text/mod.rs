//! Someone else's text: how it is decoded, and how our messages quote it.

#[cfg(feature = "toml")]
mod decode;
mod excerpt;

#[cfg(feature = "toml")]
pub use decode::{TextStream, read_text};
pub(crate) use excerpt::Excerpt;

/// Whether printing `symbol` would move the cursor, or reorder a message.
pub(crate) fn steers_terminal(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Someone else's text, such as a puzzle's name or a path, as one line that cannot steer a terminal.
///
/// ```
/// # use connect4_core::text::printable;
/// assert_eq!(printable("Élan\u{1b}[2J"), r"Élan\u{1b}[2J");
/// ```
#[cfg(feature = "std")]
pub fn printable(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if steers_terminal(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// The same, cut short enough to quote in a sentence.
#[cfg(feature = "std")]
pub(crate) fn abridged(text: &str) -> String {
    const LONGEST: usize = 120;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
