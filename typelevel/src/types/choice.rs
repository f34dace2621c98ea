//! Columns that the trait solver computes, and playing one.

use typenum::{False, TArr, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

use super::errors::Legal;
use super::kinds::{AnyOutcome, Choice, ChoiceList};
use super::slot::Slot;

/// [`Connect4`](crate::Connect4) for a column that is a type, such as typenum's `U4`.
///
/// ```
/// use connect4::{Connect4, Moves, NewGame, PlayAll, PlayAt, WinningColumn};
///
/// type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;
/// connect4::assert_game_eq!(PlayAt<Trap, WinningColumn<Trap, 2>>, Connect4<Trap, 4>);
/// ```
pub type PlayAt<G, Column> = <TryPlayAt<G, Column> as Legal>::Unwrapped;

/// [`TryConnect4`](crate::TryConnect4) for a column that is a type. [`NoColumn`] gives `NoColumn`.
///
/// Generic code that needs a game back has [`AfterMove`](super::functions::AfterMove).
pub type TryPlayAt<G, Column> = <Column as Choice>::PlayedOn<G>;

/// What a search gives when no column will do. To play it is refused.
#[derive(Clone, Copy, Debug)]
pub struct NoColumn;

#[diagnostic::do_not_recommend]
impl Choice for NoColumn {
    const COLUMN: Option<usize> = None;
    type IsNone = True;
    type Or<Other: Choice> = Other;
    type PlayedOn<G: AnyOutcome> = Self;
    type Before<Rest: ChoiceList> = Rest;
}

macro_rules! choices {
    ($($column:literal $number:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl Choice for $number {
            const COLUMN: Option<usize> = Some($column);
            type IsNone = False;
            type Or<Other: Choice> = Self;
            type PlayedOn<G: AnyOutcome> = G::Play<Slot<$column>>;
            type Before<Rest: ChoiceList> = TArr<Self, Rest>;
        }
    )*};
}

choices!(0 U0, 1 U1, 2 U2, 3 U3, 4 U4, 5 U5, 6 U6, 7 U7, 8 U8, 9 U9);
