use super::{MoveError, MoveList, Position, Square, Status};

/// A game with its history: where it started, the moves, and where they led.
///
/// ```
/// # use connect4_core::rules::{MoveError, Position, Record, Square};
/// let game = Record::new(Position::START).play(3)?.play(3)?.play(4)?;
/// assert_eq!(game.moves().to_string(), "dde");
/// assert_eq!(game.undo().and_then(|game| game.last_square()), Some(Square::new(3, 1)));
/// # Ok::<(), MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Record {
    start: Position,
    moves: MoveList,
    position: Position,
}

impl Record {
    /// A game that starts at `start`, with no moves yet.
    pub const fn new(start: Position) -> Self {
        Self { start, moves: MoveList::EMPTY, position: start }
    }

    /// The position before the first move.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The moves so far.
    pub const fn moves(&self) -> &MoveList {
        &self.moves
    }

    /// The position after the last move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Where the last disc landed, or `None` before the first move.
    pub const fn last_square(&self) -> Option<Square> {
        let Some(column) = self.moves.last() else { return None };
        Some(Square::new(column, self.position.board.column_height(column) - 1))
    }

    /// The game after one more move.
    ///
    /// # Errors
    ///
    /// As [`Position::play`].
    pub const fn play(&self, column: usize) -> Result<Self, MoveError> {
        let mut next = *self;
        next.position = const_try!(self.position.play(column));
        next.moves.push(column);
        Ok(next)
    }

    /// The game without its last move, or `None` before the first move.
    pub const fn undo(&self) -> Option<Self> {
        let Some(square) = self.last_square() else { return None };
        let board = self.position.board;
        let Some(mover) = board.get(square) else { return None };
        let mut previous = *self;
        previous.position =
            Position { board: board.with(square, None), status: Status::Next(mover) };
        previous.moves.pop();
        Some(previous)
    }
}
