//! Core's rules against the oracle, and against published counts.

use std::collections::{BTreeSet, HashMap};

use connect4::{
    Colour::{Red, Yellow},
    Columns, MoveError, Position, Record, Setup, Size, Square, Status,
};
use connect4_tests::oracle::Grid;
use fastrand::Rng;

#[track_caller]
fn assert_agree(position: &Position, grid: &Grid) {
    let (board, status) = (position.board(), grid.status());
    assert_eq!(position.status(), status, "\n{position}");
    assert_eq!(
        position.turn().map(Status::Next),
        Some(status).filter(|s| matches!(s, Status::Next(_)))
    );
    assert_eq!(
        position.winner().map(Status::Won),
        Some(status).filter(|s| matches!(s, Status::Won(_)))
    );
    assert_eq!(position.is_over(), grid.legal_moves().is_empty());
    assert_eq!(Vec::from_iter(position.legal_moves()), grid.legal_moves());
    assert_eq!(board.disc_count() + grid.room(), position.size().cells());
    let line = board.winning_squares().iter().map(|square| (square.column(), square.row()));
    assert_eq!(BTreeSet::from_iter(line), grid.winning_cells(), "\n{position}");
    for column in 0..10 {
        assert_eq!(board.column_height(column), grid.columns.get(column).map_or(0, Vec::len));
        for row in 0..10 {
            assert_eq!(
                board.get(Square::new(column, row)),
                grid.get(column as isize, row as isize)
            );
        }
    }
}

#[test]
fn random_games_agree_with_the_oracle_on_every_size() {
    let mut rng = Rng::with_seed(1);
    let sides = (1..=10).flat_map(|width| (1..=10).map(move |height| (width, height)));
    for (width, height) in sides.cycle().take(400).chain([(7, 6); 200]) {
        let first = if rng.bool() { Red } else { Yellow };
        let start = Position::new(Size::new(width, height).unwrap(), first);
        let (mut game, mut grid) = (Record::new(start), Grid::new(width, height, first));
        let mut history = Vec::new();
        assert_eq!((game.last_square(), game.undo()), (None, None));
        while let Some(column) = rng.choice(grid.legal_moves()) {
            let before = game;
            let square = Square::new(column, grid.columns[column].len());
            (game, grid) = (game.play(column).unwrap(), grid.play(column));
            history.push(column);
            assert_agree(&game.position(), &grid);
            assert_eq!((game.last_square(), game.undo()), (Some(square), Some(before)));
            assert_eq!(Setup::from(game.position()).position(), Ok(game.position()));
        }
        assert_eq!((game.start(), Vec::from_iter(game.moves().iter())), (start, history));
    }
}

#[test]
fn counts_match_the_published_ones() {
    // Positions (OEIS A212693), finished positions, and move sequences, for 1 to 8 discs.
    let published = [
        (7, 0, 7),
        (49, 0, 49),
        (238, 0, 343),
        (1_120, 0, 2_401),
        (4_263, 0, 16_807),
        (16_422, 0, 117_649),
        (54_859, 728, 823_536),
        (184_275, 1_892, 5_673_234),
    ];
    let mut routes = HashMap::from([(Position::START, 1_u64)]);
    for expected in published {
        let mut next = HashMap::new();
        for (position, count) in routes {
            for column in position.legal_moves() {
                *next.entry(position.play(column).unwrap()).or_default() += count;
            }
        }
        routes = next;
        let finished = routes.keys().filter(|position| position.is_over()).count();
        assert_eq!((routes.len(), finished, routes.values().sum()), expected);
    }
}

#[test]
fn each_illegal_move_has_its_own_error() {
    let full = Position::from_moves("cccccc").unwrap();
    let won = Position::from_moves("abababa").unwrap();
    let no_such = |column| MoveError::NoSuchColumn { column, width: 7 };
    for (result, error, message) in [
        (full.play(2), MoveError::ColumnFull { column: 2 }, "column c is full"),
        (full.play(7), no_such(7), "there is no column h: columns are a to g"),
        (full.play(9), no_such(9), "there is no column j: columns are a to g"),
        (full.play(10), no_such(10), "there is no column 10: columns are 0 to 6"),
        (
            full.play_as(Red, 0),
            MoveError::WrongColour { turn: Yellow },
            "it is yellow's turn, not red's",
        ),
        (won.play(3), MoveError::GameOver, "the game is over"),
        (won.play_as(Yellow, 3), MoveError::GameOver, "the game is over"),
    ] {
        assert_eq!(result, Err(error));
        assert_eq!(error.to_string(), message);
    }
    assert_eq!(full.play(usize::MAX), Err(no_such(usize::MAX)));
    assert_eq!(full.play_as(Yellow, 0), full.play(0));
    assert_eq!(Record::new(won).play(0), Err(MoveError::GameOver));
    assert_eq!(won.legal_moves(), Columns::NONE);
}

#[test]
fn the_last_disc_may_win_or_draw() {
    let before = |rows| Setup::from_grid(rows).unwrap().position().unwrap();
    let winning = before("yyr.ryr/ryrryrr/rryryyy/ryyryry/yryyryr/ryrryry");
    let won = winning.play(winning.legal_moves().first().unwrap()).unwrap();
    assert_eq!((won.status(), won.board().disc_count()), (Status::Won(Yellow), 42));
    let drawn = before("yrryyr./ryyrryr/yrryyry/ryyrryr/yrryyry/ryyrryr").play(6).unwrap();
    assert_eq!((drawn.status(), drawn.play(0)), (Status::Draw, Err(MoveError::GameOver)));
}
