//! Proofs as text, and the shipped ones.

use std::fs;

use connect4::solver::Outcome;
use connect4::{Colour, Position};
use connect4_core::patterns::{
    Answer, Cell, Citation, Goal, Plan, Proof, Root, StrategyFile, TextError,
};

use super::plain::check;

/// Every form of the text. It is no true proof.
const SAMPLE: &str = "\
size 3x2
goal hold
root b cite 2
0 hn/gs/gg replies
1 h./../gn force b: win a
2 g./../hg replies a: wait mirror 0, b: blocked, pass: a blocked
";

#[test]
fn every_form_is_read_and_printed() {
    let file: StrategyFile = SAMPLE.parse().unwrap();
    assert_eq!((file.to_string().as_str(), file.start()), (SAMPLE, None));
    let proof = file.into_proofs().remove(0);
    assert_eq!((proof.goal, proof.moves()), (Goal::Hold, 4));
    assert_eq!(proof.root, Root::Answer(Answer::Move(1, Citation::Cite(2))));
    let cells = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(c, r)| proof.lemmas[0].pattern.get(c, r));
    assert_eq!(cells, [Cell::Held, Cell::Neutral, Cell::Given, Cell::Stop]);
    assert_eq!(proof.lemmas[1].plan, Plan::Force(1, Answer::Win(0)));
    let answers = vec![(0, Answer::Wait(Citation::Mirror(0))), (1, Answer::Blocked)];
    let pass = Some(Answer::Move(0, Citation::Blocked));
    assert_eq!(proof.lemmas[2].plan, Plan::Replies { answers, pass });
}

#[test]
fn comments_blank_lines_and_an_editors_habits_change_nothing() {
    let saved = format!("# A comment\n\n{SAMPLE}").replace('\n', " \r\n");
    assert_eq!(saved.parse(), Ok(SAMPLE.parse::<StrategyFile>().unwrap()));
}

#[test]
fn an_error_names_the_line_and_what_it_should_have() {
    for (right, wrong, line, expected) in [
        ("size 3x2", "size 11x2", 1, "`size`"),
        ("goal hold", "goal draw", 2, "`goal win`"),
        ("root b cite 2\n", "", 3, "`root`"),
        ("cite 2", "cite 3", 3, "one of the lemmas"),
        ("cite 2", "see 2", 3, "`cite`"),
        ("1 h.", "2 h.", 5, "the next lemma"),
        ("hn/gs/gg", "hn/gs", 4, "the proof's size"),
        ("hn/gs/gg", "hng/s/gg", 4, "the proof's size"),
        ("hn/gs/gg", "hn/gx/gg", 4, "a cell"),
        ("force", "farce", 5, "`force`"),
        ("b: win a", "b win a", 5, "a colon"),
        ("win a", "win d", 5, "a column of the board"),
        ("pass: a blocked", "pass: blocked, a: blocked", 6, "after the pass"),
    ] {
        let error: TextError =
            SAMPLE.replacen(right, wrong, 1).parse::<StrategyFile>().unwrap_err();
        assert!(error.line == line && error.expected.contains(expected), "{wrong}: {error}");
    }
    let error = "".parse::<StrategyFile>().unwrap_err();
    assert_eq!(error.to_string(), "line 1: expected `size`, from `1x1` to `10x10`");
}

/// A draw from a position with red to move. It is no true proof.
const DRAW_SAMPLE: &str = "\
size 3x2
board .../.y.
turn red
goal hold
root a cite 0
0 hn/gs/gg replies
goal hold
root mirror 0
0 gg/hn/gg replies
";

#[test]
fn file_keeps_start_and_both_proofs_of_draw() {
    let file: StrategyFile = DRAW_SAMPLE.parse().unwrap();
    let start = Position::new("3x2".parse().unwrap(), Colour::Yellow).play(1).unwrap();
    assert_eq!((file.start(), file.outcome()), (Some(start), Some(Outcome::Draw)));
    assert_eq!(file.to_string(), DRAW_SAMPLE);
    let roots: Vec<_> = file.into_proofs().iter().map(|proof| proof.root).collect();
    let mover_root = Root::Answer(Answer::Move(0, Citation::Cite(0)));
    assert_eq!(roots, [mover_root, Root::Citation(Citation::Mirror(0))]);
}

#[test]
fn error_in_start_or_second_proof_names_line_and_cause() {
    for (original, replacement, line, expected) in [
        (".../.y.", "..../.y..", 2, "match `size`"),
        (".../.y.", ".../.x.", 2, "rows of"),
        ("board .../.y.", "board", 2, "rows of"),
        (".../.y.", ".y./...", 2, "a legal position"),
        (".../.y.", "ryr/yry", 2, "not over"),
        ("board .../.y.\n", "", 2, "`goal win`"),
        ("turn red\n", "", 3, "`turn yellow`"),
        ("turn red", "turn yellow", 3, "fewer discs"),
        ("mirror 0", "mirror 1", 8, "one of the lemmas"),
        ("0 gg", "1 gg", 9, "the next lemma"),
        ("hold\nroot mirror", "win\nroot mirror", 7, "two with `goal hold`"),
        ("hn/gg replies\n", "hn/gg replies\ngoal hold\nroot blocked", 10, "two with `goal hold`"),
    ] {
        let text = DRAW_SAMPLE.replacen(original, replacement, 1);
        let error = text.parse::<StrategyFile>().unwrap_err();
        assert!(error.line == line && error.expected.contains(expected), "{text}{error}");
    }
}

#[test]
fn truncated_header_is_error_on_next_line() {
    for line_count in 0..5 {
        let text: String = DRAW_SAMPLE.split_inclusive('\n').take(line_count).collect();
        assert_eq!(text.parse::<StrategyFile>().unwrap_err().line, line_count + 1);
    }
}

/// The file at `path`, from the workspace's directory.
fn read_file(path: &str) -> StrategyFile {
    let path = format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"));
    fs::read_to_string(path).unwrap().parse().unwrap()
}

#[test]
fn shipped_and_released_proofs_follow_the_rules() {
    for (path, size, holder, goal) in [
        ("tests/promises/5x4-first-holds.txt", "5x4", Colour::Yellow, Goal::Hold),
        ("tests/promises/5x4-second-holds.txt", "5x4", Colour::Red, Goal::Hold),
        ("tests/promises/6x4-second-wins.txt", "6x4", Colour::Red, Goal::Win),
        ("solution/proofs/6x4-second-wins.txt", "6x4", Colour::Red, Goal::Win),
        ("solution/proofs/7x6-first-wins.txt", "7x6", Colour::Yellow, Goal::Win),
    ] {
        let proof = read_file(path).into_proofs().remove(0);
        let start = Position::new(size.parse().unwrap(), Colour::Yellow);
        assert_eq!((proof.goal, check(&proof, &start, holder)), (goal, Ok(())), "{path}");
    }
}

#[test]
fn the_plain_rules_refuse_a_false_claim() {
    let proof = read_file("tests/promises/5x4-second-holds.txt").into_proofs().remove(0);
    let start = Position::new(proof.size, Colour::Yellow);
    assert!(check(&proof, &start, Colour::Yellow).is_err());
    assert!(check(&Proof { goal: Goal::Win, ..proof }, &start, Colour::Red).is_err());
}
