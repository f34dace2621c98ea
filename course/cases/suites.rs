//! The cases for each exercise. Every expected value is what the run-time rules say.

use connect4_core::rules::{Board, Colour, Position, Size, Square};
use connect4_core::solver::forced_win;

use crate::games::{Game, Games};
use crate::spell::{self, Case, case, library_game, peano, player, truth};
use crate::{challenge, lists, players, strategies};

/// Every suite, under the name that `check!` knows it by.
pub fn all(games: &mut Games) -> Vec<(&'static str, Vec<Case>)> {
    let varied = games.varied();
    let moves = moves(games, &varied);
    let boards = Vec::from_iter(varied.iter().map(|game| *game.last().board()));
    let each_board = |spell: fn(&Board) -> Case| boards.iter().map(spell).collect();
    vec![
        ("fall", falls(&moves, |_, after| after)),
        ("drop_at", moves.iter().filter_map(drop_at).collect()),
        ("four_in_line", (0..80).map(|index| four_in_line(games, 3 + index % 8)).collect()),
        ("rows", each_board(rows)),
        ("diagonals", each_board(diagonals)),
        ("winner", varied.iter().flat_map(winners).collect()),
        (
            "draw",
            varied
                .iter()
                .flat_map(|game| game.positions.iter().rev().take(2))
                .map(is_full)
                .collect(),
        ),
        ("challenge", challenge::cases()),
        ("engine", moves.iter().map(play).collect()),
        ("slots", (0..40).map(|index| pick(games.standard().last().board(), index % 8)).collect()),
        ("fall_or_stay", falls(&moves, |before, after| after.or(Some(before)))),
        ("try_fall", falls(&moves, |_, after| Some(landed(after)))),
        ("centre_twice", centre_twice(games)),
        ("wins_in_one", wins_within(games, 1)),
        ("wins_in_two", wins_within(games, 2)),
        ("length", lists::lengths()),
        ("reverse", lists::reversals()),
        ("depth", lists::parities()),
        ("whole_game", varied.iter().filter_map(whole_game).collect()),
        ("last_column", sizes().map(last_column).collect()),
        ("any_size", sizes().map(empty_board).collect()),
        ("snapshot", columns()),
        ("checker", strategies::cases(&mut Games::new())),
        ("is_safe", players::safety(&mut Games::new())),
        ("footing", players::footings(&mut Games::new())),
        ("careful", players::careful(&mut Games::new())),
    ]
}

/// A position, and a column that may or may not be legal.
type Move = (Position, usize);

/// Of each game: its last move, and any column at some other time. Of some: a move too late.
fn moves(games: &mut Games, varied: &[Game]) -> Vec<Move> {
    let mut moves = Vec::new();
    for (index, game) in varied.iter().enumerate() {
        let last = game.moves.len() - 1;
        let column = games.below(game.last().size().width() + 1);
        moves.push((game.positions[last], game.moves[last]));
        moves.push((game.positions[games.below(last + 1)], column));
        if index % 5 == 0 {
            moves.push((game.last(), games.below(game.last().size().width())));
        }
    }
    moves
}

/// A disc for each column of each position. `expected` is given the column before and after.
fn falls(moves: &[Move], expected: fn(String, Option<String>) -> Option<String>) -> Vec<Case> {
    let mut cases = Vec::new();
    for (position, _) in moves.iter().step_by(3) {
        let Some(mover) = position.turn() else { continue };
        for column in 0..position.size().width() {
            let before = spell::column(position.board(), column);
            let after = position.play(column).ok().map(|next| spell::column(next.board(), column));
            cases.push(case(&[before.clone(), player(mover)], expected(before, after)));
        }
    }
    cases
}

fn landed(column: Option<String>) -> String {
    column.map_or("ColumnFull".into(), |column| format!("Landed<{column}>"))
}

fn drop_at(&(position, column): &Move) -> Option<Case> {
    let arguments = [spell::board(position.board()), peano(column), player(position.turn()?)];
    Some(case(&arguments, position.play(column).ok().map(|next| spell::board(next.board()))))
}

fn has_four(board: &Board, colour: Colour) -> String {
    truth(board.winning_squares().iter().any(|square| board.get(square) == Some(colour)))
}

/// A line of mostly one colour, so that many have a four and many just miss.
fn four_in_line(games: &mut Games, length: usize) -> Case {
    let (most, asked) = (games.colour(), games.below(4));
    let mut line = Board::new(Size::new(1, length).expect("lines are from 1 to 10 long"));
    for row in 0..length {
        let cell = [None, Some(most.other())].get(games.below(7)).copied();
        line = line.with(Square::new(0, row), cell.unwrap_or(Some(most)));
    }
    let asked = if asked == 0 { most.other() } else { most };
    case(&[spell::column(&line, 0), player(asked)], has_four(&line, asked))
}

