//! The signatures of the engine's functions, on one page.
//!
//! A type is a value here, so a trait is the type of that value: its *kind*. An associated type is
//! a method, whose generic parameters are its arguments and whose bound is its return type. Each
//! `impl`, in the files beside this one, is one arm of a `match self`.
//!
//! Every method is total, and promises the kind of its result. So calls nest as expressions do,
//! and no caller needs a `where` clause.
//!
//! The traits call one another, which is why they share a file. It has the game alone: the
//! supertraits that are not here belong to [the search](super::engine::search::kinds) and to
//! [the functions for your own code](super::functions::kinds).
//!
//! Use any kind as a bound. None can be implemented outside the crate, and of their methods only
//! [`Choice::COLUMN`] is promised: the others are here to be read, and may change.

use connect4_core::rules::{Colour, Status};
use typenum::{Bit, Unsigned};

use super::functions::kinds::{
    Arithmetic, Branch, CheckedArithmetic, ColumnLoop, RowLoop, Sequence, Value,
};
use super::play::AnyGame;
use super::sealed::{Seal, Sealed};
use super::search::kinds::{
    ChoiceInSearch, GridInSearch, RowInSearch, RunInSearch, SlotInSearch, StateInSearch,
    TruthInSearch, WidthInSearch,
};
#[doc(no_inline)]
pub use super::search::kinds::{Chooser, Question};
use crate::picture::Picture;

/// Declares a method `Row0` for the bottom row, and so on up to `Row9`.
macro_rules! for_each_row {
    ($doc:literal: $kind:ident) => {
        for_each_row!($doc: $kind, Row0 Row1 Row2 Row3 Row4 Row5 Row6 Row7 Row8 Row9);
    };
    ($doc:literal: $kind:ident, $($row:ident)*) => {$(
        #[doc = $doc]
        type $row: $kind;
    )*};
}

// ---- Truths, numbers and lists, which are typenum's ----

/// `bool`: `True` or `False`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a boolean",
    label = "expected `True` or `False`",
    note = "check the order of the arguments, or convert a `Value` with `AsTruth<…>`"
)]
pub trait Truth: Bit + Value + Branch + TruthInSearch {
    /// `!self`
    type Not: Truth;
    /// `self & other`
    type And<Other: Truth>: Truth;
    /// `self | other`
    type Or<Other: Truth>: Truth;
    /// `if self { then } else { otherwise }`
    type If<Then: Value, Otherwise: Value>: Value;
    /// `if self { [item, ..rest] } else { rest }`
    type Prepend<Item: Value, Rest: List>: List;
    /// `self && board.is_full()`
    type AndFull<Board: AnyGrid>: Truth;
    /// `if self { Draw } else { ToPlay(mover.opponent()) }`
    type DrawOrPass<Mover: AnyPlayer>: AnyState;
}

/// `usize`: `U0`, `U1` and so on.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a number",
    label = "expected one of typenum's `U0`, `U1` and so on",
    note = "check the order of the arguments, or convert a `Value` with `AsNumber<…>`"
)]
pub trait Number: Unsigned + Value + Arithmetic + CheckedArithmetic {
    /// `self + 1`
    type Next: Number;
}

/// `Option<usize>`: a column from `U0` to `U9`, or [`NoColumn`](super::NoColumn).
#[diagnostic::on_unimplemented(
    message = "this is not the number of a column",
    label = "expected typenum's `U0` to `U9`",
    note = "in generic code, convert a number or a `Value` with `AsColumn<…>`"
)]
pub trait Choice: Value + ChoiceInSearch {
    /// The same, as a value.
    const COLUMN: Option<usize>;
    /// `self.is_none()`
    type IsNone: Truth;
    /// `self.or(other)`
    type Or<Other: Choice>: Choice;
    /// `self.map_or(Err(NoColumn), |slot| game.play(slot))`
    type PlayedOn<G: AnyOutcome>: AnyOutcome;
    /// `self.into_iter().chain(rest)`
    type Before<Rest: ChoiceList>: ChoiceList;
}

/// `&[_]`: a `tarr![…]` of [`Value`]s.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a list",
    label = "expected a list such as `tarr![U1, U2]`",
    note = "check the order of the arguments, or convert a `Value` with `AsList<…>`"
)]
pub trait List: Value + Sequence {
    /// `start + self.len()`
    type Count<Start: Number>: Number;
}

