//! The model-made notations in `tests/data`, and the outside boards in `../shared/data`.

use std::{fs, path::Path};

use crate::common::{connect4, json_lines, shared_data, stdout};
use serde_json::Value;

fn load_cases(path: impl AsRef<Path>) -> Vec<Value> {
    let cases = json_lines(&fs::read_to_string(path).unwrap());
    assert!(!cases.is_empty());
    cases
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

fn answer(command: &str, flags: &[&str], text: &str) -> Value {
    let run = connect4(&[&[command, "--json"], flags].concat(), text);
    serde_json::from_str(&stdout(&run)).expect(text)
}

#[test]
fn every_spelling_gives_its_board() {
    for case in load_cases("tests/data/notations.jsonl") {
        let found = answer("status", &strings(&case["flags"]), case["text"].as_str().unwrap());
        assert_eq!(
            [&found["board"], &found["status"]],
            [&case["board"], &case["status"]],
            "{case}"
        );
    }
}

#[test]
#[ignore = "needs the outside test data"]
fn every_board_gives_its_status_and_validity() {
    for case in load_cases(shared_data("boards.jsonl")) {
        let (flags, text) =
            (["--first", case["first"].as_str().unwrap()], strings(&case["board"]).join("\n"));
        assert_eq!(answer("validate", &flags, &text)["valid"], case["valid"], "{case}");
        if let Some(status) = case.get("status") {
            assert_eq!(&answer("status", &flags, &text)["status"], status, "{case}");
        }
    }
}

#[test]
fn every_pasted_text_is_read_or_gets_a_message() {
    for case in load_cases("tests/data/pasted.jsonl") {
        let flags = strings(&case["flags"]);
        let run = |flags: &[&str]| {
            let run =
                connect4(&[&["status", "--json"], flags].concat(), case["text"].as_str().unwrap());
            let found: Value = serde_json::from_str(&stdout(&run)).unwrap_or_default();
            let is_right = ["board", "status"].iter().all(|key| found[key] == case[key]);
            let message = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
            let is_refused = run.get_output().status.code() == Some(2) && !message.is_empty();
            assert!(is_right || is_refused, "{case}");
            (is_right, message)
        };
        let (is_right, message) = run(&flags);
        if case["expect"] == "read" {
            assert_eq!((is_right, message.as_str()), (true, ""), "{case}");
        }
        if let Some(at) = flags.iter().position(|&flag| flag == "--symbols") {
            let (_, message) = run(&[&flags[..at], &flags[at + 2..]].concat());
            assert!(message.contains("`--symbols "), "{case}");
        }
    }
}
