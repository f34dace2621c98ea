//! One column of a board, a pattern or a plan, and its mirror image.

use typenum::{U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

use super::reply::Following;
use crate::types::engine::Grid;
use crate::types::functions::{If, IsOdd, Minus};
use crate::types::kinds::{AnyColumn, AnyGrid, List, Number, Truth};
use crate::types::patterns::{self, Done, Even, Lemma, Odd, Pattern, Replies};

/// `if is_mirrored { width - 1 - column } else { column }`
pub(super) type Oriented<Column, Width, IsMirrored> =
    If<IsMirrored, Minus<Minus<Width, U1>, Column>, Column>;

/// The types that have an item for each column.
pub trait InColumn<Column> {
    /// `self[column]`
    type Item;
}

macro_rules! columns {
    ($($column:ty => $item:ident),*) => {$(
        impl<Width, Height, A, B, C, D, E, F, G, H, I, J> InColumn<$column>
            for Grid<Width, Height, A, B, C, D, E, F, G, H, I, J>
        {
            type Item = $item;
        }

        impl<A, B, C, D, E, F, G, H, I, J> InColumn<$column> for Pattern<A, B, C, D, E, F, G, H, I, J> {
            type Item = $item;
        }

        impl<OnPass, A, B, C, D, E, F, G, H, I, J> InColumn<$column>
            for Replies<OnPass, A, B, C, D, E, F, G, H, I, J>
        {
            type Item = $item;
        }
    )*};
}

columns!(U0 => A, U1 => B, U2 => C, U3 => D, U4 => E, U5 => F, U6 => G, U7 => H, U8 => I, U9 => J);

/// The states that follow a lemma.
pub trait Pairing<Board, Column> {
    /// Whether the parity of the empty cells in this real column differs from the lemma's.
    type IsUnpaired: Truth;
}

impl<L: Lemma, IsMirrored: Truth, Board, Column: Number, Real, Stated> Pairing<Board, Column>
    for Following<L, IsMirrored>
where
    Board: AnyGrid + InColumn<Column, Item = Real>,
    Real: AnyColumn,
    L::Pattern: InColumn<Oriented<Column, Board::Width, IsMirrored>, Item = Stated>,
    Stated: patterns::Column<Room: Parity>,
{
    // `height + discs` has the parity of `height - discs`.
    type IsUnpaired =
        <Stated::Room as Parity>::Differs<IsOdd<<Real::Discs as List>::Count<Board::Height>>>;
}

/// The [`Room`](patterns::Column::Room) of a pattern's column.
pub trait Parity {
    /// `self.is_odd() != is_odd`
    type Differs<IsOdd: Truth>: Truth;
}

impl Parity for Done {
    type Differs<IsOdd: Truth> = IsOdd;
}

impl Parity for Even {
    type Differs<IsOdd: Truth> = IsOdd;
}

impl Parity for Odd {
    type Differs<IsOdd: Truth> = IsOdd::Not;
}
