//! `verify`, `generate` and `export`, run as a user runs them.

use std::fs;

use crate::common::{connect4, json_lines, shared_data, stdout};
use snapbox::{IntoData, str};

pub const TRUE: &str = "[[puzzle]]\nname = 'Trap'\nmoves = 'dgca'\nclaim = 'wins in 2'\n";
pub const FALSE: &str = "[[puzzle]]\nmoves = 'ddcc'\nclaim = 'wins in 2'\nkey = 'b'\n";
pub const HARD: &str = "[[puzzle]]\nmoves = 'geeeccbfcdcff'\nclaim = 'draws'\nbudget = 10\n";

#[test]
fn verify_reports_each_failure_and_a_tally() {
    connect4(&["verify", "-"], [TRUE, FALSE].concat()).code(1).stderr_eq("").stdout_eq(str![[r#"
"puzzle 2" (<stdin>:8:7) is refuted: `key` says b, but the keys are b and e

⚪⚪⚪⚪⚪⚪⚪
⚪⚪⚪⚪⚪⚪⚪
⚪⚪⚪⚪⚪⚪⚪
⚪⚪⚪⚪⚪⚪⚪
⚪⚪🔴🔴⚪⚪⚪
⚪⚪🟡🟡⚪⚪⚪
a b c d e f g
Yellow plays next

yellow also wins in 2 with e

what is true:
    claim = "wins in 2"
    key = "be"

<stdin>: 1 proved, 1 refuted

"#]]);
}

#[test]
fn verify_gives_a_line_of_json_for_each_puzzle() {
    connect4(&["verify", "--json", "-"], [TRUE, FALSE, HARD, "[[puzzle]]"].concat())
        .code(1)
        .stdout_eq(
            str![[r#"
{"name":"Trap","verdict":"proved","key":"e","line":"ebf","file":"<stdin>","line_number":1,"column_number":1}
{"name":"puzzle 2","verdict":"refuted","reason":"`key` says b, but the keys are b and e\nyellow also wins in 2 with e","correction":{"claim":"wins in 2","key":"be"},"file":"<stdin>","line_number":8,"column_number":7}
{"name":"puzzle 3","verdict":"undecided","reason":"the budget of 10 nodes ran out: raise this puzzle's `budget`, to 1000 for instance","file":"<stdin>","line_number":9,"column_number":1}
{"name":"puzzle 4","verdict":"invalid","reason":"there is no position: give `moves` or `board`","file":"<stdin>","line_number":13,"column_number":1}

"#]]
            .raw(),
        );
}

#[test]
fn the_exit_status_is_that_of_the_gravest_failure() {
    let cases =
        [(TRUE, 0), (HARD, 3), (&[HARD, FALSE].concat(), 1), ("", 2), ("[[puzzle]]\n= 1", 2)];
    for (text, code) in cases {
        connect4(&["verify", "-"], text).code(code);
    }
    connect4(&["verify", "--budget", "100_000_000", "-"], HARD).success();
    connect4(&["verify", "nowhere", "-"], TRUE).code(2).stdout_eq("<stdin>: 1 proved\n");
}

#[test]
fn verify_warns_of_duplicates_across_files() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, TRUE.replace("dgca", "daeg")).unwrap();
    connect4(&["verify", "-", file.path().to_str().unwrap()], TRUE).success().stderr_eq(
        "warning: \"Trap\" ([..]:1) is a duplicate of \"Trap\" (<stdin>:1), mirrored or with the colours swapped\n",
    );
    connect4(&["verify", "puzzles.toml"], "").success().stderr_eq("");
}

#[test]
fn verify_refutes_a_false_condition_that_has_slipped_into_meta() {
    let text =
        "[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins in 2'\n[puzzle.meta]\nby = 'me'\nkey = 'a'";
    connect4(&["verify", "-"], text)
        .code(1)
        .stdout_eq("[..] is refuted: `key` says a[..]\n...")
        .stderr_eq("");
}

#[test]
#[ignore = "needs the outside test data"]
fn the_outside_puzzles_get_their_verdicts() {
    let folder = shared_data("puzzles");
    let verify = |name| connect4(&["verify", "--json", "-"], fs::read(folder.join(name)).unwrap());
    verify("tactics.toml").success();
    verify("mixed.toml").success();

    let verdicts = |text: &str| {
        Vec::from_iter(
            json_lines(text).iter().map(|line| [line["name"].clone(), line["verdict"].clone()]),
        )
    };
    let expected = fs::read_to_string(folder.join("flawed.jsonl")).unwrap();
    assert_eq!(verdicts(&stdout(&verify("flawed.toml").code(1))), verdicts(&expected));
}

#[test]
fn export_warns_as_verify_does_and_a_strict_file_fails() {
    let twins = TRUE.to_owned() + &TRUE.replace("name = 'Trap'\n", "").repeat(30);
    for args in [&["verify", "-"][..], &["export", "-", "--to", "json"]] {
        let expected = "warning: [..] is a duplicate of \"Trap\" (<stdin>:1)\n".repeat(10)
            + "warning: there are 20 more warnings of this kind\n";
        connect4(args, &twins).success().stderr_eq(expected);
        connect4(args, format!("strict = true\n{twins}")).code(1);
    }
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_steer_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a\u{1b}]0;b\u{7}\u{202e}\n.toml");
    let name = path.to_str().unwrap();
    let commands: [&[&str]; 6] = [
        &["verify"],
        &["import"],
        &["rate"],
        &["solve", "--batch"],
        &["status", "--file"],
        &["status"],
    ];
    for contents in [None, Some(""), Some("?"), Some(FALSE), Some(&TRUE.repeat(2))] {
        contents.inspect(|contents| fs::write(&path, contents).unwrap());
        for command in commands {
            let run = snapbox::cmd::Command::new(snapbox::cmd::cargo_bin!("connect4"));
            let output = run.args(command).arg(name).env("CLICOLOR_FORCE", "1").output().unwrap();
            let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            let is_steered = text.contains(['\u{7}', '\u{202e}']) || text.contains("\u{1b}]");
            assert!(!is_steered, "{command:?}: {text:?}");
        }
    }
}
