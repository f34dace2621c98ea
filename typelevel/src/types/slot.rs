//! Where a move starts: its number picks a column, and that column's neighbours.

use typenum::{U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

use super::column::Wall;
use super::errors::{HasColumn, TheBoard};
use super::game::Game;
use super::grid::Grid;
use super::kinds::{
    AnyCell, AnyColumn, AnyGrid, AnyHeight, AnyPlayer, AnyRow, AnySlot, AnyWidth, At, Spans,
};
use super::outcome::GameOver;
use super::play::TryPlay;
use super::sealed::{Seal, seal};
use super::state::ToPlay;

/// The opening at the top of a column: that column's number, as a type.
#[derive(Debug)]
pub struct Slot<const COLUMN: usize>;

seal!([const COLUMN: usize] Slot<COLUMN>);

/// `Slot<COLUMN>`, or a compiler error if no board has such a column.
pub type SlotAt<const COLUMN: usize> = <TheBoard as HasColumn<COLUMN>>::Slot;

/// [`SlotAt`], as one of typenum's numbers.
pub type NumberAt<const COLUMN: usize> = <SlotAt<COLUMN> as AnySlot>::Number;

/// The row in which a disc lands. Beyond the width it meets a wall, whatever the grid has there.
type Landing<const COLUMN: usize, Stack, Width, Height> =
    <<Width as Spans<COLUMN>>::Keep<Stack> as AnyColumn>::Landing<Height>;

/// A wall, short enough for the table.
pub(super) type W = Wall;

/// Writes the `impl`s for each line of the table below.
macro_rules! slots {
    ($(
        $column:literal $number:ty: $($before:ident)* [$played:ident] $($after:ident)*,
        among $($neighbour:ident)*;
    )*) => {
        $(
            impl<
                Width: AnyWidth, Height: AnyHeight,
                A: AnyColumn, B: AnyColumn, C: AnyColumn, D: AnyColumn, E: AnyColumn,
                F: AnyColumn, G: AnyColumn, H: AnyColumn, I: AnyColumn, J: AnyColumn,
            > At<$column> for Grid<Width, Height, A, B, C, D, E, F, G, H, I, J> {
                type Column = $played;

                type Push<Disc: AnyPlayer> =
                    Grid<Width, Height, $($before,)* $played::Push<Disc>, $($after),*>;

                type Runs<Row: AnyRow, Disc: AnyCell> = Row::Runs<Disc, $($neighbour),*>;

                type Drop<Mover: AnyPlayer> = <Landing<$column, $played, Width, Height> as AnyRow>::Land<
                    $column,
                    Grid<Width, Height, $($before,)* $played::Push<Mover>, $($after),*>,
                    Mover,
                    $($neighbour),*
                >;
            }

            #[diagnostic::do_not_recommend]
            impl<
                Width: AnyWidth, Height: AnyHeight, Mover: AnyPlayer,
                A: AnyColumn, B: AnyColumn, C: AnyColumn, D: AnyColumn, E: AnyColumn,
                F: AnyColumn, G: AnyColumn, H: AnyColumn, I: AnyColumn, J: AnyColumn,
            > TryPlay<Slot<$column>>
                for Game<Grid<Width, Height, A, B, C, D, E, F, G, H, I, J>, ToPlay<Mover>>
            {
                const SEAL: Seal = Seal;
                type Tried = <Landing<$column, $played, Width, Height> as AnyRow>::Land<
                    $column,
                    Grid<Width, Height, $($before,)* $played::Push<Mover>, $($after),*>,
                    Mover,
                    $($neighbour),*
                >;
            }

            impl AnySlot for Slot<$column> {
                type Number = $number;
                type TooLate = GameOver<$column>;
                type Column<Board: AnyGrid> = <Board as At<$column>>::Column;
                type Push<Board: AnyGrid, Disc: AnyPlayer> = <Board as At<$column>>::Push<Disc>;
                type Runs<Board: AnyGrid, Row: AnyRow, Disc: AnyCell> =
                    <Board as At<$column>>::Runs<Row, Disc>;
                type Drop<Board: AnyGrid, Mover: AnyPlayer> = <Board as At<$column>>::Drop<Mover>;
            }

            #[diagnostic::do_not_recommend]
            impl HasColumn<$column> for TheBoard {
                type Slot = Slot<$column>;
            }
        )*
    };
}

/// Hands this table to the macro `$generate`. Beyond either edge stand walls, so no line wraps round.
macro_rules! with_slots {
    ($generate:ident) => {
        $generate! {
            0 U0: [A] B  C  D  E  F  G  H  I  J,  among W W W A B C D;
            1 U1:  A [B] C  D  E  F  G  H  I  J,  among W W A B C D E;
            2 U2:  A  B [C] D  E  F  G  H  I  J,  among W A B C D E F;
            3 U3:  A  B  C [D] E  F  G  H  I  J,  among A B C D E F G;
            4 U4:  A  B  C  D [E] F  G  H  I  J,  among B C D E F G H;
            5 U5:  A  B  C  D  E [F] G  H  I  J,  among C D E F G H I;
            6 U6:  A  B  C  D  E  F [G] H  I  J,  among D E F G H I J;
            7 U7:  A  B  C  D  E  F  G [H] I  J,  among E F G H I J W;
            8 U8:  A  B  C  D  E  F  G  H [I] J,  among F G H I J W W;
            9 U9:  A  B  C  D  E  F  G  H  I [J], among G H I J W W W;
        }
    };
}

pub(super) use with_slots;

with_slots!(slots);
