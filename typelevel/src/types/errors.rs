//! How an illegal move becomes one short compiler error.
//!
//! A failure deep inside the engine would be reported with every step that led to it, boards and
//! all. So the engine never fails: it returns a small type that says what is wrong, and the bound
//! that can fail, [`Legal`], is asked of that type at the very end.
//!
//! A trait has one message, so each error is a trait of its own, with an `impl` missing.

use typenum::True;

use super::choice::NoColumn;
use super::game::Game;
use super::kinds::{AnyCell, AnyGrid, AnyHeight, AnySlot, AnyWidth, Truth};
use super::outcome::{ColumnFull, GameOver, NoSuchColumn};
use super::play::AnyGame;
use super::sealed::{Seal, Sealed, seal};

/// The subject of every check. An error spells out its subject in full, so this one is short.
#[derive(Debug)]
pub struct TheBoard;

seal!(TheBoard);

/// `assert!(column < 10)`. This cannot be a refusal, as no `impl` can say "any other number".
#[diagnostic::on_unimplemented(
    message = "there is no column {COLUMN}: even on the widest board, columns are 0 to 9",
    label = "this names column {COLUMN}"
)]
pub trait HasColumn<const COLUMN: usize>: Sealed {
    /// `Slot<COLUMN>`
    type Slot: AnySlot;
}

/// `assert!(row < 10)`
#[diagnostic::on_unimplemented(
    message = "there is no row {ROW}: even on the highest board, rows are 0 to 9",
    label = "this names row {ROW}"
)]
pub trait HasRow<const ROW: usize>: Sealed {
    /// `game.column(slot)[row]`
    type CellIn<G: AnyGame, Slot: AnySlot>: AnyCell;
}

/// `assert!((1..=10).contains(side))`
#[diagnostic::on_unimplemented(
    message = "a board cannot have a side of {SIDE}: its width and height are 1 to 10",
    label = "this names a side of {SIDE}"
)]
pub trait HasSide<const SIDE: usize>: Sealed {
    /// The same, as one of typenum's numbers.
    type Side: AnyWidth + AnyHeight;
}

/// `assert!(self, "a column is too high")`
#[diagnostic::on_unimplemented(
    message = "a column has more discs than the board has rows",
    label = "this board is not high enough"
)]
pub trait Fits: Truth {
    /// `board`, now that it is known to fit.
    type Checked<Board: AnyGrid>: AnyGrid;
}

#[diagnostic::do_not_recommend]
impl Fits for True {
    type Checked<Board: AnyGrid> = Board;
}

/// `Result::unwrap`, with a compiler error for a panic.
pub trait Legal {
    /// Keeps other crates from implementing this trait.
    const SEAL: Seal;
    /// The game.
    type Unwrapped;
}

#[diagnostic::do_not_recommend]
impl<Board, State> Legal for Game<Board, State> {
    const SEAL: Seal = Seal;
    type Unwrapped = Self;
}

// Were there an `impl` for each refusal, the compiler would quote it in the error as a hint.
impl<Refusal: Allowed<Never = Never>, Never> Legal for Refusal {
    const SEAL: Seal = Seal;
    type Unwrapped = Never;
}

/// Sends a refusal to its message. Nothing is ever allowed.
#[diagnostic::on_unimplemented(
    message = "this move is not known to be legal",
    label = "nothing says that the game can take it",
    note = "generic code needs a bound for each move, such as `G: Play<3, Next: Play<4>>`"
)]
pub trait Allowed: Sealed {
    /// A type that is never known, so that no second error follows from it.
    type Never;
}

/// Writes, for each refusal, a trait that nothing implements, and the `impl` that asks for it.
macro_rules! messages {
    ($($refusal:ident $(<$($number:ident),*>)? needs $need:ident: $message:tt, $label:tt;)*) => {$(
        #[doc = concat!("`panic!(\"", $message, "\")`")]
        #[diagnostic::on_unimplemented(message = $message, label = $label)]
        pub trait $need<$($(const $number: usize),*)?>: Sealed {
            /// As [`Allowed::Never`].
            type Never;
        }

        impl<$($(const $number: usize,)*)? Never> Allowed for $refusal<$($($number),*)?>
        where
            // Without `for<…>`, a bound that names no parameter is checked here, and fails.
            for<'later> TheBoard: $need<$($($number,)*)? Never = Never>,
        {
            type Never = Never;
        }
    )*};
}

messages! {
    ColumnFull<COLUMN> needs HasRoom:
        "column {COLUMN} is full",
        "this game drops one disc too many into column {COLUMN}";
    GameOver<COLUMN> needs IsInPlay:
        "cannot play column {COLUMN}: the game is over",
        "this game has a move after a win or a draw";
    NoSuchColumn<COLUMN, LAST> needs IsWideEnough:
        "there is no column {COLUMN}: columns are 0 to {LAST}",
        "this names column {COLUMN}";
    NoColumn needs IsChosen:
        "there is no column to play",
        "this game plays `NoColumn`, which a search gives when it finds no move";
}
