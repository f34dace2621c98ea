//! `strategy`, run as a user runs it.

use std::fs;

use connect4::solver::{Outcome, StrategyFile};
use connect4::{Colour, Position};
use snapbox::cmd::OutputAssert;

use crate::common::{connect4, json_lines, stdout};

/// Runs the command where the output file has the text `old`, and returns that file's new text.
fn run_strategy(args: &[&str]) -> (OutputAssert, String) {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("proof.txt");
    fs::write(&path, "old").unwrap();
    let run = connect4(&[&["strategy", "--output", path.to_str().unwrap()], args].concat(), "");
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
    (run, fs::read_to_string(path).unwrap())
}

/// The result of the empty 4×4 board is John Tromp's.
#[test]
fn strategy_writes_start_and_result() {
    for (args, word, expected, start) in [
        (&["dgca"][..], "wins", Outcome::Win, "/r.yy..r\nturn yellow\n"),
        (&["dadada"], "wins", Outcome::Win, "/r..y...\nturn yellow\n"),
        (&["dgcae"], "loses", Outcome::Loss, "/r.yyy.r\nturn red\n"),
        (&["", "--size", "4x4", "--first", "red"], "draws", Outcome::Draw, "/....\nturn red\n"),
    ] {
        let (run, text) = run_strategy(&[args, &["--json"]].concat());
        let summary = json_lines(&stdout(&run.success().stderr_eq(""))).remove(0);
        let file: StrategyFile = text.parse().unwrap();
        assert!(text.contains(start), "{text}");
        assert_eq!((file.outcome(), summary["outcome"].as_str()), (Some(expected), Some(word)));
        assert_eq!(summary["moves"], file.move_count());
        assert_eq!(summary["lemmas"], file.lemma_count());
    }
}

#[test]
fn strategy_writes_same_bytes_on_any_thread_count() {
    let texts = ["1", "2", "5"].map(|thread_count| {
        let (run, text) = run_strategy(&["", "--size", "5x4", "--threads", thread_count]);
        run.success();
        text
    });
    assert!(texts[0].len() > 1000 && texts[0] == texts[1] && texts[0] == texts[2]);
}

#[test]
fn strategy_with_more_effort_writes_smaller_proof() {
    let [draft, optimised] = ["0", "3"].map(|effort| {
        let (_, text) = run_strategy(&["", "--size", "5x4", "--effort", effort]);
        text.parse::<StrategyFile>().unwrap().move_count()
    });
    assert!(optimised < draft, "{optimised} moves, against {draft}");
}

#[test]
fn strategy_keeps_old_file_on_failure() {
    for (args, code, message) in [
        (&["", "--size", "6x5", "--budget", "1000"][..], 3, "ran out of its budget"),
        (&["", "--size", "6x5", "--memory", "100K"], 3, "not enough memory"),
        (&["dadadad"], 1, "the game is over"),
        (&["", "--improve", "../tests/promises/6x4-second-wins.txt"], 1, "does not prove"),
        (&["", "--improve", "Cargo.toml"], 2, "Cargo.toml: line 1: expected `size`"),
        (&["dz"], 2, "`z`"),
    ] {
        let (run, text) = run_strategy(args);
        let stderr = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
        assert!(stderr.contains(message), "{stderr}");
        run.code(code).stdout_eq("");
        assert_eq!(text, "old");
    }
}

/// The search of this board would take minutes to run out of its budget.
#[test]
fn strategy_rejects_bad_output_path_before_search() {
    for (path, cause) in [
        ("missing/proof.txt", "does not exist"),
        ("src", "it is a directory"),
        ("-", "standard output"),
    ] {
        connect4(&["strategy", "", "--size", "10x10", "--output", path], "")
            .code(2)
            .stderr_eq(format!("error: cannot write {path}: [..]{cause}\n"));
    }
}

#[test]
fn strategy_improves_released_file_and_adds_its_start() {
    let path = "../tests/promises/6x4-second-wins.txt";
    let old: StrategyFile = fs::read_to_string(path).unwrap().parse().unwrap();
    let (run, text) = run_strategy(&["", "--size", "6x4", "--improve", path, "--effort", "0"]);
    run.success();
    let new: StrategyFile = text.parse().unwrap();
    assert_eq!(new.start(), Some(Position::new("6x4".parse().unwrap(), Colour::Yellow)));
    assert_eq!(new.into_proofs(), old.into_proofs());
}
