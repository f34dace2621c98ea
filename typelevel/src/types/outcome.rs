//! What comes of a move: a game, or a refusal.

use typenum::False;

use super::choice::NoColumn;
use super::game::Game;
use super::kinds::{AnyGrid, AnyOutcome, AnySlot, AnyState};
use super::play::{AnyGame, TryPlay};
use super::sealed::{Seal, seal};
use super::state::{Draw, Won};

/// What [`TryConnect4`](crate::TryConnect4) gives for a move into a full column.
#[derive(Clone, Copy, Debug)]
pub struct ColumnFull<const COLUMN: usize>;

/// What [`TryConnect4`](crate::TryConnect4) gives for a move after a win or a draw.
#[derive(Clone, Copy, Debug)]
pub struct GameOver<const COLUMN: usize>;

/// What [`TryConnect4`](crate::TryConnect4) gives for a move beyond the `LAST` column of the board.
#[derive(Clone, Copy, Debug)]
pub struct NoSuchColumn<const COLUMN: usize, const LAST: usize>;

#[diagnostic::do_not_recommend]
impl<Board: AnyGrid, State: AnyState> AnyOutcome for Game<Board, State> {
    const SEAL: Seal = Seal;
    type Play<Slot: AnySlot> = State::Play<Board, Slot>;
    type IsOk = State::IsValid;
    type Or<Other: AnyGame> = Self;
}

#[diagnostic::do_not_recommend]
impl<Board, Winner, Slot: AnySlot> TryPlay<Slot> for Game<Board, Won<Winner>> {
    const SEAL: Seal = Seal;
    type Tried = Slot::TooLate;
}

#[diagnostic::do_not_recommend]
impl<Board, Slot: AnySlot> TryPlay<Slot> for Game<Board, Draw> {
    const SEAL: Seal = Seal;
    type Tried = Slot::TooLate;
}

macro_rules! refusals {
    ($($refusal:ident $(<$($number:ident),*>)?),*) => {$(
        seal!([$($(const $number: usize),*)?] $refusal $(<$($number),*>)?);

        #[diagnostic::do_not_recommend]
        impl<$($(const $number: usize),*)?> AnyOutcome for $refusal $(<$($number),*>)? {
            const SEAL: Seal = Seal;
            // Later moves leave a refusal as it is, so a list of moves reports its first fault.
            type Play<Slot: AnySlot> = Self;
            type IsOk = False;
            type Or<Other: AnyGame> = Other;
        }

        #[diagnostic::do_not_recommend]
        impl<$($(const $number: usize,)*)? Slot> TryPlay<Slot> for $refusal $(<$($number),*>)? {
            const SEAL: Seal = Seal;
            type Tried = Self;
        }
    )*};
}

refusals!(ColumnFull<COLUMN>, GameOver<COLUMN>, NoSuchColumn<COLUMN, LAST>, NoColumn);
