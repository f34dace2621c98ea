//! Puzzle files: what they may say, and how a malformed one is refused.

use std::sync::atomic::Ordering::Relaxed;

use connect4::puzzle::{Checker, ClaimError, Entry, Meta, PuzzleFile};
use connect4::{Claim, Colour, Columns};
use connect4_tests::puzzles::{TRAP, draft, report, reports};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn claims_are_read_in_any_case_and_spacing() {
    let claims = [
        ("Win in 3", Claim::WinsIn(3)),
        (" WINS  in3 ", Claim::WinsIn(3)),
        ("wins within 12", Claim::WinsWithin(12)),
        ("wins in 2 Moves", Claim::WinsIn(2)),
        ("survives 1 move", Claim::Survives(1)),
        ("Win", Claim::Wins),
        ("draw", Claim::Draws),
        ("Lose\u{a0}in 2", Claim::LosesIn(2)),
        ("survive 4", Claim::Survives(4)),
    ];
    for (text, claim) in claims {
        assert_eq!((text.parse(), claim.to_string().parse()), (Ok(claim), Ok(claim)));
    }
    for text in [
        "",
        "wins 3",
        "draws 3",
        "wins in -1",
        "wins in 1 2",
        "wins in three",
        "wins moves",
        "wins in 2 plies",
        "ẃins",
    ] {
        assert_eq!(text.parse::<Claim>(), Err(ClaimError::Unknown), "{text}");
    }
    for text in ["wins in 0", "survives", "loses in 99999999999999999999999"] {
        assert_eq!(text.parse::<Claim>(), Err(ClaimError::BadNumber), "{text}");
    }
}

#[test]
fn keys_are_read_in_any_case_and_spacing() {
    for key in ["bd", "db", "B, D", " b d ", "24", "4,2"] {
        assert_eq!(draft(&format!("{TRAP}key = '{key}'")).keys, Some(Columns::from_iter([1, 3])));
    }
    assert_eq!(draft(&format!("{TRAP}size = '10x4'\nline = '10, 1'")).line, Some(vec![9, 0]));
}

#[test]
fn the_turn_is_always_the_side_to_move() {
    let board = "board = ['....', 'yr..']\nclaim = 'draws'\n";
    assert_eq!(draft(board).position.turn(), Some(Colour::Yellow));
    assert_eq!(draft(&format!("{board}turn = 'red'")).position.turn(), Some(Colour::Red));
    let red_started = draft("moves = 'd'\nturn = 'yellow'\nclaim = 'draws'").position;
    assert_eq!(red_started.board().discs(Colour::Red).to_string(), "d1");
}

#[test]
fn the_budget_comes_from_the_puzzle_or_the_file() {
    let text = format!("budget = 0x10\n[[puzzle]]\n{TRAP}[[puzzle]]\n{TRAP}budget = 1_000");
    let budgets = |file: &PuzzleFile| {
        Vec::from_iter(file.entries().iter().map(|entry| entry.draft.as_ref().unwrap().budget))
    };
    let mut file = PuzzleFile::parse(&text).unwrap();
    assert_eq!(budgets(&file), [16, 1000]);
    file.set_budget(7);
    assert_eq!(budgets(&file), [7, 7]);
    assert_eq!(draft(TRAP).budget, 100_000_000);
}

#[test]
fn meta_is_kept_in_order() {
    let meta = draft(&format!("{TRAP}[puzzle.meta]\nz = 'é'\na = -3\nm = 1_0.5\nb = true")).meta;
    let values =
        [Meta::Text("é".to_owned()), Meta::Integer(-3), Meta::Float(10.5), Meta::Boolean(true)];
    assert!(meta.iter().map(|(_, value)| value.to_string()).eq(["é", "-3", "10.5", "true"]));
    assert!(meta.into_iter().eq(["z", "a", "m", "b"].map(String::from).into_iter().zip(values)));
}

