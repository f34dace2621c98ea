//! `connect4 verify`: the checks of `puzzles!`, without a build.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use connect4::proof::{ProofFile, ProofFileError};
use connect4::puzzle::{Checker, PuzzleFile, Verdict, printable};
use connect4_compose::fix::fix as fix_text;

use super::rate;
use crate::message_format::MessageFormatFlag;
use crate::puzzle_file::{self, Checked, CheckedFile};
use crate::{effort::Effort, exit::Exit, failure::Failure, fix, output, source, verdicts};

/// The arguments that `verify` and `prove` share.
#[derive(clap::Args)]
pub struct Files {
    /// Puzzle files, or directories of them; - is standard input
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,

    #[command(flatten)]
    pub effort: Effort,

    /// Print one line of JSON for each puzzle
    #[arg(long)]
    pub json: bool,

    #[command(flatten)]
    pub message_format: MessageFormatFlag,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: Files,

    /// Pass a puzzle only by its certificate from `connect4 prove`, in this proofs file or directory
    #[arg(long, value_name = "PATH", conflicts_with = "fix")]
    proofs: Option<PathBuf>,

    /// Correct each false number, key move or line in the files, and keep their comments and layout
    #[arg(long)]
    fix: bool,
}

pub fn run(Args { files, proofs, fix }: &Args) -> Result<Exit, Failure> {
    files.message_format.select(files.json);
    let (mut exit, mut inputs) = (Exit::Success, Vec::new());
    for path in &files.paths {
        match if *fix { files.fix_path(path) } else { Checked::load(path, &files.effort) } {
            Ok(input) => inputs.push(input),
            Err(failure) => exit = failure.report(),
        }
    }
    let mut proof_errors = Vec::new();
    if let Some(path) = proofs {
        let proof_files = load_proofs(path, &inputs, &mut proof_errors)?;
        puzzle_file::check_all(&mut inputs, &files.effort, |checker, files| {
            check_certificates(checker, files, &proof_files)
        })?;
    } else if !fix {
        puzzle_file::check_all(&mut inputs, &files.effort, puzzle_file::search)?;
    }

    inputs.iter().try_for_each(|input| files.print_verdicts(input))?;
    puzzle_file::warn(&inputs);
    let exits = proof_errors.iter().map(Failure::report).chain(inputs.iter().map(Checked::exit));
    Ok(exits.fold(exit, Exit::and))
}

/// `proof_files` has one item for each of `files`, or one that they all share.
fn check_certificates(
    checker: &mut Checker,
    files: &[&PuzzleFile],
    proof_files: &[ProofFile],
) -> Vec<Vec<Verdict>> {
    let pairs: Vec<_> = files.iter().copied().zip(proof_files.iter().cycle()).collect();
    checker.check_certified_files(&pairs)
}

/// Reads the proofs file at `path` or, if that is a directory, the one beside each puzzle file.
///
/// An unreadable file adds to `errors` and has no certificates, so that false puzzles are still
/// refuted.
fn load_proofs(
    path: &Path,
    inputs: &[Checked],
    errors: &mut Vec<Failure>,
) -> Result<Vec<ProofFile>, Failure> {
    let mut load = |path: &Path, is_required: bool| match ProofFile::load(path) {
        Err(ProofFileError::Io(error)) if error.kind() == ErrorKind::NotFound && !is_required => {
            ProofFile::new()
        }
        result => result.unwrap_or_else(|error| {
            errors.push(describe_proofs_error(path, &error));
            ProofFile::new()
        }),
    };
    if !path.is_dir() {
        return Ok(vec![load(path, true)]);
    }
    let directory =
        path.canonicalize().map_err(|error| source::unreadable(&source::origin(path), &error))?;
    let is_within =
        |input: &Checked| input.path.canonicalize().is_ok_and(|path| path.starts_with(&directory));
    if let Some(input) = inputs.iter().find(|input| !is_within(input)) {
        let (directory, puzzles) = (printable(&source::origin(path)), printable(&input.origin));
        return Err(Failure::new(format!("the directory {directory} does not contain {puzzles}"))
            .help("in a directory, each proofs file stands beside its puzzle file"));
    }
    let files = inputs.iter().flat_map(|input| &input.files);
    Ok(files.map(|file| load(&file.path.with_extension(ProofFile::EXTENSION), false)).collect())
}

/// The failure for the proofs file at `path`, which cannot be read.
pub fn describe_proofs_error(path: &Path, error: &ProofFileError) -> Failure {
    let name = path.display().to_string();
    let failure = Failure::new(format!("cannot read {}: {error}", printable(&name))).in_file(&name);
    let is_newer = matches!(error, ProofFileError::NewerFormat(_));
    if is_newer { failure } else { failure.help("run `connect4 prove` to make it") }
}

impl Files {
    /// Fixes the files at `path`, lists the changes, and returns the verdicts after them.
    fn fix_path(&self, path: &Path) -> Result<Checked, Failure> {
        fix::reject_standard_input(path, "--fix")?;
        let mut input = Checked::new(path, &self.effort)?;
        let (mut has_changed, mut write_errors) = (false, Vec::new());
        // A file with a syntax error cannot be rewritten, and its report says where the error is.
        for file in input.files.iter().filter(|file| file.exit() == Exit::No) {
            match self.fix_file(file) {
                Ok(change_count) => has_changed |= change_count > 0,
                Err(failure) => write_errors.push(failure),
            }
        }
        if has_changed {
            // Holding both versions at once would double the memory.
            drop(input);
            input = Checked::new(path, &self.effort)?;
        }
        input.file_errors.extend(write_errors);
        Ok(input)
    }

    /// Returns the number of values that it replaced.
    fn fix_file(&self, file: &CheckedFile) -> Result<usize, Failure> {
        let rate_puzzle = |position: &_, claim, keys| {
            rate::rate(&[(*position, claim, keys)], &self.effort).remove(0)
        };
        let changes = fix::rewrite(file, |text| fix_text(text, file.puzzles(), rate_puzzle))?;
        for (index, change) in &changes {
            let label = file.label(&file.contents.entries()[*index]);
            self.print_notice(format!("fixed {label}, {}", printable(change)))?;
        }
        Ok(changes.len())
    }

    /// Prints `notice` where it cannot corrupt any JSON.
    pub fn print_notice(&self, notice: String) -> Result<(), Failure> {
        if self.json {
            Failure::new(notice).warn();
            return Ok(());
        }
        output::print_status(notice)
    }

    /// Prints the verdicts, as reports and their totals or as JSON.
    pub fn print_verdicts(&self, input: &Checked) -> Result<(), Failure> {
        input.report_file_errors();
        if self.json { verdicts::print_json(input) } else { verdicts::print_text(input) }
    }
}
