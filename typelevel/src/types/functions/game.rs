//! Properties of a game, and moves, for arguments that generic code has computed.

use core::marker::PhantomData;

use typenum::{ATerm, U0, U1};

use super::kinds::Sequence;
use super::{
    And, AsCell, AsColumn, AsList, AsNumber, Count, Function, Half, If, Is, Len, Less, Map, Minus,
    Range, Total, Value,
};
use crate::TryPlayAt;
use crate::types::invalid::Propagate;
use crate::types::kinds::{AnyCell, AnyOutcome, AnyState, Number};
use crate::types::play::{AnyGame, BoardOf, StateOf};
use crate::types::{ColumnsOf, Empty, Game, HeightOf, OffBoard, WidthOf};

/// The side to move: `Yellow` or `Red`, or `Empty` once the game is over.
pub type Mover<G> = <StateOf<G> as AnyState>::Mover;

/// The side that is not to move, or the winner, or `Empty` after a draw. In the game after a
/// player's move, this is that player.
pub type LastMover<G> = <StateOf<G> as AnyState>::LastMover;

/// `Red` for `Yellow`, and `Yellow` for `Red`. Any other cell is returned unchanged.
pub type Opponent<Colour> = <AsCell<Colour> as AnyCell>::Swapped;

/// The middle column, as a number. Of two it is the left one.
pub type Middle<G> = Half<Minus<WidthOf<G>, U1>>;

/// The list of the discs in `Column`, from the bottom. Beyond the edge of the board it is empty.
pub type DiscsIn<G, Column> = AsList<NthOr<ColumnsOf<G>, Column, ATerm>>;

/// [`ColumnHeight`](crate::types::ColumnHeight), for a `Column` that is a type.
pub type HeightIn<G, Column> = Len<DiscsIn<G, Column>>;

/// [`CellAt`](crate::types::CellAt), for a `Column` and a `Row` that are types.
pub type CellIn<G, Column, Row> = AsCell<
    NthOr<
        DiscsIn<G, Column>,
        Row,
        If<
            And<Less<AsNumber<Column>, WidthOf<G>>, Less<AsNumber<Row>, HeightOf<G>>>,
            Empty,
            OffBoard,
        >,
    >,
>;

/// `list.get(index).unwrap_or(default)`
type NthOr<List, Index, Default> = <List as Sequence>::Nth<Index, U0, Default>;

/// The list of the cells in `Row`, from the left, empty ones included.
pub type RowIn<G, Row> = Map<Range<WidthOf<G>>, InRow<G, Row>>;

/// `|column| game.cell(column, row)`
#[derive(Debug)]
pub struct InRow<G, Row>(PhantomData<(G, Row)>);

impl<G: AnyGame, Row: Value> Function for InRow<G, Row> {
    type Of<Column: Value> = CellIn<G, Column, Row>;
}

/// How many cells of the board are `Colour`, which is `Yellow`, `Red` or `Empty`.
pub type CountDiscs<G, Colour> =
    Total<Map<ColumnsOf<G>, CountInColumn<AsCell<Colour>, HeightOf<G>>>>;

/// `|discs| if cell == Empty { height - discs.len() } else { discs.count(cell) }`
#[derive(Debug)]
pub struct CountInColumn<Cell, Height>(PhantomData<(Cell, Height)>);

impl<Cell: AnyCell, Height: Number> Function for CountInColumn<Cell, Height> {
    type Of<Discs: Value> = Propagate<
        Cell,
        If<Is<Cell, Empty>, Minus<Height, Len<AsList<Discs>>>, Count<AsList<Discs>, Cell>>,
    >;
}

/// [`IsLegal`](crate::types::IsLegal), for a `Column` that is a type.
pub type CanPlay<G, Column> = <TryPlayAt<G, AsColumn<Column>> as AnyOutcome>::IsOk;

/// The game after the side to move plays `Column`. If that move is illegal or `Column` is
/// `NoColumn`, it is `G` unchanged. If `Column` is not a column at all, it is an invalid game.
pub type AfterMove<G, Column> = <G as Turn>::Played<Column>;

/// The game with the other side to move, as if the mover had passed. A finished game stays so.
pub type AfterPass<G> = <G as Turn>::Passed;

/// Lets the two aliases above name their game once, so that a chain of them does not double.
pub trait Turn {
    /// [`AfterMove`]
    type Played<Column: Value>: AnyGame;
    /// [`AfterPass`]
    type Passed: AnyGame;
}

impl<G: AnyGame> Turn for G {
    type Played<Column: Value> = <TryPlayAt<G, AsColumn<Column>> as AnyOutcome>::Or<G>;
    type Passed = Game<BoardOf<G>, <G::State as AnyState>::Pass>;
}
