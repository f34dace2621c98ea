//! Strategies, and the results that they show.
//!
//! To search for a result takes time that multiplies with each move. To check a strategy takes time
//! in step with its size. [`strategy!`](crate::strategy!) spells one, and nothing trusts it. One that
//! is written by hand is a [`Move`], which `steps.rs` checks. One that is found is [`ByPatterns`].
//!
//! Only the bound [`Strategy`] is promised. The rest is here to be read, and may change.

pub(crate) mod claim;
mod replay;
pub(crate) mod report;
mod steps;

use core::marker::PhantomData;

pub use claim::{AnyClaim, Checked, Claim, NoClaim};
pub use steps::{Move, Otherwise, Replies, Unanswered};

use self::claim::IsAdmissible;
use self::sealed::{Reaches, Shows};
use self::steps::{Arm, IsAnswered};
use super::engine::ToPlay;
use super::patterns::{ProvesForMover, ProvesForOpponent, ToHold, ToWin};
use super::{Game, play::AnyGame, real::RealGame};

/// Every type that [`strategy!`](crate::strategy!) defines. To be one proves nothing.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a strategy",
    label = "expected a type that `strategy!` defines"
)]
pub trait Strategy: Sized {
    /// What the trait solver checks.
    type Proof: Arm;
    /// The position and the result that the proof is for, if it names them.
    type Claim: AnyClaim + IsAdmissible<Self>;
    /// How it was written, for [`show!`](crate::show).
    const SOURCE: &str;
    /// What a search found, if one did. Only errors use this.
    const FOUND: report::Found;
}

/// The games that the side to move wins by the strategy `S`. It cannot be implemented outside this
/// crate.
///
/// ```
/// use connect4::{Moves, NewGame, PlayAll, WinsBy};
///
/// fn celebrate<S, G: WinsBy<S>>(game: G) -> String {
///     format!("{game}, and cannot be stopped")
/// }
///
/// connect4::strategy! { OpenThree = 4 { 1 => 5, _ => 1 } }
/// celebrate::<OpenThree, _>(PlayAll::<NewGame, Moves![3, 6, 2, 0]>::new());
/// ```
#[diagnostic::on_unimplemented(
    message = "the strategy does not win: `{S}`",
    label = "the trait solver does not find that it wins this game",
    note = "`assert_wins_by!` explains why, and draws the board"
)]
pub trait WinsBy<S>: AnyGame + Reaches<ToWin, S> {}

#[diagnostic::do_not_recommend]
impl<G: AnyGame + Reaches<ToWin, S>, S> WinsBy<S> for G {}

/// The games that the side to move does not lose by the strategy `S`. It is used as [`WinsBy`] is.
#[diagnostic::on_unimplemented(
    message = "the strategy does not hold: `{S}`",
    label = "the trait solver does not find that it saves this game",
    note = "`assert_holds_by!` explains why, and draws the board"
)]
pub trait HoldsBy<S>: AnyGame + Reaches<ToHold, S> {}

#[diagnostic::do_not_recommend]
impl<G: AnyGame + Reaches<ToHold, S>, S> HoldsBy<S> for G {}

/// The result that neither side loses.
#[derive(Debug)]
pub enum ToDraw {}

/// The result that the side to move loses.
#[derive(Debug)]
pub enum ToLose {}

/// The result that the side to move does not win.
#[derive(Debug)]
pub enum ToNotWin {}

/// Proofs by [patterns](super::patterns): an answer for the side to move, and a citation for its
/// opponent. A side that has no proof has `()`.
#[derive(Debug)]
pub struct ByPatterns<Mover, Opponent>(PhantomData<(Mover, Opponent)>);

impl<Mover, Opponent> Arm for ByPatterns<Mover, Opponent> {
    type Or<Default: Arm> = Self;
}

pub(crate) mod sealed {
    /// The games in which the strategy `S` shows `Result` for the side to move.
    ///
    /// It is a seal that only a check can break. One on the game alone would not do: another crate
    /// may implement `WinsBy<ItsOwnType>` for our games, which are sealed already.
    #[diagnostic::on_unimplemented(
        message = "only the trait solver can find what `{S}` shows",
        label = "this trait cannot be implemented by hand"
    )]
    pub trait Reaches<Result, S> {}

    /// The proofs of `Result` for the side to move in `G`.
    pub trait Shows<Result, G> {}
}

#[diagnostic::do_not_recommend]
impl<Result, S: Strategy<Proof: Shows<Result, G>>, G: RealGame> Reaches<Result, S> for G {}

/// A game that goes on. No strategy shows anything of one that is over.
type Open<Board, Mover> = Game<Board, ToPlay<Mover>>;

impl<const COLUMN: usize, Next, Result: Goal, Board, Mover> Shows<Result, Open<Board, Mover>>
    for Move<COLUMN, Next>
where
    Open<Board, Mover>: IsAnswered<Self, Result>,
{
}

impl<Ours: ProvesForMover<Result, Board, Mover>, Theirs, Result: Goal, Board, Mover>
    Shows<Result, Open<Board, Mover>> for ByPatterns<Ours, Theirs>
{
}

impl<Ours, Theirs, Board, Mover> Shows<ToDraw, Open<Board, Mover>> for ByPatterns<Ours, Theirs>
where
    Ours: ProvesForMover<ToHold, Board, Mover>,
    Theirs: ProvesForOpponent<ToHold, Board, Mover>,
{
}

impl<Ours, Theirs: ProvesForOpponent<ToWin, Board, Mover>, Board, Mover>
    Shows<ToLose, Open<Board, Mover>> for ByPatterns<Ours, Theirs>
{
}

impl<Ours, Theirs: ProvesForOpponent<ToHold, Board, Mover>, Board, Mover>
    Shows<ToNotWin, Open<Board, Mover>> for ByPatterns<Ours, Theirs>
{
}

/// The results that need a proof for the side to move alone.
trait Goal {}

impl Goal for ToWin {}
impl Goal for ToHold {}