/// `&[usize]`: a list of the numbers of columns.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of moves",
    label = "expected a list such as `Moves![3, 3, 4]`"
)]
pub trait ChoiceList: List {
    /// `self.first()`
    type First: Choice;
    /// `self.iter().skip(1)`
    type Rest: ChoiceList;
    /// `self.iter().take(1).fold(game, AnyOutcome::play)`
    type FirstPlayedOn<G: AnyOutcome>: AnyOutcome;
    /// `self.iter().fold(game, AnyOutcome::play)`
    type PlayedOn<G: AnyOutcome>: AnyOutcome;
}

/// `&[Colour]`: a list of discs, from the bottom.
pub trait DiscList: List {
    /// `self.iter().fold(column, AnyColumn::push)`
    type Onto<Column: AnyColumn>: AnyColumn;
    /// `column.len() + self.len() <= height`
    type FitsOnto<Column: AnyColumn, Height: AnyHeight>: Truth;
    /// Whether one of these discs, piled onto `Stack`, ends a four that comes from below or from the
    /// three columns to one side.
    type EndsFour<Stack: AnyColumn, Near: AnyColumn, Middle: AnyColumn, Far: AnyColumn>: Truth;
}

/// `&[&[Colour]]`: a list of columns from the left, each a list of discs.
#[diagnostic::on_unimplemented(
    message = "this is not a list of columns",
    label = "expected a `tarr!` of columns, each a `tarr!` of `Yellow` and `Red`"
)]
pub trait ColumnList: List {
    /// `start + self.iter().flatten().count()`
    type CountDiscs<Start: Number>: Number;
    /// `self.iter().all(|column| column.len() <= height)`
    type Fits<Height: AnyHeight>: Truth;
    /// Whether one of these columns ends a four, given the three to their left.
    type HasFour<Near: AnyColumn, Middle: AnyColumn, Far: AnyColumn>: Truth;
    /// `self.iter().rfold(board, AnyGrid::shift)`
    type Before<Board: AnyGrid>: AnyGrid;
}

// ---- The board ----

/// `Option<Colour>`: a disc, or nothing.
pub trait AnyCell: Value {
    /// The same, as a value.
    const DISC: Option<Colour>;
    /// `self.map(Colour::other)`
    type Swapped: AnyCell;
    /// `if self == Yellow { 1 + beyond } else { 0 }`
    type YellowRun<Beyond: Run>: Run;
    /// `if self == Red { 1 + beyond } else { 0 }`
    type RedRun<Beyond: Run>: Run;
    /// `[near, middle, far].take_while(|cell| cell.is_some() && cell == self).count()`
    type Ray<Near: AnyCell, Middle: AnyCell, Far: AnyCell>: Run;
}

/// `Colour`: a cell that is not empty.
pub trait AnyPlayer: AnyCell {
    /// Keeps other crates from implementing this trait.
    const SEAL: Seal;
    /// The same, as a value.
    const COLOUR: Colour;
    /// `self.other()`
    type Opponent: AnyPlayer;
}

/// A stack of up to ten discs, or a wall where the board has no column.
pub trait AnyColumn: Sealed {
    /// Keeps other crates from implementing this trait.
    const SEAL: Seal;
    /// The same, as a value: the cells from the bottom.
    const CELLS: [Option<Colour>; 10];
    /// `self == Wall`
    type IsWall: Truth;
    /// `self.to_vec()`
    type Discs: DiscList;
    /// `if self == Wall { rest } else { [self.to_vec(), ..rest] }`
    type Before<Rest: ColumnList>: ColumnList;
    /// `self.push(disc)`
    type Push<Disc: AnyPlayer>: AnyColumn;
    /// `height.row(self.len())`: where the next disc lands.
    type Landing<Height: AnyHeight>: AnyRow;
    /// `Err(if self == Wall { NoSuchColumn(column) } else { ColumnFull(column) })`
    type Refusal<const COLUMN: usize, Width: AnyWidth>: AnyOutcome;
    for_each_row!("`self.get(row)`": AnyCell);
}

