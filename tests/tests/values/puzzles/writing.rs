//! A puzzle as its author writes it, and as `Draft::to_toml` does.

use connect4::puzzle::{Draft, Meta, PuzzleFile};
use connect4::{Claim, Colour, Position, Record, Size};
use connect4_tests::games::random_game;
use connect4_tests::puzzles::{draft, report, reports};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn an_authors_own_spelling_means_the_same() {
    let plain = draft("moves = 'dgca'\nclaim = 'wins in 2'\nkey = 'e'\nline = 'ebf'");
    let empty_rows = "[0, 0, 0, 0, 0, 0, 0],\n".repeat(5);
    for claim in ["Yellow to win in 2", "yellow to play and win in 2 moves.", "🟡 wins in 2"] {
        let own = draft(&format!(
            "board = [{empty_rows} [2, 0, 1, 1, 0, 0, 2]]\nclaim = '{claim}'\n\
             key = 'E1'\nline = '1. e1 b1 2. f1#'"
        ));
        let parts = |draft: &Draft| (draft.position, draft.claim, draft.keys, draft.line.clone());
        assert_eq!(parts(&own), parts(&plain), "{claim}");
    }
    assert_eq!(draft("moves = 'dgcae'\nclaim = 'Red to hold out for 1'").claim, Claim::LosesIn(1));
    assert_eq!(
        draft("moves = ''\nsize = '10x4'\nclaim = 'wins'\nkey = '10'").keys.unwrap().to_string(),
        "j"
    );
    assert_eq!(
        draft("moves = 'dgca'\nclaim = 'wins'\nline = '526 2'").line,
        Some(vec![4, 1, 5, 1])
    );
}

#[test]
fn a_condition_under_meta_takes_effect_and_stays_there() {
    // After `dgca` only e wins in 2, and after `ccdd` both b and e do.
    let verdict = |moves, keys| report(&format!("moves = '{moves}'\nclaim = 'wins in 2'\n{keys}"));
    for (moves, keys, expected) in [
        ("dgca", "meta = { key = 'e', Unique = true, line = 'ebf', no_duals = true }", "is proved"),
        ("dgca", "line = 'ebf'\nmeta.line = 'efb'", "is proved"),
        ("ccdd", "meta = { key = 'C major', line = 12, unique = false }", "is proved"),
        ("dgca", "meta.key = 'a'", "is refuted"),
        ("dgca", "key = 'e'\nmeta.key = 'a'", "is refuted"),
        ("dgca", "meta.line = 'aaa'", "is refuted"),
        ("dgca", "line = 'ebf'\nmeta.line = 'aaa'", "is refuted"),
        ("ccdd", "unique = false\nmeta.unique = true", "is refuted"),
        ("ccdd", "meta.only-move = true", "is refuted"),
        ("ccdd", "meta.no-duals = true", "is refuted"),
        ("dgca", "meta = { turn = 'yellow', size = '7x6', claim = 'Win in 2' }", "is proved"),
        ("dgca", "meta = { solution = 'e1', answer = '1. e b 2. f', wins-in = 2 }", "is proved"),
        ("ccdd", "meta = { solution = 'b, e', task = 'Win', unique = 'no' }", "is proved"),
        ("dgca", "meta = { solution = 'Open three', answer = '4', best_move = 4 }", "is proved"),
        ("dgca", "meta.solution = 'a'", "is refuted"),
        ("dgca", "meta.'Best move' = 'abf'", "is refuted"),
        ("dgca", "meta.wins-in = 5", "is refuted"),
        ("dgca", "meta.goal = 'draw'", "is refuted"),
        ("ccdd", "meta.unique = 'true'", "is refuted"),
        ("ccdd", "meta.unique = 1", "is refuted"),
        ("dgca", "meta = { moves = 'ababab', claim = 'wins in 2' }", "is invalid"),
        ("dgca", "meta.to_move = 'red'", "is invalid"),
        ("dgca", "meta.turn = 'red'", "is invalid"),
        ("dgca", "meta.size = '8x7'", "is invalid"),
        ("dgca", "meta.claim = 'wins in 3'", "is invalid"),
    ] {
        assert!(verdict(moves, keys).contains(expected), "{keys}: {}", verdict(moves, keys));
    }
    let kept = draft("moves = 'dgca'\nclaim = 'wins'\nmeta = { key = 'e', only-move = true }");
    assert_eq!((kept.meta.len(), kept.warnings()), (2, vec![]));
}

