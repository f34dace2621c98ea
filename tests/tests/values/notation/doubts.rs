//! A text that leaves a doubt is refused, and is read once the doubt is settled.

use connect4::Colour::{self, Red, Yellow};
use connect4::notation::{ReadErrorKind as Kind, Reader, to_rows, to_svg};
use connect4::{Setup, Size, Square};

use super::forms::{ROWS, drawn};

/// The counts are equal, and either colour can have started.
const EVEN: &str = ".......\n..yr...";

/// The cause of the error, and the text that it blames.
#[track_caller]
fn refusal(text: &str) -> (Kind, &str) {
    let error = Reader::new().read(text).expect_err(text);
    (error.kind(), &text[error.span()])
}

#[track_caller]
fn setup(reader: Reader, text: &str) -> Setup {
    reader.read(text).unwrap_or_else(|error| panic!("{error}\n{text}")).setup
}

#[track_caller]
fn turn(reader: Reader, text: &str) -> Colour {
    setup(reader, text).position().unwrap().turn().unwrap()
}

#[track_caller]
fn moves(text: &str) -> String {
    let reading = Reader::new().read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    connect4::notation::to_moves(&reading.record.unwrap()).unwrap()
}

#[test]
fn two_symbols_for_an_empty_cell_are_refused_unless_both_are_named() {
    for (text, rarer) in [
        ("⬜⬜⬜\n🟥⬛⬜", "⬛"),
        (". . . .\n. x 0 .", "0"),
        ("| | | |\n|x|0| |", "0"),
        ("[[null, null], [null, 0]]", "0"),
    ] {
        assert_eq!(refusal(text), (Kind::TwoEmptySymbols, rarer));
    }
    let mixed = Reader::new().read_rows(&["⚪⚪⚪", " 🔴 "]).unwrap();
    assert_eq!(to_rows(&mixed.setup.board), ["...", ".r."]);
    let chequered = Reader::new().with_symbols("empty=⬜,empty=⬛".parse().unwrap());
    assert_eq!(to_rows(&setup(chequered, "⬜⬛⬜\n🟥⬜⬛").board), ["...", "r.."]);
    assert_eq!(Reader::new().read_rows(&["⚪⚪", "🔴⚫"]).unwrap_err().row(), Some(1));
}

#[test]
fn a_size_that_rests_on_blank_rows_or_columns_is_refused_unless_it_is_stated() {
    let plain = |frame| drawn(&ROWS, [".", "y", "r"], "", frame);
    let sheet = |rows, frame| drawn(rows, ["", "Y", "R"], ",", frame);
    for (text, size) in [
        (format!(".......\n{}", plain("{}\n")), "7x7"),
        (plain(".{}.\n"), "9x6"),
        (format!("Tuesday,,,,,,\n,,,,,,\n{}", sheet(&ROWS, "{}\n")), "7x7"),
        (sheet(&ROWS, "{},\n"), "8x6"),
        (sheet(&ROWS[3..], "{}\n"), "7x3"),
        (drawn(&ROWS, [" ", "x", "o"], "|", "{}|\n"), "6x6"),
        (drawn(&ROWS, ["", "Y", "R"], "|", "{}\n"), "5x6"),
        ("| | | |\n|-|-|-|\n| | | |\n|x| | |".into(), "3x3"),
    ] {
        let size: Size = size.parse().unwrap();
        assert_eq!(refusal(&text).0, Kind::UnclearSize(size), "{text}");
        assert_eq!(setup(Reader::new().with_size(size), &text).board.size(), size);
    }
    for (text, size) in [
        (&*("........\n".repeat(5) + "y......r"), "8x6"),
        (&(plain("{}.\n") + "abcdefgh"), "8x6"),
        (".....\n.....\n.....\n..y..", "5x4"),
    ] {
        assert_eq!(setup(Reader::new(), text).board.size().to_string(), size);
    }
}

