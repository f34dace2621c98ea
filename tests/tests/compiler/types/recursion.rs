//! `LazyIf`, `MoveScores`, `Greatest`, `Least` and `PlayOut` against the oracle, on seeded boards.

use connect4::{Colour, Position, Size, Status};
use connect4_tests::games::{ending, random_game};
use connect4_tests::oracle::Grid;
use connect4_tests::spelling::{game, list, number, truth};
use fastrand::Rng;

use super::any_size::longest_game;
use crate::rustc::{BOTH, assert_compiles};

const DEFINITIONS: &str = "
use connect4::Game;
use connect4::types::prelude::*;

struct Sequences<Depth>(Depth);
impl<Depth: Number> Measure for Sequences<Depth> {
    type Of<G: AnyGame> = Score<G, LazyIf<Is<Depth, U0>, Constant<U1>, Recurse<Depth>>>;
}
struct Recurse<Depth>(Depth);
impl<Depth: Number> Measure for Recurse<Depth> {
    type Of<G: AnyGame> = Total<MoveScores<G, Sequences<Minus<Depth, U1>>>>;
}

struct CanForceWin;
impl Question for CanForceWin {
    type Answer<G: AnyGame> =
        Ask<G, LazyIf<Ask<G, SomeMove<IsWon>>, Constant<True>, SomeMove<Both<GoesOn, EveryMove<Both<GoesOn, Self>>>>>>;
}

struct FirstOpen<Column>(Column);
impl<Column: Number> Chooser for FirstOpen<Column> {
    type Column<G: AnyGame> =
        Choose<G, LazyIf<CanPlay<G, Column>, Constant<AsColumn<Column>>, FirstOpen<Plus<Column, U1>>>>;
}

type Careful = OrElse<Central<IsWon>, OrElse<Central<Not<SomeMove<IsWon>>>, Central<Always>>>;

struct Script<Columns>(Columns);
impl<Columns: List> Chooser for Script<Columns> {
    type Column<G: AnyGame> = AsColumn<Nth<Columns, Half<DiscCount<G>>>>;
}
";

const SIZES: [(usize, usize); 8] =
    [(1, 4), (3, 3), (4, 4), (5, 4), (4, 7), (7, 6), (10, 3), (8, 8)];

fn is_over(grid: &Grid) -> bool {
    !matches!(grid.status(), Status::Next(_))
}

fn list_legal_moves(grid: &Grid) -> Vec<usize> {
    if is_over(grid) { Vec::new() } else { grid.legal_moves() }
}

/// The legal columns from the centre outward. The left one of two comes first.
fn list_moves_from_centre(grid: &Grid) -> Vec<usize> {
    let mut columns = list_legal_moves(grid);
    columns.sort_by_key(|column| (2 * column + 1).abs_diff(grid.columns.len()));
    columns
}

fn count_sequences(grid: &Grid, depth: usize) -> usize {
    let count_after = |column| count_sequences(&grid.play(column), depth - 1);
    if depth == 0 { 1 } else { list_legal_moves(grid).into_iter().map(count_after).sum() }
}

fn can_force_win(grid: &Grid) -> bool {
    let loses_after = |grid: Grid| {
        let mut replies = list_legal_moves(&grid).into_iter().map(|column| grid.play(column));
        !is_over(&grid) && replies.all(|reply| can_force_win(&reply))
    };
    let mut columns = list_legal_moves(grid).into_iter();
    columns.any(|column| grid.wins_with(column) || loses_after(grid.play(column)))
}

fn choose_carefully(grid: &Grid) -> usize {
    let columns = list_moves_from_centre(grid);
    let is_safe = |column: &&usize| {
        let next = grid.play(**column);
        !list_legal_moves(&next).into_iter().any(|reply| next.wins_with(reply))
    };
    let win = columns.iter().find(|&&column| grid.wins_with(column));
    *win.or_else(|| columns.iter().find(is_safe)).unwrap_or(&columns[0])
}

fn assert_compiles_on_both_solvers(assertions: &str) {
    for solver in BOTH {
        assert_compiles(&format!("{DEFINITIONS}{assertions}"), solver);
    }
}

