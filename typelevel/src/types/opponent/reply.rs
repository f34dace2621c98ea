//! The rules that choose the holder's reply to the defender's move in the column `Last`.
//!
//! Each gives a *decision*: the pair of the column to play and the player's next state. A state is
//! [`Following`] a lemma, or [`Blocked`] once the defender cannot win. The first rule that fits applies:
//!
//! | If | The holder | In |
//! |---|---|---|
//! | It can win at once | Wins | [`Decide`] |
//! | The state is `Blocked` | Plays any legal column | [`Consult`] |
//! | The lemma's plan has an answer to `Last` | Applies it | [`LookUp`], [`Apply`] |
//! | `Last` is now unpaired | Plays on top, and keeps its state | [`Improvise`] |
//! | Otherwise the defender took a leftover | Applies the answer to a pass | [`Improvise`] |
//!
//! No rule reads a cell of a pattern or checks anything: the proof has been checked already.

use core::marker::PhantomData;

use typenum::{ATerm, False, TArr, True};

use super::column::{InColumn, Oriented, Pairing};
use crate::types::engine::search::kinds::LazyTruth;
use crate::types::engine::search::{Nowhere, Only, Twice};
use crate::types::engine::{HasColumn, NumberAt, TheBoard};
use crate::types::functions::{And, Is, IsFalse, Range, Value};
use crate::types::kinds::{AnyGrid, AnySlot, Choice, Number, Truth};
use crate::types::patterns::{Blocked, Cite, Force, Lemma, Mirror, Move, Replies, Skip, Wait};
use crate::types::question::{Always, Central, Choose};
use crate::types::{Game, NoColumn, YellowToPlay};

/// The state in which the board fits the lemma `L`, or its mirror image if `IsMirrored`.
#[derive(Debug)]
pub struct Following<L, IsMirrored>(PhantomData<(L, IsMirrored)>);

/// The state of a holder that moves first, with the `Answer` at the root of its proof.
#[derive(Debug)]
pub struct Opening<Answer>(PhantomData<Answer>);

/// The columns in which the holder could win at once.
pub trait Decide<Board, State, Last> {
    /// The reply, and the next state.
    type Decision;
}

impl<Slot: AnySlot, Board, State, Last> Decide<Board, State, Last> for Only<Slot> {
    type Decision = (Slot::Number, State);
}

impl<Slot: AnySlot, Board, State, Last> Decide<Board, State, Last> for Twice<Slot> {
    type Decision = (Slot::Number, State);
}

impl<Board, State: Consult<Board, Last>, Last> Decide<Board, State, Last> for Nowhere {
    type Decision = State::Decision;
}

/// The player's states.
pub trait Consult<Board, Last> {
    /// The reply, and the next state.
    type Decision;
}

impl<Board: AnyGrid, Last> Consult<Board, Last> for Blocked {
    // Whether a column is legal does not depend on the side to move.
    type Decision = (Choose<Game<Board, YellowToPlay>, Central<Always>>, Self);
}

// The root stands on the real board, so it has no lemma and is not mirrored.
impl<Answer: Apply<Board, (), False, Last>, Board, Last> Consult<Board, Last> for Opening<Answer> {
    type Decision = Answer::Decision;
}

impl<L: Lemma, IsMirrored: Truth, Board: AnyGrid, Last: Number, Answer> Consult<Board, Last>
    for Following<L, IsMirrored>
where
    L::Plan: LookUp<Oriented<Last, Board::Width, IsMirrored>, Answer = Answer>,
    Answer: Apply<Board, L, IsMirrored, Last>,
{
    type Decision = Answer::Decision;
}

/// The plans.
pub trait LookUp<Column> {
    /// The answer to a move in `Column`, or [`Skip`].
    type Answer;
}

// After a move in any other column the holder can win at once, and is not here.
impl<const FORCED: usize, Line, Answer, Column> LookUp<Column> for Force<FORCED, Line, Answer> {
    type Answer = Answer;
}

impl<OnPass, A, B, C, D, E, F, G, H, I, J, Column> LookUp<Column>
    for Replies<OnPass, A, B, C, D, E, F, G, H, I, J>
where
    Self: InColumn<Column>,
{
    type Answer = <Self as InColumn<Column>>::Item;
}

/// The answers in the plan of the lemma `L`.
pub trait Apply<Board, L, IsMirrored, Last> {
    /// The reply, and the next state.
    type Decision;
}

impl<const COLUMN: usize, Citation, Board: AnyGrid, L, IsMirrored: Truth, Last>
    Apply<Board, L, IsMirrored, Last> for Move<COLUMN, Citation>
