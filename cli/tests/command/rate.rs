//! `rate`.

use serde_json::json;

use crate::common::{connect4, json_lines, stdout};

const TRAP: &str = "[[puzzle]]\nname = 'Trap'\nmoves = 'dgca'\nclaim = 'wins in 2'\n";

#[test]
fn each_puzzle_has_a_line_and_only_a_proved_one_has_a_rating() {
    let file = format!("[[puzzle]]\nname = 'Untrue'\nmoves = 'd'\nclaim = 'wins in 1'\n{TRAP}");
    let run = connect4(&["rate", "-", "--json"], &file).code(1);
    let themes = ["forcing", "double-threat"];
    assert_eq!(
        json_lines(&stdout(&run)),
        [
            json!({"name": "Untrue", "difficulty": null, "themes": [], "complete": false}),
            json!({"name": "Trap", "difficulty": 1, "themes": themes, "complete": true}),
        ]
    );
    connect4(&["rate", "-"], &file)
        .stdout_eq("Untrue: not proved, so not rated\nTrap: difficulty 1; forcing, double-threat\n")
        .stderr_eq("error: \"Untrue\" (<stdin>:4:9) is refuted[..]\n...");
}

#[test]
fn a_search_that_is_out_of_reach_is_named() {
    // The book proves the claim, but does not reach to the end of its line.
    connect4(&["rate", "-", "--budget", "1000"], "[[puzzle]]\nmoves = ''\nclaim = 'wins'")
        .code(3)
        .stdout_eq("puzzle 1: difficulty [..]; quiet\n")
        .stderr_eq("warning: [..]: a search ran out of budget, so themes may be missing\n...");
}
