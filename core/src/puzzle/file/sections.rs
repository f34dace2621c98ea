//! Splits a puzzle file into sections, each of which is a TOML document of its own.
//!
//! A TOML parser takes 50 to 500 bytes for each token of a document, and one syntax error can
//! invalidate the rest of it. Parsing a section at a time bounds the memory, and confines a syntax
//! error to its puzzle.
//!
//! The first section is the head of the file, and each line `[[puzzle]]` starts another. A head
//! may also list the puzzles, as `puzzle = [{ … }, { … }]`. A long list is split between its items.
//!
//! Macros run this at opt-level 0, where a slice pattern is much faster than an iterator.

use core::{mem, ops::Range};

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::puzzle::Location;

/// The maximum number of tokens in a section. A puzzle has a few dozen.
pub(super) const MAX_TOKEN_COUNT: usize = 500_000;
/// A list of puzzles is split once a section has this many tokens.
const LIST_TOKEN_COUNT: usize = 10_000;
/// Lexing is slow in a macro, so in this many first bytes of a puzzle a line is one token unless
/// it may open a multi-line string.
const UNLEXED_BYTES: usize = 1000;

/// A part of a puzzle file that is a TOML document of its own, from
/// [`PuzzleFile::split_sections`](super::PuzzleFile::split_sections).
#[derive(Clone, Debug, Default)]
pub struct Section {
    text: String,
    /// Whether it starts with `[[puzzle]]`. If not, it is a part of the head.
    pub(super) is_puzzle: bool,
    tokens: Vec<Token>,
    /// The number of brackets that are open at the end of `text`.
    depth: usize,
    /// Whether the outermost of them holds a list of puzzles.
    is_in_list: bool,
}

/// The start of a token.
#[derive(Clone, Copy, Debug)]
struct Token {
    section_offset: usize,
    file_offset: usize,
    location: Location,
}

impl Section {
    /// The document. It omits the blank lines and comment lines of the file. Its puzzles, if it has
    /// any, are the items of its list `puzzle`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Converts a byte `range` of [`text`](Self::text) to the corresponding range of the file.
    pub fn map_to_file(&self, range: Range<usize>) -> Range<usize> {
        let map_offset = |offset| {
            let token = self.find_token(offset);
            token.file_offset + offset - token.section_offset
        };
        let start = map_offset(range.start);
        // The byte at `range.end` may follow an omitted line.
        start..if range.is_empty() { start } else { map_offset(range.end - 1) + 1 }
    }

    /// Whether it was truncated at [`MAX_TOKEN_COUNT`].
    pub(super) fn is_too_long(&self) -> bool {
        self.tokens.len() > MAX_TOKEN_COUNT
    }

    /// The location in the file of an `offset` in `text`.
    pub(super) fn locate(&self, offset: usize) -> Location {
        let token = self.find_token(offset);
        token.location.advance(&self.text.as_bytes()[token.section_offset..offset])
    }

    /// The number of tokens that start at or before an `offset` in `text`.
    pub(super) fn count_tokens(&self, offset: usize) -> usize {
        self.tokens.partition_point(|token| token.section_offset <= offset)
    }

    fn find_token(&self, offset: usize) -> Token {
        const START: Token = Token { section_offset: 0, file_offset: 0, location: Location::START };
        self.count_tokens(offset).checked_sub(1).map_or(START, |index| self.tokens[index])
    }
}

/// The sections of a file, in order.
#[derive(Clone, Copy)]
pub(super) struct Sections<'a> {
    rest: &'a str,
    file_len: usize,
    /// The location at which `rest` starts.
    location: Location,
    /// Whether `rest` starts within a list of puzzles.
    was_list_split: bool,
    /// Whether to take a multi-line string that looks unclosed to end at the next `[[puzzle]]`.
    /// This is a guess, so it is only for a file that is known not to be TOML.
    pub splits_unclosed_strings: bool,
}

