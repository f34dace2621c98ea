//! The lines through a square, for the curious: a move's working, and the line that won.

use core::marker::PhantomData;

use typenum::{ATerm, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

use super::facts::ColumnHeight;
use super::functions::AsList;
use super::functions::kinds::Sequence;
use super::invalid::Propagate;
use super::kinds::{
    AnyColumn, AnyGrid, AnyHeight, AnyRays, AnyRow, AnyRuns, AnySlot, List, Run, Truth,
};
use super::play::{BoardOf, Connect4, StateOf};
use super::sealed::Sealed;
use super::slot::{NumberAt, Slot, SlotAt};

/// The working of the move `Connect4<G, COLUMN>`, as a [`Watched`]. [`show!`](crate::show) draws it.
///
/// Each part comes from the code with which the engine itself plays the move.
///
/// ```
/// use connect4::typenum::{U0, U3};
/// use connect4::types::{Runs, Watch, Watched};
/// use connect4::{Connect4, Moves, NewGame, PlayAll};
///
/// type Before = PlayAll<NewGame, Moves![0, 0, 1, 1, 2, 2]>;
/// static_assertions::assert_type_eq_all!(
///     Watch<Before, 3>,
///     Watched<U3, U0, Runs<U0, U3, U0, U0>, Connect4<Before, 3>>,
/// );
/// ```
pub type Watch<G, const COLUMN: usize> = Watched<
    NumberAt<COLUMN>,
    ColumnHeight<G, COLUMN>,
    RunsAt<BoardOf<Connect4<G, COLUMN>>, SlotAt<COLUMN>, LandingIn<BoardOf<G>, SlotAt<COLUMN>>>,
    Connect4<G, COLUMN>,
>;

/// What [`Watch`] gives: the square on which the disc landed, the [`Runs`](super::Runs) through it,
/// and the game after the move.
#[derive(Debug)]
pub struct Watched<Column, Row, Runs, Next>(PhantomData<(Column, Row, Runs, Next)>);

/// Every square that is part of a four: a `tarr!` of `(column, row)`, from the left and then from
/// the bottom. It is empty unless the game is won.
///
/// ```
/// use connect4::typenum::{U0, U1, U2, U3, tarr};
/// use connect4::{Moves, NewGame, PlayAll, types::WinningLine};
///
/// type Won = PlayAll<NewGame, Moves![1, 0, 1, 0, 1, 0, 1]>;
/// static_assertions::assert_type_eq_all!(
///     WinningLine<Won>,
///     tarr![(U1, U0), (U1, U1), (U1, U2), (U1, U3)],
/// );
/// ```
pub type WinningLine<G> = AsList<Propagate<StateOf<G>, <BoardOf<G> as Fours>::Squares>>;

type Stack<Board, Slot> = <Slot as AnySlot>::Column<Board>;
type CellIn<Board, Slot, Row> = <Row as AnyRow>::CellIn<Stack<Board, Slot>>;
type LandingIn<Board, Slot> =
    <Stack<Board, Slot> as AnyColumn>::Landing<<Board as AnyGrid>::Height>;

/// The runs through a square, of the colour that it holds. The vertical one only looks down.
type RunsAt<Board, Slot, Row> = <Slot as AnySlot>::Runs<Board, Row, CellIn<Board, Slot, Row>>;

/// The whole vertical run through a square. With its own column as all three neighbours, the rays
/// that slant up and down run straight.
type Vertical<Row, Disc, Stack> =
    <<Upright<Row, Disc, Stack> as AnyRays>::Up as Run>::Plus<<Row as AnyRow>::Below<Disc, Stack>>;
type Upright<Row, Disc, Stack> = <Row as AnyRow>::Side<Disc, Stack, Stack, Stack>;

/// Whether a square is part of a four.
type IsInFour<Board, Slot, Row> = <<<RunsAt<Board, Slot, Row> as AnyRuns>::Best as Run>::Or<
    Vertical<Row, CellIn<Board, Slot, Row>, Stack<Board, Slot>>,
> as Run>::Wins;

/// `self.squares().filter(is_in_four)`
pub trait Fours: Sealed {
    /// The squares.
    type Squares: List;
}

impl<Board: AnyGrid> Fours for Board {
    type Squares = fold!([9 8 7 6 5 4 3 2 1 0], ATerm, WithColumn, Board);
}

type WithColumn<Rest, const COLUMN: usize, Board> =
    <<Slot<COLUMN> as FoursIn>::Squares<Board> as Sequence>::Chain<Rest>;

/// [`Fours`], for one column.
pub trait FoursIn: Sealed {
    /// The squares of this column.
    type Squares<Board: AnyGrid>: List;
}

/// Puts each square of a column that is part of a four before the rest.
macro_rules! squares {
    ($rest:ty;) => { $rest };
    ($rest:ty; $row:ident $number:ty $(, $rows:ident $numbers:ty)*) => {
        <IsInFour<Board, Self, <Board::Height as AnyHeight>::$row> as Truth>::Prepend<
            (Slot::Number, $number),
            squares!($rest; $($rows $numbers),*),
        >
    };
}

impl<Slot: AnySlot> FoursIn for Slot {
    type Squares<Board: AnyGrid> = squares!(ATerm;
        Row0 U0, Row1 U1, Row2 U2, Row3 U3, Row4 U4, Row5 U5, Row6 U6, Row7 U7, Row8 U8, Row9 U9
    );
}
