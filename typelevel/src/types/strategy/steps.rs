//! The steps of a strategy that is written by hand, and their checker.
//!
//! The *holder* is the side that the strategy is for. The checker plays each of its moves and every
//! reply, and each `impl` is one way for a line of play to go on or to end well. Any other ending
//! has no `impl`, so the bound fails. A move takes one level of the recursion limit.

use core::marker::PhantomData;

use crate::types::engine::{ToPlay, Won};
use crate::types::kinds::{AnyGrid, AnyPlayer, At};
use crate::types::patterns::ToHold;
use crate::types::{ColumnFull, Draw, Game, NoSuchColumn};

/// The answer that plays `COLUMN`. Unless that ends the game, `Next` has the replies.
#[derive(Debug)]
pub struct Move<const COLUMN: usize, Next = Replies<Unanswered>>(PhantomData<Next>);

/// No answer, which is right only for a reply that cannot be played or that fills the board.
#[derive(Debug)]
pub struct Unanswered;

/// In [`Replies`], the place of a column that gets the default answer.
#[derive(Debug)]
pub struct Otherwise;

/// A `Default` answer, and then one for a reply in each column.
#[derive(Debug)]
#[rustfmt::skip]
#[expect(clippy::type_complexity, reason = "it only lists the parameters")]
pub struct Replies<
    Default,
    A = Otherwise, B = Otherwise, C = Otherwise, D = Otherwise, E = Otherwise,
    F = Otherwise, G = Otherwise, H = Otherwise, I = Otherwise, J = Otherwise,
>(PhantomData<(Default, A, B, C, D, E, F, G, H, I, J)>);

/// What may stand in [`Replies`], or be a whole strategy.
pub trait Arm {
    /// `if self == Otherwise { default } else { self }`
    type Or<Default: Arm>: Arm;
    /// A [`Move`] as a value, which only errors use.
    const TREE: Option<Tree> = None;
}

/// A strategy by hand, as a value.
///
/// An incremental build hashes a constant without sharing. So the `_` arm is stored once, and not
/// for each column that it answers, which would multiply the time at each level.
#[derive(Clone, Copy, Debug)]
pub struct Tree {
    pub(super) column: usize,
    /// The answer to a reply in each column, and then the default answer.
    pub(super) arms: &'static [Option<Self>; 11],
}

macro_rules! arm_for_move {
    ($($arm:ident)*) => {
        impl<const COLUMN: usize, Default: Arm, $($arm: Arm),*> Arm
            for Move<COLUMN, Replies<Default, $($arm),*>>
        {
            type Or<Other: Arm> = Self;
            const TREE: Option<Tree> =
                Some(Tree { column: COLUMN, arms: &[$($arm::TREE,)* Default::TREE] });
        }
    };
}

arm_for_move!(A B C D E F G H I J);

impl Arm for Unanswered {
    type Or<Default: Arm> = Self;
}

impl Arm for Otherwise {
    type Or<Default: Arm> = Default;
}

/// `board.drop(column, mover)`: a game, or a refusal.
type After<Board, Mover, const COLUMN: usize> = <Board as At<COLUMN>>::Drop<Mover>;

/// What may come of a reply, if `Answer` is to reach `Goal` from there.
pub trait IsAnswered<Answer, Goal> {}

impl<Board: At<COLUMN>, Holder: AnyPlayer, const COLUMN: usize, Next, Goal>
    IsAnswered<Move<COLUMN, Next>, Goal> for Game<Board, ToPlay<Holder>>
where
    After<Board, Holder, COLUMN>: IsFollowed<Next, Goal>,
{
}

impl<Board, Answer> IsAnswered<Answer, ToHold> for Game<Board, Draw> {}
impl<const COLUMN: usize, Answer, Goal> IsAnswered<Answer, Goal> for ColumnFull<COLUMN> {}
impl<const COLUMN: usize, const LAST: usize, Answer, Goal> IsAnswered<Answer, Goal>
    for NoSuchColumn<COLUMN, LAST>
{
}

/// What may come of the holder's move, if the replies `Next` are to reach `Goal` from there.
pub trait IsFollowed<Next, Goal> {}

impl<Board, Holder, Next, Goal> IsFollowed<Next, Goal> for Game<Board, Won<Holder>> {}
impl<Board, Next> IsFollowed<Next, ToHold> for Game<Board, Draw> {}

#[rustfmt::skip]
impl<
    Board: AnyGrid, Defender: AnyPlayer, Goal, Default: Arm,
    A: Arm, B: Arm, C: Arm, D: Arm, E: Arm, F: Arm, G: Arm, H: Arm, I: Arm, J: Arm,
> IsFollowed<Replies<Default, A, B, C, D, E, F, G, H, I, J>, Goal> for Game<Board, ToPlay<Defender>>
where
    After<Board, Defender, 0>: IsAnswered<A::Or<Default>, Goal>,
    After<Board, Defender, 1>: IsAnswered<B::Or<Default>, Goal>,
    After<Board, Defender, 2>: IsAnswered<C::Or<Default>, Goal>,
    After<Board, Defender, 3>: IsAnswered<D::Or<Default>, Goal>,
    After<Board, Defender, 4>: IsAnswered<E::Or<Default>, Goal>,
    After<Board, Defender, 5>: IsAnswered<F::Or<Default>, Goal>,
    After<Board, Defender, 6>: IsAnswered<G::Or<Default>, Goal>,
    After<Board, Defender, 7>: IsAnswered<H::Or<Default>, Goal>,
    After<Board, Defender, 8>: IsAnswered<I::Or<Default>, Goal>,
    After<Board, Defender, 9>: IsAnswered<J::Or<Default>, Goal>,
{
}
