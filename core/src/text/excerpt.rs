use core::fmt::{self, Write};
use core::ops::Range;

use super::steers_terminal;

/// The most characters quoted before the fault, of the fault, and after it.
const REACH: usize = 24;

/// The line of a text on which a span starts, with carets under the span.
pub(crate) struct Excerpt<'a>(pub &'a str, pub Range<usize>);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(text, span) = self;
        let (before, rest) = text.split_at_checked(span.start).unwrap_or((text, ""));
        let before = before.rsplit(['\n', '\r']).next().unwrap_or(before);
        let rest = rest.split(['\n', '\r']).next().unwrap_or(rest);
        let hidden = before.chars().count().saturating_sub(REACH);
        let (mut indent, mut carets) = (usize::from(hidden > 0), 0);
        f.write_str(if hidden > 0 { "…" } else { "" })?;
        for symbol in before.chars().skip(hidden) {
            f.write_char(printable(symbol))?;
            indent += width(symbol);
        }
        for (at, symbol) in rest.char_indices().take(2 * REACH) {
            f.write_char(printable(symbol))?;
            carets += if at < span.len() { width(symbol) } else { 0 };
        }
        f.write_str(if rest.chars().count() > 2 * REACH { "…" } else { "" })?;
        let carets = carets.max(1);
        write!(f, "\n{:indent$}{:^<carets$}", "", "")
    }
}

fn printable(symbol: char) -> char {
    match symbol {
        '\t' => ' ',
        _ if steers_terminal(symbol) => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    }
}

/// How many columns of a terminal `symbol` takes: right for boards, and near enough for prose.
fn width(symbol: char) -> usize {
    match symbol {
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{20e3}' => 0,
        '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => 0,
        '⚪' | '⚫' | '⬜' | '⬛' | '❌' | '⭕' => 2,
        '\u{2e80}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}' | '\u{1f300}'.. => 2,
        _ => 1,
    }
}