#[test]
fn a_malformed_entry_names_its_line_and_cause() {
    let cases = [
        ("cliam = 'wins'", 2, "there is no key `cliam`: did you mean `claim`?"),
        ("no_duals = true", 2, "there is no key `no_duals`: did you mean `no-duals`?"),
        ("KEYS = 'e'", 2, "there is no key `KEYS`: did you mean `key`?"),
        ("author = 'me'", 2, "there is no key `author`: put your own keys under `meta`"),
        ("the_key = 'e'", 2, "put your own keys under `meta`"),
        ("z = 1", 2, "put your own keys under `meta`"),
        ("first = 'red'", 2, "give the side to move as `turn`"),
        ("name = ' '", 2, "`name` is blank"),
        ("name = 3", 2, "`name` is a string, in quotes"),
        ("key = 4", 2, "`key` is a string, in quotes"),
        ("key = 'h'", 2, "letters from a to g or as digits from 1 to 7"),
        ("key = 'e2'", 2, "`key` cannot be \"e2\": a disc in that column lands on e1"),
        ("line = '1. e1 e1'", 2, "a disc in that column lands on e2"),
        ("strict = true", 2, "stands above its first puzzle"),
        ("key = '0'", 2, "`key` cannot be \"0\""),
        ("line = ''", 2, "`line` cannot be \"\""),
        ("unique = 'yes'", 2, "`unique` is `true` or `false`"),
        ("turn = 'green'", 2, "`turn` cannot be \"green\""),
        ("size = '11x6'", 2, "from 1 to 10"),
        ("budget = -1", 2, "`budget` is a whole number"),
        ("meta = 3", 2, "`meta` is a table"),
        ("meta.on = 2026-01-01", 2, "`on` in `meta` is not a string, a number or a boolean"),
        ("board = '....'", 2, "give `moves` or `board`, not both"),
    ];
    let with_trap = cases.map(|(keys, line, cause)| (format!("{keys}\n{TRAP}"), line, cause));
    let alone = [
        ("claim = 'wins'", 1, "there is no position"),
        ("moves = ''", 1, "there is no `claim`"),
        ("moves = ''\n[puzzle.meta]\nclaim = 'wins'", 1, "`claim` is a part of `meta`"),
        ("moves = ''\nclaim = 'mates'", 3, "`claim` cannot be \"mates\": a claim is `wins in N`"),
        ("moves = 'dadadad'\nclaim = 'wins'", 2, "the game is already over\n\n⚪"),
        ("moves = 'aaaaaaa'\nclaim = 'wins'", 2, "column a is full\n\naaaaaaa\n      ^"),
        ("moves = ''\nclaim = 'wins'\nno-duals = true", 4, "only `wins in N` can have no duals"),
        ("board = ['.r..', 'Ry..']\nclaim = 'draws'", 2, "no order of moves leads here"),
        ("moves = '''\nd g\nc a\ne b (forced)'''", 5, "is not a column"),
        ("moves = '''\ndgcz'''", 3, "is not a column"),
        ("moves = 'dgca'\nclaim = 'Red to win in 2'", 3, "the side to move, and that is yellow"),
        ("board = [\n[0, 0],\n[1, 7]]", 4, "`7`"),
        ("board = [[0, 0], [1, true]]", 2, "a cell is one symbol or number"),
        ("board = 3", 2, "`board` is its rows"),
        ("board = '''\n....\n.?..\n....\n'''", 4, "\n\n.?..\n ^"),
        ("board = [\n'....',\n'.?..',\n'....']", 4, "\n\n.?..\n ^"),
        (
            "board = '''\n....\n....\n.y..\nr...'''",
            5,
            "the disc on b2 floats above an empty cell\n\n⚪⚪⚪⚪",
        ),
        ("board = ['y...', 'r...']\nturn = 'yellow'\nclaim = 'draws'", 2, "no order of moves"),
    ];
    for (keys, line, cause) in
        with_trap.into_iter().chain(alone.map(|(keys, line, cause)| (keys.into(), line, cause)))
    {
        let report = report(&keys);
        assert!(report.starts_with(&format!("\"puzzle 1\" (f:{line}:")), "{report}");
        assert!(report.contains(") is invalid: "), "{report}");
        assert!(report.contains(cause), "{report}");
    }
}

