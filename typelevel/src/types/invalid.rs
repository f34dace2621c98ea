//! Invalid values: what a total function returns for an argument of the wrong kind.
//!
//! A total function cannot fail, and a plausible default would let a false assertion pass. So it
//! returns a value that propagates like NaN: further calls return it again, it equals nothing, and
//! `show!` and every assertion report its cause.
//!
//! [`Invalid`] is a state, a column, a cell and a list, and this file has all its methods. Numbers
//! must be typenum's, so they have [`InvalidNumber`]. typenum has no third boolean, so a test of an
//! invalid value is `False`.

use core::marker::PhantomData;

use connect4_core::rules::{Colour, Status};
use typenum::{B0, False, True, U0, U1, UInt, UTerm};

use super::functions::kinds::{Branch, Sequence, Value};
use super::functions::{AsColumn, AsGame, Constant, Function, If, Measure, Step};
use super::game::{Game, board};
use super::grid::Grid;
use super::kinds::{
    AnyCell, AnyColumn, AnyGrid, AnyHeight, AnyOutcome, AnyPlayer, AnySlot, AnyState, Choice,
    ChoiceList, Chooser, ColumnList, List, Number, Question, Run,
};
use super::play::{AnyGame, NewGame, TryPlay};
use super::sealed::{Seal, Sealed, seal};
use super::search::kinds::{ChoiceInSearch, Goal, LazyTruth, MoveTest, StateInSearch};
use crate::picture::Picture::{self, Parts, Word};

/// An invalid state, column, cell or list. `Error` is its [`Cause`].
#[derive(Debug)]
pub struct Invalid<Error>(PhantomData<Error>);

/// An invalid game. Its board does not fit its size, so it is rejected with any other state too.
pub type InvalidGame<Error> = Game<Grid<U1, U1>, Invalid<Error>>;

/// An invalid number: zero with a leading zero digit, which no arithmetic gives.
pub type InvalidNumber = UInt<UTerm, B0>;

/// Whether the value `V` is valid.
pub(super) type IsValid<V> = <V as Value>::IsValid;

/// `input.and(output)`: the value `Output`, or `Input` if that is invalid.
pub(super) type Propagate<Input, Output> = If<IsValid<Input>, Output, Input>;

// ---- Causes ----

/// Why a value is invalid.
pub trait Cause: Sealed {
    /// The error message.
    const MESSAGE: Picture;
}

/// The value `Found` was passed in place of the kind `Expected`.
#[derive(Debug)]
pub struct WrongKind<Expected, Found>(PhantomData<(Expected, Found)>);

impl<Expected: KindName, Found: Value> Cause for WrongKind<Expected, Found> {
    const MESSAGE: Picture =
        Parts(&[Word("expected "), Word(Expected::NAME), Word(", found "), Word(Found::KIND)]);
}

/// A chooser of [`PlayOut`](super::functions::PlayOut) gave no legal column in the game `G`.
#[derive(Debug)]
pub struct NoLegalChoice<G>(PhantomData<G>);

impl<G: AnyGame> Cause for NoLegalChoice<G> {
    const MESSAGE: Picture = Parts(&[
        Word("in `PlayOut`, the chooser of the side to move gave no legal column\n"),
        Word(G::State::STATUS.as_str()),
        Picture::Board(board::<G::Board>()),
    ]);
}

/// A kind, as an error message names it.
pub trait KindName {
    /// The name, with its article.
    const NAME: &str;
}

macro_rules! kind_names {
    ($($kind:ident: $name:literal,)*) => {$(
        #[doc = concat!("Names ", $name, " in a [`WrongKind`].")]
        #[derive(Debug)]
        pub struct $kind;

        impl KindName for $kind {
            const NAME: &str = $name;
        }
    )*};
}

kind_names! {
    BooleanKind: "a boolean",
    CellKind: "a cell",
    ColumnKind: "a column",
    GameKind: "a game",
    ListKind: "a list",
    NumberKind: "a number",
}

/// The invalid value for `Found` in place of the kind `Expected`. An earlier cause is kept.
pub(super) type Reject<Expected, Found> = Propagate<Found, Invalid<WrongKind<Expected, Found>>>;

seal!([Error] Invalid<Error>, [Expected, Found] WrongKind<Expected, Found>, [G] NoLegalChoice<G>);

// ---- Calling a closure ----

/// The question, measure or chooser `Closure`, which is not called on an invalid game. The result is
/// then `False`, an invalid number or an invalid column.
#[derive(Debug)]
pub struct IfValid<Closure>(PhantomData<Closure>);

