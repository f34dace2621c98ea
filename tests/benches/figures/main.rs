//! The figures that need more than one build or process: threads, opt-level 0, and build times.
//!
//! `cargo bench -p connect4-tests --bench figures -- --help` lists the parts and their inputs.

mod builds;
mod directory;
mod measure;
mod solver;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use clap::{Parser, ValueEnum};
use connect4_tests::artifacts::parse_json_lines;
use measure::output;

/// Paths are from the root of the workspace.
#[derive(Parser)]
struct Args {
    /// What to measure [default: everything]
    parts: Vec<Part>,
    /// Lines that start with moves [default: 100 generated wins in 14]
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    /// A puzzle file with no keys above its first puzzle [default: generated wins]
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
    /// An earlier commit for `cold` to compare with
    #[arg(long, value_name = "COMMIT")]
    against: Option<String>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// The solver on two threads against one
    Threads,
    /// The solver at opt-level 0, as in a macro, against release
    Unoptimised,
    /// What `puzzles!` adds to `cargo check`, beside `connect4 verify`
    Macro,
    /// What `puzzles!` adds with `proofs`, beside searching, and a check of the game's solution
    Proofs,
    /// A directory with a file for each puzzle against one file, in `verify` and in `puzzles!`
    Directory,
    /// The memory of `verify --fix` against that of `verify`
    Fix,
    /// A cold `cargo check` of a crate that depends on `connect4`, beside one that depends on syn
    Cold,
}

fn main() -> io::Result<()> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let args = Args::parse();
    env::set_current_dir(workspace())?;
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();

    let games = || args.games.clone().map_or_else(|| solver::make_games(scratch), Ok);
    for part in if args.parts.is_empty() { Part::value_variants() } else { &args.parts } {
        match part {
            Part::Threads => solver::threads(&games()?)?,
            Part::Unoptimised => solver::unoptimised(&games()?)?,
            Part::Macro => builds::puzzles_macro(scratch, args.puzzles.as_deref())?,
            Part::Proofs => builds::proofs(scratch, args.puzzles.as_deref())?,
            Part::Directory => directory::compare_layouts(scratch, args.puzzles.as_deref())?,
            Part::Fix => directory::compare_fix_memory(scratch)?,
            Part::Cold => builds::cold(scratch, args.against.as_deref())?,
        }
    }
    Ok(())
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// A quiet cargo command that builds in `target`, whatever the environment says.
fn cargo(command: &str, target: impl AsRef<Path>) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([command, "--quiet", "--target-dir"]).arg(target.as_ref());
    cargo
}

/// Builds the `connect4` command for release, and returns its path.
fn release_binary() -> io::Result<PathBuf> {
    build_binary(cargo("build", "target").arg("--release"))
}

/// Builds the `connect4` command with the cargo command `build`, and returns its path.
fn build_binary(build: &mut Command) -> io::Result<PathBuf> {
    let messages = output(build.args(["-p", "connect4-cli", "--message-format=json"]))?;
    let path = parse_json_lines(&messages)
        .find_map(|event| event["executable"].as_str().map(PathBuf::from));
    path.ok_or_else(|| io::Error::other("cargo reported no executable"))
}

/// A file of `count` puzzles that are wins in `moves`.
fn generate(moves: usize, count: usize, seed: usize) -> io::Result<String> {
    let mut command = Command::new(release_binary()?);
    command.args(["generate", "--claim", &format!("wins in {moves}")]);
    output(command.args(["--count", &count.to_string(), "--seed", &seed.to_string()]))
}
