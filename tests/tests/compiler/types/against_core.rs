//! The trait engine against core. Core plays each case, and the compiler must agree with it.

use connect4::solver::Solver;
use connect4::{Colour, Position, Record, Square};
use connect4_tests::games::quiet_game;
use connect4_tests::generated::program;
use connect4_tests::spelling::{PRELUDE, check_aliases, check_play_all, check_search, game, same};
use connect4_tests::type_cases::{self as cases, Line, last_squares, long_game, position_with};
use fastrand::Rng;

use super::{any_size, claims, patterns, strategies};
use crate::rustc::{TraitSolver, assert_compiles};

/// The source of each set of cases, by name.
fn sets() -> Vec<(&'static str, String)> {
    vec![
        ("random_games", games(&cases::random_games())),
        ("full_games", games(&cases::full_games())),
        ("winning_lines", winning_lines()),
        ("near_misses", near_misses()),
        ("wrapped_lines", wrapped_lines()),
        ("searches", searches()),
        ("winning_columns", winning_columns()),
        ("games_of_any_size", any_size::games()),
        ("facts_of_any_size", any_size::facts()),
        ("claims", claims::sample()),
        ("strategies", strategies::sample()),
        ("results", patterns::results(3, 30)),
    ]
}

/// One run of trybuild, because each costs a run of Cargo. A failure names its file and its line.
#[test]
fn the_trait_solver_agrees_with_core() {
    let programs = trybuild::TestCases::new();
    for (name, items) in sets() {
        programs.pass(program(env!("CARGO_TARGET_TMPDIR"), name, &items, ""));
    }
}

#[test]
#[ignore = "it goes through every case again"]
fn the_next_solver_agrees_with_core() {
    for (name, items) in sets() {
        assert_compiles(&format!("{PRELUDE}{items}"), TraitSolver::Next);
        println!("{name} passed");
    }
}

#[test]
#[ignore = "these are the largest searches of their depth"]
fn the_next_solver_searches_four_moves_at_the_default_limit() {
    for (game, centre) in [("NewGame", "U3"), ("NewGameOn<10, 10>", "U4")] {
        let asked = format!("(Survives<{game}, 4>, LosesIn<{game}, 4>, BestColumn<{game}, 4>)");
        let source = same(&asked, &format!("(True, False, {centre})"));
        assert_compiles(&format!("{PRELUDE}{source}"), TraitSolver::Next);
    }
}

/// The control: an assertion written as the cases are, with a wrong expectation. It is among the
/// programs that must not compile.
#[test]
fn the_control_is_written_like_the_cases() {
    let wrong = check_search(&Position::START, 1, true);
    assert!(include_str!("../../../ui/types/wrong_expectation.rs").contains(&wrong), "{wrong}");
}

fn games(games: &[Record]) -> String {
    let both_ways =
        |(index, game)| check_aliases(&format!("Game{index}"), game) + &check_play_all(game);
    games.iter().enumerate().map(both_ways).collect()
}

fn check_move(before: &Position, landing: Square) -> String {
    let after = before.play(landing.column()).unwrap();
    same(&format!("Connect4<{}, {}>", game(before), landing.column()), &game(&after))
}

/// The discs of `line`, but for the one on `landing`.
fn three_of(line: Line, landing: Square, colour: Colour) -> Vec<(Square, Colour)> {
    line.into_iter().filter(|&square| square != landing).map(|square| (square, colour)).collect()
}

/// Each line, with each square that can be its last.
fn endings() -> Vec<(Line, Square)> {
    let lines = cases::lines();
    assert_eq!(lines.len(), 69);
    let endings = |line| last_squares(line).into_iter().map(move |landing| (line, landing));
    lines.into_iter().flat_map(endings).collect()
}

fn winning_lines() -> String {
    let mut rng = Rng::with_seed(3);
    let mut source = String::new();
    for (line, landing) in endings() {
        for mover in [Colour::Yellow, Colour::Red] {
            let discs = three_of(line, landing, mover);
            source += &check_move(&position_with(&mut rng, &discs, mover, landing, &line), landing);
        }
    }
    source
}

/// As above, with one disc of the line given to the opponent.
fn near_misses() -> String {
    let mut rng = Rng::with_seed(4);
    let mut source = String::new();
    for (line, landing) in endings() {
        let mover = if rng.bool() { Colour::Yellow } else { Colour::Red };
        let mut discs = three_of(line, landing, mover);
        discs[rng.usize(..3)].1 = mover.other();
        source += &check_move(&position_with(&mut rng, &discs, mover, landing, &[]), landing);
    }
    source
}

fn wrapped_lines() -> String {
    let mut rng = Rng::with_seed(5);
    let mut source = String::new();
    for line in cases::wrapped_lines() {
        let mover = if rng.bool() { Colour::Yellow } else { Colour::Red };
        let landing = rng.choice(last_squares(line)).unwrap();
        let discs = three_of(line, landing, mover);
        source += &check_move(&position_with(&mut rng, &discs, mover, landing, &[]), landing);
    }
    source
}