#[test]
fn recursive_functions_agree_with_the_oracle() {
    let (mut rng, mut source) = (Rng::with_seed(36), String::new());
    for (width, height) in SIZES {
        let start = Position::new(Size::new(width, height).unwrap(), Colour::Yellow);
        let position = random_game(&mut rng, start).undo().unwrap().position();
        let (grid, name) = (Grid::of(&position), game(&position));
        let count_after = |column: &usize| count_sequences(&grid.play(*column), 1);
        let columns = list_moves_from_centre(&grid);
        for (call, expected) in [
            ("Score<G, Sequences<U2>>", number(count_sequences(&grid, 2))),
            (
                "MoveScores<G, Sequences<U1>>",
                list(grid.legal_moves().iter().map(count_after).map(number)),
            ),
            (
                "Choose<G, Least<Sequences<U1>>>",
                number(columns.iter().copied().min_by_key(count_after).unwrap()),
            ),
            (
                "Choose<G, Greatest<Sequences<U1>>>",
                number(columns.iter().copied().rev().max_by_key(count_after).unwrap()),
            ),
            ("Choose<G, FirstOpen<U0>>", number(grid.legal_moves()[0])),
        ] {
            let call = call.replace("<G,", &format!("<{name},"));
            source += &format!("assert_value_eq!({call}, {expected});\n");
        }
    }
    let endings = std::iter::repeat_with(|| ending(&mut rng, Size::new(5, 4).unwrap(), 5));
    let endings = Vec::from_iter(endings.flatten().take(200));
    for expected in [true, false] {
        let cases = endings.iter().filter(|ending| can_force_win(&Grid::of(ending)) == expected);
        for position in &Vec::from_iter(cases)[..3] {
            let (name, expected) = (game(position), truth(expected));
            source += &format!("assert_value_eq!(Ask<{name}, CanForceWin>, {expected});\n");
        }
    }
    assert_compiles_on_both_solvers(&source);
}

/// Two columns cannot hold a line of four with alternating discs, so this game has 20 moves.
#[test]
fn recursion_of_depth_20_fits_the_default_limit() {
    assert_compiles_on_both_solvers(
        "
        struct MoveCount;
        impl Measure for MoveCount {
            type Of<G: AnyGame> = Score<G, LazyIf<Ask<G, GoesOn>, CountNext, Constant<U0>>>;
        }
        struct CountNext;
        impl Measure for CountNext {
            type Of<G: AnyGame> = Plus<U1, Score<AfterMove<G, Choose<G, Leftmost<Always>>>, MoveCount>>;
        }
        assert_value_eq!(Score<NewGameOn<2, 10>, MoveCount>, U20);",
    );
}

#[test]
fn play_out_agrees_with_the_oracle() {
    let (mut rng, mut source) = (Rng::with_seed(37), String::new());
    for (width, height) in SIZES {
        let first = if rng.bool() { Colour::Yellow } else { Colour::Red };
        let start = Position::new(Size::new(width, height).unwrap(), first);
        let start = start.play(rng.usize(..width)).unwrap();
        let mut position = start;
        while let Some(mover) = position.turn() {
            let grid = Grid::of(&position);
            let column = match mover {
                Colour::Yellow => grid.legal_moves()[0],
                Colour::Red => choose_carefully(&grid),
            };
            position = position.play(column).unwrap();
        }
        let (start, end) = (game(&start), game(&position));
        source += &format!("assert_value_eq!(PlayOut<{start}, FirstOpen<U0>, Careful>, {end});\n");
        // `FirstOpen` never returns on a finished game, so this also shows that it is not called.
        source +=
            &format!("assert_value_eq!(PlayOut<{end}, FirstOpen<U0>, FirstOpen<U0>>, {end});\n");
    }
    assert_compiles_on_both_solvers(&source);
}

#[test]
fn play_out_fills_the_largest_board() {
    let record = longest_game();
    let [yellow, red] =
        [0, 1].map(|first| list(record.moves().iter().skip(first).step_by(2).map(number)));
    assert_compiles_on_both_solvers(&format!(
        "assert_value_eq!(PlayOut<NewGameOn<10, 10>, Script<{yellow}>, Script<{red}>>, {});",
        game(&record.position())
    ));
}
