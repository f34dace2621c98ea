//! The puzzle files that a path names, and the verdict on each of their puzzles.

use std::path::{Path, PathBuf};
use std::{fs, sync::atomic::Ordering::Relaxed, time::SystemTime};

use connect4::puzzle::{Checker, Draft, Entry, Location, Obstacle, PuzzleFile, Verdict, printable};

use crate::source::{self, Source};
use crate::{effort::Effort, exit::Exit, failure::Failure, progress};

/// A puzzle file, or every puzzle file below a directory.
pub struct Checked {
    pub path: PathBuf,
    /// `path` as text, or `<stdin>`.
    pub origin: String,
    pub files: Vec<CheckedFile>,
    /// The error for each file that cannot be read or written.
    pub file_errors: Vec<Failure>,
}

pub struct CheckedFile {
    pub path: PathBuf,
    /// `path` as text, or `<stdin>`.
    pub origin: String,
    pub contents: PuzzleFile,
    /// Empty until [`check_all`] has run.
    verdicts: Vec<Verdict>,
    /// The length and the modification time of the file before it was read.
    version: Option<(u64, SystemTime)>,
}

impl Checked {
    /// Reads and checks the file or directory at `path`. `-` is standard input.
    pub fn new(path: &Path, effort: &Effort) -> Result<Self, Failure> {
        let mut inputs = [Self::load(path, effort)?];
        check_all(&mut inputs, effort, search)?;
        let [checked] = inputs;
        Ok(checked)
    }

    /// Reads the file or directory at `path`, for [`check_all`].
    pub fn load(path: &Path, effort: &Effort) -> Result<Self, Failure> {
        let (origin, files, file_errors) = (source::origin(path), Vec::new(), Vec::new());
        let mut this = Self { path: path.into(), origin, files, file_errors };
        if !is_directory(path) {
            this.files.push(CheckedFile::load(path.into(), effort)?);
            return Ok(this);
        }
        let relative_paths = PuzzleFile::list_directory(path)
            .map_err(|error| Failure::new(format!("{}: {error}", printable(&this.origin))))?;
        let mut loaded_paths = Vec::new();
        for relative_path in relative_paths {
            match CheckedFile::load(path.join(&relative_path), effort) {
                Ok(file) => {
                    this.files.push(file);
                    loaded_paths.push(relative_path);
                }
                Err(failure) => this.file_errors.push(failure),
            }
        }
        let contents = this.files.iter_mut().map(|file| &mut file.contents);
        PuzzleFile::validate_directory(loaded_paths.iter().zip(contents));
        Ok(this)
    }

    pub fn puzzles(&self) -> impl Iterator<Item = (&Entry, &Verdict)> {
        self.files.iter().flat_map(CheckedFile::puzzles)
    }

    /// Each entry with its file, in the order of [`puzzles`](Self::puzzles).
    pub fn entries(&self) -> impl Iterator<Item = (&CheckedFile, &Entry)> {
        self.files.iter().flat_map(|file| file.puzzles().map(move |(entry, _)| (file, entry)))
    }

    /// The report on each puzzle that is not proved.
    pub fn failures(&self) -> impl Iterator<Item = Failure> {
        self.files.iter().flat_map(|file| {
            let failed = file.puzzles().filter(|(_, verdict)| !verdict.is_proved());
            failed.map(|(entry, verdict)| Failure::from_verdict(&file.origin, entry, verdict))
        })
    }

    pub fn report_file_errors(&self) {
        self.file_errors.iter().for_each(|failure| _ = failure.report());
    }

    /// Prints every warning, and then every error.
    pub fn report_problems(&self) {
        warn(std::slice::from_ref(self));
        self.report_file_errors();
        self.failures().for_each(|failure| _ = failure.report());
    }

    pub fn exit(&self) -> Exit {
        let files_exit = if self.file_errors.is_empty() { Exit::Success } else { Exit::BadInput };
        self.files.iter().map(CheckedFile::exit).fold(files_exit, Exit::and)
    }
}

impl CheckedFile {
    fn load(path: PathBuf, effort: &Effort) -> Result<Self, Failure> {
        let version = get_version(&path);
        let Source { origin, text } = Source::read(&path, PuzzleFile::MOST_MEGABYTES)
            .map_err(|failure| failure.in_file(&source::origin(&path)))?;
        let mut contents = PuzzleFile::parse(&text).map_err(|error| {
            let location = error.location().unwrap_or(Location::START);
            Failure::new(error.in_file(&origin)).with_location(&origin, location, error.message())
        })?;
        if let Some(nodes) = effort.budget {
            contents.set_budget(nodes);
        }
        Ok(Self { path, origin, contents, verdicts: Vec::new(), version })
    }

