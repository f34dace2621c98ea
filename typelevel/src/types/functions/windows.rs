//! Loops over the whole board: its windows and its threats.
//!
//! Each loop is unrolled for each width and height, so it uses little of the recursion limit. The
//! inner loop over windows takes four columns and not the board. A move changes one column, so most
//! of these calls repeat from one board to the next, and the compiler's cache answers them.

use typenum::{ATerm, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9, U10, tarr};

use super::kinds::{ColumnLoop, RowLoop};
use super::{And, AsCell, AsList, AsNumber, Chain, Function, Is, Plus};
use crate::types::column::Wall;
use crate::types::invalid::Propagate;
use crate::types::kinds::{AnyCell, AnyColumn, AnyGrid, AnyHeight, At, Number, Run, Truth};
use crate::types::landing::BestRun;
use crate::types::play::{BoardOf, StateOf};
use crate::types::slot::NumberAt;
use crate::types::{Empty, WidthOf};

/// The sum of the [`Function`] `F`, read [as a number](AsNumber), over every window of the game `G`.
///
/// A *window* is a list of four cells in a line, all on the board. A vertical one starts at the
/// bottom, and any other at the left. The 7×6 board has 69.
///
/// ```
/// use connect4::types::prelude::*;
///
/// /// Whether a window has three discs of `Colour` and an empty cell.
/// struct IsOpenThree<Colour>(Colour);
///
/// impl<Colour: Value> Function for IsOpenThree<Colour> {
///     type Of<W: Value> = And<Is<Count<AsList<W>, Colour>, U3>, Is<Count<AsList<W>, Empty>, U1>>;
/// }
///
/// type Fork = PlayAll<NewGame, Moves![3, 3, 2, 2, 4]>;
/// assert_value_eq!(SumWindows<Fork, IsOpenThree<Yellow>>, U2);
/// ```
pub type SumWindows<G, F> =
    AsNumber<Propagate<StateOf<G>, <WidthOf<G> as ColumnLoop>::SumWindows<BoardOf<G>, F>>>;

/// The list of the `(column, row)` of each threat of `Colour`, from the left and then from the bottom.
///
/// A *threat* is an empty cell that would complete four in a row, whether or not a disc can land
/// there yet.
///
/// ```
/// use connect4::types::prelude::*;
///
/// type Fork = PlayAll<NewGame, Moves![3, 3, 2, 2, 4, 4]>;
/// assert_value_eq!(Threats<Fork, Yellow>, tarr![(U1, U0), (U5, U0)]);
/// assert_value_eq!(Threats<Fork, Red>, tarr![(U1, U1), (U5, U1)]);
/// ```
pub type Threats<G, Colour> = AsList<
    Propagate<
        StateOf<G>,
        Propagate<AsCell<Colour>, <WidthOf<G> as ColumnLoop>::Threats<BoardOf<G>, AsCell<Colour>>>,
    >,
>;

/// `items.windows(4).map(term).sum()`, where `$term` is a macro.
macro_rules! sum_fours {
    ($term:ident: $a:tt $b:tt $c:tt $d:tt $($rest:tt)*) => {
        Plus<$term!($a $b $c $d), sum_fours!($term: $b $c $d $($rest)*)>
    };
    ($term:ident: $($fewer:tt)*) => { U0 };
}

/// `terms.sum()`
macro_rules! sum {
    ($($term:ty),*) => { fold!([$($term)*], U0, Plus) };
}

// ---- The outer loop, over columns ----

type ColumnAt<Board, const COLUMN: usize> = <Board as At<COLUMN>>::Column;

macro_rules! sum_across {
    ($($column:tt)*) => { <Board::Height as RowLoop>::SumAcross<F, $(ColumnAt<Board, $column>),*> };
}

macro_rules! column {
    (W) => { Wall };
    ($column:literal) => { ColumnAt<Board, $column> };
}

/// The threats of each column that has three more on either side in this sequence.
macro_rules! chain_threats {
    ($l3:tt $l2:tt $l1:tt $stack:tt $r1:tt $r2:tt $r3:tt $($rest:tt)*) => {
        Chain<
            <Board::Height as RowLoop>::Threats<
                Disc, NumberAt<$stack>,
                column!($l3), column!($l2), column!($l1), column!($stack),
                column!($r1), column!($r2), column!($r3),
            >,
            chain_threats!($l2 $l1 $stack $r1 $r2 $r3 $($rest)*),
        >
    };
    ($($fewer:tt)*) => { ATerm };
}