/// A finished game has no side to move, and so no win for it.
fn wins_within(solver: &mut Solver, position: &Position, depth: usize) -> bool {
    depth > 0 && !position.is_over() && solver.wins_within(position, depth).unwrap()
}

/// The first `count` random positions, with a number of discs from `discs`, that are `wanted`.
fn find(
    rng: &mut Rng,
    count: usize,
    discs: std::ops::Range<usize>,
    mut wanted: impl FnMut(&Position) -> bool,
) -> Vec<Position> {
    let candidate = |index| {
        let moves = rng.usize(discs.clone());
        let quiet = quiet_game(rng, cases::start(index), moves).filter(|_| rng.bool());
        quiet.unwrap_or_else(|| long_game(rng, cases::start(index), moves)).position()
    };
    let found = Vec::from_iter((0..100_000).map(candidate).filter(|at| wanted(at)).take(count));
    assert_eq!(found.len(), count);
    found
}

/// Whether `colour`, were it to move, would win at once in `threats` or more columns.
fn has_threats(position: &Position, colour: Colour, threats: usize) -> bool {
    let board = position.board();
    let wins = |&column: &usize| {
        let square = Square::new(column, board.column_height(column));
        !board.with(square, Some(colour)).winning_squares().is_empty()
    };
    position.legal_moves().iter().filter(wins).count() >= threats
}

fn searches() -> String {
    let (mut rng, mut solver) = (Rng::with_seed(7), Solver::new());
    let mut cases = Vec::new();

    // A win in exactly N is true at N, and false just before it.
    for (depth, count) in [(1, 15), (2, 25), (3, 15), (4, 2)] {
        let is_exact = |at: &Position| {
            wins_within(&mut solver, at, depth) && !wins_within(&mut solver, at, depth - 1)
        };
        for position in find(&mut rng, count, 6..36, is_exact) {
            cases.extend([(position, depth - 1), (position, depth)]);
        }
    }
    // A shorter win counts, and no win is no win.
    cases.extend(find(&mut rng, 15, 0..36, |_| true).into_iter().map(|position| (position, 3)));

    // The mover can make two threats, which would win, but the defender wins first.
    let is_too_slow = |at: &Position| {
        let mover = at.turn().unwrap();
        let mut next = at.legal_moves().iter().map(|column| at.play(column).unwrap());
        next.any(|next| has_threats(&next, mover, 2)) && !wins_within(&mut solver, at, 2)
    };
    cases.extend(find(&mut rng, 15, 6..36, is_too_slow).into_iter().map(|position| (position, 2)));

    // The board fills during the search, which is then short enough to run at the greatest depth.
    for wins in [true, false] {
        let is_wanted = |at: &Position| wins_within(&mut solver, at, 8) == wins;
        for position in find(&mut rng, 12, 36..42, is_wanted) {
            cases.extend([(position, 2), (position, 8)]);
        }
    }
    // A win in exactly 8 goes to the bottom of the deepest search, which must not overflow.
    let is_deepest = |at: &Position| {
        at.legal_moves().len() <= 4
            && wins_within(&mut solver, at, 8)
            && !wins_within(&mut solver, at, 7)
    };
    cases.extend(find(&mut rng, 1, 24..28, is_deepest).into_iter().map(|position| (position, 8)));
    cases.extend(cases::full_games().iter().take(2).map(|game| (game.position(), 2)));

    let check = |(at, depth): &(Position, usize)| {
        check_search(at, *depth, wins_within(&mut solver, at, *depth))
    };
    cases.iter().map(check).collect()
}

fn winning_columns() -> String {
    let (mut rng, mut solver) = (Rng::with_seed(8), Solver::new());
    let mut source = String::new();
    for (depth, wins, count) in
        [(0, false, 1), (1, true, 8), (2, true, 16), (2, false, 4), (3, true, 3)]
    {
        let is_wanted = |at: &Position| wins_within(&mut solver, at, depth) == wins;
        for position in find(&mut rng, count, 6..42, is_wanted) {
            let is_key = |&column: &usize| {
                let next = position.play(column).unwrap();
                let mut replies = next.legal_moves().iter().map(|reply| next.play(reply).unwrap());
                let still_wins = |reply| wins_within(&mut solver, &reply, depth - 1);
                next.winner().is_some() || (!next.is_over() && replies.all(still_wins))
            };
            let key = position.legal_moves().iter().filter(|_| depth > 0).find(is_key);
            assert_eq!(key.is_some(), wins);
            let key = key.map_or("NoColumn".to_owned(), |column| format!("U{column}"));
            source += &same(&format!("WinningColumn<{}, {depth}>", game(&position)), &key);
        }
    }
    source
}