where
    TheBoard: HasColumn<COLUMN>,
    Citation: Follow<IsMirrored>,
{
    type Decision = (Oriented<NumberAt<COLUMN>, Board::Width, IsMirrored>, Citation::State);
}

// `Win` needs no `impl`, because `Decide` has taken that win.

impl<Board, L, IsMirrored, Last> Apply<Board, L, IsMirrored, Last> for Blocked
where
    Self: Consult<Board, Last>,
{
    type Decision = <Self as Consult<Board, Last>>::Decision;
}

impl<Citation, Board: AnyGrid, L, IsMirrored, Last, Reply> Apply<Board, L, IsMirrored, Last>
    for Wait<Citation>
where
    Range<Board::Width>: FindLeftover<Board, Following<L, IsMirrored>, Last, Column = Reply>,
    Citation: Follow<IsMirrored>,
{
    type Decision = (Reply, Citation::State);
}

impl<Board, L, IsMirrored, Last, IsUnpaired> Apply<Board, L, IsMirrored, Last> for Skip
where
    Following<L, IsMirrored>: Pairing<Board, Last, IsUnpaired = IsUnpaired>,
    IsUnpaired: Improvise<Board, L, IsMirrored, Last>,
{
    type Decision = IsUnpaired::Decision;
}

/// Whether the closed column `Last`, for which the plan has no answer, is now unpaired.
pub trait Improvise<Board, L, IsMirrored, Last> {
    /// The reply, and the next state.
    type Decision;
}

// The defender took the lower cell of a pair, so the holder takes the upper.
impl<Board, L, IsMirrored, Last> Improvise<Board, L, IsMirrored, Last> for True {
    type Decision = (Last, Following<L, IsMirrored>);
}

// The defender took a leftover, which is a pass.
impl<Board, L: Lemma, IsMirrored, Last, Answer> Improvise<Board, L, IsMirrored, Last> for False
where
    L::Plan: HasPass<Answer: OrWait<L, Answer = Answer>>,
    Answer: Apply<Board, L, IsMirrored, Last>,
{
    type Decision = Answer::Decision;
}

/// The plans in which the defender can pass.
pub trait HasPass {
    /// The answer to a pass, or [`Skip`].
    type Answer;
}

impl<OnPass, A, B, C, D, E, F, G, H, I, J> HasPass
    for Replies<OnPass, A, B, C, D, E, F, G, H, I, J>
{
    type Answer = OnPass;
}

/// The answers to a pass in the lemma `L`.
pub trait OrWait<L> {
    /// `if self == Skip { Wait(Cite(lemma)) } else { self }`
    type Answer;
}

/// Writes one `impl` for each line of the table below.
macro_rules! or_wait {
    ($([$($parameter:tt)*] $answer:ty => $result:ty;)*) => {$(
        impl<L, $($parameter)*> OrWait<L> for $answer {
            type Answer = $result;
        }
    )*};
}

or_wait! {
    // A balanced pattern needs no answer: there is another leftover, and the lemma still fits.
    [] Skip => Wait<Cite<L>>;
    [] Blocked => Self;
    [Citation] Wait<Citation> => Self;
    [const COLUMN: usize, Citation] Move<COLUMN, Citation> => Self;
}

/// The citations.
pub trait Follow<IsMirrored> {
    /// The state that this citation leads to.
    type State;
}

impl<L, IsMirrored> Follow<IsMirrored> for Cite<L> {
    type State = Following<L, IsMirrored>;
}

impl<L, IsMirrored: Truth> Follow<IsMirrored> for Mirror<L> {
    type State = Following<L, IsMirrored::Not>;
}

impl<IsMirrored> Follow<IsMirrored> for Blocked {
    type State = Self;
}

/// A list of columns.
pub trait FindLeftover<Board, State, Last> {
    /// `self.find(|column| column != last && state.is_unpaired(board, column))`
    ///
    /// A live column is unpaired just after a move in it, but has no leftover.
    type Column: Choice;
}

impl<Board, State, Last> FindLeftover<Board, State, Last> for ATerm {
    type Column = NoColumn;
}

impl<Column: Choice, Rest, Board, State, Last: Value> FindLeftover<Board, State, Last>
    for TArr<Column, Rest>
where
    State: Pairing<Board, Column>,
    Rest: FindLeftover<Board, State, Last>,
{
    type Column = <<And<State::IsUnpaired, IsFalse<Is<Column, Last>>> as LazyTruth>::Then<
        Column,
    > as Choice>::Or<Rest::Column>;
}
