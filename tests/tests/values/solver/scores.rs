//! The solver against plain minimax, and against published results.

use std::collections::HashSet;
use std::thread;

use connect4::solver::{Outcome, SolveError, Solver, forced_win};
use connect4::{Colour, Columns, Position, Size};
use connect4_tests::games::{ending, quiet_game, random_game};
use connect4_tests::oracle::{Ending, Grid, Minimax};
use fastrand::Rng;

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

fn moves(text: &str) -> Position {
    Position::from_moves(text).unwrap()
}

/// Asks every question, and compares each answer with the oracle's.
fn assert_agrees(solver: &mut Solver, position: &Position) {
    let (grid, mut minimax) = (Grid::of(position), Minimax::default());
    let expected = minimax.score(&grid);
    let ending = Ending::of(expected, grid.room());
    let (words, outcome) = match ending {
        Ending::WinsIn(moves) => (format!("wins in {moves}"), Outcome::Win),
        Ending::Draws => ("draws".into(), Outcome::Draw),
        Ending::LosesIn(moves) => (format!("loses in {moves}"), Outcome::Loss),
    };
    let score = solver.score(position).unwrap();
    assert_eq!((score.value(), score.to_string()), (expected, words), "\n{position}");
    assert_eq!((score.outcome(), solver.outcome(position)), (outcome, Ok(outcome)), "\n{position}");

    let legal = grid.legal_moves();
    let of_column = |column| legal.contains(&column).then(|| minimax.score_of_move(&grid, column));
    let columns = Vec::from_iter((0..grid.columns.len()).map(of_column));
    let found = solver.column_scores(position).unwrap();
    assert_eq!(Vec::from_iter(found.iter().map(|score| score.map(|score| score.value()))), columns);
    let best =
        Columns::from_iter(legal.into_iter().filter(|&column| columns[column] == Some(expected)));
    assert_eq!(solver.best_moves(position), Ok(best), "\n{position}");

    for depth in [0, 1, 2, 3, 4, 7, usize::MAX] {
        let wins = matches!(ending, Ending::WinsIn(moves) if moves <= depth);
        assert_eq!(solver.wins_within(position, depth), Ok(wins), "{depth}\n{position}");
        let short = forced_win(position, depth);
        assert_eq!(
            short.map(|column| best.contains(column)),
            wins.then_some(true),
            "{depth}\n{position}"
        );
    }

    let end = solver.best_line(position).unwrap().iter().fold(grid, |grid, column| {
        assert_eq!(minimax.score_of_move(&grid, column), minimax.score(&grid), "\n{position}");
        grid.play(column)
    });
    assert!(end.legal_moves().is_empty());
}

#[test]
fn it_agrees_with_minimax_on_every_size() {
    let (mut rng, mut solver, mut sizes) = (Rng::with_seed(1), Solver::new(), 0);
    for (width, height) in (1..=10).flat_map(|width| (1..=10).map(move |height| (width, height))) {
        let rooms = [rng.usize(1..=5), rng.usize(6..=9), 10];
        let positions = Vec::from_iter(
            rooms.into_iter().filter_map(|room| ending(&mut rng, size(width, height), room)),
        );
        positions.iter().for_each(|position| assert_agrees(&mut solver, position));
        sizes += usize::from(!positions.is_empty());
    }
    assert!(sizes >= 90, "only {sizes} sizes were tried");
}

/// These are where the follow-up bound does its work, with both parities of height and of room.
#[test]
fn it_agrees_with_minimax_on_longer_endings() {
    let (mut rng, mut solver) = (Rng::with_seed(2), Solver::new());
    for size in [size(7, 6), size(6, 5), size(5, 7), size(8, 4), size(4, 9)] {
        for room in (11..=15).cycle().take(20) {
            assert_agrees(&mut solver, &ending(&mut rng, size, room).unwrap());
        }
    }
}

#[test]
fn it_agrees_with_minimax_just_before_a_win() {
    let (mut rng, mut solver) = (Rng::with_seed(3), Solver::new());
    for _ in 0..40 {
        let game = random_game(&mut rng, Position::new(size(4, 4), Colour::Red));
        let before = game.undo().unwrap();
        assert_agrees(&mut solver, &before.position());
        assert_agrees(&mut solver, &before.undo().unwrap().position());
    }
}

/// John Tromp's table. Eight columns take the search on `u128`.
#[test]
fn small_boards_have_their_published_values() {
    use Outcome::{Draw, Loss};
    let table = [
        (4, [Draw, Draw, Loss, Draw, Loss].as_slice()),
        (5, &[Draw, Draw, Draw]),
        (6, &[Draw, Draw]),
        (7, &[Draw]),
    ];
    let mut solver = Solver::new().with_threads(2);
    for (height, outcomes) in table {
        for (width, &outcome) in (4..).zip(outcomes) {
            let start = Position::new(size(width, height), Colour::Yellow);
            assert_eq!(solver.outcome(&start), Ok(outcome), "{width}x{height}");
        }
    }
}

