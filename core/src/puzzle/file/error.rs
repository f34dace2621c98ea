use core::{error::Error, fmt};

use crate::puzzle::Location;
use crate::text::printable;

/// Why a whole puzzle file cannot be read. The message does not name the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub(super) location: Option<Location>,
    pub(super) message: String,
}

impl FileError {
    /// The line and column of the error, unless it is about the whole file.
    pub fn location(&self) -> Option<Location> {
        self.location
    }

    /// The line of [`location`](Self::location).
    pub fn line_number(&self) -> Option<usize> {
        self.location.map(Location::line)
    }

    /// The cause, without the location.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The message after `path` and the location, such as `puzzles.toml:1:10: …`.
    pub fn in_file(&self, path: &str) -> String {
        let location = self.location.map(|location| format!(":{location}")).unwrap_or_default();
        format!("{}{location}: {}", printable(path), self.message)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line_number().map_or(Ok(()), |line| write!(f, "line {line}: "))?;
        f.write_str(&self.message)
    }
}

impl Error for FileError {}
