//! No text makes the puzzle-file reader or the checker panic, and every entry gets a report.

#![no_main]

use connect4::puzzle::{Checker, PuzzleFile};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut file) = PuzzleFile::parse(text) else { return };
    file.set_budget(200);
    let verdicts = file.check(&mut Checker::new());
    assert_eq!(verdicts.len(), file.entries().len());
    for (entry, verdict) in file.entries().iter().zip(&verdicts) {
        assert!((1..=text.lines().count()).contains(&entry.line_number));
        let report = entry.report("fuzz.toml", verdict).to_string();
        assert!(!report.contains('\u{1b}'), "{report}");
    }
});
