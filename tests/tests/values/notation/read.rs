//! One position in many spellings, and the texts that must be refused.

use connect4::{
    Colour::{Red, Yellow},
    MoveError, Setup, Size, SizeError, Square, Status,
    notation::{Form, ReadErrorKind as Kind, Reader},
};

const ROWS: [&str; 6] = [".......", ".......", ".......", "...y...", "..yrr..", "yrryyyr"];

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

/// `ROWS` with other symbols for empty, yellow and red. `frame` wraps each row, and its `#`
/// becomes the row's number.
fn drawn([empty, yellow, red]: [&str; 3], between: &str, frame: &str) -> String {
    let symbol = |cell| match cell {
        'y' => yellow,
        'r' => red,
        _ => empty,
    };
    let line = |(row, number): (&str, usize)| {
        let cells = Vec::from_iter(row.chars().map(symbol)).join(between);
        frame.replace('#', &number.to_string()).replace("{}", &cells)
    };
    ROWS.into_iter().zip((1..=6).rev()).map(line).collect()
}

#[track_caller]
fn assert_reads(reader: Reader, text: &str) {
    let setup = match reader.read(text) {
        Ok(reading) => reading.setup,
        Err(error) => panic!("{error}\n{}\nin\n{text}", error.excerpt(text)),
    };
    assert_eq!(setup.board, Setup::from_rows(&ROWS).unwrap().board, "\n{text}");
    assert_eq!(setup.status(), Ok(Status::Next(Red)), "\n{text}");
}

#[track_caller]
fn assert_refuses(reader: Reader, text: &str, kind: Kind, place: &str) {
    let error = reader.read(text).expect_err(text);
    assert_eq!((error.kind(), &text[error.span()]), (kind, place), "\n{text}");
}

const PLAIN: [&str; 3] = [".", "y", "r"];

#[test]
fn every_alphabet_reads_in_every_frame() {
    let alphabets = [
        PLAIN,
        ["_", "Y", "R"],
        ["-", "x", "o"],
        ["·", "X", "O"],
        ["b", "x", "o"],
        ["0", "1", "2"],
        [".", "y", "R"],
        ["⚪", "🟡", "🔴"],
        ["⚫\u{fe0f}", "🟡", "🔴"],
        ["⬜", "🟨", "🟥"],
        ["⬛", "❌", "⭕"],
        ["None", "'y'", "'r'"],
        ["null", "\"Yellow\"", "\"RED\""],
        ["nil", ":black", ":red"],
        [":white_circle:", ":yellow_circle:", ":red_circle:"],
        [":black_large_square:", ":large_yellow_circle:", ":red_square:"],
    ];
    let frames = [
        (" ", "{}\n"),
        ("  ", "\t  {}  \r\n"),
        ("\u{a0}", "{}\r"),
        (" ", "{}\n\n"),
        (",", "{}\n"),
        (", ", "{},\n"),
        (";", "{}\n"),
        ("\t", "{}\n"),
        ("|", "|{}|\n"),
        (" | ", "{}\n"),
        (" │ ", "# │ {} │ #\n  ├───┼───┤\n"),
        (" ", "| {} |\n"),
        (" ", "# {}\n"),
        (" ", "#: {}\n"),
        (" ", "> {}\n"),
        (" ", "// {}\n"),
        (", ", "[{}]\n"),
        (", ", "({}),\n"),
        (", ", "vec![{}], // a row\n"),
        (",\n  ", "[\n  {}\n],\n"),
    ];
    for alphabet in alphabets {
        for (between, frame) in frames {
            assert_reads(Reader::new(), &drawn(alphabet, between, frame));
        }
        if alphabet[0].chars().count() <= 2 {
            for frame in ["{}\n", "\"{}\",\n", "{}/", "{}\\n", "# {}\n", "|{}|\n"] {
                assert_reads(Reader::new(), &drawn(alphabet, "", frame));
            }
        }
    }
}

#[test]
fn rows_may_share_a_line() {
    for between in [" ", ",", "; ", " / "] {
        assert_reads(Reader::new(), &ROWS.join(between));
    }
}

