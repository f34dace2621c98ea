//! Seeded random games, chosen so that every way of ending turns up.

use connect4_core::rules::{Colour, Position, Size};

/// A game: its moves, and the position before the first and after each.
pub struct Game {
    pub moves: Vec<usize>,
    pub positions: Vec<Position>,
}

impl Game {
    pub fn last(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// Keeps at most the first `length` moves.
    pub fn truncate(&mut self, length: usize) {
        self.moves.truncate(length);
        self.positions.truncate(length + 1);
    }

    fn ending(&self) -> Option<Ending> {
        let last = self.last();
        let line = Vec::from_iter(last.board().winning_squares());
        Some(match line[..] {
            [] => Ending::Draw,
            _ if last.board().disc_count() == last.size().cells() => Ending::WinOnLastDisc,
            [first, _, _, end] if first.column() == end.column() => Ending::Vertical,
            [first, _, _, end] if first.row() == end.row() => Ending::Horizontal,
            [first, _, _, end] if first.row() < end.row() => Ending::Rising,
            [_, _, _, _] => Ending::Falling,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Vertical,
    Horizontal,
    Rising,
    Falling,
    WinOnLastDisc,
    Draw,
}

/// A source of games. Its state is that of a linear congruential generator.
pub struct Games(u64);

impl Games {
    pub fn new() -> Self {
        Self(4)
    }

    /// A number from 0 up to `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    pub fn colour(&mut self) -> Colour {
        [Colour::Yellow, Colour::Red][self.below(2)]
    }

    /// A whole game on the usual board.
    pub fn standard(&mut self) -> Game {
        self.finish(Position::START)
    }

    /// A position on the usual board that is `wanted`.
    pub fn find(&mut self, wanted: impl Fn(&Position) -> bool) -> Position {
        loop {
            if let Some(found) = self.standard().positions.into_iter().find(&wanted) {
                return found;
            }
        }
    }

    /// Whole games: each ending on boards of several sizes, and some boards too small for most.
    pub fn varied(&mut self) -> Vec<Game> {
        use Ending::*;
        let mut games = Vec::new();
        for (width, height) in [(4, 4), (5, 4), (4, 6), (7, 6)] {
            for ending in [Vertical, Horizontal, Rising, Falling, WinOnLastDisc, Draw] {
                let mut tries = std::iter::repeat_with(|| self.sized(width, height));
                games.extend(tries.find(|game| game.ending() == Some(ending)));
            }
        }
        for (width, height) in [(1, 1), (2, 2), (3, 2), (2, 3), (10, 1), (2, 9), (8, 7)] {
            games.push(self.sized(width, height));
        }
        games
    }

    fn sized(&mut self, width: usize, height: usize) -> Game {
        let size = Size::new(width, height).expect("sides are from 1 to 10");
        let first = self.colour();
        self.finish(Position::new(size, first))
    }

    fn finish(&mut self, start: Position) -> Game {
        let mut game = Game { moves: Vec::new(), positions: vec![start] };
        while !game.last().is_over() {
            let column = self.below(start.size().width());
            if let Ok(next) = game.last().play(column) {
                game.moves.push(column);
                game.positions.push(next);
            }
        }
        game
    }
}