#[test]
fn one_bad_entry_does_not_hide_the_others() {
    let text = format!(
        "[[puzzle]]\nname = 'a'\n{TRAP}\
         [[puzzle]]\nname = 'b'\nboard = '''\n....\n\
         [[puzzle]]\nname = 'c'\nclaim = wins\n\
         [[puzzle]]\nname = 'a'\n{TRAP}\
         [[puzzle]]\n{TRAP}"
    );
    let expected = [
        "\"a\" (f:1:1) is proved",
        "\"b\" (f:8:5) is invalid: this is not TOML",
        "\"c\" (f:11:9) is invalid: this is not TOML",
        "\"a\" (f:13:8) is invalid: the puzzle on line 1 has the same name",
        "\"puzzle 5\" (f:16:1) is proved",
    ];
    assert_eq!(reports(&text.replace('\n', "\r\n"))[2], reports(&text)[2]);
    let reports = reports(&text);
    assert_eq!(reports.len(), expected.len());
    for (report, expected) in reports.iter().zip(expected) {
        assert!(report.starts_with(expected), "{report}");
    }

    let is_toml = |text: &str| PuzzleFile::parse(text).unwrap().is_valid_toml();
    assert_eq!([is_toml(&text), is_toml("[[puzzle]]\nclaim = 3")], [false, true]);

    let mut checker = Checker::new();
    PuzzleFile::parse(&text).unwrap().check(&mut checker);
    assert_eq!(checker.progress().load(Relaxed), 5);
}

/// The name and line of each entry, and whether it could be read.
fn outline(text: &str) -> Vec<(String, usize, bool)> {
    let file = PuzzleFile::parse(text).unwrap();
    let outline = |entry: &Entry| (entry.name.clone(), entry.line_number, entry.draft.is_ok());
    file.entries().iter().map(outline).collect()
}

#[test]
fn after_a_slip_a_header_is_seen_in_every_spelling() {
    for header in ["[[ puzzle ]]", "\t[[puzzle]] # b", "[[\"puzzle\"]]", "[[ 'puzzle'\t]]"] {
        for slip in
            ["claim = wins", "claim = 'wins", "board = ['..',", "meta = {", "board = \"\"\""]
        {
            let text = format!("{header}\nname = 'a'\n{slip}\n\n{header}\nname = 'b'\n{TRAP}");
            assert_eq!(outline(&text), [("a".into(), 3, false), ("b".into(), 5, true)], "{text}");
        }
    }
}

#[test]
fn a_header_within_a_string_is_text() {
    let note = "meta.note = '''\n[[puzzle]]\n\n# kept\n'''\n";
    let text =
        format!("[[puzzle]]\nname = 'a'\n{note}claim = wins\n[[puzzle]]\nname = 'b'\n{TRAP}{note}");
    assert_eq!(outline(&text), [("a".into(), 8, false), ("b".into(), 9, true)]);

    // In a file that is TOML, even a string that looks unclosed is taken as written.
    let meta = draft(&format!("{TRAP}meta.note = '''\n\n[[puzzle]]\n# kept\nboard = '''")).meta;
    assert_eq!(meta[0].1.to_string(), "\n[[puzzle]]\n# kept\nboard = ");
}

#[test]
fn an_unclosed_string_does_not_swallow_the_next_board() {
    let puzzle = |name, end| {
        format!("[[puzzle]]\nname = '{name}'\nclaim = 'draws'\nboard = \"\"\"\n....\nyr..\n{end}\n")
    };
    let text =
        [puzzle("a", ""), puzzle("b", "\"\"\""), puzzle("c", "\""), puzzle("d", "\"\"\"")].concat();
    let expected = [("a", 6, false), ("b", 8, true), ("c", 21, false), ("d", 22, true)];
    assert_eq!(outline(&text), expected.map(|(name, line, is_ok)| (name.into(), line, is_ok)));
}

