//! Seeded 7×6 games and positions that try the corners of the trait engine.

use connect4::{Board, Colour, Position, Record, Setup, Size, Square, Status};
use fastrand::Rng;

use crate::games::random_game;

/// Four squares.
pub type Line = [Square; 4];

/// The empty board: with yellow to move for an even `index`, and red for an odd one.
pub fn start(index: usize) -> Position {
    Position::new(Size::STANDARD, [Colour::Yellow, Colour::Red][index % 2])
}

/// 200 random games to their end. Red starts every other one.
pub fn random_games() -> Vec<Record> {
    let mut rng = Rng::with_seed(1);
    (0..200).map(|index| random_game(&mut rng, start(index))).collect()
}

/// The first `moves` moves of a random game, of which only a 42nd may win.
pub fn long_game(rng: &mut Rng, start: Position, moves: usize) -> Record {
    let step = |rng: &mut Rng, game: Record| {
        let next = game.position().legal_moves().iter().filter_map(|column| game.play(column).ok());
        let fits = |game: &Record| game.position().winner().is_none() || game.moves().len() == 42;
        rng.choice(Vec::from_iter(next.filter(fits)))
    };
    loop {
        if let Some(game) = (0..moves).try_fold(Record::new(start), |game, _| step(rng, game)) {
            return game;
        }
    }
}

/// Games of 42 moves: for each column, a draw and a win whose last disc goes there.
pub fn full_games() -> Vec<Record> {
    let mut rng = Rng::with_seed(2);
    let mut games = Vec::new();
    for (column, is_draw) in (0..7).flat_map(|column| [(column, true), (column, false)]) {
        let fits = |game: &Record| {
            // With the 41st disc in another column's top row, a draw must not come a move early.
            let columns = Vec::from_iter(game.moves().iter());
            let ends_well = columns[41] == column && columns[40] != column;
            ends_well && (game.position().status() == Status::Draw) == is_draw
        };
        let candidates = (0..).map(|index| long_game(&mut rng, start(index), 42));
        games.extend(candidates.filter(fits).take(1));
    }
    games
}

/// The 69 winning lines.
pub fn lines() -> Vec<Line> {
    walks(|column, row| (column, row))
}

/// Fours that would be lines if the board wrapped round: as a cylinder either way, or as one flat
/// array of its rows or of its columns.
pub fn wrapped_lines() -> Vec<Line> {
    let mut wrapped = [
        walks(|column, row| (column.rem_euclid(7), row)),
        walks(|column, row| (column, row.rem_euclid(6))),
        walks(|column, row| (column.rem_euclid(7), row + column.div_euclid(7))),
        walks(|column, row| (column.rem_euclid(7), row - column.div_euclid(7))),
        walks(|column, row| (column + row.div_euclid(6), row.rem_euclid(6))),
    ]
    .concat();
    let lines = lines();
    wrapped.retain(|four| !lines.contains(four));
    wrapped.sort();
    wrapped.dedup();
    wrapped
}

/// Every four steps in one direction that `wrap` leaves on the board, each in sorted order.
fn walks(wrap: fn(i32, i32) -> (i32, i32)) -> Vec<Line> {
    let square = |(column, row)| {
        let is_on_board = (0..7).contains(&column) && (0..6).contains(&row);
        is_on_board.then(|| Square::new(column as usize, row as usize))
    };
    let mut walks = Vec::new();
    for (column, row) in (0..7).flat_map(|column| (0..6).map(move |row| (column, row))) {
        for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let steps = (0..4).map(|step| wrap(column + step * across, row + step * up));
            let mut squares = Vec::from_iter(steps.map_while(square));
            squares.sort();
            walks.extend(Line::try_from(squares));
        }
    }
    walks
}

/// The squares of `line` that can be filled last: those with no other above them.
pub fn last_squares(line: Line) -> Vec<Square> {
    let is_under = |square: Square, other: &Square| {
        other.column() == square.column() && other.row() > square.row()
    };
    line.into_iter().filter(|&square| !line.iter().any(|other| is_under(square, other))).collect()
}

/// A random position that holds `discs`, in which the next disc of `mover` can land on `landing`.
/// That move then wins with exactly the squares `winning`, which may be none.
///
/// # Panics
///
/// If very many tries find no such position.
pub fn position_with(
    rng: &mut Rng,
    discs: &[(Square, Colour)],
    mover: Colour,
    landing: Square,
    winning: &[Square],
) -> Position {
    let attempt = || {
        let mut board = Board::new(Size::STANDARD);
        for column in 0..7 {
            let given = discs.iter().filter(|(square, _)| square.column() == column);
            let least = given.map(|(square, _)| square.row() + 1).max().unwrap_or(0);
            let height = (least + rng.usize(..3)).min(6);
            for row in 0..if column == landing.column() { landing.row() } else { height } {
                let colour = if rng.bool() { mover } else { mover.other() };
                board = board.with(Square::new(column, row), Some(colour));
            }
        }
        let place = |board: Board, &(square, colour)| board.with(square, Some(colour));
        let mut setup = Setup::new(discs.iter().fold(board, place));
        setup.turn = Some(mover);
        let before = setup.position().ok()?;
        let after = before.play(landing.column()).ok()?;
        after.board().winning_squares().iter().eq(winning.iter().copied()).then_some(before)
    };
    let mut attempts = std::iter::repeat_with(attempt).take(1_000_000);
    attempts.find_map(|position| position).expect("some position holds these discs")
}