macro_rules! column_loops {
    ($($width:ty: [$($column:tt)*];)*) => {$(
        impl ColumnLoop for $width {
            type SumWindows<Board: AnyGrid, F: Function> = Plus<
                sum!($(<Board::Height as RowLoop>::SumVertical<F, ColumnAt<Board, $column>>),*),
                sum_fours!(sum_across: $($column)*),
            >;
            type Threats<Board: AnyGrid, Disc: AnyCell> =
                chain_threats!(W W W $($column)* W W W);
        }
    )*};
}

column_loops! {
    U1:  [0];
    U2:  [0 1];
    U3:  [0 1 2];
    U4:  [0 1 2 3];
    U5:  [0 1 2 3 4];
    U6:  [0 1 2 3 4 5];
    U7:  [0 1 2 3 4 5 6];
    U8:  [0 1 2 3 4 5 6 7];
    U9:  [0 1 2 3 4 5 6 7 8];
    U10: [0 1 2 3 4 5 6 7 8 9];
}

// ---- The inner loop, over rows ----

/// `function([a, b, c, d])`, as a number.
type ScoreWindow<F, A, B, C, D> = AsNumber<<F as Function>::Of<tarr![A, B, C, D]>>;

macro_rules! score_vertical {
    ($($row:tt)*) => { ScoreWindow<F, $(Stack::$row),*> };
}

macro_rules! score_diagonals {
    ($lowest:tt $low:tt $high:tt $highest:tt) => {
        Plus<
            ScoreWindow<F, A::$lowest, B::$low, C::$high, D::$highest>,
            ScoreWindow<F, A::$highest, B::$high, C::$low, D::$lowest>,
        >
    };
}

/// The list of the cells in these rows of `Stack` that are empty and have three `Disc`s in line.
macro_rules! list_threats {
    () => { ATerm };
    ($row:ident $index:ident $($rest:ident)*) => {
        <And<
            Is<Stack::$row, Empty>,
            <BestRun<
                <Self as AnyHeight>::$row, Disc, Left3, Left2, Left1, Stack, Right1, Right2, Right3,
            > as Run>::Wins,
        > as Truth>::Prepend<(Column, $index), list_threats!($($rest)*)>
    };
}

macro_rules! row_loops {
    ($($height:ty: $($row:ident $index:ident),*;)*) => {$(
        impl RowLoop for $height {
            type SumVertical<F: Function, Stack: AnyColumn> = sum_fours!(score_vertical: $($row)*);
            type SumAcross<F: Function, A: AnyColumn, B: AnyColumn, C: AnyColumn, D: AnyColumn> = Plus<
                sum!($(ScoreWindow<F, A::$row, B::$row, C::$row, D::$row>),*),
                sum_fours!(score_diagonals: $($row)*),
            >;
            type Threats<
                Disc: AnyCell, Column: Number,
                Left3: AnyColumn, Left2: AnyColumn, Left1: AnyColumn, Stack: AnyColumn,
                Right1: AnyColumn, Right2: AnyColumn, Right3: AnyColumn,
            > = list_threats!($($row $index)*);
        }
    )*};
}

row_loops! {
    U1:  Row0 U0;
    U2:  Row0 U0, Row1 U1;
    U3:  Row0 U0, Row1 U1, Row2 U2;
    U4:  Row0 U0, Row1 U1, Row2 U2, Row3 U3;
    U5:  Row0 U0, Row1 U1, Row2 U2, Row3 U3, Row4 U4;
    U6:  Row0 U0, Row1 U1, Row2 U2, Row3 U3, Row4 U4, Row5 U5;
    U7:  Row0 U0, Row1 U1, Row2 U2, Row3 U3, Row4 U4, Row5 U5, Row6 U6;
    U8:  Row0 U0, Row1 U1, Row2 U2, Row3 U3, Row4 U4, Row5 U5, Row6 U6, Row7 U7;
    U9:  Row0 U0, Row1 U1, Row2 U2, Row3 U3, Row4 U4, Row5 U5, Row6 U6, Row7 U7, Row8 U8;
    U10: Row0 U0, Row1 U1, Row2 U2, Row3 U3, Row4 U4, Row5 U5, Row6 U6, Row7 U7, Row8 U8, Row9 U9;
}
