//! The speed of the `solve` command, with no book.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use crate::measure::{Cost, measure, race};
use crate::{build_binary, cargo, generate, release_binary};

const ROUNDS: usize = 3;

pub fn threads(games: &Path) -> io::Result<()> {
    let binary = release_binary()?;
    let inputs =
        [("a batch", "--batch", games.as_os_str()), ("one position", "--json", "44".as_ref())];
    for (name, flag, input) in inputs {
        let costs = race(ROUNDS, ["1", "2"], |threads| solve(&binary, threads, flag, input))?;
        let [one, two] = costs.map(|cost| cost.wall);
        println!("{name}: {one:.2} s on one thread, {two:.2} s on two, {:.2}x", one / two);
    }
    Ok(())
}

pub fn unoptimised(games: &Path) -> io::Result<()> {
    // As cargo builds a macro: no optimisation, and every overflow check.
    let mut build = cargo("build", "target/unoptimised");
    let unoptimised = build_binary(build.args(["--config", "profile.dev.debug=false"]))?;

    let binaries = [release_binary()?, unoptimised];
    let costs = race(ROUNDS, binaries, |binary| solve(binary, "1", "--batch", games.as_os_str()))?;
    let [fast, slow] = costs.map(|cost| cost.wall);
    println!("release {fast:.2} s, opt-level 0 {slow:.2} s, {:.2}x", slow / fast);
    Ok(())
}

/// Writes a batch of deep wins under `scratch`, unless it is there, and returns its path.
pub fn make_games(scratch: &Path) -> io::Result<PathBuf> {
    let path = scratch.join("games.txt");
    if !path.exists() {
        let puzzles = generate(14, 100, 1)?;
        let games = puzzles.lines().filter_map(|line| line.strip_prefix("moves = "));
        fs::write(&path, games.map(|game| game.replace('"', "") + "\n").collect::<String>())?;
    }
    Ok(path)
}

fn solve(binary: &Path, threads: &str, flag: &str, input: &OsStr) -> io::Result<Cost> {
    measure(
        Command::new(binary).args(["solve", "--no-book", "--threads", threads, flag]).arg(input),
    )
}