impl<'a> Sections<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            file_len: text.len(),
            location: Location::START,
            was_list_split: false,
            splits_unclosed_strings: false,
        }
    }

    /// Whether the next section starts with `[[puzzle]]`.
    pub fn is_at_puzzle(&self) -> bool {
        is_header(self.rest)
    }

    /// Appends `token` to `section`, as if it stood at the start of `rest`.
    fn push_token(&self, section: &mut Section, token: &str) {
        section.tokens.push(Token {
            section_offset: section.text.len(),
            file_offset: self.file_len - self.rest.len(),
            location: self.location,
        });
        section.text.push_str(token);
    }

    /// Moves to `rest`, which starts on the next line.
    fn start_next_line(&mut self, rest: &'a str) {
        (self.rest, self.location) = (rest, Location::new(self.location.line() + 1, 1));
    }

    /// Skips blank lines and comment lines, unless they have characters that TOML forbids.
    fn skip_blank_lines(&mut self) {
        loop {
            let mut bytes = trim_indent(self.rest).as_bytes();
            if let [b'#', ..] = bytes {
                while let [b'\t' | b' '..=b'~' | 0x80.., after @ ..] = bytes {
                    bytes = after;
                }
            }
            let ([b'\n', after @ ..] | [b'\r', b'\n', after @ ..]) = bytes else { return };
            self.start_next_line(&self.rest[self.rest.len() - after.len()..]);
        }
    }

    /// Moves the next line into `section`, with any multi-line strings that start on it.
    /// Returns whether the section may go on.
    fn take_line(&mut self, section: &mut Section) -> bool {
        let text = self.rest;
        if section.is_puzzle
            && let Some(len) =
                measure_plain_line(text, UNLEXED_BYTES.saturating_sub(section.text.len()))
        {
            self.push_token(section, &text[..len]);
            self.start_next_line(&text[len..]);
            return true;
        }
        if !section.is_puzzle && section.depth == 0 {
            section.is_in_list = strip_puzzle_key(text).is_some_and(|rest| rest.starts_with('='));
        }
        for token in Source::new(text).lex() {
            let (kind, start, mut end) = (token.kind(), token.span().start(), token.span().end());
            let is_multiline =
                matches!(kind, TokenKind::MlBasicString | TokenKind::MlLiteralString);
            let header = (is_multiline && self.splits_unclosed_strings)
                .then(|| find_enclosed_header(&text[start..end]))
                .flatten();
            end = header.map_or(end, |header| start + header);
            // The lexer skips a byte-order mark, so `start` can be past the start of `rest`.
            self.rest = &text[start..];
            self.push_token(section, &text[start..end]);
            self.rest = &text[end..];
            self.location = self.location.advance(&text.as_bytes()[start..end]);
            if header.is_some() || section.is_too_long() {
                return false;
            }

            match kind {
                TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => section.depth += 1,
                TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                    section.depth = section.depth.saturating_sub(1);
                }
                TokenKind::Comma
                    if section.is_in_list
                        && section.depth == 1
                        && section.tokens.len() > LIST_TOKEN_COUNT =>
                {
                    self.push_token(section, "]");
                    self.was_list_split = true;
                    return false;
                }
                TokenKind::Newline if text[..end].ends_with('\n') => return true,
                _ => {}
            }
        }
        false
    }
}

impl Iterator for Sections<'_> {
    type Item = Section;

    fn next(&mut self) -> Option<Section> {
        self.skip_blank_lines();
        let mut section = Section { is_puzzle: self.is_at_puzzle(), ..Section::default() };
        if mem::take(&mut self.was_list_split) {
            self.push_token(&mut section, "puzzle = [");
            (section.depth, section.is_in_list) = (1, true);
        } else if self.rest.is_empty() {
            return None;
        }
        while self.take_line(&mut section) {
            self.skip_blank_lines();
            if self.is_at_puzzle() {
                break;
            }
        }
        Some(section)
    }
}

/// The length of the first line of `text` and its line end, if that is at most `max_len` bytes and
/// has no triple quotes.
fn measure_plain_line(text: &str, max_len: usize) -> Option<usize> {
    let start = &text.as_bytes()[..max_len.min(text.len())];
    let mut bytes = start;
    loop {
        match bytes {
            [] | [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => return None,
            [b'\n', after @ ..] => return Some(start.len() - after.len()),
            [_, after @ ..] => bytes = after,
        }
    }
}

/// Whether `text` starts with `[[puzzle]]`, in any of TOML's spellings.
fn is_header(text: &str) -> bool {
    let rest = trim_indent(text).strip_prefix("[[").and_then(strip_puzzle_key);
    rest.is_some_and(|rest| rest.starts_with("]]"))
}

/// What follows the key `puzzle`, if `text` starts with that.
fn strip_puzzle_key(text: &str) -> Option<&str> {
    let spellings = ["puzzle", "\"puzzle\"", "'puzzle'"];
    spellings.iter().find_map(|key| trim_indent(text).strip_prefix(key)).map(trim_indent)
}

/// The offset of the first `[[puzzle]]` line in a multi-line string that was never closed. Such a
/// string runs to the end of the file, or to quotes that follow `=` and so open another string.
fn find_enclosed_header(string: &str) -> Option<usize> {
    let (quotes, rest) = string.split_at(3);
    if rest
        .strip_suffix(quotes)
        .is_some_and(|body| !body.trim_end_matches([' ', '\t']).ends_with('='))
    {
        return None;
    }
    string.match_indices('\n').map(|(at, _)| at + 1).find(|&at| is_header(&string[at..]))
}

/// `text` without leading spaces, tabs, or the byte-order mark that joining two files leaves.
fn trim_indent(text: &str) -> &str {
    let mut bytes = text.as_bytes();
    while let [b' ' | b'\t', after @ ..] | [0xef, 0xbb, 0xbf, after @ ..] = bytes {
        bytes = after;
    }
    &text[text.len() - bytes.len()..]
}
