//! Puzzle files and JSON exports that a release wrote or accepted, from `tests/promises`.

use std::fs;

use serde_json::Value;

use crate::common::{connect4, stdout};

fn read_stored_file(name: &str) -> String {
    fs::read_to_string(format!("../tests/promises/{name}")).unwrap()
}

/// The members of each puzzle in the JSON `export` that its author determines.
fn parse_export(export: &str) -> Vec<Vec<Value>> {
    let names = "name size board turn claim key unique only-move no-duals composed meta";
    let select_members =
        |puzzle: &Value| names.split(' ').map(|name| puzzle[name].clone()).collect();
    let export: Value = serde_json::from_str(export).unwrap();
    export["puzzles"].as_array().unwrap().iter().map(select_members).collect()
}

fn export_puzzles(puzzle_file: &str) -> Vec<Vec<Value>> {
    parse_export(&stdout(&connect4(&["export", "-", "--to", "json"], puzzle_file).success()))
}

#[test]
fn stored_boards_give_the_positions_that_the_release_exported() {
    let expected = parse_export(&read_stored_file("boards.json"));
    assert_eq!(export_puzzles(&read_stored_file("boards.toml")), expected);
}

#[test]
fn stored_exports_import_without_loss() {
    for export in ["boards.json", "format1.json"].map(read_stored_file) {
        let imported = stdout(&connect4(&["import", "-"], &export).success());
        assert_eq!(export_puzzles(&imported), parse_export(&export));
    }
}
