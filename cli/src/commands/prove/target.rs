//! One proofs file that `prove` creates or updates.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use connect4::proof::{ProofFile, ProofFileError};
use connect4::puzzle::{Draft, printable};

use crate::commands::verify::describe_proofs_error;
use crate::{failure::Failure, output};

pub struct Target {
    path: PathBuf,
    /// Its certificates before the search.
    pub stored: ProofFile,
    /// The certificates of the puzzles that this run has proved.
    pub proved: ProofFile,
}

/// Whether to remove the certificates that no puzzle uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pruning {
    On,
    Off,
    /// A puzzle cannot be parsed, and will need its certificate again once it is fixed.
    Unsafe,
}

/// The outcome of [`Target::save`].
pub struct Saved {
    name: String,
    pub is_written: bool,
    pub byte_count: usize,
    unused_count: usize,
    pruning: Pruning,
}

impl Target {
    /// Reads the file at `path`, which need not exist. It fails unless `prove` may replace the file.
    pub fn load(path: PathBuf) -> Result<Self, Failure> {
        if path == Path::new("-") || fs::metadata(&path).is_ok_and(|file| !file.is_file()) {
            return Err(reject_path(&path, "it is not a regular file"));
        }
        let stored = match File::open(&path) {
            Ok(file) => read_proofs(&path, &file)?,
            Err(error) if error.kind() == ErrorKind::NotFound => ProofFile::new(),
            Err(error) => return Err(describe_proofs_error(&path, &error.into())),
        };
        Ok(Self { path, stored, proved: ProofFile::new() })
    }

    /// Writes the file if its contents change. `drafts` are the puzzles that use it.
    pub fn save(self, drafts: &[&Draft], pruning: Pruning) -> Result<Saved, Failure> {
        let Self { path, stored, proved } = self;
        let (mut unused_count, mut byte_count) = (0, 0);
        let mut serialize = |mut proofs: ProofFile| {
            proofs.merge(proved.clone());
            let mut used = proofs.clone();
            unused_count = used.prune(drafts.iter().copied());
            let (proofs, mut bytes) =
                (if pruning == Pruning::On { used } else { proofs }, Vec::new());
            proofs.write(&mut bytes).map_err(Failure::new)?;
            byte_count = bytes.len();
            Ok(bytes)
        };
        let bytes = serialize(stored)?;
        // Touching a file that has not changed would make Cargo build again.
        let is_written = !fs::read(&path).is_ok_and(|old_bytes| old_bytes == bytes);
        if is_written {
            // Another run may have added certificates since `stored` was read.
            output::update_file(&path, |file| serialize(read_proofs(&path, file)?))?;
        }
        let name = printable(&path.display().to_string());
        Ok(Saved { name, is_written, byte_count, unused_count, pruning })
    }
}

impl Saved {
    pub fn describe(&self) -> String {
        let state = if self.is_written { "written" } else { "up to date" };
        format!("{}: {state}, {} bytes", self.name, self.byte_count)
    }

    /// What happened to the unused certificates, if there were any.
    pub fn describe_unused(&self) -> Option<String> {
        let Self { name, unused_count, .. } = self;
        let action = match self.pruning {
            Pruning::On => "removed",
            Pruning::Off => "kept (`--prune` removes what is unused)",
            Pruning::Unsafe => "kept, since a puzzle cannot be read",
        };
        let plural = if *unused_count == 1 { "" } else { "s" };
        (*unused_count > 0)
            .then(|| format!("{name}: {unused_count} unused certificate{plural} {action}"))
    }
}

/// Fails if `path` and `puzzle_path` are the same file.
pub fn require_distinct(path: &Path, puzzle_path: &Path) -> Result<(), Failure> {
    match (fs::canonicalize(path), fs::canonicalize(puzzle_path)) {
        (Ok(proofs), Ok(puzzles)) if proofs == puzzles => {
            Err(reject_path(path, "it is the puzzle file"))
        }
        _ => Ok(()),
    }
}

/// The certificates in `file`, which is at `path`. A damaged proofs file has none.
fn read_proofs(path: &Path, file: &File) -> Result<ProofFile, Failure> {
    let is_replaceable = path.extension() == Some(ProofFile::EXTENSION.as_ref())
        || file.metadata().is_ok_and(|metadata| metadata.len() == 0);
    match ProofFile::read(file) {
        Err(ProofFileError::NotProofs) if is_replaceable => Ok(ProofFile::new()),
        Err(ProofFileError::NotProofs) => {
            Err(reject_path(path, "it exists, and is not a proofs file"))
        }
        result => result.map_err(|error| describe_proofs_error(path, &error)),
    }
}

fn reject_path(path: &Path, reason: &str) -> Failure {
    let name = path.display().to_string();
    Failure::new(format!("cannot write {}: {reason}", printable(&name)))
        .in_file(&name)
        .help("name another file with `--output`")
}
