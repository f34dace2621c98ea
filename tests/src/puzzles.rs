//! Puzzles written as TOML, and what their author is told.

use connect4::puzzle::{Checker, Draft, Entry, PuzzleFile};

/// The keys of a true puzzle.
pub const TRAP: &str = "moves = 'dgca'\nclaim = 'wins in 2'\n";

/// The one puzzle that has these `keys`, which must be well formed.
pub fn draft(keys: &str) -> Draft {
    PuzzleFile::parse(&format!("[[puzzle]]\n{keys}")).unwrap().entries()[0].draft.clone().unwrap()
}

/// The report on each entry.
pub fn reports(text: &str) -> Vec<String> {
    let file = PuzzleFile::parse(text).unwrap();
    let verdicts = file.check(&mut Checker::new());
    let report = |(entry, verdict): (&Entry, _)| entry.report("f", verdict).to_string();
    file.entries().iter().zip(&verdicts).map(report).collect()
}

/// The report on the one puzzle that has these `keys`.
pub fn report(keys: &str) -> String {
    reports(&format!("[[puzzle]]\n{keys}")).remove(0)
}
