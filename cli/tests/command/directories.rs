//! The commands on a directory of puzzle files.

use std::fs;

use serde_json::Value;

use crate::common::{json_lines, stdout};
use crate::sandbox::{Sandbox, make_puzzle};

fn create_directory() -> Sandbox {
    Sandbox::new(&[
        ("puzzles/z.toml", &make_puzzle("Z", 0)),
        ("puzzles/b/deep/c.TOML", &make_puzzle("C", 1).replace("name = 'C'\n", "")),
        ("puzzles/.a.v2.toml", &make_puzzle("A", 2)),
        ("puzzles/README.md", "Not a puzzle file."),
    ])
}

fn get_names<'a>(puzzles: impl IntoIterator<Item = &'a Value>) -> Vec<&'a str> {
    puzzles.into_iter().map(|puzzle| puzzle["name"].as_str().unwrap()).collect()
}

#[test]
fn each_command_reads_every_toml_file_in_order_of_path() {
    let (sandbox, expected) = (create_directory(), ["A", "puzzle 1 of b/deep/c", "Z"]);
    sandbox.run("verify puzzles").success().stdout_eq("puzzles: 3 proved\n").stderr_eq("");
    for command in ["verify", "prove", "rate"] {
        let lines =
            json_lines(&stdout(&sandbox.run(&format!("{command} puzzles --json")).success()));
        assert_eq!(get_names(&lines), expected, "{command}");
    }
    let export = stdout(&sandbox.run("export puzzles --to json").success());
    let export: Value = serde_json::from_str(&export).unwrap();
    assert_eq!(get_names(export["puzzles"].as_array().unwrap()), expected);
}

#[test]
fn prove_writes_a_proofs_file_beside_each_file() {
    let sandbox = create_directory();
    sandbox.run("verify puzzles --proofs puzzles").code(3).stdout_eq("...\npuzzles: 3 undecided\n");
    sandbox.run("prove puzzles").success().stdout_eq("...\nproofs files: 3 written, 0 up [..]\n");
    assert_eq!(sandbox.list_directory("puzzles/b/deep"), ["c.TOML", "c.proofs"]);
    assert!(sandbox.join("puzzles/.a.v2.proofs").is_file());
    sandbox.run("verify puzzles --proofs puzzles").success();
    sandbox.run("verify puzzles/z.toml --proofs puzzles/z.proofs").success();
    sandbox.run("verify puzzles/z.toml --proofs puzzles").success();
    sandbox
        .run("verify puzzles --proofs puzzles/b")
        .code(2)
        .stderr_eq("[..]does not contain[..]\n...");

    sandbox.write("puzzles/z.toml", make_puzzle("Z", 0) + "unique = true");
    sandbox.run("prove puzzles --prune").success().stdout_eq(
        "...\nproofs files: 1 written, 2 up to date, [..]\n[..]z.proofs: 1 unused certificate removed\n",
    );

    sandbox.run("prove puzzles --output all.proofs").success();
    sandbox.run("verify puzzles --proofs all.proofs").success();
}

#[test]
fn certificate_beside_another_file_does_not_count() {
    let sandbox = create_directory();
    sandbox.run("prove puzzles").success();
    fs::rename(sandbox.join("puzzles/z.toml"), sandbox.join("puzzles/y.toml")).unwrap();
    sandbox.run("verify puzzles --proofs puzzles").code(3);
}

#[test]
fn repeated_name_is_invalid_across_files() {
    let sandbox = create_directory();
    sandbox.write("puzzles/z.toml", make_puzzle("A", 0));
    sandbox.run("verify puzzles").code(1).stdout_eq(
        "\"A\" (puzzles/z.toml:2:8) is invalid: the puzzle on line 1 of .a.v2.toml has the same name\n\n\
         puzzles: 2 proved, 1 invalid\n",
    );
    sandbox.run("export puzzles --to json").code(1).stdout_eq("");
}

