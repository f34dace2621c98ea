//! An author's text, made safe to stand beside other text. The templates do the escaping.

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

/// The text on one line, with no control character, and unable to reorder what follows it.
///
/// `<bdi>` alone is not enough: a stray [`POP_ISOLATE`] ends it early, and `<title>` cannot hold it.
pub(super) fn isolated(text: &str) -> String {
    let (mut clean, mut open_isolates) = (String::new(), 0);
    for character in text.chars() {
        match character {
            '\u{2066}'..=FIRST_STRONG_ISOLATE => open_isolates += 1,
            POP_ISOLATE if open_isolates == 0 => continue,
            POP_ISOLATE => open_isolates -= 1,
            _ => {}
        }
        clean.push(match character {
            // The end of a paragraph would end every isolate.
            '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
            _ if character.is_control() => char::REPLACEMENT_CHARACTER,
            _ => character,
        });
    }
    if !clean.contains(is_bidi_control) {
        return clean;
    }
    // Closing an isolate also closes each embedding and override within it.
    format!("{FIRST_STRONG_ISOLATE}{clean}{}", POP_ISOLATE.to_string().repeat(open_isolates + 1))
}

/// Unicode's property `Bidi_Control`.
fn is_bidi_control(character: char) -> bool {
    matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}

/// The words, with a capital letter first.
pub(super) fn capitalised(words: &str) -> String {
    let mut text = words.to_owned();
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}

/// Such as `a, b or c`.
pub(super) fn either(choices: &[String]) -> String {
    match choices {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => choices.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::isolated;

    #[test]
    fn nothing_that_an_author_opens_stays_open() {
        for (text, expected) in [
            ("שלום <b>", "שלום <b>"),
            ("a\u{202e}b", "\u{2068}a\u{202e}b\u{2069}"),
            ("\u{2069}\u{202e}b", "\u{2068}\u{202e}b\u{2069}"),
            ("\u{2067}\u{2066}a\u{2069}", "\u{2068}\u{2067}\u{2066}a\u{2069}\u{2069}\u{2069}"),
            ("a\u{2029}\u{202e}b", "\u{2068}a \u{202e}b\u{2069}"),
            ("a\n\u{1b}", "a \u{fffd}"),
        ] {
            assert_eq!(isolated(text), expected);
        }
    }
}
