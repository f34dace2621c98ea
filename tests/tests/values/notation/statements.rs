//! The grammar of statements, and the rule for titles.

use connect4::Colour::{self, Red, Yellow};
use connect4::notation::{Facts, Key, ReadErrorKind as Kind, Reader, Reading};
use connect4::{Claim, Position};

/// The position after `616261`. The counts are equal, and either colour can have started.
const BOARD: &str = ".......\n.......\n.......\n.....r.\ny....r.\nyy...r.";

fn read(text: &str) -> Result<Reading, Kind> {
    Reader::new().read(text).map_err(|error| error.kind())
}

fn read_position(text: &str) -> Result<Position, Kind> {
    Ok(read(text)?.setup.position().unwrap())
}

/// The side to move with `line` above the board. It must be the same with `line` below.
fn read_turn(line: &str) -> Result<Colour, Kind> {
    let above = read_position(&format!("{line}\n{BOARD}"));
    assert_eq!(above, read_position(&format!("{BOARD}\n{line}")), "{line}");
    Ok(above?.turn().unwrap())
}

#[test]
fn a_game_or_a_last_move_beside_a_board_gives_the_turn() {
    for line in [
        "moves: 616261",
        "Move history = f1 a1 f2 b1 f3 a2",
        "moves: [5, 0, 5, 1, 5, 0]",
        "moves: F_Red A_Yellow F_Red B_Yellow F_Red A_Yellow",
        "https://example.org/?pos=616261",
        "Last move: a2",
        "lastMove = 'a'",
    ] {
        assert_eq!(read_turn(line), Ok(Red), "{line}");
    }
    for line in ["moves: 162616", "Last move: f3", "Moves: 6", "Puzzle #4453", "id: 4453"] {
        assert_eq!(read_turn(line), Ok(Yellow), "{line}");
    }
    let with_symbols =
        format!("moves: 616261\nRed starts\n{}", BOARD.replace('r', "o").replace('y', "x"));
    assert_eq!(read_position(&with_symbols), read_position(&format!("Red to move\n{BOARD}")));
}

#[test]
fn statements_must_agree_with_the_board_and_each_other() {
    for (line, kind) in [
        ("moves: 4444", Kind::GameMismatch),
        ("https://example.org/?pos=7712", Kind::GameMismatch),
        ("After 4453 it looks like this", Kind::SecondPosition),
        ("Reached by 616261", Kind::UnclearTurn),
        ("moves: 616261\nYellow to move", Kind::Contradiction),
        ("moves: 616261\nLast move: b1", Kind::Contradiction),
        ("Last move: a1", Kind::Contradiction),
        ("Last move: c", Kind::Contradiction),
        ("Last move: a2. Yellow to move", Kind::Contradiction),
        ("Red starts, Yellow to move", Kind::Contradiction),
    ] {
        assert_eq!(read_turn(line), Err(kind), "{line}");
    }
    assert_eq!(read("Red starts\n....\nyry."), Err(Kind::Contradiction));
    assert_eq!(read("Last move: e1\n4453"), Err(Kind::Contradiction));
    assert_eq!(read("d1 d2\nLast move: d2"), read("44"));
}

#[test]
fn a_statement_is_a_whole_clause() {
    for line in ["Puzzle 12: it is Red to move", "**Red to move** - find the win", "(Red's turn)"] {
        assert_eq!(read_turn(line), Ok(Red), "{line}");
    }
    for line in [
        "Not Red to move",
        "Red (O) has the move",
        "Red to move loses",
        "Red to move? No.",
        "If Red starts here",
    ] {
        assert_eq!(read_turn(line), Err(Kind::UnclearTurn), "{line}");
    }
}

