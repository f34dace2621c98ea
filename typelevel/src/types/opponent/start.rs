//! The start of a game against a proof.
//!
//! From a position that a proof is not for, its replies would be arbitrary, and nothing would fail.
//! So three checks come first, each with an error of its own: the strategy has a starting position,
//! its proof holds there, and that proof is for the chosen side.

use core::marker::PhantomData;

use typenum::{False, True};

use super::reply::{Follow, Opening};
use super::round::{Respond, Round};
use crate::types::engine::ToPlay;
use crate::types::functions::Is;
use crate::types::kinds::AnyPlayer;
use crate::types::patterns::{Blocked, ToHold, ToWin};
use crate::types::strategy::sealed::Reaches;
use crate::types::strategy::{
    ByPatterns, Checked, Claim, Move, Strategy, ToDraw, ToLose, ToNotWin,
};
use crate::types::{Game, NoColumn};

/// The claims of a strategy `S` that is from `search` or `read`.
#[diagnostic::on_unimplemented(
    message = "`{S}` cannot be played: a strategy by hand has no starting position",
    label = "expected a strategy from `search` or `read`"
)]
pub trait NamesStart<S> {
    /// `Self`
    type Claim;
}

#[diagnostic::do_not_recommend]
impl<S, Result, Holder, Start> NamesStart<S> for Claim<Result, Holder, Start> {
    type Claim = Self;
}

#[diagnostic::do_not_recommend]
impl<S, Claim> NamesStart<S> for Checked<Claim> {
    type Claim = Self;
}

/// The claims of a strategy `S` whose proof holds in the game `Start`.
#[diagnostic::on_unimplemented(
    message = "`{S}` cannot be played: its proof does not hold in the starting position",
    label = "the trait solver does not accept the proof for this game",
    note = "a `checked` strategy starts only from its own position"
)]
pub trait Verifies<S, Start> {
    /// What the proof shows for the side to move.
    type Result;
}

#[diagnostic::do_not_recommend]
impl<S, Result, Holder, Stated, Start: Reaches<Result, S>> Verifies<S, Start>
    for Claim<Result, Holder, Stated>
{
    type Result = Result;
}

// This is a blanket `impl` so that the one above always has a rival. The compiler then checks the
// proof in order to choose between them, and does not go on to play a game from a false one.
#[diagnostic::do_not_recommend]
impl<S, Start, Claim: WasChecked<Inner: StartsFrom<Start>>> Verifies<S, Start> for Claim {
    type Result = <Claim::Inner as StartsFrom<Start>>::Result;
}

/// The claims that the strategy's own crate has checked.
pub trait WasChecked {
    /// The [`Claim`] itself.
    type Inner;
}

impl<Claim> WasChecked for Checked<Claim> {
    type Inner = Claim;
}

/// The claims about the game `Start`.
pub trait StartsFrom<Start> {
    /// [`Verifies::Result`]
    type Result;
}

impl<Result, Holder, Start> StartsFrom<Start> for Claim<Result, Holder, Start> {
    type Result = Result;
}

/// The side that is to move in the game `G`.
#[derive(Debug)]
pub struct MovesFirst<G>(PhantomData<G>);

/// The other side.
#[derive(Debug)]
pub struct MovesSecond<G>(PhantomData<G>);

/// A side that the strategy has no proof for.
#[derive(Debug)]
pub struct Unproved;

/// The results.
pub trait Sides<Holder, Start> {
    /// Which side `Holder` is in `Start`: `MovesFirst`, `MovesSecond` or `Unproved`.
    type Side;
}

macro_rules! sides {
    ($($result:ty => $mover:ty, $opponent:ty;)*) => {$(
        impl<Holder: AnyPlayer, Board, Mover: AnyPlayer> Sides<Holder, Open<Board, Mover>> for $result
        where
            Is<Mover, Holder>: Select,
        {
            type Side = <Is<Mover, Holder> as Select>::Arm<$mover, $opponent>;
        }
    )*};
}

type Open<Board, Mover> = Game<Board, ToPlay<Mover>>;

sides! {
    //          If the holder is to move        If its opponent is
    ToWin    => MovesFirst<Open<Board, Mover>>, Unproved;
    ToHold   => MovesFirst<Open<Board, Mover>>, Unproved;
    ToDraw   => MovesFirst<Open<Board, Mover>>, MovesSecond<Open<Board, Mover>>;
    ToNotWin => Unproved,                       MovesSecond<Open<Board, Mover>>;
    ToLose   => Unproved,                       MovesSecond<Open<Board, Mover>>;
}

/// `If`, for types that are not values.
pub trait Select {
    /// `if self { then } else { otherwise }`
    type Arm<Then, Otherwise>;
}

impl Select for True {
    type Arm<Then, Otherwise> = Then;
}

impl Select for False {
    type Arm<Then, Otherwise> = Otherwise;
}

/// The sides that the strategy `S` has a proof for.
#[diagnostic::on_unimplemented(
    message = "`{S}` cannot be played: it has no proof for this side",
    label = "a strategy plays the winner's side, or either side of a draw"
)]
pub trait Opens<S> {
    /// The game when it is first the defender's turn.
    type Round;
}

#[diagnostic::do_not_recommend]
impl<S: Strategy<Proof: HasRoot<State = State>>, G: Respond<State, NoColumn>, State> Opens<S>
    for MovesFirst<G>
{
    type Round = G::Round;
}

// The board fits the lemma that the root cites.
#[diagnostic::do_not_recommend]
impl<S: Strategy<Proof = ByPatterns<Answer, Citation>>, G, Answer, Citation: Follow<False>> Opens<S>
    for MovesSecond<G>
{
    type Round = Round<G, NoColumn, Citation::State>;
}

/// The proofs for the side to move.
pub trait HasRoot {
    /// The player's state before its first move.
    type State;
}

impl<Answer, Citation> HasRoot for ByPatterns<Answer, Citation> {
    type State = Opening<Answer>;
}

// A win at once has no patterns. Any state will do, as such a win is always taken.
impl<const COLUMN: usize> HasRoot for Move<COLUMN> {
    type State = Blocked;
}
