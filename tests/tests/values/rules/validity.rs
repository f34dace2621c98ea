//! Whether a board is a position, and whether play reaches it.

use std::collections::{HashMap, HashSet};

use connect4::{
    Board,
    Colour::{self, Red, Yellow},
    Position, PositionError, ReachError, Record, Setup, Size, Square, Status,
};
use connect4_tests::{games::random_game, oracle::Grid};
use fastrand::Rng;

fn setup(grid: &str, first: Option<Colour>, turn: Option<Colour>) -> Setup {
    let mut setup = Setup::from_grid(grid).unwrap();
    (setup.first, setup.turn) = (first, turn);
    setup
}

/// Every board without a floating disc.
fn stacked_boards(size: Size) -> Vec<Board> {
    (0..size.width()).fold(vec![Board::new(size)], |mut boards, column| {
        let mut tallest = boards.clone();
        for square in (0..size.height()).map(|row| Square::new(column, row)) {
            let grow = |board: &Board| [Yellow, Red].map(|disc| board.with(square, Some(disc)));
            tallest = tallest.iter().flat_map(grow).collect();
            boards.extend(&tallest);
        }
        boards
    })
}

fn board_of(grid: &Grid) -> Board {
    let mut board = Board::new(Size::new(grid.columns.len(), grid.height).unwrap());
    for (column, discs) in grid.columns.iter().enumerate() {
        for (row, &disc) in discs.iter().enumerate() {
            board = board.with(Square::new(column, row), Some(disc));
        }
    }
    board
}

#[test]
fn exactly_the_published_4x4_boards_are_reachable() {
    let boards = stacked_boards(Size::new(4, 4).unwrap());
    assert_eq!(boards.len(), 31_usize.pow(4));
    let reachable = boards.into_iter().filter(|&board| {
        let mut setup = Setup::new(board);
        setup.first = Some(Red);
        // Each game found is played by the rules, so the count can only match if none is missed.
        let game = setup.find_game().map(|game| (game.start().turn(), *game.position().board()));
        game.inspect(|game| assert_eq!(*game, (Some(Red), board))).is_ok()
    });
    assert_eq!(reachable.count(), 161_029);
}

#[test]
fn what_is_stated_is_honoured_as_the_oracle_plays() {
    for (width, height) in [(4, 2), (2, 4), (7, 1)] {
        // For each board, every starter, next mover and last move that some game has.
        let mut endings: HashMap<Board, HashSet<_>> = HashMap::new();
        for first in [Yellow, Red] {
            let mut pending = vec![(Grid::new(width, height, first), None)];
            while let Some((grid, last)) = pending.pop() {
                if endings.entry(board_of(&grid)).or_default().insert((first, grid.mover, last)) {
                    let square = |column: usize| Square::new(column, grid.columns[column].len());
                    let moves = grid.legal_moves().into_iter();
                    pending.extend(moves.map(|column| (grid.play(column), Some(square(column)))));
                }
            }
        }
        let colours = [None, Some(Yellow), Some(Red)];
        let squares = (0..width * height).map(|cell| Some(Square::new(cell % width, cell / width)));
        for board in stacked_boards(Size::new(width, height).unwrap()) {
            let endings = endings.remove(&board).unwrap_or_default();
            for last in squares.clone().chain([None]) {
                for (first, turn) in
                    colours.iter().flat_map(|&first| colours.map(|turn| (first, turn)))
                {
                    let mut setup = Setup::new(board);
                    (setup.first, setup.turn, setup.last) = (first, turn, last);
                    let fits = |ending: &(Colour, Colour, Option<Square>)| {
                        first.is_none_or(|first| first == ending.0)
                            && turn.is_none_or(|turn| turn == ending.1)
                            && (last.is_none() || last == ending.2)
                    };
                    let Ok(game) = setup.find_game() else {
                        assert!(!endings.iter().any(fits), "{setup:?}");
                        continue;
                    };
                    let starter = game.start().turn().unwrap();
                    let next = if game.moves().len() % 2 == 0 { starter } else { starter.other() };
                    let ending = (starter, next, game.last_square());
                    assert!(endings.contains(&ending) && fits(&ending), "{setup:?}");
                }
            }
        }
    }
}

