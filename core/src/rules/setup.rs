use super::{Board, Colour, Position, PositionError, Square, Squares, Status};

/// A board, and whatever its author said about the order of play. Nothing in it is checked.
///
/// The side to move comes from [`turn`](Self::turn), else from [`last`](Self::last), else from
/// unequal counts, else from [`first`](Self::first), and is otherwise yellow.
///
/// ```
/// # use connect4_core::rules::{Board, Colour, Setup, Size, Square, Status};
/// let floating = Board::new(Size::STANDARD).with(Square::new(3, 2), Some(Colour::Yellow));
/// let setup = Setup::new(floating);
/// assert_eq!(setup.status(), Ok(Status::Next(Colour::Red)));
/// assert!(setup.position().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The discs.
    pub board: Board,
    /// The side to move, if stated.
    pub turn: Option<Colour>,
    /// The last move, if marked.
    pub last: Option<Square>,
    /// Who started, if stated.
    pub first: Option<Colour>,
}

impl Setup {
    /// A board about which nothing else is known.
    pub const fn new(board: Board) -> Self {
        Self { board, turn: None, last: None, first: None }
    }

    /// The status at a glance, even with wrong counts or floating discs.
    ///
    /// # Errors
    ///
    /// [`PositionError::TwoWinners`] if both colours have four in a row.
    pub const fn status(&self) -> Result<Status, PositionError> {
        let board = &self.board;
        match (board.has_four(Colour::Yellow), board.has_four(Colour::Red)) {
            (true, true) => Err(PositionError::TwoWinners { squares: board.winning_squares() }),
            (true, false) => Ok(Status::Won(Colour::Yellow)),
            (false, true) => Ok(Status::Won(Colour::Red)),
            (false, false) if board.is_full() => Ok(Status::Draw),
            (false, false) => Ok(Status::Next(self.side_to_move())),
        }
    }

    /// Checks that gravity, the counts, the turn, the last move and the winner agree, whichever
    /// colour started.
    ///
    /// # Errors
    ///
    /// The first of them that does not.
    pub const fn position(&self) -> Result<Position, PositionError> {
        let board = &self.board;
        let floating = board.floating();
        if !floating.is_empty() {
            return Err(PositionError::Floating { squares: floating });
        }
        let (yellow, red) = (board.yellow.len(), board.red.len());
        if yellow.abs_diff(red) > 1 {
            return Err(PositionError::Counts { yellow, red });
        }
        let status = const_try!(self.status());
        if let Some(turn) = self.turn
            && is_ahead(board, turn)
        {
            return Err(PositionError::WrongTurn { turn });
        }
        if let Some(square) = self.last
            && !self.may_be_last(square)
        {
            return Err(PositionError::WrongLastMove { square });
        }
        if let Status::Won(winner) = status
            && self.winning_moves(winner).is_empty()
        {
            return Err(PositionError::PlayAfterWin { winner, squares: board.winning_squares() });
        }
        Ok(Position { board: *board, status })
    }

    const fn side_to_move(&self) -> Colour {
        if let Some(turn) = self.turn {
            turn
        } else if let Some(square) = self.last
            && let Some(mover) = self.board.get(square)
        {
            mover.other()
        } else if is_ahead(&self.board, Colour::Yellow) {
            Colour::Red
        } else if is_ahead(&self.board, Colour::Red) {
            Colour::Yellow
        } else if let Some(first) = self.first {
            first
        } else {
            Colour::Yellow
        }
    }

    /// Whether `square` tops its column, with a disc of a colour that can just have moved.
    const fn may_be_last(&self, square: Square) -> bool {
        let Some(mover) = self.board.get(square) else { return false };
        square.row() + 1 == self.board.column_height(square.column())
            && !is_ahead(&self.board, mover.other())
            && !matches!(self.turn, Some(turn) if turn.is(mover))
    }

    /// The squares that may have been played last, and that every four of `winner` needs.
    pub(super) const fn winning_moves(&self, winner: Colour) -> Squares {
        let mut candidates = self.board.discs(winner).fours();
        if let Some(square) = self.last {
            candidates.0 &= square.bit();
        }
        let mut moves = Squares(0);
        while let Some(square) = candidates.first() {
            if self.may_be_last(square) && !self.board.with(square, None).has_four(winner) {
                moves.0 |= square.bit();
            }
            candidates.0 &= !square.bit();
        }
        moves
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self { turn: position.turn(), ..Self::new(position.board) }
    }
}

const fn is_ahead(board: &Board, colour: Colour) -> bool {
    board.discs(colour).len() > board.discs(colour.other()).len()
}