#[test]
fn a_blank_is_an_empty_cell_where_something_delimits_it() {
    let blank = [" ", "X", "O"];
    for text in [
        drawn(blank, "|", "|{}|\n") + "+-+-+-+-+-+-+-+\n 1 2 3 4 5 6 7",
        drawn(blank, " | ", "| {} |\n-----------------------------\n"),
        drawn(blank, " | ", "{}\n"),
        drawn(blank, "", "|{}|\n"),
        drawn(blank, " ", "| {} |\n"),
        drawn(blank, "][", "[{}]\n"),
        drawn(blank, ") (", "({})\n"),
        drawn(blank, "", "\"{}\"\n"),
        drawn(["", "y", "r"], ",", "{}\n"),
        drawn(["", "y", "r"], "\t", "{}\n"),
        drawn(["''", "'y'", "'r'"], ", ", "[{}],\n"),
        format!(
            "{{\nboard: [\n{}]\nstate: '🔴'\n}}",
            drawn(["' '", "'🟡'", "'🔴'"], ", ", "[{}],\n")
        ),
    ] {
        assert_reads(Reader::new(), &text);
    }
}

#[test]
fn programs_may_wrap_the_rows() {
    let numbers = |between, frame| drawn(["0", "1", "2"], between, frame);
    for text in [
        format!("[{}]", numbers(",", "[{}],")),
        format!("[{}]", drawn(["None", "Some(Yellow)", "Some(Red)"], ", ", "[{}], ")),
        drawn(["None", "Some(Colour::Yellow)", "Some('r')"], ", ", "({}),\n"),
        format!("[{}]", drawn(["Cell::Empty", "Cell::Yellow", "Cell::Red"], ", ", "[{}],\n")),
        format!("board:\n{}", drawn(PLAIN, "", "  - {}\n")),
        format!("board:\n{}", drawn(PLAIN, "", "  - \"{}\"\n")),
        drawn(["⚪", "🟡", "🔴"], "", "- {}\n"),
        drawn(["-", "x", "o"], "", "- {}\n"),
        format!("[{}]", numbers(" ", "{};").trim_end_matches(';')),
        drawn(["0.000e+00", "1.000e+00", "2.000e+00"], " ", "{}\n"),
        format!(r#"{{"turn": 12, "grid": [{}], "last": [0, 1]}}"#, numbers(",", "[{}],")),
        format!("int board[6][7] = {{\n{}}};", numbers(", ", "{{}},\n")),
        format!("const grid: number[][] = [{}];", numbers(", ", "[{}],\n")),
        format!("array([{}], dtype=int8)", numbers(", ", "[{}],\n")),
        format!("[{}]", drawn(["0.", "1.", "2."], " ", " [{}]\n")),
        format!("[{}]", drawn(["0.0", "1.0", "-1.0"], ", ", " [{}]\n")),
        format!(">>> state = [\n{}... ]", drawn(["None", "\"y\"", "\"r\""], ", ", "...   [{}],\n")),
        format!("getGridStatus( [{}]) // -> \"Red plays next\"", drawn(PLAIN, "", "\"{}\",\n")),
        format!(r#"{{"id": 7, "board": {ROWS:?}, "line": ["a1", "b1"], "scores": [0, 1]}}"#),
        format!("board = \"\"\"\n{}\"\"\"", drawn(PLAIN, "", "{}\n")),
    ] {
        assert_reads(Reader::new(), &text);
    }
}

#[test]
fn text_may_stand_above_and_below() {
    let around = [
        ("\u{feff}", ""),
        ("My board\n", "Good luck!"),
        ("# Puzzle 3 (hard)\n\n", ""),
        ("Game 1\n------\n", ""),
        ("Ann's game [2024-01-05]: won 🏆\n=====\n", ""),
        ("Your turn: think\n", ""),
        ("Позиция\n", ""),
        ("```text\n", "```\n"),
        ("", "\nRed to move\n"),
    ];
    let boards = [drawn(PLAIN, "", "{}\n"), drawn(["0", "1", "2"], " ", "{}\n")];
    for (above, below) in around {
        for position in boards.iter().map(String::as_str).chain(["44533567421\n", "ddeccefgdba\n"])
        {
            assert_reads(Reader::new(), &format!("{above}{position}{below}"));
        }
    }
    for labels in ["a b c d e f g", "ABCDEFG", "0 1 2 3 4 5 6", "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣"]
    {
        for board in &boards {
            assert_reads(Reader::new(), &format!("{labels}\n{board}-------------\n{labels}"));
        }
    }
}

#[test]
fn moves_read_in_many_spellings() {
    for text in [
        "44533567421",
        "  DDECCEFGDBA\r\n",
        "4 4 5 3 3 5 6 7 4 2 1",
        "4,4,5,3,3,5,6,7,4,2,1",
        "4-4-5-3-3-5-6-7-4-2-1",
        "44 53 35 67 42 1",
        "4\n4\n5\n3\n3\n5\n6\n7\n4\n2\n1\n",
        "d1d2e1c1c2e2f1g1d3b1a1",
        "1. d1 2. d2 3. e1 4. c1 5. c2 6. e2 7. f1 8. g1 9. d3 10. b1 11. a1",
        "1.D1 D2\n2.E1 C1\n3.C2! E2\n4.F1 G1\n5.D3 B1\n6.A1",
        "1) 4 4 2) 5 3 3) 3 5 4) 6 7 5) 4 2 6) 1",
        "\"44533567421\"",
        "Moves: 44533567421",
        r#"{"valid": true, "first": "yellow", "moves": "ddeccefgdba"}"#,
        r#"["d", "d", "e", "c", "c", "e", "f", "g", "d", "b", "a"]"#,
        r#"["d1", "d2", "e1", "c1", "c2", "e2", "f1", "g1", "d3", "b1", "a1"]"#,
    ] {
        assert_reads(Reader::new(), text);
        assert_eq!(
            Reader::new().read(text).unwrap().record.unwrap().moves().to_string(),
            "ddeccefgdba"
        );
    }
    let wide = Reader::new().with_size(size(10, 10)).read("10 1 10").unwrap();
    assert_eq!(wide.record.unwrap().moves().to_string(), "jaj");
}

#[test]
fn a_stated_form_settles_the_order() {
    let from = |form| Reader::new().with_form(form);
    assert_reads(from(Form::Moves), "[4, 4, 5, 3, 3, 5, 6, 7, 4, 2, 1]");
    assert_reads(from(Form::Moves0), "[3, 3, 4, 2, 2, 4, 5, 6, 3, 1, 0]");
    assert_reads(from(Form::Moves0), "33422456310");
    assert_reads(from(Form::Rows), &format!("[{}]", drawn(["0", "1", "2"], ", ", "{},\n")));
    assert_reads(from(Form::Rows), &ROWS.concat());
    assert_reads(from(Form::RowsUp), &Vec::from_iter(ROWS.into_iter().rev()).join("\n"));
    let columns = ["y.....", "r.....", "ry....", "yry...", "yr....", "y.....", "r....."];
    assert_reads(from(Form::Columns), &columns.join("\n"));
    assert_reads(
        from(Form::Columns),
        &columns.concat().replace('.', "b,").replace('y', "x,").replace('r', "o,"),
    );
    assert_reads(from(Form::Columns), "[[1], [2], [2, 1], [1, 2, 1], [1, 2], [1], [2]]");
    let stacks = from(Form::Columns).with_size(size(3, 2)).read(r#"[[], ["y", "r"], ["y"]]"#);
    assert_eq!(stacks.unwrap().setup.board, Setup::from_grid(".r./.yy").unwrap().board);
    assert_refuses(Reader::new(), &columns.join("\n"), Kind::Sideways, "y.....");
}

#[test]
fn the_turn_comes_from_a_statement_then_the_marker_then_the_counts_then_the_starter() {
    let turn = |reader: &Reader, text| reader.read(text).unwrap().setup.position().unwrap().turn();
    let (plain, red_first) = (Reader::new(), Reader::new().with_first(Red));
    assert_eq!(turn(&plain, "....\nry.."), Some(Yellow));
    assert_eq!(turn(&red_first, "....\nry.."), Some(Red));
    assert_eq!(turn(&red_first, "....\nryr."), Some(Yellow));
    assert_eq!(turn(&red_first, "....\nRy.."), Some(Yellow));
    assert_eq!(turn(&plain, "....\nrY.."), Some(Red));
    assert_eq!(turn(&plain, "....\nRY.."), Some(Yellow));
    for statement in
        ["Red to play", "Puzzle 2: RED's turn", "turn = \"red\"", "Next: 🔴", "Red starts"]
    {
        let text = format!("{statement}\n....\nry..");
        assert_eq!(plain.read(&text).unwrap().setup.status(), Ok(Status::Next(Red)), "{text}");
    }
    // `x` and the first move belong to whoever started.
    assert_eq!(turn(&red_first, "....\nx..."), Some(Yellow));
    assert_eq!(turn(&plain, "O to move\n....\nx..."), Some(Red));
    assert_eq!(turn(&plain, "Player 2's turn\n....\n12.."), Some(Red));
    for text in ["4", "d1", "....\n1..."] {
        assert_eq!(
            Reader::new().with_turn(Yellow).read(text).unwrap().setup.first,
            Some(Red),
            "{text}"
        );
    }
    assert_eq!(plain.read("....\nrY..").unwrap().setup.last, Some(Square::new(1, 0)));
    assert_eq!(plain.read("").unwrap().setup.position(), Ok(connect4::Position::START));
}

#[test]
fn doubtful_moves_are_refused_at_their_place() {
    let illegal = |number, error| Kind::IllegalMove { number, error };
    for (text, kind, place) in [
        ("4403", Kind::ZeroColumn, "0"),
        ("44x3", Kind::UnknownColumn('x'), "x"),
        ("ddzc", Kind::UnknownColumn('z'), "z"),
        ("1. d1 d2\n2. e1 z1", Kind::UnknownColumn('z'), "z"),
        ("[3, 3, 4]", Kind::FlatList, "3, 3, 4"),
        ("d 4", Kind::MixedMoves, "4"),
        ("4453 -2", Kind::AfterMoves, "-2"),
        ("4453 2", Kind::AfterMoves, "2"),
        ("4453\n4454", Kind::AfterMoves, "4454"),
        ("1. d1 3. d2", Kind::MoveNumber, "3."),
        ("d1 d3", Kind::WrongRow { number: 2, lands: Square::new(3, 1) }, "d3"),
        ("1111111", illegal(7, MoveError::ColumnFull { column: 0 }), "1"),
        ("48", illegal(2, MoveError::NoSuchColumn { column: 7, width: 7 }), "8"),
        ("12121213", illegal(8, MoveError::GameOver), "3"),
        ("=====", Kind::NoPosition, "====="),
        ("what a day", Kind::NoPosition, "what a day"),
    ] {
        assert_refuses(Reader::new(), text, kind, place);
    }
    assert_refuses(Reader::new().with_first(Red).with_turn(Red), "4", Kind::Contradiction, "4");
}

#[test]
fn doubtful_boards_are_refused_at_their_place() {
    let ragged = |found, expected| Kind::Ragged { found, expected };
    let too_tall = Kind::Size(SizeError::OutOfRange { width: 2, height: 11 });
    for (text, kind, place) in [
        ("..z.\n....\nry..", Kind::UnknownCell('z'), "z"),
        (".qz....\n.......\nry.....", Kind::UnknownCell('q'), "q"),
        ("eeee\nryry", Kind::UnknownCell('e'), "e"),
        ("....\nrb..", Kind::UnknownCell('b'), "b"),
        ("⚪⚪⚪\n🔴🔵⚪", Kind::UnknownCell('🔵'), "🔵"),
        ("0000\n0030\n1210", Kind::UnknownCell('3'), "3"),
        ("[[-1, -1, -1], [0, 1, -1]]", Kind::UnknownCell('-'), "-1"),
        ("# # #\nr y r\ny r y", Kind::UnknownCell('#'), "#"),
        ("..\nry\nturn: green", Kind::UnknownPlayer, "turn: green"),
        ("....\nryx.", Kind::MixedDiscs, "x"),
        ("...\n....\nry..", ragged(3, 4), "..."),
        ("---\n----\nry--", ragged(3, 4), "---"),
        ("[[0, 0], [0, 0], [1]]", ragged(1, 2), "1"),
        ("....\nry..\na b c", Kind::Labels { found: 3, expected: 4 }, "a b c"),
        ("r...\ny...\nand then\n....\nry..", Kind::SplitBoard, "and then"),
        ("....\nry..\n\n....\nyr..", Kind::SplitBoard, "...."),
        ("....\nRYry", Kind::SeveralMarkers, "Y"),
        ("ry..\n....", Kind::UpsideDown, "ry.."),
        ("x,b,o,b", Kind::FlatList, "x,b,o,b"),
        ("[[0, 0], [1, 2]", Kind::Unclosed, "["),
        (". .\n\u{1b}[33mY\u{1b}[0m .", Kind::TerminalCodes, "\u{1b}["),
        ("[[[[[[[[[0]]]]]]]]]", Kind::TooDeep, "["),
        (&"..\n".repeat(11), too_tall, ".."),
        ("Red to move\nYellow to move\n..\nry", Kind::Contradiction, "Yellow to move"),
        (&" ".repeat((1 << 20) + 1), Kind::TooLong, ""),
    ] {
        assert_refuses(Reader::new(), text, kind, place);
    }
    let wrong_size = Kind::WrongSize { found: size(3, 2), expected: Size::STANDARD };
    assert_refuses(Reader::new().with_size(Size::STANDARD), "...\nry.", wrong_size, "...");
    let count = Kind::CellCount { found: 3, size: Size::STANDARD };
    assert_refuses(Reader::new().with_form(Form::Rows), "[0,1,2]", count, "0,1,2");
}

#[test]
fn rows_given_one_by_one_keep_their_blanks_and_their_index() {
    let rows = ["       ", "       ", "       ", "   🟡   ", "  🟡🔴🔴  ", "yrryyyr"];
    assert_eq!(
        Reader::new().read_rows(&rows).unwrap().setup.board,
        Setup::from_rows(&ROWS).unwrap().board
    );
    let error = Reader::new().read_rows(&["⚪⚪⚪", "⚪⚪⚪", "🟡?⚪"]).unwrap_err();
    assert_eq!((error.row(), error.span()), (Some(2), 4..5));
    assert_eq!(error.excerpt("🟡?⚪").to_string(), "🟡?⚪\n  ^");
    for (rows, index) in
        [(["...", "", "ry."], 1), (["Title", "...", "ry."], 0), (["...", "...", "r"], 2)]
    {
        assert_eq!(Reader::new().read_rows(&rows).unwrap_err().row(), Some(index), "{rows:?}");
    }
}

#[test]
fn an_excerpt_is_short_and_printable() {
    let text = format!("{}\u{1b}{}", "4 ".repeat(500), "4 ".repeat(500));
    let error = Reader::new().read(&text).unwrap_err();
    let (before, after) = ("4 ".repeat(12), "4 ".repeat(23));
    let expected = format!("…{before}\u{fffd}{after}4…\n{}^", " ".repeat(25));
    assert_eq!(error.excerpt(&text).to_string(), expected);
    assert_eq!(error.to_string(), "`\\u{1b}` is not a column");
}

#[test]
fn a_line_with_both_moves_and_words_is_refused_and_not_skipped() {
    let annotated = [
        "4 4\n5 3 blunder\n3 3",
        "4 4\nthen 5 3\n3 3",
        "1. d1 d2\n2. e1 c1\n3. f1 g1 (forced)",
        "d g\nc a\ne (forced)",
        "4 4 solid\n5 3",
        "d d solid\ne c",
    ];
    for text in annotated {
        assert!(Reader::new().read(text).is_err(), "{text}");
    }
    for text in ["A bad game\nd d\ne c", "Game 12\n4 4\n5 3\nPlayed on Monday"] {
        assert_eq!(Reader::new().read(text).unwrap().record.unwrap().moves().to_string(), "ddec");
    }
}

#[test]
fn a_stated_size_or_starter_is_used_or_refused() {
    for text in ["size: 6 x 5\nddec", "size: 6×5\nddec", "Size = 6X5\nddec"] {
        assert_eq!(Reader::new().read(text).unwrap().setup.board.size().to_string(), "6x5");
    }
    for text in ["size: 11x11\nddec", "first: blue\nddec"] {
        assert!(Reader::new().read(text).is_err(), "{text}");
    }
}
