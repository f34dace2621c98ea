//! `moves.fold(start, |round, column| round.play(column).reply())`

use core::marker::PhantomData;

use typenum::{ATerm, TArr};

use super::reply::Decide;
use crate::types::engine::{ToPlay, Won};
use crate::types::invalid::Invalid;
use crate::types::kinds::{AnyGrid, AnyOutcome, AnyPlayer, Choice};
use crate::types::{ColumnFull, Draw, Game, GameOver, NoColumn, NoSuchColumn};

/// The end of a round: the game or a refusal, the holder's `Reply` or [`NoColumn`], and the
/// player's `State`.
#[derive(Debug)]
pub struct Round<Outcome, Reply, State>(PhantomData<(Outcome, Reply, State)>);

/// Every [`Round`].
pub trait AnyRound {
    /// The game, or a refusal.
    type Outcome;
    /// The column of the reply.
    type Reply;
}

impl<Outcome, Reply, State> AnyRound for Round<Outcome, Reply, State> {
    type Outcome = Outcome;
    type Reply = Reply;
}

/// A round, from which the defender goes on to play `Moves`.
#[diagnostic::on_unimplemented(
    message = "`{Moves}` is not a list of moves",
    label = "expected a list such as `Moves![3, 3, 4]`"
)]
pub trait Rounds<Moves> {
    /// The round of the last move.
    type Last;
}

#[diagnostic::do_not_recommend]
impl<Outcome, Reply, State> Rounds<ATerm> for Round<Outcome, Reply, State> {
    type Last = Self;
}

impl<Outcome: AnyOutcome, Reply, State, Column: Choice, Rest, Next, Last> Rounds<TArr<Column, Rest>>
    for Round<Outcome, Reply, State>
where
    Column::PlayedOn<Outcome>: Respond<State, Column, Round = Next>,
    Next: Rounds<Rest, Last = Last>,
{
    type Last = Last;
}

/// What may come of the defender's move in the column `Last`: a game, or a refusal.
pub trait Respond<State, Last> {
    /// The same after the holder's reply, if there is one.
    type Round;
}

impl<Board: AnyGrid, Holder: AnyPlayer, State, Last, Reply: Choice, Next> Respond<State, Last>
    for Game<Board, ToPlay<Holder>>
where
    Board::Threats<Holder>: Decide<Board, State, Last, Decision = (Reply, Next)>,
{
    type Round = Round<Reply::PlayedOn<Self>, Reply, Next>;
}

/// Writes an `impl` for each outcome that has no reply.
macro_rules! no_reply {
    ($([$($parameter:tt)*] $outcome:ty;)*) => {$(
        impl<State, Last, $($parameter)*> Respond<State, Last> for $outcome {
            type Round = Round<Self, NoColumn, State>;
        }
    )*};
}

no_reply! {
    [Board, Winner] Game<Board, Won<Winner>>;
    [Board] Game<Board, Draw>;
    [Board, Error] Game<Board, Invalid<Error>>;
    [const COLUMN: usize] ColumnFull<COLUMN>;
    [const COLUMN: usize] GameOver<COLUMN>;
    [const COLUMN: usize, const LAST: usize] NoSuchColumn<COLUMN, LAST>;
    [] NoColumn;
}
