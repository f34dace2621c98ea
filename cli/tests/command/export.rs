//! `export`.

use serde_json::{Value, json};

use crate::common::{connect4, stdout};
use crate::puzzles::{FALSE, TRUE};

#[test]
fn exported_json_has_the_solution_tree() {
    let file = "[[puzzle]]\nname = '\"\\'\nboard = ['.....', '.rr..', '.yy..']\nclaim = 'wins in 2'\n\
                meta = { n = 1, x = inf, ok = true }";
    let export = |limit| {
        let run = connect4(&["export", "-", "--to", "json", "--tree-limit", limit], file).success();
        serde_json::from_str::<Value>(&stdout(&run)).unwrap()["puzzles"][0].take()
    };
    let then = |tree| json!({"wins_in": 1, "tree": tree});
    let either = then(json!({"a": {}, "e": {}}));
    let defences = json!({"a": then(json!({"e": {}})), "b": either, "c": either, "d": either, "e": then(json!({"a": {}}))});
    let expected = json!({
        "name": "\"\\", "size": "5x3", "board": [".....", ".rr..", ".yy.."], "turn": "yellow",
        "moves": "ccbb", "unique": false, "only-move": false, "no-duals": false, "composed": false,
        "claim": "wins in 2", "key": "d", "line": "dae", "meta": {"n": 1, "x": "inf", "ok": true},
        "tree": {"d": defences},
    });
    assert_eq!(export("14"), expected);
    assert_eq!(export("13")["tree"], Value::Null);
}