/// A game that goes on until every move would win, so that the board is nearly full.
fn long_game(rng: &mut Rng, size: Size) -> Record {
    let mut game = Record::new(Position::new(size, Yellow));
    loop {
        let next = game.position().legal_moves().iter().filter_map(|column| game.play(column).ok());
        match rng.choice(Vec::from_iter(next.filter(|game| game.position().winner().is_none()))) {
            Some(next) => game = next,
            None => return game,
        }
    }
}

#[test]
fn played_boards_are_found_with_little_search() {
    let mut rng = Rng::with_seed(2);
    for size in [Size::STANDARD, Size::new(10, 10).unwrap()] {
        for _ in 0..300 {
            for game in [long_game(&mut rng, size), random_game(&mut rng, Position::new(size, Red))]
            {
                let mut setup = Setup::new(*game.position().board());
                (setup.first, setup.last) = (game.start().turn(), game.last_square());
                let found = setup
                    .find_game_within(20_000)
                    .unwrap_or_else(|error| panic!("{error}: {setup:?}"));
                assert_eq!((found.position(), found.last_square()), (game.position(), setup.last));
            }
        }
    }
}

#[test]
fn most_played_boards_are_found_with_no_step_back() {
    let mut rng = Rng::with_seed(3);
    let is_direct = |_: &usize| {
        let game = long_game(&mut rng, Size::new(10, 10).unwrap());
        Setup::from(game.position()).find_game_within(game.moves().len() as u64).is_ok()
    };
    assert!((0..100).filter(is_direct).count() >= 90);
}

#[test]
fn a_fault_at_either_end_of_a_large_board_is_found_at_once() {
    // Only red touches the floor. From the top, a vast number of orders get as far as that.
    let mut rows = [
        "yyy.yry.yy",
        "yyr.yyy.ry",
        "rrr.ryr.yy",
        "yry.ryr.yr",
        "rry.rrr.ry",
        "ryr.yyy.ry",
        "rrr.rrr.yr",
        "yyy.yyy.ry",
        "ryr.yyy.ry",
        "rrr.rrr.rr",
    ];
    for (first, number, squares) in
        [(Yellow, 1, "a1 b1 c1 e1 f1 g1 i1 j1"), (Red, 80, "a10 b10 c10 e10 f10 g10 i10 j10")]
    {
        let error = setup(&rows.join("/"), Some(first), None).find_game_within(5_000).unwrap_err();
        let ReachError::NoOrder { number: found, squares: at_hand, .. } = error else {
            panic!("{error}")
        };
        assert_eq!((found, at_hand.to_string()), (number, squares.into()));
        assert!(error.to_string().contains(&format!("needs a yellow disc for move {number}")));
        rows.reverse();
    }
}

#[test]
fn a_hard_standard_board_is_settled() {
    // The worst that hill climbing found: its fault is far from both ends.
    let hard = setup("yyrryyy/yryyryy/ryryyyr/ryyrrry/yrrryrr/rryyrrr", Some(Yellow), None);
    assert!(matches!(hard.find_game_within(30_000), Err(ReachError::NoOrder { .. })));
    assert_eq!(hard.find_game_within(9_000), Err(ReachError::OutOfBudget { budget: 9_000 }));
}

#[test]
fn the_budget_counts_a_node_for_each_disc_tried() {
    let setup = Setup::from(Position::from_moves("ddecc").unwrap());
    let error = setup.find_game_within(4).unwrap_err();
    assert_eq!(error, ReachError::OutOfBudget { budget: 4 });
    assert_eq!(error.to_string(), "the search for a game that leads here ran out of its 4 nodes");
    assert!(setup.find_game_within(5).is_ok());
}