#[test]
fn any_other_key_of_a_puzzle_is_a_warning_under_meta() {
    for key in ["key", "unique", "budget", "moves", "size", "name"] {
        let warnings = draft(&format!("moves = ''\nclaim = 'wins'\nmeta.{key} = 2")).warnings();
        assert!(warnings[0].to_string().starts_with(&format!("`{key}` is in its `meta`")));
    }
    assert_eq!(draft("moves = ''\nclaim = 'wins'\nmeta.keyboard = 1").warnings(), []);
}

#[test]
fn a_stored_board_is_as_drawn_and_shows_who_started_unless_it_is_composed() {
    let position = |rows: usize, keys| {
        let board = ".......\n".repeat(rows) + "y......\nr......";
        let position = draft(&format!("board = '''{board}'''\nclaim = 'wins'\n{keys}")).position;
        (position.size().height(), position.turn().unwrap())
    };
    assert_eq!([0, 4, 5].map(|rows| position(rows, "")), [2, 6, 7].map(|it| (it, Colour::Red)));
    assert_eq!(position(4, "composed = true"), (6, Colour::Yellow));

    let board = |rows| format!("board = {rows}\nclaim = 'draws'");
    let mixed = draft(&board("['⚪️⚪️⚪️', '   ', ['🟡', '.', '🔴']]")).position;
    assert_eq!(mixed, draft(&board("['...', '...', 'y.r']")).position);
    assert!(report(&board("['⚪⚪⚪', '⚫⚪🔴']")).contains("write every empty cell alike"));
}

#[test]
fn a_strict_file_fails_the_later_of_two_twins() {
    let twins =
        "[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins'\n[[puzzle]]\nmoves = 'daeg'\nclaim = 'wins'";
    assert!(reports(&format!("strict = false\n{twins}"))[1].ends_with("is proved"));
    let strict = reports(&format!("strict = true\n{twins}"));
    assert!(strict[0].ends_with("is proved"));
    assert!(strict[1].contains("is invalid: it is a duplicate of \"puzzle 1\", on line 2"));
    let joined = twins.replacen("\n[[puzzle]]", "\n[puzzle.meta]\nstrict = true\n[[puzzle]]", 1);
    assert!(reports(&joined)[1].contains("is invalid: it is a duplicate"));
}

#[test]
fn a_false_only_move_names_the_other_winning_moves() {
    // The fastest win here is unique, but all seven columns win.
    let report = report("moves = 'efeagecbegcfbe'\nclaim = 'wins in 8'\nonly-move = true");
    assert!(
        report.contains("is not the only move: yellow also wins, more slowly, with "),
        "{report}"
    );
    assert!(report.ends_with("only-move = false"), "{report}");
}

fn meta() -> impl Strategy<Value = Meta<String>> {
    let text = any::<Vec<char>>().prop_map(|text| Meta::Text(String::from_iter(text)));
    let float = prop_oneof![any::<f64>(), Just(f64::INFINITY), Just(1.0)].prop_map(Meta::Float);
    prop_oneof![
        text,
        float,
        any::<i64>().prop_map(Meta::Integer),
        any::<bool>().prop_map(Meta::Boolean)
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back(
        name in "x(?s:.){0,20}",
        meta in prop::collection::btree_map("(?s:.){0,4}", meta(), 0..4),
        (width, height, seed, flags) in (1..=10usize, 1..=10usize, any::<u64>(), any::<[bool; 6]>()),
    ) {
        let first = if flags[0] { Colour::Red } else { Colour::Yellow };
        let start = Position::new(Size::new(width, height).unwrap(), first);
        let game = random_game(&mut fastrand::Rng::with_seed(seed), start);
        let game: Record = game.undo().unwrap();
        let mut draft = if flags[1] {
            Draft::from_game(game, Claim::Survives(2))
        } else {
            Draft::new(game.position(), Claim::WinsIn(1))
        };
        [draft.unique, draft.only_move, draft.no_duals, draft.composed] = [2, 3, 4, 5].map(|at| flags[at]);
        (draft.keys, draft.line) = (Some(game.position().legal_moves()), Some(vec![width - 1, 0]));
        (draft.budget, draft.meta) = (seed >> 1, meta.into_iter().collect());

        let text = draft.to_toml(Some(&name));
        let entry = PuzzleFile::parse(&text).unwrap().entries()[0].clone();
        let read = entry.draft.unwrap();
        prop_assert_eq!((&entry.name, read.position, &read.meta), (&name, draft.position, &draft.meta));
        prop_assert_eq!((read.keys, &read.line, read.budget), (draft.keys, &draft.line, draft.budget));
        prop_assert_eq!([read.unique, read.only_move, read.no_duals, read.composed], &flags[2..]);
    }
}
