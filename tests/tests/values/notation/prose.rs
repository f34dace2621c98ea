//! The words round a board: none may hide a row, and what they state is used or refused.

use connect4::{
    Colour::{self, Red, Yellow},
    Setup, Status,
    notation::{ReadErrorKind as Kind, Reader},
};

/// The counts are equal, so only the words can tell whose turn it is.
const EVEN: &str = ".......\n..yr...\n..yr...";
const ODD: &str = ".......\n..yry..";

fn read(text: &str) -> Result<Setup, Kind> {
    Reader::new().read(text).map(|reading| reading.setup).map_err(|error| error.kind())
}

fn turn(words: &str) -> Result<Colour, Kind> {
    Ok(read(&format!("{words}\n{EVEN}"))?.position().unwrap().turn().unwrap())
}

#[test]
fn a_row_with_words_beside_it_is_never_skipped() {
    let boards = [
        ["⚪⚪⚪⚪⚪⚪⚪", "⚪⚪⚪🟡⚪⚪⚪", "⚪⚪🔴🟡🔴⚪⚪"],
        [".......", "...y...", "..ryr.."],
        ["0 0 0 0 0 0 0", "0 0 0 1 0 0 0", "0 0 2 1 2 0 0"],
        ["| | | | | | | |", "| | | |X| | | |", "| | |O|X|O| | |"],
    ];
    let frames =
        ["Alice: #", "look at this #", "[12:30] Alice: #", "# what now?", "# (Alice)", "# <- here"];
    for (rows, frame) in boards.iter().flat_map(|rows| frames.map(|frame| (rows, frame))) {
        for index in [0, 2] {
            let mut lines = rows.map(String::from);
            lines[index] = frame.replace('#', rows[index]);
            let text = lines.join("\n");
            assert!(read(&text).is_err(), "{text}");
        }
    }
    assert_eq!(read(&format!("{EVEN} what happens")), Err(Kind::WordsBesideRow));
}

#[test]
fn a_title_may_have_cells_in_it_that_make_no_row() {
    let numbers = "0 0 0 0 0 0 0\n0 0 1 2 0 0 0";
    for title in ["Played 2020-10-12", "------- Today's game -------", "Thinking......."] {
        assert_eq!(read(&format!("{title}\n{numbers}")), read(numbers), "{title}");
    }
    assert_eq!(read("------ Game 3 ------\n- - - -\n- x o -"), read("....\n.xo."));
    assert_eq!(read(&format!("🔴🟡🔴 Connect four 🟡🔴🟡\n{ODD}")), read(ODD));
}

#[test]
fn the_turn_is_read_in_many_wordings() {
    for words in [
        "Red to win in 2",
        "Puzzle 4: Red to hold out for 3",
        "Red is to move",
        "Red on move",
        "Red plays and wins",
        "Red, your turn",
        "Red began",
        "First player: red",
        "Yellow just moved",
        "Last move: yellow",
        "currentPlayer: red",
        "nextPlayer = 'red'",
        "toMove: red",
    ] {
        assert_eq!(turn(words), Ok(Red), "{words}");
    }
    assert_eq!(turn("Red moved last"), Ok(Yellow));
}

#[test]
fn a_title_that_names_a_player_is_an_error_if_the_turn_is_a_default() {
    for words in ["Red wins in 2", "I am playing red here", "player: red", "Yellow's big day"] {
        assert_eq!(turn(words), Err(Kind::UnclearTurn), "{words}");
        let text = format!("{words}\n{EVEN}");
        assert!(Reader::new().with_first(Yellow).read(&text).is_ok());
        assert_eq!(
            read(&format!("{words}\n....\nry.r")).unwrap().status(),
            Ok(Status::Next(Yellow))
        );
    }
}

#[test]
fn a_turn_in_another_language_is_unclear() {
    for words in ["Rot am Zug", "Le rouge joue", "Juega el rojo"] {
        assert_eq!(turn(words), Err(Kind::UnclearTurn), "{words}");
    }
    assert_eq!(read(&format!("Rot gegen Gelb\n{ODD}")), read(ODD));
}

#[test]
fn a_legend_does_not_hide_the_moves_beside_it() {
    assert!(Reader::new().read("X = red 4 4 5 3\n2 1").is_err());
}

#[test]
fn a_legend_gives_x_and_o_their_colours() {
    let red_below = Setup::from_grid(".y../.r..").unwrap().board;
    for words in [
        "Red (X) to move",
        "Red is X, Yellow is O",
        "X = red, O = yellow",
        "Red: X  Yellow: O",
        "O: 🟡",
        "Player 1 (red) against the computer",
        "turn: x, yellow = o",
    ] {
        let setup = read(&format!("{words}\n. O . .\n. X . .")).unwrap();
        assert_eq!((setup.board, setup.status()), (red_below, Ok(Status::Next(Red))), "{words}");
    }
    assert_eq!(read("O is red\nX = red\n.O..\n.X.."), Err(Kind::Contradiction));
}

#[test]
fn a_markdown_header_is_a_row_only_if_the_board_needs_it() {
    let height = |rule: &str, empty: &str, rows: usize| {
        let row = format!("| {empty} | {empty} | {empty} | {empty} |\n");
        let text = format!("|   |   |   |   |\n{rule}\n{}| x | o | x | o |", row.repeat(rows - 1));
        read(&text).map(|setup| setup.board.size().height())
    };
    for rule in ["|---|---|---|---|", "|:-:|:-:|:-:|:-:|"] {
        assert_eq!([height(rule, ".", 4), height(rule, ".", 6)], [Ok(4), Ok(6)]);
        let doubt = Err(Kind::UnclearSize("4x6".parse().unwrap()));
        assert_eq!([height(rule, " ", 5), height(rule, " ", 6)], [doubt; 2]);
    }
}
