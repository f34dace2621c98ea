//! Facts about a game, as types. Numbers, truths and lists are typenum's.

use typenum::{U0, U1, U2, U3, U4, U5, U6, U7, U8, U9, tarr};

use super::choice::NoColumn;
use super::errors::{Fits, HasRow, TheBoard};
use super::functions::{AsCell, Constant, HeightIn};
use super::invalid::Propagate;
use super::kinds::{
    AnyGrid, AnyHeight, AnyOutcome, AnyRow, AnySlot, AnyState, AnyWidth, Choice, ChoiceList,
    ColumnList, List,
};
use super::play::{AnyGame, BoardOf, TryConnect4};
use super::question::{Always, Choose, ColumnsWhere, Question};
use super::search::kinds::Candidates;
use super::slot::{NumberAt, SlotAt};

/// How many columns the board has: `U1` to `U10`.
pub type WidthOf<G> = <BoardOf<G> as AnyGrid>::Width;

/// How many rows the board has: `U1` to `U10`.
pub type HeightOf<G> = <BoardOf<G> as AnyGrid>::Height;

/// The board as lists: a `tarr!` of its columns from the left, each a `tarr!` of its discs from the
/// bottom.
///
/// ```
/// # use connect4::{Moves, NewGameOn, PlayAll, typenum::tarr, types::{ColumnsOf, Red, Yellow}};
/// type Opening = PlayAll<NewGameOn<3, 4>, Moves![0, 0, 2]>;
/// type Columns = tarr![tarr![Yellow, Red], tarr![], tarr![Yellow]];
/// static_assertions::assert_type_eq_all!(ColumnsOf<Opening>, Columns);
/// ```
pub type ColumnsOf<G> = <G as GameLists>::Columns;

/// Lets two aliases name their game once, so that nested aliases do not double in size.
pub trait GameLists {
    /// [`ColumnsOf`]
    type Columns: ColumnList;
    /// [`ColumnsWhere`]
    type Where<Test: Question>: ChoiceList;
}

impl<G: AnyGame> GameLists for G {
    type Columns = <G::State as AnyState>::Columns<G::Board>;
    // `NoColumn` adds nothing to the list, but in an invalid game the choice is an invalid column.
    type Where<Test: Question> = <Choose<G, Constant<NoColumn>> as Choice>::Before<
        <tarr![U0, U1, U2, U3, U4, U5, U6, U7, U8, U9] as Candidates>::Where<Test, G>,
    >;
}

/// The board that has these `Columns`, as [`ColumnsOf`] gives them, and `Height` rows.
///
/// Lists that fit no board of that height are an error. With a state it makes a
/// [`Game`](super::Game), which [`assert_legal!`](crate::assert_legal) checks.
///
/// ```
/// use connect4::typenum::{U4, tarr};
/// use connect4::types::{BoardFrom, Game, Red, RedToPlay, Yellow};
/// use connect4::{Moves, NewGameOn, PlayAll};
///
/// type Built = Game<BoardFrom<tarr![tarr![Yellow, Red], tarr![], tarr![Yellow]], U4>, RedToPlay>;
/// connect4::assert_game_eq!(Built, PlayAll<NewGameOn<3, 4>, Moves![0, 0, 2]>);
/// ```
pub type BoardFrom<Columns, Height> = <<Columns as ColumnList>::Fits<Height> as Fits>::Checked<
    <Columns as ColumnList>::Before<<<Columns as List>::Count<U0> as AnyWidth>::Walls<Height>>,
>;

/// How many discs are in `COLUMN`. Beyond the edge of the board there are none.
pub type ColumnHeight<G, const COLUMN: usize> = HeightIn<G, NumberAt<COLUMN>>;

/// How many discs are on the board.
pub type DiscCount<G> = <ColumnsOf<G> as ColumnList>::CountDiscs<U0>;

/// Whether `COLUMN` can be played: `False` if it is full or beyond the edge, or the game is over.
pub type IsLegal<G, const COLUMN: usize> = <TryConnect4<G, COLUMN> as AnyOutcome>::IsOk;

/// The columns that can be played, from the left. A finished game has none.
pub type LegalColumns<G> = ColumnsWhere<G, Always>;

/// The [`Cell`](super::Cell) in `COLUMN` and `ROW`, both from 0 at the bottom left, or
/// [`OffBoard`](super::OffBoard).
pub type CellAt<G, const COLUMN: usize, const ROW: usize> =
    <TheBoard as HasRow<ROW>>::CellIn<G, SlotAt<COLUMN>>;

macro_rules! rows {
    ($($number:literal $row:ident),*) => {$(
        #[diagnostic::do_not_recommend]
        impl HasRow<$number> for TheBoard {
            type CellIn<G: AnyGame, Slot: AnySlot> = AsCell<Propagate<
                G::State,
                <<HeightOf<G> as AnyHeight>::$row as AnyRow>::CellIn<Slot::Column<G::Board>>,
            >>;
        }
    )*};
}

rows!(0 Row0, 1 Row1, 2 Row2, 3 Row3, 4 Row4, 5 Row5, 6 Row6, 7 Row7, 8 Row8, 9 Row9);
