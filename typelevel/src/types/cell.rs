//! Cells, and the two that are also players.

use connect4_core::rules::Colour;
use typenum::U0;

use super::kinds::{AnyCell, AnyPlayer, Run};
use super::sealed::{Seal, seal};

/// What a square holds: `Cell<'🟡'>`, `Cell<'🔴'>` or `Cell<' '>`.
#[derive(Clone, Copy, Debug)]
pub struct Cell<const DISC: char>;

/// A yellow disc, and the player who drops it.
pub type Yellow = Cell<'🟡'>;
/// A red disc, and the player who drops it.
pub type Red = Cell<'🔴'>;
/// No disc.
pub type Empty = Cell<' '>;

/// What [`CellAt`](super::CellAt) gives for a square beyond the edge of the board.
#[derive(Clone, Copy, Debug)]
pub struct OffBoard;

seal!(Yellow, Red, Empty, OffBoard);

// Rust cannot ask whether two types differ, so there is a method for each colour, and every cell
// answers both.

impl AnyCell for Yellow {
    const DISC: Option<Colour> = Some(Colour::Yellow);
    type Swapped = Red;
    type YellowRun<Beyond: Run> = Beyond::Longer;
    type RedRun<Beyond: Run> = U0;
    type Ray<Near: AnyCell, Middle: AnyCell, Far: AnyCell> =
        Near::YellowRun<Middle::YellowRun<Far::YellowRun<U0>>>;
}

impl AnyCell for Red {
    const DISC: Option<Colour> = Some(Colour::Red);
    type Swapped = Yellow;
    type YellowRun<Beyond: Run> = U0;
    type RedRun<Beyond: Run> = Beyond::Longer;
    type Ray<Near: AnyCell, Middle: AnyCell, Far: AnyCell> =
        Near::RedRun<Middle::RedRun<Far::RedRun<U0>>>;
}

impl AnyCell for Empty {
    const DISC: Option<Colour> = None;
    type Swapped = Self;
    type YellowRun<Beyond: Run> = U0;
    type RedRun<Beyond: Run> = U0;
    type Ray<Near: AnyCell, Middle: AnyCell, Far: AnyCell> = U0;
}

impl AnyCell for OffBoard {
    const DISC: Option<Colour> = None;
    type Swapped = Self;
    type YellowRun<Beyond: Run> = U0;
    type RedRun<Beyond: Run> = U0;
    type Ray<Near: AnyCell, Middle: AnyCell, Far: AnyCell> = U0;
}

impl AnyPlayer for Yellow {
    const SEAL: Seal = Seal;
    const COLOUR: Colour = Colour::Yellow;
    type Opponent = Red;
}

impl AnyPlayer for Red {
    const SEAL: Seal = Seal;
    const COLOUR: Colour = Colour::Red;
    type Opponent = Yellow;
}
