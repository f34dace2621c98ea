//! The calls in `tests/data`, whose input is easily misread. `tests/data/README.md` has the format.

use std::fs;

use serde_json::Value;
use snapbox::cmd::{Command, cargo_bin};

use crate::common::json_lines;

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// What the command printed, if that is not what the case asks for.
fn find_failure(case: &Value) -> Option<String> {
    let directory = tempfile::tempdir().unwrap();
    let files = || case["files"].as_object().into_iter().flatten();
    for (name, content) in files() {
        fs::write(directory.path().join(name), text(content)).unwrap();
    }
    let run = |args: &Value, input: &str| {
        let command = Command::new(cargo_bin!("connect4")).current_dir(directory.path());
        command.args(items(args).map(text)).stdin(input).output().unwrap()
    };
    for args in items(&case["before"]) {
        run(args, "");
    }
    let output = run(&case["args"], text(&case["input"]));
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    let exit = output.status.code().map(i64::from);

    let is_unchanged = files().all(|(name, content)| {
        fs::read_to_string(directory.path().join(name)).unwrap() == text(content)
    });
    let read_file = |(name, _)| fs::read_to_string(directory.path().join(name)).unwrap();
    let contents: String = files().map(read_file).collect();
    let is_right = exit == case["exit"].as_i64().or(Some(0))
        && items(&case["shows"]).all(|part| stdout.contains(text(part)))
        && !items(&case["hides"]).any(|part| stdout.contains(text(part)))
        && items(&case["keeps"]).all(|part| contents.contains(text(part)))
        && (is_unchanged || case["unchanged"] != true)
        && case["most_lines"].as_u64().is_none_or(|most| stderr.lines().count() as u64 <= most);
    let is_refused = exit == Some(2) && stdout.is_empty() && !stderr.is_empty();
    let holds = is_right || (is_refused && case["may_refuse"] == true);
    (!holds).then(|| format!("{}: exit {exit:?}\n{stdout:.300}{stderr:.300}", case["kind"]))
}

fn assert_cases_hold(file_name: &str) {
    let cases = json_lines(&fs::read_to_string(format!("tests/data/{file_name}")).unwrap());
    let failures: Vec<_> = cases.iter().filter_map(find_failure).collect();
    assert!(!cases.is_empty() && failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn misread_cases_hold() {
    assert_cases_hold("misread.jsonl");
}

#[test]
fn input_cases_hold() {
    assert_cases_hold("input-cases.jsonl");
}
