//! `--message-format`.

use snapbox::IntoData;

use crate::common::{json_lines, stdout};
use crate::sandbox::{Sandbox, make_puzzle};

const REFUTATION: &str = "\"B\" is refuted: `key` says b, but the keys are b and e";

fn create_directory() -> Sandbox {
    Sandbox::new(&[
        ("p/a.toml", &make_puzzle("A", 0).repeat(2).replacen("'A'", "'First'", 1)),
        ("p/b.toml", &(make_puzzle("B", 1) + "  key = 'b'\n")),
    ])
}

#[test]
fn short_format_prints_one_line_for_each_problem() {
    let sandbox = create_directory();
    sandbox.write("p/c.toml", "\n  colour = 1");
    for command in ["verify", "prove"] {
        sandbox.run(&format!("{command} p --message-format short")).code(2).stdout_eq(format!(
            "p/c.toml:2:3: error: there is no key `colour`[..]\n\
             p/b.toml:5:9: error: {REFUTATION}; yellow also wins in 2 with e\n\
             p/a.toml:5:1: warning: \"A\" is a duplicate of \"First\" (p/a.toml:1)\n"
        ));
    }
    sandbox
        .run("verify none.toml --message-format short")
        .code(2)
        .stdout_eq("none.toml:1:1: error: cannot read none.toml: [..]\n");
}

#[test]
fn github_format_prints_the_whole_report_as_one_annotation() {
    let sandbox = create_directory();
    let error =
        format!("::error file=p/b.toml,line=5,col=9::{REFUTATION}%0A%0A⚪[..]key = \"be\"\n");
    let warning = "::warning file=p/a.toml,line=5,col=1::\"A\" is a duplicate of [..]\n";
    sandbox
        .run("verify p --message-format github")
        .code(1)
        .stdout_eq(format!("{error}{warning}"))
        .stderr_eq("p: 2 proved, 1 refuted\n");
    sandbox.run("rate p --message-format github").code(1).stdout_eq(format!("{warning}{error}..."));
}

#[test]
fn messages_never_corrupt_json_or_an_export() {
    let sandbox = create_directory();
    let run = sandbox.run("verify p --json --message-format github").code(1);
    assert_eq!(json_lines(&stdout(&run)).len(), 3);
    run.stderr_eq("::error file=p/b.toml,[..]\n::warning [..]\n");
    let run = sandbox.run("export p/a.toml --to json --message-format short").success();
    serde_json::from_str::<serde_json::Value>(&stdout(&run)).unwrap();
    run.stderr_eq("p/a.toml:5:1: warning: [..]\n");
}

#[test]
fn every_warning_is_printed() {
    let sandbox =
        Sandbox::new(&[("a.toml", &"[[puzzle]]\nmoves = ''\nclaim = 'wins'\n".repeat(30))]);
    assert_eq!(stdout(&sandbox.run("verify a.toml --message-format short")).lines().count(), 29);
}

#[test]
#[cfg(unix)]
fn text_in_an_annotation_stays_text() {
    let path = "::notice,a%0A\n.toml";
    let text =
        "[[puzzle]]\nname = \"::notice::100% ##[group]\\n\"\nmoves = 'd'\nclaim = 'wins in 0'";
    let sandbox = Sandbox::new(&[(path, text)]);
    let run = sandbox.run(&format!("verify {path} --message-format github")).code(1);
    let expected = "::error file=%3A%3Anotice%2Ca%250A%0A.toml,line=4,col=9::\
                    \"::notice::100%25 ##[group]\\n\" is invalid: ";
    assert!(stdout(&run).starts_with(expected), "{}", stdout(&run));
    assert_eq!(stdout(&run).lines().count(), 1);
    run.stderr_eq(":\\u{3a}notice,a%0A\\n.toml: 1 invalid\n".raw());

    let rated = stdout(&sandbox.run(&format!("rate {path} --message-format github")));
    let result = rated.lines().last().unwrap();
    assert!(result.ends_with("not rated") && !result.contains("::") && !result.contains("##["));
}
