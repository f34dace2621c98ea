//! The steps that go on only if they must. In each, one `impl` goes on and the others stop.

use typenum::{ATerm, False, TArr, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

use super::kinds::{
    Candidates, ChoiceInSearch, Chooser, Goal, LazyTruth, MoveTest, Question, StateInSearch,
    TruthInSearch, WidthInSearch,
};
use super::threats::IsDenied;
use crate::types::choice::NoColumn;
use crate::types::kinds::{AnyGrid, AnyPlayer, AnySlot, Choice};
use crate::types::play::AnyGame;
use crate::types::question::Passes;
use crate::types::state::{Draw, ToPlay, Won};

impl LazyTruth for True {
    type Then<Column: Choice> = Column;
}

impl LazyTruth for False {
    type Then<Column: Choice> = NoColumn;
}

impl TruthInSearch for True {
    type AndAsk<Next: Question, G: AnyGame> = Next::Answer<G>;
    type OrAsk<Next: Question, G: AnyGame> = Self;
    type Above30EmptyCellsUseStrategyMacro = Self;
    type AndThwarts<Reply: Goal, Slot: AnySlot, Board: AnyGrid, Mover: AnyPlayer> =
        IsDenied<Reply, Slot::Push<Board, Mover>, Mover::Opponent>;
}

impl TruthInSearch for False {
    type AndAsk<Next: Question, G: AnyGame> = Self;
    type OrAsk<Next: Question, G: AnyGame> = Next::Answer<G>;
    type Above30EmptyCellsUseStrategyMacro = Self;
    type AndThwarts<Reply: Goal, Slot: AnySlot, Board: AnyGrid, Mover: AnyPlayer> = Self;
}

impl ChoiceInSearch for NoColumn {
    type OrChoose<Next: Chooser, G: AnyGame> = Next::Column<G>;
    type OrTry<Slot: AnySlot, Test: MoveTest, Board: AnyGrid, Mover: AnyPlayer> =
        Try<Slot, Test, Board, Mover>;
    #[rustfmt::skip]
    type OrTryThree<
        A: AnySlot, B: AnySlot, C: AnySlot, Test: MoveTest, Board: AnyGrid, Mover: AnyPlayer,
    > = fold!([B C], Try<A, Test, Board, Mover>, OrTry, Test, Board, Mover);
    type IsNoneAnd<Next: LazyTruth, Column: Choice> = Next::Then<Column>;
}

/// `test(slot, board, mover).then_some(slot)`
pub(super) type Try<Slot, Test, Board, Mover> =
    <<Test as MoveTest>::Passes<Slot, Board, Mover> as LazyTruth>::Then<<Slot as AnySlot>::Number>;

pub(super) type OrTry<SoFar, Slot, Test, Board, Mover> =
    <SoFar as ChoiceInSearch>::OrTry<Slot, Test, Board, Mover>;

macro_rules! found {
    ($($column:ty),*) => {$(
        impl ChoiceInSearch for $column {
            type OrChoose<Next: Chooser, G: AnyGame> = Self;
            type OrTry<Slot: AnySlot, Test: MoveTest, Board: AnyGrid, Mover: AnyPlayer> = Self;
            type OrTryThree<
                A: AnySlot, B: AnySlot, C: AnySlot, Test: MoveTest, Board: AnyGrid, Mover: AnyPlayer,
            > = Self;
            type IsNoneAnd<Next: LazyTruth, Column: Choice> = NoColumn;
        }
    )*};
}

found!(U0, U1, U2, U3, U4, U5, U6, U7, U8, U9);

impl<Mover: AnyPlayer> StateInSearch for ToPlay<Mover> {
    type Find<Test: MoveTest, Board: AnyGrid> =
        <Board::Width as WidthInSearch>::Find<Test, Board, Mover>;
    type Denies<Aim: Goal, Board: AnyGrid> = IsDenied<Aim, Board, Mover>;
}

impl<Winner> StateInSearch for Won<Winner> {
    type Find<Test: MoveTest, Board: AnyGrid> = NoColumn;
    type Denies<Aim: Goal, Board: AnyGrid> = True;
}

impl StateInSearch for Draw {
    type Find<Test: MoveTest, Board: AnyGrid> = NoColumn;
    type Denies<Aim: Goal, Board: AnyGrid> = True;
}

impl Candidates for ATerm {
    type Where<Test: Question, G: AnyGame> = Self;
}

impl<Column: Choice, Rest: Candidates> Candidates for TArr<Column, Rest> {
    type Where<Test: Question, G: AnyGame> = <<Passes<Column::PlayedOn<G>, Test> as LazyTruth>::Then<
        Column,
    > as Choice>::Before<Rest::Where<Test, G>>;
}