/// The text of the book, with a space for each tag and each run of white space.
fn book(file: &str) -> String {
    let html = stdout(&connect4(&["export", "-", "--to", "html"], file).success());
    let texts = html.split('<').filter_map(|part| Some(part.split_once('>')?.1));
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_claim_has_a_line_however_small_its_budget() {
    let file = "[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins'\nbudget = 1000\n\
                [[puzzle]]\nsize = '4x4'\nmoves = 'bc'\nclaim = 'draws'\n\
                [[puzzle]]\nsize = '10x10'\nmoves = 'ee'\nclaim = 'survives 3'";
    let run = connect4(&["export", "-", "--to", "json"], file).success();
    let exported: Value = serde_json::from_str(&stdout(&run)).unwrap();
    let line = |index: usize| exported["puzzles"][index]["line"].as_str().unwrap();
    assert_eq!((line(0), line(1).len(), line(2).len()), ("ebf", 14, 5));

    let book = book(file);
    for ending in ["Yellow wins.", "The board is full: a draw.", "Yellow has survived."] {
        assert!(book.contains(ending), "{book}");
    }
    assert!(book.contains("Yellow to play and survive red’s next 3 moves."));
}

#[test]
fn an_answer_has_its_line_its_defences_a_trap_and_its_themes() {
    let book = book("[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins in 2'");
    for part in [
        "1. e1! b1 2. f1",
        "Other defences: After any other reply, 2. b1 wins at once.",
        "Tempting: 1. f1? e1, and the win takes ",
        "Double threat : Threaten four in two columns at once.",
    ] {
        assert!(book.contains(part), "{part} is not in {book}");
    }
}

#[test]
fn an_answer_names_the_duals_on_its_line() {
    // Red has blocked neither end, so the second move has a twin: 2. b1 or 2. f1.
    let with_dual = book("[[puzzle]]\nmoves = 'ddcc'\nclaim = 'wins in 2'\nline = 'eab'");
    assert!(with_dual.contains("Just as fast: 2. f1."), "{with_dual}");
    assert!(!book("[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins in 2'").contains("Just as fast"));
}

#[test]
fn a_rating_that_is_not_understood_never_stands_beside_our_own() {
    let export = |format, meta| {
        let file = format!("[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins in 2'\nmeta = {{ {meta} }}");
        connect4(&["export", "-", "--to", format], file).success()
    };
    for format in ["html", "web"] {
        for (meta, value) in
            [("Difficulty = 'very fiendish'", "very fiendish"), ("difficulty = 1850.5", "1850.5")]
        {
            let warning = format!("warning: [..]: the difficulty \"{value}\" is left out\n...");
            assert!(!stdout(&export(format, meta).stderr_eq(warning)).contains(value));
        }
        for meta in ["Theme = 'a fork'", "themes = 'double-threat, a fork'"] {
            let text = stdout(&export(format, meta).stderr_eq(""));
            assert!(text.contains("a fork") && !text.contains("Double threat"), "{meta}");
        }
        let plain = stdout(&export(format, "difficulty = 4, themes = 'quiet'"));
        for meta in [
            "difficulty = ' 4', theme = 'Quiet'",
            "DIFFICULTY = 4.0, theme = 'quiet', themes = 'quiet'",
        ] {
            assert!(stdout(&export(format, meta).stderr_eq("")) == plain, "{meta}");
        }
    }
    let json = stdout(&export("json", "difficulty = 'hard', theme = 'fork'").stderr_eq(""));
    assert!(json.contains(r#""meta":{"difficulty":"hard","theme":"fork"}"#));
}

#[test]
fn each_puzzle_that_gets_no_tree_is_named() {
    let file = "[[puzzle]]\nname = 'Small'\nmoves = 'ababab'\nclaim = 'wins in 1'\n\
                [[puzzle]]\nname = 'Large'\nmoves = 'dgca'\nclaim = 'wins in 2'\n\
                [[puzzle]]\nname = 'Other'\nmoves = 'dd'\nclaim = 'survives 2'";
    connect4(&["export", "-", "--to", "json", "--tree-limit", "5"], file).success().stderr_eq(
        "warning: \"Large\" (<stdin>:5) gets no `tree`: it takes more than `--tree-limit`, or than the budget\n\
         warning: \"Other\" (<stdin>:9) gets no `tree`: only `wins in N` has one\n",
    );
}

#[test]
fn a_chapters_puzzles_come_together() {
    let puzzle = |name, moves, meta| {
        format!(
            "[[puzzle]]\nname = '{name}'\nmoves = '{moves}'\nclaim = 'wins in 1'\nmeta = {meta}\n"
        )
    };
    let book = book(
        &[
            puzzle("Ash", "ababab", "{ chapter = 'Trees', difficulty = 4 }"),
            puzzle("Bee", "acacac", "{ chapter = 2, hint = 'Look up.' }"),
            puzzle("Elm", "adadad", "{ chapter = 'Trees' }"),
        ]
        .concat(),
    );
    for part in [
        "Contents Trees Puzzles 1–2 Chapter 2 Puzzle 3 Hints After puzzle 3 Answers After the hints",
        "1 Ash ★★★★☆",
        "2 Elm ★☆☆☆☆",
        "Hints 3 Look up.",
        "Hint 3 · Answer 3",
    ] {
        assert!(book.contains(part), "{part} is not in {book}");
    }
}

#[test]
fn an_authors_text_stays_text_and_cannot_reverse_what_follows() {
    let text = "</script><u>\u{202e}!";
    let meta = ["chapter", "hint", "themes", text].map(|key| format!("meta.'{key}' = '{text}'\n"));
    let file = format!("[[puzzle]]\nname = '{text}'\nmoves = 'dgca'\nclaim = 'wins in 2'\n");
    for format in ["html", "web"] {
        let args = ["export", "-", "--to", format, "--title", text, "--author", text];
        let page = stdout(&connect4(&args, file.clone() + &meta.concat()).success());
        assert!(!page.contains("<u>"));
        let overrides = page.matches('\u{202e}').count();
        assert!(overrides >= 9);
        assert_eq!(page.matches("\u{202e}!\u{2069}").count(), overrides);
        assert_eq!(page.contains("<script"), format == "web");
    }
}

#[test]
fn export_refuses_unproved_puzzles() {
    for format in ["json", "html", "web"] {
        connect4(&["export", "-", "--to", format], [TRUE, FALSE].concat())
            .code(1)
            .stdout_eq("")
            .stderr_eq("error: \"puzzle 2\" (<stdin>:8:7) is refuted[..]\n...\nerror: nothing is exported until every puzzle is proved\n");
    }
}