#[test]
fn repeated_position_is_a_warning_unless_either_file_is_strict() {
    let run = |first_head: &str, second_head: &str| {
        let first = format!("{first_head}\n{}", make_puzzle("A", 0));
        let second = format!("{second_head}\n{}", make_puzzle("B", 0));
        Sandbox::new(&[("p/a.toml", &first), ("p/b.toml", &second)]).run("verify p")
    };
    run("", "")
        .success()
        .stderr_eq("warning: \"B\" (p/b.toml:2) is a duplicate of \"A\" (p/a.toml:2)\n");
    for failed in [run("strict = true", ""), run("", "strict = true")] {
        failed.code(1).stdout_eq(
            "\"B\" (p/b.toml:4:9) is invalid: it is a duplicate of \"A\", on line 2 of a.toml\n...",
        );
    }
}

#[test]
fn unreadable_file_fails_the_run_and_hides_no_other() {
    let sandbox = create_directory();
    sandbox.run("prove puzzles --output all.proofs").success();
    let proofs = sandbox.read("all.proofs");
    sandbox.write("puzzles/z.toml", "format = 2");
    sandbox
        .run("verify puzzles")
        .code(2)
        .stdout_eq("puzzles: 2 proved, 1 file error\n")
        .stderr_eq("error: puzzles/z.toml:1:1: the file is in format 2[..]\n");
    sandbox.run("export puzzles --to json").code(2).stdout_eq("");
    sandbox.run("rate puzzles").code(2);
    sandbox.run("prove puzzles --output all.proofs --prune").code(2);
    assert_eq!(sandbox.read("all.proofs"), proofs);
}

#[test]
fn directory_without_puzzles_is_an_error() {
    let sandbox = Sandbox::new(&[("empty/notes.txt", ""), ("broken/a.toml", "")]);
    for command in ["verify", "prove", "rate", "export --to json"] {
        sandbox
            .run(&format!("{command} empty"))
            .code(2)
            .stderr_eq("error: empty: there is no [..]\n");
        sandbox.run(&format!("{command} broken")).code(2);
    }
}

#[test]
fn fix_and_write_rewrite_only_the_files_that_need_it() {
    let sandbox = create_directory();
    sandbox.write("puzzles/z.toml", make_puzzle("Z", 0).replace("in 2", "in 3"));
    sandbox
        .run("verify puzzles --fix")
        .success()
        .stdout_eq("fixed \"Z\" [..]\npuzzles: 3 proved\n");
    assert_eq!(sandbox.read_text("puzzles/z.toml"), make_puzzle("Z", 0));

    sandbox.write("puzzles/b/false.toml", "[[puzzle]]\nmoves = 'd'\nclaim = 'wins in 1'");
    sandbox.run("rate puzzles --write").code(1);
    assert!(sandbox.read_text("puzzles/z.toml").contains("difficulty = 1"));
    assert!(!sandbox.read_text("puzzles/b/false.toml").contains("difficulty"));
}

#[test]
#[cfg(unix)]
fn symbolic_links_are_followed_and_never_skipped_silently() {
    use std::os::unix::fs::symlink;

    let sandbox =
        Sandbox::new(&[("p/a.toml", &make_puzzle("A", 0)), ("q/b.toml", &make_puzzle("B", 1))]);
    for (target, link) in [("../q", "p/linked"), ("../p", "q/cycle"), ("me@host.1", "p/.#a.toml")] {
        symlink(target, sandbox.join(link)).unwrap();
    }
    sandbox.run("verify p").success().stdout_eq("p: 2 proved\n");

    symlink("missing.toml", sandbox.join("p/c.toml")).unwrap();
    sandbox.run("verify p").code(2).stderr_eq("error: p: cannot read c.toml: [..]\n");
    fs::remove_file(sandbox.join("p/c.toml")).unwrap();
    snapbox::cmd::Command::new("mkfifo").arg(sandbox.join("p/c.toml")).assert().success();
    sandbox.run("verify p").code(2).stderr_eq("error: p: c.toml is not a regular file\n");
}
