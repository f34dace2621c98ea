//! Seeded random games.

use connect4::{Colour, Position, Record, Size};
use fastrand::Rng;

/// A game of random legal moves from `start`, to its end.
pub fn random_game(rng: &mut Rng, start: Position) -> Record {
    let mut game = Record::new(start);
    while let Some(column) = rng.choice(Vec::from_iter(game.position().legal_moves())) {
        game = game.play(column).expect("the move is legal");
    }
    game
}

/// A game of `moves` random moves from `start`, after none of which the next player can win at
/// once. Such positions need a search. `None` if the game runs out of such moves first.
pub fn quiet_game(rng: &mut Rng, start: Position, moves: usize) -> Option<Record> {
    let is_quiet = |position: Position| {
        let wins = |column| position.play(column).is_ok_and(|next| next.winner().is_some());
        !position.is_over() && !position.legal_moves().iter().any(wins)
    };
    (0..moves).try_fold(Record::new(start), |game, _| {
        let next = game.position().legal_moves().iter().filter_map(|column| game.play(column).ok());
        rng.choice(Vec::from_iter(next.filter(|game| is_quiet(game.position()))))
    })
}

/// A quiet position of `size` with `room` empty cells, in a game that either colour started. `None`
/// if a few tries all end sooner.
pub fn ending(rng: &mut Rng, size: Size, room: usize) -> Option<Position> {
    let start = Position::new(size, if rng.bool() { Colour::Yellow } else { Colour::Red });
    let game = (0..200).find_map(|_| quiet_game(rng, start, size.cells().saturating_sub(room)));
    game.map(|game| game.position())
}
