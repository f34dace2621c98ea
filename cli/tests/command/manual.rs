//! What the manual shows is real: each console session is run, and each compiler error is looked up.

#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::{env, fs};

use snapbox::cmd::{Command, cargo_bin};

fn files(folder: impl AsRef<Path>, extension: &str) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(move |path| path.extension().is_some_and(|found| found == extension))
}

fn pages() -> impl Iterator<Item = String> {
    files("../docs", "md")
        .chain(["../README.md".into()])
        .map(|path| fs::read_to_string(path).unwrap())
}

/// The fenced blocks of one language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn each_console_session_prints_what_it_shows() {
    let binary: &Path = cargo_bin!("connect4");
    let path = format!("{}:{}", binary.parent().unwrap().display(), env::var("PATH").unwrap());
    let mut commands = 0;
    for page in pages() {
        // A page's first TOML block is its puzzle file, and its first CSV block its sheet.
        let folder = tempfile::tempdir().unwrap();
        for (name, language) in [("puzzles.toml", "toml"), ("sheet.csv", "csv")] {
            let contents = blocks(&page, language).next().unwrap_or("");
            fs::write(folder.path().join(name), contents).unwrap();
        }
        let sessions = String::from_iter(blocks(&page, "console"));
        for step in format!("\n{sessions}").split("\n$ ").skip(1) {
            let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
            let shell = Command::new("sh").args(["-c", command]).env("PATH", &path);
            let output = shell.current_dir(folder.path()).stderr_to_stdout().output().unwrap();
            assert_eq!(
                String::from_utf8(output.stdout).unwrap().trim_end(),
                shown.trim_end(),
                "{command}"
            );
            commands += 1;
        }
    }
    assert!(commands > 0);
}

#[test]
fn each_compiler_error_is_part_of_a_snapshot() {
    let folders = fs::read_dir("../tests/ui").unwrap().map(|entry| entry.unwrap().path());
    let snapshots = folders.filter(|path| path.is_dir()).flat_map(|path| files(path, "stderr"));
    let snapshots = Vec::from_iter(snapshots.map(|path| fs::read_to_string(path).unwrap()));
    let mut errors = 0;
    for page in pages() {
        for error in blocks(&page, "text").filter(|block| block.starts_with("error")) {
            let is_in = |snapshot: &String| {
                error.lines().all(|line| line.trim() == "…" || snapshot.contains(line))
            };
            assert!(snapshots.iter().any(is_in), "{error}");
            errors += 1;
        }
    }
    assert!(errors > 0);
}
