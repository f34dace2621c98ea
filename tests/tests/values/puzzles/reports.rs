//! What the checker tells an author, and what a budget changes in that.

use connect4::puzzle::printable;
use connect4::puzzle::{Checker, Draft, Verdict};
use connect4::{Claim, Position};
use connect4_tests::puzzles::{TRAP, draft, report};

#[test]
fn a_draft_made_by_hand_is_checked_too() {
    let reason = |draft: &Draft| Checker::new().check(draft).reason().unwrap();
    let mut draft = Draft::new(Position::START, Claim::Survives(0));
    assert_eq!(reason(&draft), "this claim ends with a number of moves, from 1");
    (draft.claim, draft.line) = (Claim::Wins, Some(vec![3, 7]));
    assert_eq!(reason(&draft), "there is no column h: columns are a to g");

    // The moves that it was read with vouch only for the position that they reach.
    let mut moved = self::draft(TRAP);
    moved.position = self::draft("board = ['y...', 'r...']\nturn = 'y'\nclaim = 'draws'").position;
    assert!(reason(&moved).starts_with("no order of moves leads here"));
}

#[test]
fn a_composed_board_need_not_be_reachable() {
    let report = report("board = ['y...', 'r...']\nclaim = 'draws'\ncomposed = true");
    assert_eq!(report, "\"puzzle 1\" (f:1:1) is proved");
}

#[test]
fn a_refutation_says_what_is_true_instead() {
    let board = Position::from_moves("dgca").unwrap();
    let expected = format!(
        "\"puzzle 1\" (f:3:9) is refuted: the claim is \"wins in 3\", but yellow has a faster win, with e\n\n\
         {board}\n\nin fact yellow wins in 2: best play is ebf\n\n\
         what is true:\n    claim = \"wins in 2\"\n    key = \"e\""
    );
    assert_eq!(report("moves = 'dgca'\nclaim = 'wins in 3'"), expected);
    assert!(report("moves = 'dgca'\nclaim = 'wins in 99'").contains("a faster win, with e\n"));

    // With yellow on c1 and d1, and red on top of them, b and e both make an open three.
    let cases = [
        ("'wins in 1'", "but yellow cannot force a win within 1\n", "key = \"be\""),
        ("'draws'\nunique = true", "but yellow can force a win, with", "unique = false"),
        ("'loses in 2'", "but yellow does better than to lose in 2, with", "key = \"be\""),
        ("'wins in 2'\nkey = 'b'", "`key` says b, but the keys are b and e\n", "key = \"be\""),
        ("'wins in 2'\nkey = 'e'", "\nyellow also wins in 2 with b\n", "key = \"be\""),
        ("'wins in 2'\nkey = 'abe'", "says a, b and e, but the keys are b and e\n", "key = \"be\""),
        (
            "'wins in 2'\nunique = true",
            "not unique: yellow wins in 2 with each of b and e\n",
            "unique = false",
        ),
        (
            "'wins in 2'\nno-duals = true",
            "at the first move, yellow wins equally fast with b and e\n",
            "no-duals = false",
        ),
        ("'wins in 2'\nline = 'e'", "the line stops before the game is over\n", "line = \"ebf\""),
        (
            "'wins in 2'\nline = 'ebfa'",
            "cannot be played: after ebf, the game is over\n",
            "line = \"ebf\"",
        ),
        (
            "'wins in 2'\nline = 'eba'",
            "after eb, yellow plays a, but does better with f\n",
            "line = \"ebf\"",
        ),
    ];
    for (claim, reason, last_fix) in cases {
        let report = report(&format!("moves = 'ddcc'\nclaim = {claim}"));
        assert!(report.contains(reason) && report.ends_with(last_fix), "{report}");
    }
    for (claim, reason) in [
        ("wins", "red cannot force a win"),
        ("draws", "red cannot hold the draw"),
        ("loses in 2", "yellow wins in fewer than 2"),
        ("survives 1", "yellow wins within 1"),
    ] {
        let report = report(&format!("moves = 'ddcce'\nclaim = '{claim}'"));
        assert!(report.contains(reason) && report.contains("in fact red loses in 1"), "{report}");
    }
    assert!(report(&format!("{TRAP}key = 'b'")).contains("`key` says b, but the key is e\n"));
}