/// How many rows a board has: `U1` to `U10`.
#[diagnostic::on_unimplemented(
    message = "a board has 1 to 10 rows",
    label = "expected a height from typenum's `U1` to `U10`"
)]
pub trait AnyHeight: Number + RowLoop {
    /// Keeps other crates from implementing this trait.
    const SEAL: Seal;
    for_each_row!("`if row < self { Row(row) } else { Roof }`": AnyRow);
}

/// How many columns a board has: `U1` to `U10`.
#[diagnostic::on_unimplemented(
    message = "a board has 1 to 10 columns",
    label = "this list has too few or too many"
)]
#[rustfmt::skip]
pub trait AnyWidth:
    Number + ColumnLoop + WidthInSearch
    + Spans<0> + Spans<1> + Spans<2> + Spans<3> + Spans<4>
    + Spans<5> + Spans<6> + Spans<7> + Spans<8> + Spans<9>
{
    /// Keeps other crates from implementing this trait.
    const SEAL: Seal;
    /// A board of this size that has only walls so far.
    type Walls<Height: AnyHeight>: AnyGrid;
    /// `Board::new(self, height)`
    type Empty<Height: AnyHeight>: AnyGrid;
    /// `Err(NoSuchColumn(column, self - 1))`
    type Refusal<const COLUMN: usize>: AnyOutcome;
}

/// A width, as seen from one column.
pub trait Spans<const COLUMN: usize>: Sealed {
    /// `if column < self { stack } else { Wall }`
    type Keep<Stack: AnyColumn>: AnyColumn;
    /// `(column < self) == (stack != Wall)`
    type Suits<Stack: AnyColumn>: Truth;
}

/// Up to ten columns.
#[rustfmt::skip]
pub trait AnyGrid:
    GridInSearch + At<0> + At<1> + At<2> + At<3> + At<4> + At<5> + At<6> + At<7> + At<8> + At<9>
{
    /// Keeps other crates from implementing this trait.
    const SEAL: Seal;
    /// The same, as a value: the columns from the left, each from the bottom.
    const CELLS: [[Option<Colour>; 10]; 10];
    /// `self.width()`
    type Width: AnyWidth;
    /// `self.height()`
    type Height: AnyHeight;
    /// `self.columns.to_vec()`
    type Columns: ColumnList;
    /// `self.columns.all(|column| column.landing() == Roof)`
    type IsFull: Truth;
    /// Whether its walls are just those beyond its width, and no column is above its height.
    type FitsItsSize: Truth;
    /// `self.columns.push_front(column)`, at the cost of the tenth.
    type Shift<Column: AnyColumn>: AnyGrid;
}

// ---- One move ----

/// A board, as seen from one of its columns.
pub trait At<const COLUMN: usize>: Sealed {
    /// `self.columns[column]`
    type Column: AnyColumn;
    /// `self.columns[column].push(disc)`
    type Push<Disc: AnyPlayer>: AnyGrid;
    /// `self.runs_through(column, row, disc)`
    type Runs<Row: AnyRow, Disc: AnyCell>: AnyRuns;
    /// `Game(self, ToPlay(mover)).play(column)`
    type Drop<Mover: AnyPlayer>: AnyOutcome;
}

/// A column's number, from 0 to 9. Most methods pass the call on to [`At`] that number.
pub trait AnySlot: SlotInSearch {
    /// The same, as one of typenum's numbers.
    type Number: Choice + Number;
    /// `Err(GameOver(self))`
    type TooLate: AnyOutcome;
    /// [`At::Column`]
    type Column<Board: AnyGrid>: AnyColumn;
    /// [`At::Push`]
    type Push<Board: AnyGrid, Disc: AnyPlayer>: AnyGrid;
    /// [`At::Runs`]
    type Runs<Board: AnyGrid, Row: AnyRow, Disc: AnyCell>: AnyRuns;
    /// [`At::Drop`]
    type Drop<Board: AnyGrid, Mover: AnyPlayer>: AnyOutcome;
}

