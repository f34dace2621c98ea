//! Reads the puzzle files and the proofs files that `puzzles!` names.

use std::io::ErrorKind;

use connect4_core::proof::{ProofFile, ProofFileError};
use connect4_core::puzzle::PuzzleFile;
use connect4_core::text::printable;

use super::build_script::require_tracking;
use crate::error::{Error, Result};
use crate::file::File;

/// Reads files, and goes on after an error so that one bad file does not hide another.
#[derive(Default)]
pub(super) struct Loader {
    pub errors: Vec<Error>,
    /// The proofs files that were read.
    pub proof_sources: Vec<File>,
}

impl Loader {
    /// Reads the puzzle file `source` or, if it is a directory, every puzzle file below it.
    pub fn load_puzzles(&mut self, source: &File) -> Result<Vec<(File, PuzzleFile)>> {
        if !source.path.is_dir() {
            return Ok(vec![(source.clone(), load_puzzle_file(source)?)]);
        }
        require_tracking(source)?;
        let paths = PuzzleFile::list_directory(&source.path)
            .map_err(|error| source.error(format!("{}: {error}", printable(&source.name))))?;
        let mut files = Vec::new();
        for path in paths {
            match load_puzzle_file(&source.join(&path)) {
                Ok(file) => files.push((path, file)),
                Err(error) => self.errors.push(error),
            }
        }
        PuzzleFile::validate_directory(files.iter_mut().map(|(path, file)| (path, file)));
        Ok(files.into_iter().map(|(path, file)| (source.join(&path), file)).collect())
    }

    /// Reads the proofs file `proofs`, which holds the certificates of all of `puzzles`.
    pub fn load_shared_proofs(&mut self, proofs: File, puzzles: &File) -> ProofFile {
        let result = ProofFile::load(&proofs.path);
        let arguments = format!("{} --output {}", puzzles.name, proofs.name);
        self.record_proofs(proofs, result, &arguments)
    }

    /// Reads the proofs file beside `puzzles`. If there is none, it has no certificates.
    pub fn load_adjacent_proofs(&mut self, puzzles: &File) -> ProofFile {
        let proofs = puzzles.with_extension(ProofFile::EXTENSION);
        match ProofFile::load(&proofs.path) {
            Err(ProofFileError::Io(error)) if error.kind() == ErrorKind::NotFound => {
                ProofFile::new()
            }
            result => self.record_proofs(proofs, result, &puzzles.name),
        }
    }

    /// `arguments` are those with which `connect4 prove` writes `source`. After an error, there
    /// are no certificates.
    fn record_proofs(
        &mut self,
        source: File,
        result: std::result::Result<ProofFile, ProofFileError>,
        arguments: &str,
    ) -> ProofFile {
        match &result {
            Ok(_) => self.proof_sources.push(source),
            Err(error) => {
                let help = match error {
                    ProofFileError::NewerFormat(_) => String::new(),
                    _ => format!("\nto make it, run `connect4 prove {}`", printable(arguments)),
                };
                let name = printable(&source.name);
                self.errors.push(source.error(format!("{name}: {error}{help}")));
            }
        }
        result.unwrap_or_default()
    }
}

fn load_puzzle_file(source: &File) -> Result<PuzzleFile> {
    PuzzleFile::load(&source.path).map_err(|error| source.error(error.in_file(&source.name)))
}