#[diagnostic::do_not_recommend]
impl<Q: Question> Question for IfValid<Q> {
    type Answer<G: AnyGame> =
        <<IsValid<G::State> as Branch>::SelectQuestion<Q, Constant<False>> as Question>::Answer<G>;
}

#[diagnostic::do_not_recommend]
impl<M: Measure> Measure for IfValid<M> {
    type Of<G: AnyGame> =
        <<IsValid<G::State> as Branch>::SelectMeasure<M, Constant<InvalidNumber>> as Measure>::Of<
            G,
        >;
}

#[diagnostic::do_not_recommend]
impl<C: Chooser> Chooser for IfValid<C> {
    type Column<G: AnyGame> = <<IsValid<G::State> as Branch>::SelectChooser<
        C,
        Constant<AsColumn<G::State>>,
    > as Chooser>::Column<G>;
}

// ---- As a state: every move leaves the game invalid ----

impl<Error: Cause> AnyState for Invalid<Error> {
    const SEAL: Seal = Seal;
    // Like a draw, this state has no side to move and no winner. `ERROR` is reported in its place.
    const STATUS: Status = Status::Draw;
    const ERROR: Option<&Picture> = Some(&Error::MESSAGE);
    type IsWon = False;
    type GoesOn = False;
    type Mover = Self;
    type LastMover = Self;
    type Pass = Self;
    type Columns<Board: AnyGrid> = Self;
    type Play<Board: AnyGrid, Slot: AnySlot> = Game<Board, Self>;
}

impl<Error: Cause> StateInSearch for Invalid<Error> {
    type Find<Test: MoveTest, Board: AnyGrid> = Self;
    type Denies<Aim: Goal, Board: AnyGrid> = True;
}

#[diagnostic::do_not_recommend]
impl<Board, Error, Slot> TryPlay<Slot> for Game<Board, Invalid<Error>> {
    const SEAL: Seal = Seal;
    type Tried = Self;
}

// ---- As a column: playing it gives an invalid game ----

#[diagnostic::do_not_recommend]
impl<Error: Cause> Choice for Invalid<Error> {
    const COLUMN: Option<usize> = Picture::Invalid("column", &Error::MESSAGE).fail();
    type IsNone = True;
    type Or<Other: Choice> = Self;
    type PlayedOn<G: AnyOutcome> = AsGame<Propagate<G::Or<NewGame>, Self>>;
    type Before<Rest: ChoiceList> = Self;
}

impl<Error: Cause> ChoiceInSearch for Invalid<Error> {
    type OrChoose<Next: Chooser, G: AnyGame> = Self;
    type OrTry<Slot: AnySlot, Test: MoveTest, Board: AnyGrid, Mover: AnyPlayer> = Self;
    #[rustfmt::skip]
    type OrTryThree<
        A: AnySlot, B: AnySlot, C: AnySlot, Test: MoveTest, Board: AnyGrid, Mover: AnyPlayer,
    > = Self;
    type IsNoneAnd<Next: LazyTruth, Column: Choice> = Self;
}

// ---- As a cell ----

impl<Error: Cause> AnyCell for Invalid<Error> {
    const DISC: Option<Colour> = None;
    type Swapped = Self;
    type YellowRun<Beyond: Run> = U0;
    type RedRun<Beyond: Run> = U0;
    type Ray<Near: AnyCell, Middle: AnyCell, Far: AnyCell> = U0;
}

// ---- As a list ----

#[diagnostic::do_not_recommend]
impl<Error: Cause> List for Invalid<Error> {
    type Count<Start: Number> = InvalidNumber;
}

#[diagnostic::do_not_recommend]
impl<Error: Cause> Sequence for Invalid<Error> {
    type Head = Self;
    type Tail = Self;
    type Starts<Other: List> = False;
    type Nth<Index: Value, Here: Number, Default: Value> = Self;
    type Chain<After: List> = Self;
    type Reversed<Done: List> = Self;
    type Map<F: Function> = Self;
    type Filter<F: Function> = Self;
    type Fold<Start: Value, S: Step> = Self;
}

#[diagnostic::do_not_recommend]
impl<Error: Cause> ChoiceList for Invalid<Error> {
    type First = Self;
    type Rest = Self;
    type FirstPlayedOn<G: AnyOutcome> = <Self as Choice>::PlayedOn<G>;
    type PlayedOn<G: AnyOutcome> = <Self as Choice>::PlayedOn<G>;
}

#[diagnostic::do_not_recommend]
impl<Error: Cause> ColumnList for Invalid<Error> {
    type CountDiscs<Start: Number> = InvalidNumber;
    type Fits<Height: AnyHeight> = False;
    type HasFour<Near: AnyColumn, Middle: AnyColumn, Far: AnyColumn> = False;
    type Before<Board: AnyGrid> = Board;
}