#[test]
fn a_long_list_of_puzzles_keeps_its_lines_and_the_budget_below_it() {
    let items = "{ board = ['....', 'yr..'], claim = 'draws' },\n\n".repeat(2000);
    let file = PuzzleFile::parse(&format!("puzzle = [\n{items}]\nbudget = 7")).unwrap();
    assert!(file.entries().iter().map(|entry| entry.line_number).eq((2..=4000).step_by(2)));
    assert!(file.entries().iter().all(|entry| entry.draft.as_ref().unwrap().budget == 7));

    for (text, cause) in [
        (format!("puzzle = [\n{items}"), "line 4000: this is not TOML"),
        (
            format!("budget = 1\npuzzle = [\n{items}]\nbudget = 7"),
            "line 4004: `budget` is given twice",
        ),
    ] {
        let error = PuzzleFile::parse(&text).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn a_default_name_is_never_one_that_the_author_took() {
    let file =
        PuzzleFile::parse(&format!("[[puzzle]]\n{TRAP}[[puzzle]]\nname = 'puzzle 1'\n{TRAP}"))
            .unwrap();
    assert!(file.entries().iter().map(|entry| &entry.name).eq(["puzzle 1'", "puzzle 1"]));
}

#[test]
fn a_fault_of_the_whole_file_is_an_error() {
    let cases = [
        ("", "there are no puzzles"),
        ("format = 1\npuzzle = []", "there are no puzzles"),
        (
            "novelty = 1\nformat = 2",
            "line 2: the file is in format 2, and this version of connect4 reads format 1",
        ),
        ("format = 0", "line 1: `format` is the number 1"),
        ("budget = 'lots'", "line 1: `budget` is a whole number"),
        ("\n[puzzle]\nmoves = ''", "line 2: each puzzle starts with a line `[[puzzle]]`"),
        ("[[puzzles]]", "line 1: there is no key `puzzles`: did you mean `puzzle`?"),
        ("[[puzzle]]\n[meta]", "line 2: a puzzle's own keys go under `[puzzle.meta]`"),
        ("moves = 'd'", "line 1: there is no key `moves`: only `format`, `budget` and `strict`"),
        ("\n\nnot toml\n[[puzzle]]", "line 3: this is not TOML"),
        ("puzzle = 1\n[[puzzle]]", "line 1: each puzzle starts with a line `[[puzzle]]`"),
        ("puzzle = [{}]\n[[puzzle]]", "line 1: each puzzle starts with a line `[[puzzle]]`"),
        ("puzzle = [\n{},\n\n{a = }]", "line 4: this is not TOML"),
        ("\n# \0\n[[puzzle]]", "line 2: this is not TOML"),
    ];
    for (text, expected) in cases {
        let error = PuzzleFile::parse(text).unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
        assert_eq!(error.line_number().is_some(), expected.starts_with("line"));
    }
    let error = PuzzleFile::parse("format = 0").unwrap_err();
    assert_eq!(error.in_file("f"), "f:1:1: `format` is the number 1");
}

#[test]
fn a_file_saved_in_the_ordinary_ways_gives_the_clean_result() {
    let text = "[[puzzle]]\nname = 'Piège à deux'\nboard = \"\"\"\n⚪⚪⚪⚪\n🟡🔴⚪⚪\n\"\"\"\nclaim = 'draws'\n";
    let clean = PuzzleFile::parse(text).unwrap();
    assert_eq!(clean.entries()[0].name, "Piège à deux");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(PuzzleFile::parse(&windows).as_ref(), Ok(&clean));

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes)))
        .unwrap();
    assert_eq!(PuzzleFile::load(&file), Ok(clean));
    file.as_file().set_len(65 << 20).unwrap();
    assert_eq!(PuzzleFile::load(&file).unwrap_err().to_string(), "it is over the limit of 64 MB");
}

#[test]
fn duplicates_include_mirrors_and_colour_swaps() {
    let puzzle =
        |(moves, turn)| format!("[[puzzle]]\nmoves = '{moves}'\nturn = '{turn}'\nclaim = 'wins'\n");
    let games =
        [("ab", "yellow"), ("ba", "yellow"), ("gf", "yellow"), ("ab", "red"), ("fg", "red")];
    let file = PuzzleFile::parse(&games.map(puzzle).concat()).unwrap();
    assert_eq!(Entry::repeats(file.entries()), [(0, 2), (0, 3), (1, 4)]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_never_panics_and_never_loses_a_verdict(place: prop::sample::Index, cut in 0..8_usize, noise in "[\\[\\]\"'=\n\r.a-z0-9🔴\u{0}]{0,4}") {
        let mut text = Vec::from_iter(include_str!("../../../promises/format1.toml").chars());
        let start = place.index(text.len() - cut);
        text.splice(start..start + cut, noise.chars());
        if let Ok(mut file) = PuzzleFile::parse(&String::from_iter(text)) {
            file.set_budget(100);
            prop_assert_eq!(file.check(&mut Checker::new()).len(), file.entries().len());
        }
    }
}
