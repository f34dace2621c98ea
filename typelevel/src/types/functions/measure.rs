//! Evaluation functions, and the choosers that maximise or minimise one.

use core::marker::PhantomData;

use super::list::{Reduce, TakeLarger, TakeSmaller};
use super::{AfterMove, Constant, Function, Is, LazyIf, Map, Value};
use crate::types::LegalColumns;
use crate::types::invalid::{IfValid, Invalid, IsValid, NumberKind, WrongKind};
use crate::types::kinds::{Chooser, Number, Question};
use crate::types::play::AnyGame;
use crate::types::question::{Central, Choose};

/// `fn(Game) -> usize`: an evaluation function, for [`Score`], [`Greatest`] and [`Least`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a measure",
    label = "expected a type that implements `Measure`",
    note = "`Constant<U1>` is the measure that always gives `U1`"
)]
pub trait Measure {
    /// `self(game)`
    type Of<G: AnyGame>: Number;
}

/// The number that the measure `M` gives to the game `G`.
pub type Score<G, M> = <IfValid<M> as Measure>::Of<G>;

/// The list of the scores that the measure `M` gives to the game after each legal move in `G`, from
/// the leftmost column. It is empty if the game is over.
///
/// ```
/// use connect4::types::prelude::*;
///
/// struct Mobility;
///
/// impl Measure for Mobility {
///     type Of<G: AnyGame> = Len<LegalColumns<G>>;
/// }
///
/// assert_value_eq!(MoveScores<Connect4<NewGameOn<3, 2>, 0>, Mobility>, tarr![U2, U3, U3]);
/// ```
pub type MoveScores<G, M> = Map<LegalColumns<G>, ScoreAfterMove<G, M>>;

/// `|column| measure(game.play(column))`
#[derive(Debug)]
pub struct ScoreAfterMove<G, M>(PhantomData<(G, M)>);

impl<G: AnyGame, M: Measure> Function for ScoreAfterMove<G, M> {
    type Of<Column: Value> = M::Of<AfterMove<G, Column>>;
}

/// Chooses the legal column after which `M` is greatest. Of equal columns it is the nearest to the
/// centre, and then the left one.
///
/// `M` measures the game after the move, in which the player is the [`LastMover`](super::LastMover).
#[derive(Debug)]
pub struct Greatest<M>(PhantomData<M>);

impl<M: Measure> Chooser for Greatest<M> {
    type Column<G: AnyGame> = ChooseByScore<G, M, Reduce<MoveScores<G, M>, TakeLarger>>;
}

/// Like [`Greatest`], but chooses the column after which `M` is least.
#[derive(Debug)]
pub struct Least<M>(PhantomData<M>);

impl<M: Measure> Chooser for Least<M> {
    type Column<G: AnyGame> = ChooseByScore<G, M, Reduce<MoveScores<G, M>, TakeSmaller>>;
}

/// The most central column after which `M` is `Best`, or an invalid column if `Best` is invalid.
type ChooseByScore<G, M, Best> = Choose<
    G,
    LazyIf<
        IsValid<Best>,
        Central<HasScore<M, Best>>,
        Constant<Invalid<WrongKind<NumberKind, Best>>>,
    >,
>;

/// `|game| measure(game) == expected`
#[derive(Debug)]
pub struct HasScore<M, Expected>(PhantomData<(M, Expected)>);

impl<M: Measure, Expected: Value> Question for HasScore<M, Expected> {
    type Answer<G: AnyGame> = Is<M::Of<G>, Expected>;
}