/// `Option<usize>`: a row of the board, or the roof over it.
pub trait AnyRow: RowInSearch {
    /// `self != Roof`
    type IsOnBoard: Truth;
    /// `column[self]`
    type CellIn<Column: AnyColumn>: AnyCell;
    /// The ray of `disc`s that runs down `column` from this row.
    type Below<Disc: AnyCell, Column: AnyColumn>: Run;
    /// The rays of `disc`s that run from this row through the three columns to one side.
    type Side<Disc: AnyCell, Near: AnyColumn, Middle: AnyColumn, Far: AnyColumn>: AnyRays;
    /// The four runs of `disc`s through this row of `Stack`, given the three columns on either side.
    #[rustfmt::skip]
    type Runs<
        Disc: AnyCell,
        Left3: AnyColumn, Left2: AnyColumn, Left1: AnyColumn, Stack: AnyColumn,
        Right1: AnyColumn, Right2: AnyColumn, Right3: AnyColumn,
    >: AnyRuns;
    /// What comes of a disc that lands there, given the board with it in place.
    #[rustfmt::skip]
    type Land<
        const COLUMN: usize, Board: AnyGrid, Mover: AnyPlayer,
        Left3: AnyColumn, Left2: AnyColumn, Left1: AnyColumn, Stack: AnyColumn,
        Right1: AnyColumn, Right2: AnyColumn, Right3: AnyColumn,
    >: AnyOutcome;
}

/// How many discs of one colour line up with a square: `U0` to `U3`. Three make it a win.
pub trait Run: Number + RunInSearch {
    /// `min(self + 1, 3)`
    type Longer: Run;
    /// `min(self + other, 3)`
    type Plus<Other: Run>: Run;
    /// `if self == 3 { self } else { other }`
    type Or<Other: Run>: Run;
    /// `self == 3`
    type Wins: Truth;
    /// `if self == 3 { Won(mover) } else { is_full.draw_or_pass(mover) }`
    type StateAfter<Mover: AnyPlayer, IsFull: Truth>: AnyState;
}

/// The three rays to one side of a square.
pub trait AnyRays: Sealed {
    /// Along the row.
    type Level: Run;
    /// Up the diagonal.
    type Up: Run;
    /// Down the diagonal.
    type Down: Run;
    /// [`AnyRuns::Best`] of the runs through the square, if these are the rays to its left.
    type Best<Right: AnyRays, Vertical: Run>: Run;
}

/// The four runs through a square.
pub trait AnyRuns: Sealed {
    /// `self.into_iter().reduce(Run::or)`: three, if any of them is.
    type Best: Run;
}

/// `Status`: who is to play, who has won, or a draw.
pub trait AnyState: Value + StateInSearch {
    /// Keeps other crates from implementing this trait.
    const SEAL: Seal;
    /// The same, as a value.
    const STATUS: Status;
    /// The error message, if this is the state of an [invalid game](super::engine::invalid).
    const ERROR: Option<&Picture> = None;
    /// `matches!(self, Won(_))`
    type IsWon: Truth;
    /// `matches!(self, ToPlay(_))`
    type GoesOn: Truth;
    /// `if let ToPlay(mover) = self { mover } else { Empty }`
    type Mover: AnyCell;
    /// `match self { ToPlay(mover) => mover.opponent(), Won(winner) => winner, Draw => Empty }`
    type LastMover: AnyCell;
    /// `if let ToPlay(mover) = self { ToPlay(mover.opponent()) } else { self }`
    type Pass: AnyState;
    /// `board.columns()`, or an invalid list if the game is invalid.
    type Columns<Board: AnyGrid>: ColumnList;
    /// `if let ToPlay(mover) = self { board.drop(slot, mover) } else { Err(GameOver(slot)) }`
    type Play<Board: AnyGrid, Slot: AnySlot>: AnyOutcome;
}

/// `Result<Game, Refusal>`: what comes of a move.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a game",
    label = "expected `NewGame`, a `Connect4<…>` or a `Game! {{ … }}`"
)]
pub trait AnyOutcome {
    /// Keeps other crates from implementing this trait.
    const SEAL: Seal;
    /// `self.and_then(|game| game.play(slot))`
    type Play<Slot: AnySlot>: AnyOutcome;
    /// `self.is_ok()`
    type IsOk: Truth;
    /// `self.unwrap_or(other)`
    type Or<Other: AnyGame>: AnyGame;
}