fn rows(board: &Board) -> Case {
    case(&[spell::board(board)], spell::lines(board, board.size().height(), |_, row| row))
}

fn diagonals(board: &Board) -> Case {
    let count = board.size().width() + board.size().height() - 1;
    case(&[spell::board(board)], spell::lines(board, count, |column, row| column + row))
}

/// The last mover, just before and just after the last move.
fn winners(game: &Game) -> [Case; 2] {
    let before = game.positions[game.moves.len() - 1];
    let mover = before.turn().expect("a move was made");
    [before, game.last()].map(|position| {
        case(&[spell::board(position.board()), player(mover)], has_four(position.board(), mover))
    })
}

fn is_full(position: &Position) -> Case {
    let board = position.board();
    case(&[spell::board(board)], truth(board.disc_count() == board.size().cells()))
}

fn play(&(position, column): &Move) -> Case {
    let game = |position: Position| spell::game(position.board(), position.status());
    case(&[game(position), peano(column)], position.play(column).ok().map(game))
}

/// A short game on a small board, from its start.
fn whole_game(game: &Game) -> Option<Case> {
    let spell = |position: Position| spell::game(position.board(), position.status());
    let moves = spell::list(game.moves.iter().copied().map(peano));
    let is_quick = game.moves.len() <= 9 && game.last().size().cells() <= 16;
    is_quick.then(|| case(&[moves, spell(game.positions[0])], spell(game.last())))
}

/// Every width and every height.
fn sizes() -> impl Iterator<Item = Size> {
    let sides = (1..=10).flat_map(|width| [(width, 11 - width), (width, width % 3 + 1)]);
    sides.map(|(width, height)| Size::new(width, height).expect("sides are from 1 to 10"))
}

fn spell_size(size: Size) -> String {
    format!("Size<{}, {}>", size.width(), size.height())
}

fn last_column(size: Size) -> Case {
    case(&[spell_size(size)], format!("Slot<{}>", size.width() - 1))
}

fn empty_board(size: Size) -> Case {
    case(&[spell_size(size)], spell::board(&Board::new(size)))
}

/// The columns of the usual board, and numbers that are none.
fn columns() -> Vec<Case> {
    let spell = |column: usize| {
        let is_on_board = Position::START.play(column).is_ok();
        case(&[format!("Slot<{column}>")], is_on_board.then(|| truth(true)))
    };
    (0..=128).chain([255, 256, 999, 1000, 9999, u32::MAX as usize]).map(spell).collect()
}

fn pick(board: &Board, column: usize) -> Case {
    let columns = Vec::from_iter((0..7).map(|column| spell::column(board, column)));
    let arguments = [format!("Slot<{column}>"), format!("({})", columns.join(", "))];
    case(&arguments, columns.get(column).cloned())
}

/// Every height of the centre column, and games that either disc would end.
fn centre_twice(games: &mut Games) -> Vec<Case> {
    let twice = |position: &Position| position.play(3).and_then(|next| next.play(3)).ok();
    let mut positions = Vec::new();
    for height in (0..=6).cycle().take(21) {
        positions.push(games.find(|position| {
            position.board().column_height(3) == height && position.board().disc_count() > 7
        }));
    }
    for _ in 0..3 {
        positions.push(games.find(|position| position.play(3).is_ok_and(|next| next.is_over())));
        positions.push(games.find(|position| twice(position).is_some_and(|next| next.is_over())));
    }
    let spell =
        |position| case(&[library_game(position)], twice(position).as_ref().map(library_game));
    positions.iter().map(spell).collect()
}

/// Wins of each length, and the positions that a careless search takes for wins.
fn wins_within(games: &mut Games, depth: usize) -> Vec<Case> {
    let wins = |position: &Position, depth| forced_win(position, depth).is_some();
    let mut positions = vec![
        games.find(|position| position.is_over()),
        // The only move draws, and then there is no reply to refute anything.
        games.find(|position| {
            position.board().disc_count() == 41 && !position.is_over() && !wins(position, 1)
        }),
    ];
    // Late in a game there are fewer columns left, and the search is quicker.
    for columns in [2, 3, 3, 4, 4, 5] {
        let mut find = |wanted: &dyn Fn(&Position) -> bool| {
            games.find(|position| position.legal_moves().len() == columns && wanted(position))
        };
        positions.push(find(&|position| wins(position, 1)));
        positions.push(find(&|position| wins(position, 2) && !wins(position, 1)));
        positions.push(find(&|position| wins(position, 3) && !wins(position, 2)));
        positions.push(find(&|position| !wins(position, 3)));
    }
    let spell = |position| case(&[library_game(position)], truth(wins(position, depth)));
    positions.iter().map(spell).collect()
}