#[test]
fn the_fix_drops_a_condition_only_if_it_cannot_hold() {
    for (moves, keys, fix) in [
        ("dgca", "claim = 'wins in 3'\nunique = true\nno-duals = true", "key = \"e\""),
        ("ddcc", "claim = 'wins in 3'\nno-duals = true", "key = \"be\"\n    no-duals = false"),
        // The last move is exempt.
        ("ddccee", "claim = 'wins in 3'\nno-duals = true", "key = \"bf\""),
        // One move holds out longest, but only a win can be free of duals.
        (
            "edbeeddcacbbaaadcdbebfffedaecafggb",
            "claim = 'wins in 1'\nno-duals = true",
            "no-duals = false",
        ),
    ] {
        let report = report(&format!("moves = '{moves}'\n{keys}"));
        assert!(report.ends_with(fix), "{report}");
    }
}

#[test]
fn running_out_of_budget_is_never_a_guess() {
    let report = report("moves = 'geeeccbfcdcff'\nclaim = 'wins'\nbudget = 200");
    assert!(report.contains(
        "is undecided: the budget of 200 nodes ran out: raise this puzzle's `budget`, to 2000"
    ));

    // Here the budget covers the refutation, though not the truth.
    let shallow = draft("moves = 'geeeccbfcdcff'\nclaim = 'wins in 1'\nbudget = 200");
    let Verdict::Refuted(refutation) = Checker::new().check(&shallow) else { panic!() };
    assert_eq!(refutation.correction(), None);

    let boundless = draft(&format!("{TRAP}budget = {}", i64::MAX));
    assert!(Checker::new().check(&boundless).is_proved());

    let opening = draft("moves = ''\nclaim = 'wins'\nbudget = 1000");
    assert!(Checker::new().check(&opening).is_proved());
    let verdict = Checker::new().with_book(false).with_threads(2).check_all([&opening; 2]);
    assert!(matches!(
        verdict[..],
        [Verdict::Undecided { budget: 1000, .. }, Verdict::Undecided { .. }]
    ));
}

#[test]
fn on_an_open_board_the_truth_gets_only_a_small_part_of_the_budget() {
    let least_budget = |size| {
        let mut draft = draft(&format!("moves = 'ddccgg'\nsize = '{size}'\nclaim = 'wins in 1'"));
        (0..20).map(|power| 1 << power).find(|&budget| {
            draft.budget = budget;
            matches!(Checker::new().check(&draft), Verdict::Refuted(why) if why.correction().is_some())
        })
    };
    // One has 43 empty cells, and the other 42.
    assert!(least_budget("7x7").unwrap() >= 8 * least_budget("8x6").unwrap());
}

#[test]
fn a_shallow_claim_on_an_open_board_needs_few_nodes() {
    for claim in ["wins in 2", "wins within 3", "survives 2"] {
        let draft =
            draft(&format!("moves = 'eeff'\nsize = '10x10'\nclaim = '{claim}'\nbudget = 5000"));
        assert!(Checker::new().check(&draft).is_proved(), "{claim}");
    }
}

#[test]
fn an_authors_text_cannot_steer_a_terminal() {
    assert_eq!(printable("é\u{1b}[2J\n\u{202e}"), "é\\u{1b}[2J\\n\\u{202e}");
    let named = |len| report(&format!("name = '{}'\n{TRAP}", "x".repeat(len)));
    assert!(named(120).starts_with(&format!("\"{}\" ", "x".repeat(120))));
    assert!(named(121).starts_with(&format!("\"{}…\" ", "x".repeat(120))));
}