    /// Whether the file on disk is still the one that was checked.
    pub fn is_unchanged(&self) -> bool {
        self.version == get_version(&self.path)
    }

    pub fn puzzles(&self) -> impl Iterator<Item = (&Entry, &Verdict)> {
        self.contents.entries().iter().zip(&self.verdicts)
    }

    /// The name and line of `entry`.
    pub fn label(&self, entry: &Entry) -> String {
        entry.label(&self.origin)
    }

    /// A message about `entry`, which is its label followed by `suffix`.
    pub fn describe(&self, entry: &Entry, suffix: &str) -> Failure {
        let message = format!("\"{}\"{suffix}", printable(&entry.name));
        Failure::new(self.label(entry) + suffix).with_location(
            &self.origin,
            entry.location(),
            &message,
        )
    }

    pub fn exit(&self) -> Exit {
        let get_exit = |verdict: &Verdict| match verdict {
            Verdict::Proved(_) => Exit::Success,
            Verdict::Refuted(_) | Verdict::Invalid(_) => Exit::No,
            Verdict::Undecided { .. } => Exit::Undecided,
        };
        let syntax_exit =
            if self.contents.is_valid_toml() { Exit::Success } else { Exit::BadInput };
        self.verdicts.iter().map(get_exit).fold(syntax_exit, Exit::and)
    }
}

/// Whether `path` is a directory. `-` never is, since it means standard input.
pub fn is_directory(path: &Path) -> bool {
    path != Path::new("-") && path.is_dir()
}

/// Stores the verdicts that `get_verdicts` returns for the files of all `inputs`, in order.
pub fn check_all(
    inputs: &mut [Checked],
    effort: &Effort,
    get_verdicts: impl FnOnce(&mut Checker, &[&PuzzleFile]) -> Vec<Vec<Verdict>>,
) -> Result<(), Failure> {
    let files = inputs.iter().flat_map(|input| &input.files);
    let files: Vec<_> = files.map(|file| &file.contents).collect();
    let total: usize = files.iter().map(|file| file.entries().len()).sum();
    let mut checker = effort.checker();
    let checked_count = checker.progress();
    let verdicts = progress::show(
        || format!("checked {} of {total}", checked_count.load(Relaxed)),
        || get_verdicts(&mut checker, &files),
    );

    for (file, verdicts) in inputs.iter_mut().flat_map(|input| &mut input.files).zip(verdicts) {
        file.verdicts = verdicts;
        // A verdict depends on the puzzle alone, so a shortage of memory gives none.
        if let Some((entry, _)) = file.puzzles().find(|(_, verdict)| is_out_of_memory(verdict)) {
            let message = format!("there is too little memory to check {}", file.label(entry));
            let help = "a search can need 130 MB: raise `--memory`, or the system's limit";
            let failure = Failure::new(&message).help(help);
            return Err(failure.with_location(&file.origin, entry.location(), &message));
        }
    }
    Ok(())
}

/// The verdicts of a search, for [`check_all`].
pub fn search(checker: &mut Checker, files: &[&PuzzleFile]) -> Vec<Vec<Verdict>> {
    checker.check_files(files.iter().copied())
}

fn get_version(path: &Path) -> Option<(u64, SystemTime)> {
    fs::metadata(path).and_then(|file| Ok((file.len(), file.modified()?))).ok()
}

fn is_out_of_memory(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Undecided { obstacle: Obstacle::Memory, .. })
}

/// Prints each puzzle's warnings, and then the positions that repeat in any of the `inputs`.
pub fn warn(inputs: &[Checked]) {
    let entries: Vec<_> = inputs.iter().flat_map(Checked::entries).collect();
    Failure::warn_all(entries.iter().flat_map(|(file, entry)| {
        let warnings = entry.draft.iter().flat_map(Draft::warnings);
        warnings.map(|warning| file.describe(entry, &format!(": {warning}")))
    }));

    let repeats = Entry::repeats(entries.iter().map(|&(_, entry)| entry));
    Failure::warn_all(repeats.into_iter().map(|(first_index, index)| {
        let ((first_file, first), (file, entry)) = (entries[first_index], entries[index]);
        let get_position = |entry: &Entry| entry.draft.as_ref().ok().map(|draft| draft.position);
        let is_identical = get_position(entry) == get_position(first);
        let note = if is_identical { "" } else { ", mirrored or with the colours swapped" };
        file.describe(entry, &format!(" is a duplicate of {}{note}", first_file.label(first)))
    }));
}
