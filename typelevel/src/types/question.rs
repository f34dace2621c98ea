//! Questions, which are predicates on a game; choosers, which are players; and their combinators.
//!
//! The compiler evaluates every argument of an associated type before it selects an `impl`, so
//! `Or<Left, Right>` cannot short-circuit. A [`Question`] defers the work, as a closure does in
//! `Option::or_else`: passing one evaluates nothing, and [`Either`] calls its second question only
//! when the first is false. A [`Chooser`] is the same for a column.
//!
//! You can implement both, with the total [`functions`](super::functions).

use core::marker::PhantomData;

use typenum::True;

use super::claims::{self, Reaches, Search};
use super::facts::GameLists;
use super::invalid::IfValid;
use super::kinds::{AnyOutcome, AnyState, Choice, ChoiceList, Truth};
use super::play::{AnyGame, NewGame};
use super::search::Leaves;
use super::search::kinds::{ChoiceInSearch, StateInSearch, TruthInSearch};
#[doc(inline)]
pub use super::search::kinds::{Chooser, Question};

/// `test(game)`: `True` or `False`. Every question is `False` of an invalid game.
pub type Ask<G, Test> = <IfValid<Test> as Question>::Answer<G>;

/// `player(game)`: `U0` to `U9`, or [`NoColumn`](super::NoColumn).
pub type Choose<G, Player> = <IfValid<Player> as Chooser>::Column<G>;

/// The legal columns after which `Test` is true, as a `tarr!` from the left.
pub type ColumnsWhere<G, Test> = <G as GameLists>::Where<Test>;

/// `outcome.is_ok_and(test)`. Nothing is asked of the game that stands in for a refusal.
pub(super) type Passes<Outcome, Test> = <<Outcome as AnyOutcome>::IsOk as TruthInSearch>::AndAsk<
    Test,
    <Outcome as AnyOutcome>::Or<NewGame>,
>;

/// `|_| true`
#[derive(Debug)]
pub struct Always;

impl Question for Always {
    type Answer<G: AnyGame> = True;
}

/// `|_| false`
pub type Never = Not<Always>;

/// `|game| game.is_won()`: whether the last move made four in a row.
#[derive(Debug)]
pub struct IsWon;

impl Question for IsWon {
    type Answer<G: AnyGame> = <G::State as AnyState>::IsWon;
}

/// `|game| !game.is_over()`
#[derive(Debug)]
pub struct GoesOn;

impl Question for GoesOn {
    type Answer<G: AnyGame> = <G::State as AnyState>::GoesOn;
}

/// `|game| !test(game)`
#[derive(Debug)]
pub struct Not<Test>(PhantomData<Test>);

impl<Test: Question> Question for Not<Test> {
    type Answer<G: AnyGame> = <Test::Answer<G> as Truth>::Not;
}

/// `|game| first(game) && second(game)`
#[derive(Debug)]
pub struct Both<First, Second>(PhantomData<(First, Second)>);

impl<First: Question, Second: Question> Question for Both<First, Second> {
    type Answer<G: AnyGame> = <First::Answer<G> as TruthInSearch>::AndAsk<Second, G>;
}

/// `|game| first(game) || second(game)`
#[derive(Debug)]
pub struct Either<First, Second>(PhantomData<(First, Second)>);

impl<First: Question, Second: Question> Question for Either<First, Second> {
    type Answer<G: AnyGame> = <First::Answer<G> as TruthInSearch>::OrAsk<Second, G>;
}

/// `|game| game.play(column).is_ok_and(test)`, for a `Column` such as typenum's `U4`.
#[derive(Debug)]
pub struct After<Column, Test>(PhantomData<(Column, Test)>);

impl<Column: Choice, Test: Question> Question for After<Column, Test> {
    type Answer<G: AnyGame> = Passes<Column::PlayedOn<G>, Test>;
}

/// `|game| game.legal_moves().any(|column| test(game.play(column)))`, from the centre outward.
#[derive(Debug)]
pub struct SomeMove<Test>(PhantomData<Test>);

impl<Test: Question> Question for SomeMove<Test> {
    type Answer<G: AnyGame> =
        <<<Central<Test> as Chooser>::Column<G> as Choice>::IsNone as Truth>::Not;
}

/// `|game| game.legal_moves().all(|column| test(game.play(column)))`
///
/// A finished game has no legal move, so this is true of it. `Both<GoesOn, EveryMove<Test>>` is not.
pub type EveryMove<Test> = Not<SomeMove<Not<Test>>>;

/// Chooses the legal column nearest the centre after which `Test` is true. The left wins a tie.
#[derive(Debug)]
pub struct Central<Test>(PhantomData<Test>);

impl<Test: Question> Chooser for Central<Test> {
    type Column<G: AnyGame> = <G::State as StateInSearch>::Find<Leaves<Test>, G::Board>;
}

/// Chooses the leftmost legal column after which `Test` is true.
#[derive(Debug)]
pub struct Leftmost<Test>(PhantomData<Test>);

impl<Test: Question> Chooser for Leftmost<Test> {
    type Column<G: AnyGame> = <ColumnsWhere<G, Test> as ChoiceList>::First;
}

/// `|game| first(game).or_else(|| second(game))`
#[derive(Debug)]
pub struct OrElse<First, Second>(PhantomData<(First, Second)>);

impl<First: Chooser, Second: Chooser> Chooser for OrElse<First, Second> {
    type Column<G: AnyGame> = <First::Column<G> as ChoiceInSearch>::OrChoose<Second, G>;
}

/// [`BestColumn`](crate::BestColumn), as a chooser.
pub type Best<const N: usize> = <Search as Reaches<N>>::Best;

/// [`WinsWithin`](crate::WinsWithin), as a question.
pub type WinsWithin<const N: usize> = <Search as Reaches<N>>::WinsWithin;

/// [`WinsIn`](crate::WinsIn), as a question.
pub type WinsIn<const N: usize> = <Search as Reaches<N>>::WinsIn;

/// [`LosesIn`](crate::LosesIn), as a question.
pub type LosesIn<const N: usize> = <Search as Reaches<N>>::LosesIn;

/// [`Survives`](crate::Survives), as a question.
pub type Survives<const N: usize> = <Search as Reaches<N>>::Survives;

/// [`Wins`](crate::Wins), as a question.
pub type Wins = claims::WinsAtLast;

/// [`Draws`](crate::Draws), as a question.
pub type Draws = claims::DrawsAtLast;
