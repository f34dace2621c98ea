//! A text, where it came from, and the help for an error in it.

mod symbols;

use std::{fs::File, io, path::Path};

use connect4::notation::{self, ReadError, ReadErrorKind, Reader};
use connect4::puzzle::printable;

use crate::failure::Failure;

pub struct Source {
    /// A path, `<stdin>` or `<argument>`.
    pub origin: String,
    pub text: String,
}

impl Source {
    /// Reads and decodes a file of at most so many `megabytes`. `-` is standard input.
    pub fn read(path: &Path, megabytes: usize) -> Result<Self, Failure> {
        let text = if path == Path::new("-") {
            notation::read_text(io::stdin().lock(), megabytes)
        } else {
            File::open(path).and_then(|file| notation::read_text(file, megabytes))
        };
        let origin = origin(path);
        Ok(Self { text: text.map_err(|error| unreadable(&origin, &error))?, origin })
    }

    /// The failure for an `error` of `reader`, with its span in this text and the flag that resolves it.
    pub fn describe_error(&self, error: &ReadError, reader: &Reader) -> Failure {
        let failure = match error.kind() {
            ReadErrorKind::TooLong | ReadErrorKind::TooDeep => Failure::new(error),
            _ => Failure::new(error).at(&self.origin, &self.text, error.span()),
        };
        match describe_fix(error.kind()) {
            _ if symbols::is_symbol_error(error.kind()) => {
                failure.help(symbols::suggest_symbols(reader, &self.text, &self.text[error.span()]))
            }
            _ if error.kind() == ReadErrorKind::NoPosition && self.text.contains("://") => {
                failure.help("a link's moves are its parameter `pos`, `position` or `moves`")
            }
            // The user has said where the columns count from, so the 0 is a typo.
            _ if error.kind() == ReadErrorKind::ZeroColumn && reader.form().is_some() => failure,
            Some(help) => failure.help(help),
            None => failure,
        }
    }
}

/// What to call `path`. On a terminal it still needs [`printable`].
pub fn origin(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { path.display().to_string() }
}

pub fn unreadable(origin: &str, error: &io::Error) -> Failure {
    Failure::new(format!("cannot read {}: {error}", printable(origin)))
}

/// `text` as a shell needs it in an argument, and safe to print.
pub fn quote_argument(text: &str) -> String {
    let is_plain = |symbol: char| {
        symbol.is_alphanumeric()
            || "=,:_-".contains(symbol)
            || !(symbol.is_ascii() || symbol.is_whitespace())
    };
    let is_bare = !text.is_empty() && text.chars().all(is_plain);
    printable(&match text {
        _ if is_bare => text.into(),
        _ if text.contains('\'') && !text.contains(['"', '$', '`', '\\', '!']) => {
            format!("\"{text}\"")
        }
        _ => format!("'{}'", text.replace('\'', r"'\''")),
    })
}

/// What the user can do about an error of this `kind`.
pub fn describe_fix(kind: ReadErrorKind) -> Option<String> {
    use ReadErrorKind as Kind;
    let help = match kind {
        Kind::ZeroColumn => {
            "if columns count from 0, add `--from moves0`; for cells, `--from rows`"
        }
        Kind::ZeroBased => "add `--from moves0` if the games count from 0, or else `--from moves`",
        Kind::FlatList => "say which with `--from moves`, `moves0`, `rows`, `rows-up` or `columns`",
        Kind::UpsideDown => {
            "if the bottom row comes first, add `--from rows-up`; to take it as drawn, `--from rows`"
        }
        Kind::Sideways => {
            "if each row is a column, add `--from columns`; to take it as drawn, `--from rows`"
        }
        Kind::CellCount { .. } => "for another size, give its width and height with `--size`",
        Kind::UnknownColumn(_) => "a column is a letter from `a`, or a digit from 1",
        Kind::UnclearTurn => "or add `--first red` or `--first yellow`",
        Kind::ShortBoard(size) | Kind::UnclearSize(size) => {
            return Some(format!("state the size, as in `--size {size}`"));
        }
        Kind::AfterMoves => "give one game, with nothing after it",
        _ => return None,
    };
    Some(help.into())
}
