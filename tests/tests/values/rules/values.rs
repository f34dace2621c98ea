//! The small types of the rules, and how they print and parse.

use connect4::{
    Board,
    Colour::{self, Red, Yellow},
    Columns, Position, Record, Size, SizeError, Square, Status,
};

#[test]
fn a_position_prints_as_emoji_or_ascii() {
    let start = Position::new(Size::new(4, 3).unwrap(), Yellow);
    let position = Record::new(start).play_moves("bbd").unwrap().position();
    assert_eq!(format!("{position}"), "⚪⚪⚪⚪\n⚪🔴⚪⚪\n⚪🟡⚪🟡\na b c d\nRed plays next");
    assert_eq!(format!("{position:#}"), ". . . .\n. r . .\n. y . y\na b c d\nRed plays next");
    assert_eq!(format!("{:?}", position.board()), "Board(..../.r../.y.y)");
    assert_eq!(Position::default(), Position::new(Size::new(7, 6).unwrap(), Yellow));
}

#[test]
fn a_status_is_one_of_five_sentences() {
    let all = [
        Status::Next(Red),
        Status::Next(Yellow),
        Status::Won(Red),
        Status::Won(Yellow),
        Status::Draw,
    ];
    let sentences = ["Red plays next", "Yellow plays next", "Red wins", "Yellow wins", "Draw"];
    assert_eq!(all.map(|status| status.to_string()), sentences);
}

#[test]
fn a_colour_parses_from_its_names() {
    for (colour, names) in
        [(Yellow, ["yellow", "Y", "🟡", "Black"]), (Red, ["RED", "r", "🔴\u{fe0f}", " red "])]
    {
        assert_eq!(names.map(str::parse), [Ok(colour); 4]);
    }
    for text in ["", "blue", "redd", "x"] {
        assert_eq!(
            text.parse::<Colour>().unwrap_err().to_string(),
            "a colour is `red` or `yellow`"
        );
    }
    assert_eq!(format!("{Red:>4}{}{Yellow}{}", Red.emoji(), Red.other().emoji()), " red🔴yellow🟡");
}

#[test]
fn a_size_has_sides_from_1_to_10() {
    for (width, height) in [(0, 6), (7, 0), (11, 6), (7, 11), (263, 6)] {
        assert_eq!(Size::new(width, height), Err(SizeError::OutOfRange { width, height }));
    }
    let size: Size = " 10 × 3".parse().unwrap();
    assert_eq!(
        (size.width(), size.height(), size.cells(), size.to_string()),
        (10, 3, 30, "10x3".into())
    );
    assert_eq!("7X6".parse(), Ok(Size::default()));
    let message = |text: &str| text.parse::<Size>().unwrap_err().to_string();
    assert_eq!(message("11x1"), "a board cannot be 11x1: its width and height are from 1 to 10");
    for text in ["", "7", "7x", "-7x6", "7x6x5"] {
        assert_eq!(message(text), "a size is a width and a height, such as `7x6`");
    }
}

#[test]
fn a_cell_can_be_filled_replaced_and_cleared() {
    let (empty, corner) = (Board::new(Size::new(10, 10).unwrap()), Square::new(9, 9));
    let red = empty.with(corner, Some(Yellow)).with(corner, Some(Red));
    assert_eq!((red.get(corner), red.disc_count(), red.column_height(9)), (Some(Red), 1, 0));
    assert_eq!(red.with(corner, Some(Red)), red);
    assert_eq!(red.with(corner, Some(Yellow)).discs(Red), empty.discs(Red));
    assert_eq!((red.with(corner, None), empty.with(corner, None)), (empty, empty));
    assert_eq!(red.column_height(usize::MAX), 0);
}

#[test]
fn places_off_the_board_panic() {
    let board = Board::new(Size::STANDARD);
    for (column, row) in [(7, 0), (0, 6)] {
        assert!(std::panic::catch_unwind(|| board.with(Square::new(column, row), None)).is_err());
    }
    for (column, row) in [(10, 0), (0, 10)] {
        assert!(std::panic::catch_unwind(|| Square::new(column, row)).is_err());
    }
    assert!(std::panic::catch_unwind(|| Columns::NONE.with(10)).is_err());
}

#[test]
fn sets_and_lists_keep_their_order() {
    let columns = Columns::from_iter([9, 0, 3, 3]);
    assert_eq!(format!("{columns} {columns:?}"), "adj {0, 3, 9}");
    assert_eq!((columns.len(), columns.first(), Columns::NONE.first()), (3, Some(0), None));
    assert_eq!(Vec::from_iter((0..40).filter(|&column| columns.contains(column))), [0, 3, 9]);

    let new = Record::new(Position::START);
    let game = new.play_moves("dac").unwrap();
    let moves = game.moves();
    assert_eq!(format!("{moves} {moves:?}"), "dac [3, 0, 2]");
    assert_eq!((moves.len(), moves.get(2), moves.get(3)), (3, Some(2), None));
    assert_eq!(moves.iter().size_hint(), (3, Some(3)));
    assert_eq!((moves.is_empty(), new.moves().is_empty()), (false, true));

    let discs = game.position().board().discs(Yellow);
    assert_eq!(format!("{discs} {discs:?} {}", Square::new(9, 9)), "c1 d1 {c1, d1} j10");
    assert_eq!(
        (discs.len(), discs.contains(Square::new(2, 0)), discs.contains(Square::new(0, 0))),
        (2, true, false)
    );
}