#[test]
fn each_position_error_names_its_cause() {
    for (grid, turn, message) in [
        (".y/../r.", None, "the disc on b3 floats above an empty cell"),
        ("r./yy/..", None, "the discs on a2 b2 float above empty cells"),
        (
            "yyy/ryr",
            None,
            "the discs number 4 yellow and 2 red, but players take turns, so the counts differ by at most one",
        ),
        (
            "rr.",
            None,
            "the discs number 0 yellow and 2 red, but players take turns, so the counts differ by at most one",
        ),
        ("yry.", Some(Yellow), "it cannot be yellow's turn: yellow has more discs than red"),
        ("rrrr/yyyy", None, "both colours have four in a row (a1 a2 b1 b2 c1 c2 d1 d2)"),
        // The loser is ahead; the four is buried; the winner is to move; another disc came last.
        ("rrr..../yyyy.rr", None, "play went on after yellow won (a1 b1 c1 d1)"),
        ("r../y../y../yr./yrr", None, "play went on after yellow won (a1 a2 a3 a4)"),
        ("rrr.../yyyy.r", Some(Yellow), "play went on after yellow won (a1 b1 c1 d1)"),
        ("rrr..../yyyy.rY", None, "play went on after yellow won (a1 b1 c1 d1)"),
        // No one disc completes both fours.
        (
            "y.y../y.y.r/yryrr/yryrr",
            None,
            "play went on after yellow won (a1 a2 a3 a4 c1 c2 c3 c4)",
        ),
    ] {
        assert_eq!(setup(grid, None, turn).position().unwrap_err().to_string(), message, "{grid}");
    }
    // The marked disc is buried; its colour is behind; its colour is to move.
    for (grid, turn) in [("r./Y.", None), ("Ryy", None), ("Yr.", Some(Yellow))] {
        let error = setup(grid, None, turn).position().unwrap_err();
        assert_eq!(error, PositionError::WrongLastMove { square: Square::new(0, 0) });
        assert!(error.to_string().starts_with("a1 cannot be the last move"));
    }
}

#[test]
fn the_side_to_move_follows_the_strongest_evidence() {
    for (grid, first, turn, next) in [
        ("ry.", None, None, Yellow),
        ("ry.", Some(Red), None, Red),
        ("y..", Some(Yellow), None, Red),
        ("r..", Some(Red), None, Yellow),
        ("yrY.", Some(Yellow), None, Red),
        ("yRy.", None, None, Yellow),
        ("rY.", None, Some(Yellow), Yellow),
    ] {
        assert_eq!(setup(grid, first, turn).status(), Ok(Status::Next(next)), "{grid}");
    }
}

#[test]
fn each_reach_error_names_its_cause() {
    let no_order = |rest| format!("no order of moves leads here: with {rest}");
    for (grid, first, message) in [
        (
            "r./y.",
            Some(Red),
            no_order(
                "red starting, the best attempt needs a yellow disc for move 2, and finds only red (a2)",
            ),
        ),
        (
            "y/r/r/y",
            None,
            no_order(
                "yellow starting, the best attempt needs a red disc for move 4, and finds only yellow (a4)",
            ),
        ),
        (
            "r/y/y/y/r/r",
            Some(Yellow),
            no_order(
                "yellow starting, the best attempt needs a red disc for move 4, and finds only yellow (a4)",
            ),
        ),
        ("yry.", Some(Red), "red cannot have started: the discs number 2 yellow and 1 red".into()),
        (
            "Ry.",
            Some(Red),
            "red cannot have started: the counts are equal, and red moved last".into(),
        ),
        ("rrr.../yyyy.r", Some(Yellow), "play went on after yellow won (a1 b1 c1 d1)".into()),
        ("y/.", None, "the disc on a2 floats above an empty cell".into()),
    ] {
        assert_eq!(
            setup(grid, first, None).find_game().unwrap_err().to_string(),
            message,
            "{grid}"
        );
    }
}
