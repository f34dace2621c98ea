//! `verify --fix` and `rate --write`, which rewrite a puzzle file.

use std::fs;

use snapbox::cmd::OutputAssert;

use crate::common::connect4;

const FIX: [&str; 2] = ["verify", "--fix"];
const WRITE: [&str; 2] = ["rate", "--write"];
const TRAP: &str = "[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins in 2'";

/// Runs a command on a file of `text`, and gives what the file then holds.
fn rewrite(command: [&str; 2], text: &str) -> (OutputAssert, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let run = connect4(&[command[0], command[1], file.path().to_str().unwrap()], "");
    (run, fs::read_to_string(&file).unwrap())
}

#[test]
fn fix_mends_a_number_a_key_and_a_line_and_nothing_else() {
    let wrong = "\u{feff}# My book\r\n[[puzzle]]  # first\r\nmoves = 'ddcc'\r\n  claim   = \"wins in 3\" # sure\r\n\
                 key = 'b'\r\n\r\n[[puzzle]]\r\nmoves = 'dgca'\r\nclaim = 'Win in 2'\r\n\
                 key = 'E1'\r\nline = 'eba'\r\nmeta.claim = 'mine'\r\n[[puzzle]]\r\nclaim = 'wins'\r\n";
    let (run, text) = rewrite(FIX, wrong);
    run.code(1).stdout_eq(
        "fixed \"puzzle 1\" ([..]:2), claim: \"wins in 3\" is now \"wins in 2\"\n\
         fixed \"puzzle 1\" ([..]:2), key: 'b' is now 'be'\n\
         fixed \"puzzle 2\" ([..]:7), line: 'eba' is now 'ebf'\n\
         \"puzzle 3\" ([..]) is invalid: [..]\n\n[..]: 2 proved, 1 invalid\n",
    );
    assert_eq!(text, wrong.replace("in 3", "in 2").replace("'b'", "'be'").replace("eba", "ebf"));

    let broken = format!("{wrong}oops\n");
    let (run, text) = rewrite(FIX, &broken);
    run.code(2);
    assert_eq!(text, broken);
    connect4(&["verify", "--fix", "-"], wrong).code(2);
}

#[test]
fn fix_edits_a_list_of_puzzles_that_spans_several_sections() {
    let make_file = |key| {
        let item =
            format!("  # Note\n\n  {{ moves = 'dgca', claim = 'wins in 2', key = '{key}' }},");
        format!("puzzle = [\n{}\n]\nbudget = 1000\n", item.repeat(1500))
    };
    let (run, text) = rewrite(FIX, &make_file("ab"));
    run.success();
    assert!(text == make_file("e"));
}

#[test]
fn fix_keeps_the_outcome_and_every_condition() {
    for puzzle in [
        "moves = 'dgcae'\nclaim = 'wins in 2'",
        "moves = 'dgca'\nclaim = 'draws'",
        "moves = 'dgca'\nclaim = 'loses in 3'",
        "moves = 'ddcc'\nclaim = 'wins in 3'\nkey = 'b'\nunique = true",
        "moves = 'ddcc'\nclaim = 'wins in 3'\nkey = 'b'\nmeta.unique = true",
    ] {
        let file = format!("[[puzzle]]\n{puzzle}\n");
        let (run, text) = rewrite(FIX, &file);
        run.code(1).stdout_eq("...\n[..]: 1 refuted\n");
        assert_eq!(text, file);
    }
}

#[test]
fn fix_mends_a_key_that_has_slipped_under_meta() {
    let file = |key| format!("{TRAP}\n[puzzle.meta]\nkey = '{key}'\nline = 'Central'\n");
    let (run, text) = rewrite(FIX, &file('a'));
    run.success();
    assert_eq!(text, file('e'));
}

#[test]
fn a_new_claim_gets_a_new_rating() {
    let stale = "[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins in 7'\n\
                 [puzzle.meta]\nDifficulty = 5\nthemes = 'zugzwang'\n";
    let (run, text) = rewrite(FIX, stale);
    run.success();
    let renewed = stale.replace('7', "2").replace('5', "1");
    assert_eq!(text, renewed.replace("zugzwang", "forcing, double-threat"));
}

#[test]
fn ratings_are_written_in_the_style_of_the_file() {
    let (level, themes) = ("difficulty = 1", "themes = \"forcing, double-threat\"");
    for (meta, written) in [
        (" # sure", format!(" # sure\n[puzzle.meta]\n{level}\n{themes}")),
        ("\n[puzzle.meta] # mine", format!("\n[puzzle.meta] # mine\n{level}\n{themes}")),
        ("\n[puzzle.meta]\ndifficulty = 4 # ?", format!("\n[puzzle.meta]\n{level} # ?\n{themes}")),
        ("\nmeta.by = 'me'", format!("\nmeta.by = 'me'\nmeta.{level}\nmeta.{themes}")),
        ("\nmeta = { by = 'me' }", format!("\nmeta = {{ by = 'me', {level}, {themes} }}")),
        ("\nmeta = {}", format!("\nmeta = {{{level}, {themes}}}")),
    ] {
        let file = |meta: &str| {
            let untrue = "# Next\n[[puzzle]]\nmoves = 'd'\nclaim = 'wins in 1'\n";
            format!("{TRAP}{meta}\n\n{untrue}").replace('\n', "\r\n")
        };
        let (run, text) = rewrite(WRITE, &file(meta));
        run.code(1);
        assert_eq!(text, file(&written));
        assert_eq!(rewrite(WRITE, &text).1, text);
    }
    connect4(&["rate", "--write", "-"], TRAP).code(2);
}

#[test]
fn fix_corrects_aliases_under_meta() {
    let file =
        |key, moves| format!("{TRAP}\n[puzzle.meta]\nSolution = '{key}'\nwins-in = {moves}\n");
    let (run, text) = rewrite(FIX, &file('a', 5));
    run.success();
    assert_eq!(text, file('e', 2));
}

#[test]
fn rewriting_keeps_custom_theme_names() {
    for (existing, expected) in [
        ("'club night'", "'club night, forcing, double-threat'"),
        (r#""Zugzwang, Ann's""#, r#""Ann's, forcing, double-threat""#),
        (r#"'"A"'"#, r#"'"A", forcing, double-threat'"#),
    ] {
        let file = |themes| format!("{TRAP}\n[puzzle.meta]\ndifficulty = 1\nthemes = {themes}\n");
        assert_eq!(rewrite(WRITE, &file(existing)).1, file(expected));
        assert_eq!(rewrite(FIX, &file(existing).replace("in 2", "in 3")).1, file(expected));
    }
}
