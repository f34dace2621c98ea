//! A game is a board and a state. This file also turns one into a value.

use core::fmt;
use core::marker::PhantomData;

use connect4_core::rules::{self, Position, Setup, Size, Square, Status};
use typenum::{Bit, Unsigned};

use super::kinds::{AnyGrid, AnyState};
use super::sealed::seal;
use crate::picture::Picture;
use crate::text::Text;

/// The challenge's `{ board, state }`: the type that [`Game!`](crate::Game!) spells and
/// [`Connect4`](crate::Connect4) computes.
///
/// A value of it takes no room, and prints as its [`Position`].
///
/// ```
/// use connect4::NewGame;
///
/// let game = NewGame::new().play::<3>().play::<3>();
/// assert_eq!(size_of_val(&game), 0);
/// assert!(game.to_string().ends_with("⚪⚪⚪🟡⚪⚪⚪\na b c d e f g\nYellow plays next"));
/// ```
pub struct Game<Board, State>(PhantomData<(Board, State)>);

seal!([Board, State] Game<Board, State>);

impl<Board: AnyGrid, State: AnyState> Game<Board, State> {
    /// This game as a constant, for the rest of the library.
    pub const POSITION: Position = Sketch::of::<Board, State>().position();

    /// The one value of this type.
    pub const fn new() -> Self {
        Self(PhantomData)
    }

    /// [`POSITION`](Self::POSITION), from a value.
    pub const fn position(self) -> Position {
        Self::POSITION
    }
}

/// A game as a value that is not yet validated.
#[derive(Clone, Copy, Debug)]
pub struct Sketch {
    /// `None` if the columns do not fit the size.
    pub(crate) board: Option<rules::Board>,
    pub(crate) status: Status,
    /// The error message, if the game is invalid.
    error: Option<&'static Picture>,
}

impl Sketch {
    pub(crate) const fn of<Board: AnyGrid, State: AnyState>() -> Self {
        Self { board: board::<Board>(), status: State::STATUS, error: State::ERROR }
    }

    /// Stops the build unless the state fits the board. `Game<EmptyBoard, Draw>` can be written too.
    #[track_caller]
    pub(crate) const fn position(&self) -> Position {
        if let Some(message) = self.error {
            Picture::Invalid("game", message).fail();
        }
        let Some(board) = self.board else { panic!("this board's columns do not fit its size") };
        let mut setup = Setup::new(board);
        if let Status::Next(turn) = self.status {
            setup.turn = Some(turn);
        }
        match setup.position() {
            Ok(position) if same_status(position.status(), self.status) => position,
            _ => {
                let mut text = Text::new();
                text.push("this game's state does not fit its board\n").push(self.status.as_str());
                text.push_boards(&[&board]).fail()
            }
        }
    }
}

/// The board as a value, if its columns fit its size.
pub(crate) const fn board<Board: AnyGrid>() -> Option<rules::Board> {
    let size = Size::new(Board::Width::USIZE, Board::Height::USIZE);
    let (Ok(size), true) = (size, Board::FitsItsSize::BOOL) else { return None };
    let (mut board, cells) = (rules::Board::new(size), Board::CELLS);
    let mut column = 0;
    while column < cells.len() {
        let mut row = 0;
        while row < cells[column].len() && cells[column][row].is_some() {
            board = board.with(Square::new(column, row), cells[column][row]);
            row += 1;
        }
        column += 1;
    }
    Some(board)
}

/// `==`, which a `const fn` cannot call.
pub(crate) const fn same_status(left: Status, right: Status) -> bool {
    match (left, right) {
        (Status::Next(left), Status::Next(right)) | (Status::Won(left), Status::Won(right)) => {
            left.emoji() == right.emoji()
        }
        (Status::Draw, Status::Draw) => true,
        _ => false,
    }
}

/// `left == right`, which a `const fn` cannot call.
pub(crate) const fn is_same_board(left: &rules::Board, right: &rules::Board) -> bool {
    let size = left.size();
    let mut is_same =
        size.width() == right.size().width() && size.height() == right.size().height();
    let mut index = 0;
    while is_same && index < size.cells() {
        let square = Square::new(index % size.width(), index / size.width());
        is_same = match (left.get(square), right.get(square)) {
            (Some(left), Some(right)) => left.emoji() == right.emoji(),
            (left, right) => left.is_none() && right.is_none(),
        };
        index += 1;
    }
    is_same
}

// A derive would ask the same of `Board` and `State`, of which a game holds no value.

impl<Board, State> Clone for Game<Board, State> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Board, State> Copy for Game<Board, State> {}

impl<Board, State> PartialEq for Game<Board, State> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<Board, State> Eq for Game<Board, State> {}

impl<Board: AnyGrid, State: AnyState> Default for Game<Board, State> {
    fn default() -> Self {
        Self::new()
    }
}

impl<Board: AnyGrid, State: AnyState> fmt::Debug for Game<Board, State> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Game").field(Self::POSITION.board()).field(&State::STATUS).finish()
    }
}

impl<Board: AnyGrid, State: AnyState> fmt::Display for Game<Board, State> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Self::POSITION, f)
    }
}

impl<Board: AnyGrid, State: AnyState> From<Game<Board, State>> for Position {
    fn from(game: Game<Board, State>) -> Self {
        game.position()
    }
}
