use std::collections::HashMap;

use crate::puzzle::report::Syntax;
use crate::puzzle::{Draft, Fault, Location, Report, ValueId, Verdict};
use crate::text::{abridged, printable};

/// One `[[puzzle]]` of a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// The name that the author gave it, or else a default such as `puzzle 3`.
    pub name: String,
    /// The line on which it starts or, if `draft` is an error, the line of the error.
    pub line_number: usize,
    /// The puzzle, or why it cannot be parsed.
    pub draft: Result<Draft, Fault>,
    /// The column that goes with `line_number`.
    pub(super) column_number: usize,
    pub(super) value_locations: Box<[(ValueId, Location)]>,
}

impl Entry {
    /// Its name and line, such as `"Open three" (puzzles.toml:1)`, safe to print on a terminal.
    pub fn label(&self, path: &str) -> String {
        format!("\"{}\" ({}:{})", abridged(&self.name), printable(path), self.line_number)
    }

    /// Where the puzzle starts or, if `draft` is an error, where the error is.
    pub fn location(&self) -> Location {
        Location::new(self.line_number, self.column_number)
    }

    /// Where the value is that `verdict` shows to be false or invalid. If there is no such value,
    /// this is [`location`](Self::location).
    ///
    /// ```
    /// # use connect4_core::puzzle::{Checker, PuzzleFile};
    /// let file = PuzzleFile::parse("[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins in 2'\nkey = 'a'")?;
    /// let verdicts = file.check(&mut Checker::new());
    /// assert_eq!(file.entries()[0].locate_error(&verdicts[0]).to_string(), "4:7");
    /// # Ok::<(), connect4_core::puzzle::FileError>(())
    /// ```
    pub fn locate_error(&self, verdict: &Verdict) -> Location {
        let is_stated = |value| self.locate_value(value).is_some();
        let draft = self.draft.as_ref().ok();
        let cause = draft.and_then(|draft| ValueId::find_cause(draft, verdict, is_stated));
        cause.and_then(|value| self.locate_value(value)).unwrap_or(self.location())
    }

    /// The message for this puzzle, which is in the file at `path`.
    pub fn report<'a>(&'a self, path: &'a str, verdict: &'a Verdict) -> Report<'a> {
        Report {
            name: Some(&self.name),
            path_and_location: Some((path, self.locate_error(verdict))),
            syntax: Syntax::Toml,
            draft: self.draft.as_ref().ok(),
            verdict,
        }
    }

    /// Each entry whose position an earlier one has, even mirrored or with the colours swapped, as
    /// the index of the earlier and of the later. The entries may be from several files.
    pub fn repeats<'a>(entries: impl IntoIterator<Item = &'a Self>) -> Vec<(usize, usize)> {
        let mut first_indices = HashMap::new();
        let find_repeat = |(index, entry): (usize, &Self)| {
            let position = entry.draft.as_ref().ok()?.position.canonical();
            let first_index = *first_indices.entry(position).or_insert(index);
            (first_index != index).then_some((first_index, index))
        };
        entries.into_iter().enumerate().filter_map(find_repeat).collect()
    }

    pub(super) fn locate_value(&self, value: ValueId) -> Option<Location> {
        self.value_locations.iter().find(|(id, _)| *id == value).map(|&(_, location)| location)
    }

    /// Whether [`name`](Self::name) is a default, because the author gave none.
    pub fn has_default_name(&self) -> bool {
        self.locate_value(ValueId::Name).is_none()
    }

    /// Makes the entry invalid, with `message` at `value`, unless it already has an error.
    pub(super) fn invalidate(&mut self, value: Option<ValueId>, message: String) {
        if self.draft.is_ok() {
            let location = value.and_then(|value| self.locate_value(value));
            let location = location.unwrap_or(self.location());
            (self.line_number, self.column_number) = (location.line(), location.column());
            self.draft = Err(Fault::new(message));
        }
    }
}