/// Markus Böck's counts of positions that are won, drawn and lost for the first player.
#[test]
fn the_book_has_the_published_counts() {
    let published = [
        [1, 2, 4],
        [27, 12, 10],
        [35, 58, 145],
        [690, 200, 230],
        [1_080, 697, 2_486],
        [10_889, 1_943, 3_590],
        [17_507, 5_944, 31_408],
        [124_624, 14_676, 44_975],
    ];
    // Too few nodes for any search to supply an answer.
    let mut solver = Solver::new().with_budget(20);
    let mut positions = HashSet::from([Position::START]);
    for expected in published {
        let children =
            |position: Position| (0..7).filter_map(move |column| position.play(column).ok());
        positions = positions.into_iter().flat_map(children).collect();
        let mut counts = [0; 3];
        for position in &positions {
            let winner = position.turn().map_or(position.winner(), |mover| {
                match solver.outcome(position).unwrap() {
                    Outcome::Win => Some(mover),
                    Outcome::Draw => None,
                    Outcome::Loss => Some(mover.other()),
                }
            });
            counts[winner.map_or(1, |winner| if winner == Colour::Yellow { 0 } else { 2 })] += 1;
        }
        assert_eq!(counts, expected);
    }
    let first_moves = Solver::new().column_scores(&Position::START).unwrap();
    assert!(first_moves.iter().map(|score| score.unwrap().value()).eq([-2, -1, 0, 1, 0, -1, -2]));
}

#[test]
fn the_book_agrees_with_the_search_whoever_started() {
    let mut rng = Rng::with_seed(4);
    for first in [Colour::Yellow, Colour::Red].repeat(3) {
        let position =
            quiet_game(&mut rng, Position::new(Size::STANDARD, first), 8).unwrap().position();
        let searched = Solver::new().with_book(false).with_threads(2).score(&position);
        assert_eq!(Solver::new().with_budget(20).score(&position), searched, "\n{position}");
    }
}

#[test]
fn a_stacking_that_no_game_reaches_is_searched() {
    let unreachable =
        connect4::Setup::from_grid("......./......./...r.../...y.../...y.../...r...").unwrap();
    assert!(unreachable.find_game().is_err());
    let answer = Solver::new().with_budget(20).score(&unreachable.position().unwrap());
    assert_eq!(answer, Err(SolveError::OutOfBudget));
}

#[test]
fn a_finished_game_is_never_scored() {
    let won = moves("dadadad");
    let mut solver = Solver::new();
    assert_eq!(solver.score(&won), Err(SolveError::Finished));
    assert_eq!(solver.column_scores(&won), Err(SolveError::Finished));
    assert_eq!(solver.best_line(&won), Err(SolveError::Finished));
    assert_eq!(solver.wins_within(&won, 1), Err(SolveError::Finished));
    assert_eq!(forced_win(&won, 3), None);
}

#[test]
fn a_budget_runs_out_at_the_same_node_whatever_went_before() {
    let position = moves("geeeccbfcdcff");
    let mut unbounded = Solver::new();
    let score = unbounded.score(&position);
    let searched = unbounded.progress().nodes();
    assert!(searched > 10_000, "the tables must grow on the way");

    // Each question of the search costs one node more.
    let is_enough = |budget: &u64| Solver::new().with_budget(*budget).score(&position).is_ok();
    let least = (searched..searched + 50).find(is_enough).unwrap();
    for (budget, expected) in [(least, score), (least - 1, Err(SolveError::OutOfBudget))] {
        let mut solver = Solver::new().with_threads(2).with_budget(budget);
        let _ = solver.score(&moves("geeeccbfcdcf"));
        assert_eq!([solver.score(&position), solver.score(&position)], [expected; 2]);
    }
    assert_eq!(Solver::new().with_budget(0).score(&position), Err(SolveError::OutOfBudget));
}

#[test]
fn threads_do_not_change_a_score() {
    let mut rng = Rng::with_seed(5);
    for size in [Size::STANDARD, size(8, 5)].repeat(8) {
        let position = ending(&mut rng, size, 29).unwrap();
        assert_eq!(Solver::new().with_threads(4).score(&position), Solver::new().score(&position));
    }
}

#[test]
fn another_thread_can_stop_a_search() {
    let mut solver = Solver::new().with_threads(2);
    let progress = solver.progress();
    let hopeless = thread::spawn(move || solver.score(&Position::new(size(10, 10), Colour::Red)));
    while progress.nodes() < 50_000 {
        thread::yield_now();
    }
    progress.stop();
    assert_eq!(hopeless.join().unwrap(), Err(SolveError::Stopped));
}

#[test]
fn a_short_win_on_an_open_board_needs_few_nodes() {
    const TRAP: Position = connect4::position! { moves: "eeff", size: "10x10" };
    const KEY: Option<usize> = forced_win(&TRAP, 3);
    assert_eq!(KEY, Some(3));
    assert_eq!(Solver::new().with_budget(1_000).score(&TRAP).unwrap().to_string(), "wins in 2");
}
