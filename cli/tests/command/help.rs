//! Following a `help:` makes progress: each flag that it names removes the error.

use crate::common::connect4;

const EVEN_BOARD: &str = ".......\n.......\n.......\n.......\n.......\nr.yy..r";
const MAX_STEP_COUNT: usize = 4;

/// The arguments of each code span in the help of `stderr` that starts with a flag.
fn parse_suggestions(stderr: &str) -> Vec<Vec<String>> {
    let help =
        stderr.lines().find_map(|line| line.split_once("help: ")).map_or("", |(_, help)| help);
    let spans = help.split('`').skip(1).step_by(2).filter(|span| span.starts_with("--"));
    let split_arguments = |span: &str| {
        let (mut arguments, mut open_quote) = (vec![String::new()], None);
        for symbol in span.chars() {
            match (symbol, open_quote) {
                (' ', None) => arguments.push(String::new()),
                ('\'' | '"', None) => open_quote = Some(symbol),
                _ if open_quote == Some(symbol) => open_quote = None,
                _ => arguments.last_mut().unwrap().push(symbol),
            }
        }
        arguments
    };
    spans.map(split_arguments).collect()
}

/// Follows every suggestion recursively, and returns whether any sequence of them succeeds.
fn follow_help(args: &[String], input: &str, earlier_errors: &[&str]) -> bool {
    let run = connect4(&args.iter().map(String::as_str).collect::<Vec<_>>(), input);
    let stderr = String::from_utf8_lossy(&run.get_output().stderr);
    let error = stderr.lines().next().unwrap_or_default();
    if run.get_output().status.success() {
        return !earlier_errors.is_empty();
    }
    assert!(!stderr.contains("Usage:"), "{args:?}: {stderr}");
    assert!(
        !earlier_errors.contains(&error) && earlier_errors.len() < MAX_STEP_COUNT,
        "{args:?}: {stderr}"
    );
    let errors = [earlier_errors, &[error]].concat();
    let follow = |flags: &Vec<String>| follow_help(&[args, flags].concat(), input, &errors);
    parse_suggestions(&stderr).iter().filter(|flags| follow(flags)).count() > 0
}

#[test]
fn each_suggested_flag_makes_progress() {
    let with_title = |title| format!("{title}\n{EVEN_BOARD}");
    for (command, input) in [
        ("status", "3340"),
        ("status", "[3, 3, 4]"),
        ("status", "Columns count from 0\n3344"),
        ("status", "A game on 6x5\n4453"),
        ("status", &with_title("Rot am Zug")),
        ("status", &with_title(".......")),
        ("status", "* * * *\nO @ O *"),
        ("status", "⚪⚪⚪⚪\n🔵🔵🔵⚪"),
        ("status --symbols yellow=B", "eeee\nRBRe"),
        ("status", r#"{"zetten": "4453", "mijn notitie": "x"}"#),
        ("convert --to ascii", "yr..\n...."),
        ("convert --to ascii", "y.....\nr.....\nry....\n......\n......\n......\n......"),
        ("solve", "y....../y....../yrr...r"),
        ("import -", "moves,Shelf,Ann's box\ndgca,A1,red"),
        ("import -", "id,Zetten,Plank\n1,dgca,x"),
        ("import -", "moves,,\ndgca,,x"),
        ("import -", "moves\n3620"),
        ("import -", "moves,line\ndgca,Central"),
        ("import -", "moves,line\ndgca,4 0 1"),
        ("import -", "moves,key\n3344,0"),
        ("import -", "moves,Best move\ndgca,5"),
        ("import -", "moves,Solution\ndgca,fe"),
        ("import -", "moves,turn\ndgca,rood"),
        ("import -", "moves,Notes,turn\ndgca,Red to move,yellow"),
        ("import -", "moves,url\ndgca,https://example.org/?pos=4453"),
        ("import - --map turn=Side", "moves,Side\ndgca,left"),
        ("solve --batch -", r#"{"size": [6, 5], "puzzles": [{"moves": "dgca"}]}"#),
        ("solve --batch -", "# Rot am Zug\ndgca"),
        ("solve --batch -", "# Games on 6x5\n1213121"),
        ("solve --batch -", "# Zero-based\n3620\n"),
        ("solve --batch -", r#"{"daily": {"size": "6x5"}, "puzzles": [{"moves": "dgca"}]}"#),
    ] {
        let args: Vec<_> = command.split(' ').map(String::from).collect();
        assert!(follow_help(&args, input, &[]), "{command}\n{input}");
    }
}

#[test]
fn no_symbols_are_suggested_for_a_line_that_is_no_row() {
    connect4(&["status"], format!("7 6\n{EVEN_BOARD}")).success().stdout_eq("Yellow plays next\n");
    let run = connect4(&["status"], format!("3\n{EVEN_BOARD}")).code(2);
    assert!(!String::from_utf8_lossy(&run.get_output().stderr).contains("--symbols"));
}
