//! `prove` and `verify --proofs`, run as a user runs them.

use std::fs;

use crate::common::{connect4, json_lines, shared_data, stdout};
use crate::puzzles::{FALSE, HARD, TRUE};
use crate::sandbox::Sandbox;

fn create_book(puzzles: &str) -> Sandbox {
    Sandbox::new(&[("puzzles.toml", puzzles)])
}

const PROVE: &str = "prove puzzles.toml";
const VERIFY: &str = "verify --proofs puzzles.proofs puzzles.toml";

#[test]
fn prove_keeps_certificates_on_syntax_error() {
    let book = create_book(TRUE);
    book.run(PROVE).success();
    let proofs = book.read("puzzles.proofs");
    book.write("puzzles.toml", format!("{TRUE}\n[puzzle]\n"));
    let run = book.run(PROVE).code(2);
    assert!(stdout(&run).contains("duplicate key `puzzle`: each puzzle starts with"));
    assert_eq!(book.read("puzzles.proofs"), proofs);
}

#[test]
fn only_prune_removes_a_certificate() {
    let book = create_book(TRUE);
    book.write("other.toml", FALSE.replace("'b'", "'be'"));
    book.run(PROVE).success();
    let alone = book.read("puzzles.proofs");
    book.run("prove other.toml -o puzzles.proofs")
        .success()
        .stdout_eq("...\npuzzles.proofs: 1 unused certificate kept [..]\n");
    let shared = book.read("puzzles.proofs");
    book.run(&format!("{VERIFY} other.toml")).success();
    book.run("prove puzzles.toml other.toml --prune").code(2);
    book.run("prove puzzles.toml other.toml --prune -o puzzles.proofs").success();
    assert_eq!(book.read("puzzles.proofs"), shared);

    book.write("slip.toml", TRUE.replace("claim", "clam"));
    book.run("prove slip.toml --prune -o puzzles.proofs").code(1).stdout_eq(
        "...\npuzzles.proofs: 2 unused certificates kept, since a puzzle cannot be read\n",
    );
    assert_eq!(book.read("puzzles.proofs"), shared);

    book.run("prove puzzles.toml --prune")
        .success()
        .stdout_eq("...\npuzzles.proofs: 1 unused certificate removed\n");
    assert_eq!(book.read("puzzles.proofs"), alone);
}

#[test]
fn false_puzzle_without_a_certificate_gets_its_refutation() {
    let book = create_book(&[TRUE, FALSE, HARD].concat());
    let expected = "\"Trap\" (puzzles.toml:1:1) is undecided: a search finds it true, but [..]\n...\n\
                    \"puzzle 2\" (puzzles.toml:8:7) is refuted: `key` says b[..]\n...\n\
                    \"puzzle 3\" (puzzles.toml:9:1) is undecided: its certificate is missing[..]\n...";
    book.run(VERIFY).code(2).stdout_eq(expected);
    book.write("puzzles.proofs", "connect4 proofs, format 1\n");
    book.run(VERIFY).code(1).stdout_eq(expected);
}

#[test]
fn an_edited_puzzle_is_undecided_until_it_is_proved_again() {
    let book = create_book(TRUE);
    book.run(VERIFY)
        .code(2)
        .stderr_eq("error: cannot read puzzles.proofs: [..]\n...\n[..]run `connect4 prove`[..]\n");
    book.run(PROVE)
        .success()
        .stdout_eq("puzzles.toml: 1 proved\npuzzles.proofs: written, 53 bytes\n");
    book.run(VERIFY).success().stdout_eq("puzzles.toml: 1 proved\n");

    book.write("puzzles.toml", format!("{TRUE}unique = true"));
    let report = stdout(&book.run(VERIFY).code(3));
    assert!(report.starts_with("\"Trap\" (puzzles.toml:1:1) is undecided"), "{report}");
    assert!(report.contains("run `connect4 prove`"), "{report}");
    book.run("prove puzzles.toml --prune")
        .success()
        .stdout_eq("puzzles.toml: 1 proved\npuzzles.proofs: written, 53 bytes\n[..] removed\n");
    assert_eq!(
        stdout(&book.run(&format!("{VERIFY} --json"))),
        stdout(&book.run("verify puzzles.toml --json"))
    );
}

#[test]
fn a_certificate_that_holds_is_kept_without_a_search() {
    let other = FALSE.replace("'b'", "'be'");
    let book = create_book(&[TRUE, &other].concat());
    book.run(PROVE).success();
    let before = book.read("puzzles.proofs");
    book.write("puzzles.toml", format!("{other}{}meta.level = 1", TRUE.replace("Trap", "Snare")));
    book.run("prove puzzles.toml --budget 1")
        .success()
        .stdout_eq("...\npuzzles.proofs: up to date, [..]\n");
    assert_eq!(book.read("puzzles.proofs"), before);
}

#[test]
fn prove_reports_as_verify_does_and_certifies_the_rest() {
    let book = create_book(&[TRUE, FALSE, HARD].concat());
    let verified = stdout(&book.run("verify puzzles.toml").code(1));
    assert!(stdout(&book.run(PROVE).code(1)).starts_with(&verified));
    let verdicts = json_lines(&stdout(&book.run(&format!("{VERIFY} --json")).code(1)));
    let verdicts: Vec<_> = verdicts.iter().map(|line| &line["verdict"]).collect();
    assert_eq!(verdicts, ["proved", "refuted", "undecided"]);
}

#[test]
fn prove_repairs_its_own_file_and_replaces_no_other() {
    let book = create_book(TRUE);
    book.write("puzzles.proofs", "<<<<<<< HEAD");
    book.run(PROVE).success();
    book.run(VERIFY).success();

    book.write("notes.txt", "mine");
    book.write("new.proofs", "connect4 proofs, format 2\n");
    for (name, why) in [
        ("notes.txt", "not a proofs file"),
        ("puzzles.toml", "the puzzle file"),
        ("new.proofs", "update connect4"),
    ] {
        let before = book.read(name);
        book.run(&format!("{PROVE} --output {name}"))
            .code(2)
            .stderr_eq(format!("[..]{why}\n...\n"));
        assert_eq!(book.read(name), before);
    }
    connect4(&["prove", "-"], "").code(2).stderr_eq("...\n  --output <PATH>\n...\n");
}

#[test]
#[ignore = "needs the outside test data"]
fn the_outside_puzzles_are_certified() {
    for (name, count) in [("tactics", 1000), ("mixed", 300), ("deep", 50)] {
        let book =
            create_book(&fs::read_to_string(shared_data(&format!("puzzles/{name}.toml"))).unwrap());
        book.run(PROVE).success();
        book.run(VERIFY).success().stdout_eq(format!("puzzles.toml: {count} proved\n"));
    }
}
