//! Puzzle files.

mod directory;
mod entries;
mod entry;
mod error;
mod sections;
mod settings;
mod syntax;

use std::{fs::File, path::Path};

use super::{Checker, Draft, ValueId, Verdict};
use crate::solver::searcher::Searcher;
use crate::text::{abridged, read_text};
pub use directory::DirectoryError;
use entries::EntryList;
pub use entry::Entry;
pub use error::FileError;
pub use sections::Section;
use sections::Sections;
use settings::Settings;

/// The last line of an error that would be a warning in another file.
const STRICT_NOTE: &str = "this fails because the file is `strict`";

/// The puzzles of one file, parsed but not yet checked.
///
/// ```
/// # use connect4_core::puzzle::{Checker, PuzzleFile};
/// let file = PuzzleFile::parse(
///     r#"
///     [[puzzle]]
///     name = "Open three"
///     moves = "dgca"
///     claim = "wins in 2"
///     "#,
/// )?;
/// assert_eq!(file.entries()[0].name, "Open three");
/// assert!(file.check(&mut Checker::new())[0].is_proved());
/// # Ok::<(), connect4_core::puzzle::FileError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleFile {
    entries: Vec<Entry>,
    is_valid_toml: bool,
    is_strict: bool,
}

impl PuzzleFile {
    /// The size of the largest file that [`load`](Self::load) reads.
    pub const MOST_MEGABYTES: usize = 64;

    /// Reads a file of up to 64 MB, in UTF-8 or UTF-16.
    ///
    /// # Errors
    ///
    /// If it cannot be read, and as [`parse`](Self::parse).
    pub fn load(path: impl AsRef<Path>) -> Result<Self, FileError> {
        let text = File::open(path).and_then(|file| read_text(file, Self::MOST_MEGABYTES));
        Self::parse(
            &text.map_err(|error| FileError { location: None, message: error.to_string() })?,
        )
    }

    /// Parses the text of a file. The error of a malformed puzzle is stored in its [`Entry`], so
    /// that it does not hide the other puzzles.
    ///
    /// # Errors
    ///
    /// If the top of the file is malformed, its format is too new, or it has no puzzles. Also if
    /// one puzzle has over 500,000 TOML tokens, malformed puzzles fill over 4 MB,
    /// or there are over 6 million TOML keys under `meta`.
    pub fn parse(text: &str) -> Result<Self, FileError> {
        let (mut list, mut settings, mut is_valid_toml) =
            (EntryList::default(), Settings::default(), true);
        for document in syntax::parse(text) {
            let document = document?;
            settings.parse_head(&document)?;
            is_valid_toml &= document.is_toml();
            document.puzzles.iter().try_for_each(|table| list.push(table, &document.section))?;
        }
        let is_strict = settings.is_strict || list.is_strict;
        let mut entries = list.finish(settings.budget)?;
        if is_strict {
            deny_warnings(&mut entries);
        }
        Ok(Self { entries, is_valid_toml, is_strict })
    }

    /// Splits the text of a valid file into small TOML documents, so that a tool can edit a large
    /// file without building a syntax tree for all of it.
    ///
    /// ```
    /// # use connect4_core::puzzle::PuzzleFile;
    /// let text = "[[puzzle]]\nname = 'a'\n\n[[puzzle]]\n# Comment\nname = 'b'\n";
    /// let section = PuzzleFile::split_sections(text).last().unwrap();
    /// assert_eq!(section.text(), "[[puzzle]]\nname = 'b'\n");
    /// assert_eq!(&text[section.map_to_file(18..21)], "'b'");
    /// ```
    pub fn split_sections(text: &str) -> impl Iterator<Item = Section> {
        Sections::new(text)
    }

    /// The puzzles, in the order of the file.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Replaces the budget of every puzzle with `nodes`.
    pub fn set_budget(&mut self, nodes: u64) {
        let drafts = self.entries.iter_mut().filter_map(|entry| entry.draft.as_mut().ok());
        drafts.for_each(|draft| draft.budget = nodes);
    }

    /// The verdict on each entry, in order.
    pub fn check(&self, checker: &mut Checker) -> Vec<Verdict> {
        checker.check_files([self]).remove(0)
    }

    /// Whether every entry is free of TOML syntax errors.
    pub fn is_valid_toml(&self) -> bool {
        self.is_valid_toml
    }
}

impl Checker {
    /// The verdicts on each of the `files`, as [`PuzzleFile::check`] gives them. The puzzles of all
    /// the files share the threads, so many small files are checked as fast as one large file.
    pub fn check_files<'a>(
        &mut self,
        files: impl IntoIterator<Item = &'a PuzzleFile>,
    ) -> Vec<Vec<Verdict>> {
        let check_draft = self.get_method();
        self.map_files(&Vec::from_iter(files), &|searcher, _, draft| check_draft(searcher, draft))
    }

    /// Calls `check_draft` for each valid entry of the `files`, with the index of its file.
    pub(crate) fn map_files(
        &mut self,
        files: &[&PuzzleFile],
        check_draft: &(dyn Fn(&mut Searcher, usize, &Draft) -> Verdict + Sync),
    ) -> Vec<Vec<Verdict>> {
        // The index of the first entry of each file, among the entries of all files.
        let (mut start_indices, mut entry_count) = (Vec::new(), 0);
        for file in files {
            start_indices.push(entry_count);
            entry_count += file.entries.len();
        }
        let mut verdicts = self.map_indices(entry_count, &|searcher, index| {
            let file_index = start_indices.partition_point(|&start| start <= index) - 1;
            match &files[file_index].entries[index - start_indices[file_index]].draft {
                Ok(draft) => check_draft(searcher, file_index, draft),
                Err(error) => Verdict::Invalid(error.clone()),
            }
        });
        // The first file keeps the allocation, so the verdicts of a single file are never copied.
        let split_off = |&start: &usize| match start {
            0 => core::mem::take(&mut verdicts),
            _ => verdicts.split_off(start),
        };
        let mut verdicts_by_file: Vec<_> = start_indices.iter().rev().map(split_off).collect();
        verdicts_by_file.reverse();
        verdicts_by_file
    }
}

/// Makes each entry invalid that would otherwise have a warning.
fn deny_warnings(entries: &mut [Entry]) {
    for (first_index, index) in Entry::repeats(&*entries) {
        let (name, line) = (abridged(&entries[first_index].name), entries[first_index].line_number);
        let message = format!("it is a duplicate of \"{name}\", on line {line}\n{STRICT_NOTE}");
        entries[index].invalidate(Some(ValueId::Position), message);
    }
    for entry in entries {
        if let Some(warning) = entry.draft.iter().flat_map(Draft::warnings).next() {
            entry.invalidate(None, format!("{warning}\n{STRICT_NOTE}"));
        }
    }
}