#[test]
fn a_short_or_large_board_is_refused_for_a_search_unless_its_size_is_stated() {
    let (searching, size) = (Reader::new().for_search(), "7x2".parse().unwrap());
    assert_eq!(searching.read(EVEN).unwrap_err().kind(), Kind::ShortBoard(size));
    let large = "..........\n".repeat(10);
    assert_eq!(
        searching.read(&large).unwrap_err().kind(),
        Kind::UnclearSize(setup(Reader::new(), &large).board.size())
    );
    assert_eq!(setup(searching.with_size(size), EVEN), setup(Reader::new(), EVEN));
}

#[test]
fn a_stated_size_or_rule_is_used_or_refused() {
    assert_eq!(moves(r#"{"moves": "4453", "width": 6, "height": 5}"#), "ddec\nsize: 6x5");
    assert_eq!(moves(r#"{"rows": 6, "columns": 7, "inarow": 4, "moves": "4453"}"#), "ddec");
    assert_eq!(refusal(r#"{"moves": "4453", "inARow": 5}"#).0, Kind::OtherRules);
    assert_eq!(refusal("A game on 6x5\n4453").0, Kind::UnclearSize("6x5".parse().unwrap()));
    assert_eq!(refusal("8x7\n....\n.yr.").0, Kind::UnclearSize("8x7".parse().unwrap()));
    assert_eq!(refusal("Five in a row\n....\n.yr.").0, Kind::OtherRules);
}

#[test]
fn where_only_one_player_can_have_started_it_did() {
    for text in ["..y.\n..r.", "..x.\n..o.", "0010\n0020"] {
        let read = setup(Reader::new(), text);
        assert_eq!(
            (to_rows(&read.board), read.first),
            (vec!["..y.".into(), "..r.".into()], Some(Red))
        );
        assert_eq!(turn(Reader::new(), text), Red);
    }
    // A stated colour goes to the player who started, whatever its symbol.
    for reader in [Reader::new().with_first(Yellow), Reader::new().with_turn(Yellow)] {
        assert_eq!(to_rows(&setup(reader.clone(), "..x.\n..o.").board), ["..r.", "..y."]);
        assert_eq!(turn(reader, "..y.\n..r."), Yellow);
    }
    assert_eq!(setup(Reader::new(), "....\noxo.").first, Some(Red));
    for text in [EVEN, "..r.\n..y.", "....\n.xo."] {
        assert_eq!(turn(Reader::new(), text), Yellow, "{text}");
    }
}

#[test]
fn words_that_seem_to_name_the_mover_are_understood_or_refused() {
    for words in ["Player R, choose a column:", "Player 2, make your move!", "🔴 pick a slot"] {
        assert_eq!(turn(Reader::new(), &format!("{EVEN}\n{words}")), Red, "{words}");
    }
    for words in [
        "It is not Red to move",
        "It isn't Yellow's turn",
        "Red's turn is over",
        "Last turn: red",
        "redToMove: false",
        "Yellow has moved, so Red is up",
        "Waiting for player O",
        "Player R, choose a column: 4",
        "Blue to move",
        "Alice's turn",
        "P2 goes now",
        "to_move = 2",
        "Red vs Yellow",
        "Yellow to move is wrong",
        "Watch the threat on d2",
        "Last move: 4",
    ] {
        let text = format!("{EVEN}\n{words}");
        assert_eq!(refusal(&text), (Kind::UnclearTurn, words));
        assert_eq!(
            [Yellow, Red].map(|it| turn(Reader::new().with_first(it), &text)),
            [Yellow, Red]
        );
        assert_eq!(turn(Reader::new(), &format!("....\nyry.\n{words}")), Red, "{words}");
    }
    for words in ["Your move:", "Good game"] {
        assert_eq!(turn(Reader::new(), &format!("{EVEN}\n{words}")), Yellow, "{words}");
    }
}

#[test]
fn a_line_that_may_belong_to_the_position_is_refused() {
    let seventh_row = drawn(&ROWS, [".", "y", "r"], " ", "{}\n") + "y r Blue . r y r";
    let mirrored = drawn(&ROWS, [".", "y", "r"], " ", "{}\n") + "g f e d c b a";
    let told = "Yellow plays 4\nRed plays 4\n5";
    for text in [&seventh_row, &mirrored, told, "4 4 5\nand then 3", "Opening: d1 d2\ne1 c1"] {
        assert_eq!(refusal(text).0, Kind::SkippedLine, "{text}");
    }
    assert_eq!(moves("Game 1\n4 4 5\nWell played"), "dde");
    assert_eq!(refusal("1 4 4\n2 5 3\n3 3 5").0, Kind::NumberedLines);
}

#[test]
fn a_literal_is_read_only_if_no_other_value_is_like_moves() {
    for (text, rival) in [
        ("note = \"bad\"\ngame = \"ddzc\"", "ddzc"),
        ("note = \"bad\"\nplay(4, 4, 9)", "4, 4, 9"),
        ("Game(note=\"bad\", pos=4493)", "4493"),
    ] {
        assert_eq!(refusal(text), (Kind::SkippedLine, rival));
    }
    assert_eq!(moves("game = \"bad\""), "bad");
    assert_eq!(refusal(r#"{"game_id": "2121"}"#).0, Kind::NoPosition);
}

#[test]
fn a_links_moves_are_the_parameter_that_is_named_for_them() {
    for (end, game) in [
        ("?id=2121&pos=4453", "ddec"),
        ("?position=44&table=345612734", "dd"),
        ("?lang=en&amp;moves=4,4,5#top", "dde"),
        ("#/play?Moves=ddec", "ddec"),
        ("p.html#game&size=9x7&moves=dgca&first=red&red=easy", "dgca\nfirst: red\nsize: 9x7"),
    ] {
        let link = format!("https://example.org/{end}");
        for text in [
            format!("See {link}."),
            format!("[{link}]({link})"),
            format!("{{\"url\": \"{link}\"}}"),
            link,
        ] {
            assert_eq!(moves(&text), game, "{text}");
        }
    }
    assert_eq!(moves("https://example.org/p.html#game&moves="), "");
    for (end, kind) in [
        ("?id=2121", Kind::NoPosition),
        ("?pos=44&moves=45", Kind::AfterMoves),
        ("#puzzle=Trap&moves=eb", Kind::MovesFromElsewhere),
        ("#game&board=..../.y..&moves=a", Kind::MovesFromElsewhere),
    ] {
        assert_eq!(refusal(&format!("https://example.org/{end}")).0, kind, "{end}");
    }
    for (query, slip) in [("id=2121&moves=ddzc", "z"), ("pos=0123", "0"), ("de=1&pos=44x", "x")] {
        assert_eq!(refusal(&format!("https://example.org/?{query}")).1, slip);
    }
}

#[test]
fn an_edge_row_with_words_in_brackets_is_read_or_refused() {
    for text in
        ["NoneNoneNoneNone\nNoneSome(Red)Some(Yellow)None", "[ ][ ][ ][ ]\n[ ][red][yellow][ ]"]
    {
        assert_eq!(to_rows(&setup(Reader::new(), text).board), ["....", ".ry."]);
    }
    assert!(
        Reader::new().read("[ ] [ ] [ ] [ ]\n[ ] [x] [ ] [ ]\n[o] [x] [Blue] [Green]").is_err()
    );
}

#[test]
fn a_diagram_rings_no_last_move_that_is_off_the_board() {
    let mut setup = Setup::from_grid("../yr").unwrap();
    let unmarked = to_svg(&setup);
    for square in [Square::new(0, 9), Square::new(9, 0)] {
        setup.last = Some(square);
        assert_eq!(to_svg(&setup), unmarked);
    }
}
