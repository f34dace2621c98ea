//! `connect4 prove`: a certificate for each true puzzle of some files.

mod target;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use connect4::proof::ProofFile;

use super::verify::Files;
use crate::puzzle_file::{self, Checked, CheckedFile};
use crate::{effort::Effort, exit::Exit, failure::Failure, output};
use target::{Pruning, Saved, Target};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: Files,

    /// One proofs file for all the puzzles [default: NAME.proofs beside each NAME.toml]
    #[arg(long, short, value_name = "PATH", required_if_eq("paths", "-"))]
    output: Option<PathBuf>,

    /// Remove the certificates that no puzzle of these files uses
    #[arg(long)]
    prune: bool,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let Args { files, output, .. } = args;
    files.message_format.select(files.json);
    let are_directories = files.paths.iter().all(|path| puzzle_file::is_directory(path));
    if output.is_none() && files.paths.len() > 1 && !are_directories {
        return Err(Failure::new("name the file that these are to share, with `--output`")
            .help("for a proofs file beside each puzzle file, name their directory"));
    }
    let inputs = files.paths.iter().map(|path| Checked::load(path, &files.effort));
    let mut inputs = inputs.collect::<Result<Vec<_>, _>>()?;
    let (mut targets, target_indices) = load_targets(&inputs, output.as_deref())?;
    certify(&mut inputs, &mut targets, &target_indices, &files.effort)?;
    let (saved, write_errors) = args.save_targets(&inputs, targets, &target_indices);

    inputs.iter().try_for_each(|input| files.print_verdicts(input))?;
    if !files.json && write_errors.is_empty() {
        output::print_status(match &saved[..] {
            [only] if output.is_some() || !are_directories => only.describe(),
            _ => describe_totals(&saved),
        })?;
    }
    saved
        .iter()
        .filter_map(Saved::describe_unused)
        .try_for_each(|line| files.print_notice(line))?;
    puzzle_file::warn(&inputs);
    let exits = write_errors.iter().map(Failure::report).chain(inputs.iter().map(Checked::exit));
    Ok(exits.fold(Exit::Success, Exit::and))
}

fn list_files(inputs: &[Checked]) -> impl Iterator<Item = &CheckedFile> {
    inputs.iter().flat_map(|input| &input.files)
}

/// The proofs files of the `inputs`, and for each puzzle file the index of its proofs file.
fn load_targets(
    inputs: &[Checked],
    output: Option<&Path>,
) -> Result<(Vec<Target>, Vec<usize>), Failure> {
    let (mut targets, mut target_indices) = (Vec::new(), Vec::new());
    let mut indices_by_path = HashMap::new();
    for file in list_files(inputs) {
        let path =
            output.map_or_else(|| file.path.with_extension(ProofFile::EXTENSION), Into::into);
        target::require_distinct(&path, &file.path)?;
        let index = *indices_by_path.entry(path.clone()).or_insert(targets.len());
        if index == targets.len() {
            targets.push(Target::load(path)?);
        }
        target_indices.push(index);
    }
    Ok((targets, target_indices))
}

/// Stores the verdicts in the `inputs`, and the certificates in the `targets`.
fn certify(
    inputs: &mut [Checked],
    targets: &mut [Target],
    target_indices: &[usize],
    effort: &Effort,
) -> Result<(), Failure> {
    puzzle_file::check_all(inputs, effort, |checker, files| {
        let stored = target_indices.iter().map(|&index| &targets[index].stored);
        let results = checker.certify_files(&Vec::from_iter(files.iter().copied().zip(stored)));
        let (verdicts, certificates): (Vec<_>, Vec<_>) = results.into_iter().unzip();
        for (certificates, &index) in certificates.into_iter().zip(target_indices) {
            targets[index].proved.merge(certificates);
        }
        verdicts
    })
}

impl Args {
    /// Saves each of the `targets`, and goes on after an error so that no other is lost.
    fn save_targets(
        &self,
        inputs: &[Checked],
        targets: Vec<Target>,
        target_indices: &[usize],
    ) -> (Vec<Saved>, Vec<Failure>) {
        let mut entries_by_target = vec![Vec::new(); targets.len()];
        for (file, &index) in list_files(inputs).zip(target_indices) {
            entries_by_target[index].extend(file.contents.entries());
        }
        let is_shared_with_unreadable_file =
            self.output.is_some() && inputs.iter().any(|input| !input.file_errors.is_empty());

        let (mut saved, mut errors) = (Vec::new(), Vec::new());
        for (target, entries) in targets.into_iter().zip(entries_by_target) {
            let drafts: Vec<_> = entries.iter().flat_map(|entry| &entry.draft).collect();
            let pruning = if is_shared_with_unreadable_file || drafts.len() < entries.len() {
                Pruning::Unsafe
            } else if self.prune {
                Pruning::On
            } else {
                Pruning::Off
            };
            match target.save(&drafts, pruning) {
                Ok(outcome) => saved.push(outcome),
                Err(failure) => errors.push(failure),
            }
        }
        (saved, errors)
    }
}

fn describe_totals(saved: &[Saved]) -> String {
    let written_count = saved.iter().filter(|file| file.is_written).count();
    let unchanged_count = saved.len() - written_count;
    let byte_count: usize = saved.iter().map(|file| file.byte_count).sum();
    format!(
        "proofs files: {written_count} written, {unchanged_count} up to date, {byte_count} bytes"
    )
}
