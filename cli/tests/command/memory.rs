//! The command where memory is short. Only Linux enforces a cap on address space.

#![cfg(target_os = "linux")]

use std::fs;

use snapbox::cmd::{Command, OutputAssert, cargo_bin};

use crate::common::{connect4, json_lines, stdout};

const PUZZLE: &str = "[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins in 2'\n";
/// Near the limit on a puzzle file.
const LARGE: usize = 60_000_000;

/// Runs the command with at most `megabytes` of address space.
fn capped(megabytes: usize, args: &[&str]) -> OutputAssert {
    let script = format!("ulimit -v {} && exec \"$@\"", megabytes << 10);
    Command::new("sh").args(["-c", &script, "sh"]).arg(cargo_bin!("connect4")).args(args).assert()
}

/// Verifies a file of `text` with at most `megabytes` of address space.
fn verify(megabytes: usize, text: &str) -> OutputAssert {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    capped(megabytes, &["verify", file.path().to_str().unwrap()])
}

/// About `bytes` of `unit`, over and over.
fn flood(unit: &str, bytes: usize) -> String {
    unit.repeat(bytes / unit.len())
}

#[test]
fn an_easy_position_takes_little_memory_on_any_number_of_threads() {
    let uncapped = stdout(&connect4(&["solve", "445366211"], "").success());
    for threads in [&[][..], &["--threads", "1"], &["--threads", "256"]] {
        let run = capped(100, &[&["solve", "445366211"], threads].concat()).success();
        assert_eq!(stdout(&run), uncapped);
    }
}

#[test]
fn a_hard_position_makes_do_with_a_smaller_table() {
    // Left alone, this search grows its table to 128 MB. The scores are the opening book's.
    let by_book = json_lines(&stdout(&connect4(&["solve", "--json", "4453"], "")));
    let run = capped(100, &["solve", "--json", "--no-book", "4453"]).success();
    assert_eq!(json_lines(&stdout(&run)), by_book);
}

#[test]
fn the_memory_flag_does_not_change_a_score() {
    let by_book = stdout(&connect4(&["solve", "--batch", "-"], "44536"));
    connect4(&["solve", "--no-book", "--memory", "1", "--batch", "-"], "44536").stdout_eq(by_book);
}

#[test]
fn too_little_memory_gives_an_error_and_no_verdict() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "[[puzzle]]\nmoves = '4453'\nclaim = 'loses in 18'\n").unwrap();
    let args = ["verify", "--no-book", file.path().to_str().unwrap()];
    for run in [capped(40, &args), connect4(&[&args[..], &["--memory", "1"]].concat(), "")] {
        run.code(2).stdout_eq("").stderr_eq("error: there is too little memory to check [..]\n...");
    }
}

#[test]
fn a_puzzle_among_60_mb_of_blank_lines_and_comments_is_proved() {
    let filler = [("\n", LARGE - 4_000_000), (" \r\n", 2_000_000), ("#\n", 2_000_000)];
    let filler = filler.map(|(unit, bytes)| flood(unit, bytes)).concat();
    let text = format!("[[puzzle]]\nmoves = 'dgca'\n{filler}claim = 'wins in 2'\n");
    verify(250, &text).success().stdout_eq("[..]: 1 proved\n");
}

#[test]
fn a_file_of_the_shortest_puzzles_takes_under_16_times_its_size() {
    let puzzle = "[[puzzle]]\nmoves=''\nclaim='wins'\n";
    let (count, megabytes_for_the_program) = (250_000, 60);
    let cap = ((16 * count * puzzle.len()) >> 20) + megabytes_for_the_program;
    verify(cap, &puzzle.repeat(count)).success().stdout_eq(format!("[..]: {count} proved\n"));
}

#[test]
fn fix_needs_no_syntax_tree_of_the_whole_file() {
    // One tree for these 3 MB would take over 200 MB. `verify` alone needs about 100 MB of the cap.
    let text =
        format!("{}{PUZZLE}key = 'a'", "[[puzzle]]\nmoves=''\nclaim='wins'\n".repeat(100_000));
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &text).unwrap();
    capped(150, &["verify", "--fix", "--threads", "1", file.path().to_str().unwrap()]).success();
    assert!(fs::read_to_string(&file).unwrap() == text.replace("key = 'a'", "key = 'e'"));
}

#[test]
fn a_60_mb_file_that_is_not_puzzles_is_refused_with_its_cause() {
    let (not_toml, too_long) = ("this is not TOML", "without a new `[[puzzle]]`");
    let cases = [
        ("[".into(), r#"{"moves": "4453", "claim": "wins"}, "#, not_toml),
        (PUZZLE.into(), ",", not_toml),
        (format!("{PUZZLE}x = "), "[", not_toml),
        (format!("{PUZZLE}x = ["), "1,", too_long),
        (PUZZLE.into(), "[[other]]\n", too_long),
        (String::new(), "[[puzzle]]\n", "too many puzzles are malformed"),
    ];
    for (start, unit, cause) in cases {
        verify(400, &(start + &flood(unit, LARGE)))
            .code(2)
            .stderr_eq(format!("error: [..]{cause}[..]\n"));
    }
}

#[test]
fn a_flood_of_errors_within_one_token_is_one_broken_puzzle() {
    let text = format!("{PUZZLE}# {}\n{PUZZLE}", flood("\u{1}", 2_000_000));
    verify(100, &text).code(2).stdout_eq("...\n[..]: 1 proved, 1 invalid\n");
}