#[test]
fn a_title_is_an_error_only_if_it_could_change_the_result() {
    for line in ["Club night 2026", "Connect 4 (6x7)", "x = load()", "Three in a row"] {
        assert_eq!(read_turn(line), Ok(Yellow), "{line}");
    }
    assert_eq!(read_turn("Rot gegen Gelb. Red to move"), Ok(Red));
    // Only red can have started here, so no default is used.
    assert_eq!(
        read_position("Rot gegen Gelb\n.y..\n.r..").map(|position| position.turn()),
        Ok(Some(Red))
    );
    assert_eq!(read("Gelb am Zug\n445"), Err(Kind::UnclearTurn));
    assert_eq!(read("Played on 6x7\n4453"), Err(Kind::UnclearSize("6x7".parse().unwrap())));
}

#[test]
fn a_legend_may_be_a_line_of_its_own() {
    for line in
        ["Red (X)", "O (yellow)", "Red (X), Yellow (O)", "Red (X) vs Yellow (O)", "X is red"]
    {
        let expected = read_position("Red to move\n. y . .\n. r . .");
        assert_eq!(read_position(&format!("{line}\n. O . .\n. X . .")), expected, "{line}");
    }
}

#[test]
fn moves_may_name_their_player() {
    for (text, plain) in [
        (r#"["D_Red", "C_Yellow", "D_Red"]"#, "first: red\n434"),
        ("yellow_4\nred_3", "43"),
        ("x3 o2", "32"),
        ("1. X1 O2 2. X1", "121"),
        ("o3, x2", "first: red\n32"),
        ("Red (X)\nx3 o2", "first: red\n32"),
        ("r4 y4", "first: red\n44"),
    ] {
        assert_eq!(read(text).unwrap(), read(plain).unwrap(), "{text}");
    }
    assert_eq!(read("D_Red C_Red"), Err(Kind::WrongPlayer { number: 2 }));
    assert_eq!(read("x3 o2 o2"), Err(Kind::WrongPlayer { number: 3 }));
    assert_eq!(read("Yellow starts\nD_Red"), Err(Kind::Contradiction));
}

#[test]
fn claims_are_read_in_several_wordings() {
    for (text, claim) in [
        ("Win in three", Some(Claim::WinsIn(3))),
        ("mateIn3", Some(Claim::WinsIn(3))),
        ("Red to play and win", Some(Claim::Wins)),
        ("Red to play and win. Win in 2 moves", Some(Claim::WinsIn(2))),
        ("Red to hold out for 4", Some(Claim::LosesIn(4))),
        ("Red wins in 2", Some(Claim::WinsIn(2))),
        ("Yellow wins in 2", None),
        ("A neat win in 3", None),
        ("Red wins", None),
    ] {
        let mut facts = Facts::default();
        facts.add_note(text).unwrap();
        assert_eq!(facts.claim(Red), Ok(claim), "{text}");
    }
}

#[test]
fn each_example_in_the_manual_is_a_statement() {
    let page = include_str!("../../../../docs/statements.md");
    let table = page.split("\n## ").find(|section| section.starts_with("The statements")).unwrap();
    let cells = table.lines().filter_map(|line| line.strip_prefix('|')?.split('|').nth(1));
    let examples: Vec<_> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert!(examples.len() > 30);
    for example in examples {
        let is_game = example.starts_with("moves:") || example.starts_with("https:");
        let is_read = if is_game {
            read_turn(example) == Ok(Red)
        } else {
            Facts::default().add_title(example) == Ok(true)
        };
        assert!(is_read, "{example}");
    }
}

#[test]
fn the_manual_lists_every_key_and_alias() {
    let page = include_str!("../../../../docs/headings.md");
    for &key in Key::ALL {
        let row = page.lines().find(|line| line.starts_with(&format!("| `{key}` |"))).unwrap();
        let listed = row.split('|').nth(2).unwrap().split('`').skip(1).step_by(2);
        assert!(listed.eq(key.aliases().iter().copied()), "{row}");
        assert!(key.aliases().iter().all(|alias| Key::from_heading(alias) == Some(key)));
    }
}
