//! Playing against a proof. The trait solver reads each reply from the lemmas of a strategy.
//!
//! A proof by [patterns](super::patterns) says how its *holder* answers every move of the *defender*,
//! so it is also a player. Its state is the lemma that the board fits, which depends on the order of
//! the moves. So the game is a fold over the defender's moves, and cannot be a `Chooser`.
//!
//! | Read in turn | For |
//! |---|---|
//! | `start.rs` | The check that the strategy may be played, and the first state |
//! | `round.rs` | The fold: a move, and then a reply |
//! | `reply.rs` | The rules that choose a reply |
//! | `column.rs` | One column of a board, a pattern or a plan, and its mirror image |
//!
//! Only [`PlayAgainst`] and [`LastRound`] are promised. The rest is here to be read, and may change.

mod column;
pub(crate) mod picture;
mod reply;
mod round;
mod start;

pub use picture::Replied;
pub use reply::{Following, Opening};
pub use round::{AnyRound, Round, Rounds};
pub use start::{NamesStart, Opens, Sides, Verifies};

use super::errors::Legal;
use super::strategy::{AnyClaim, Strategy};

/// The game after the columns in `Moves`, each followed by the reply of the strategy `S`. If `S` is
/// to move at the start, it opens.
///
/// `S` comes from `search` or `read` in [`strategy!`](crate::strategy!). The trait solver checks its
/// proof, and then chooses each reply from it. It takes a win at once whenever there is one.
///
/// ```
/// use connect4::{Moves, NewGame, PlayAgainst, PlayAll, assert_game_eq, strategy};
///
/// // Yellow is to move, and wins.
/// strategy! { Trap = search { moves: "dgca" } }
///
/// // Yellow opens in column 4. You block in column 1, and yellow wins in column 5.
/// assert_game_eq!(PlayAgainst<Trap, Moves![1]>, PlayAll<NewGame, Moves![3, 6, 2, 0, 4, 1, 5]>);
/// ```
///
/// An illegal move, or a move after the end, is the same error as in [`PlayAll`](crate::PlayAll).
///
/// Two more parameters are optional. It is a compile error if the proof does not cover them.
///
/// | Parameter | Is | By default |
/// |---|---|---|
/// | `Holder` | The colour that `S` plays: `Yellow` or `Red` | The winner or, in a draw, the side to move |
/// | `Start` | The game to start from | The position of the `search` or the file, or else the empty board |
///
/// ```
/// use connect4::types::{Red, YellowToPlay};
/// use connect4::{Moves, PlayAgainst, StateOf, strategy};
///
/// // This board is a draw, so the strategy can play either side. Here you are yellow, and open.
/// strategy! { Drawn = search { size: "4x4", moves: "" } }
/// connect4::assert_value_eq!(StateOf<PlayAgainst<Drawn, Moves![1], Red>>, YellowToPlay);
/// ```
pub type PlayAgainst<S, Moves, Holder = HolderOf<S>, Start = StartOf<S>> =
    <<Played<S, Moves, Holder, Start> as AnyRound>::Outcome as Legal>::Unwrapped;

/// [`PlayAgainst`] together with the strategy's last reply, as a [`Replied`].
///
/// [`show!`](crate::show) draws the board with that reply marked, and at the end the winning four.
///
/// ```compile_fail,E0080
/// use connect4::{Moves, strategy, types::LastRound};
///
/// strategy! { Trap = search { moves: "dgca" } }
/// connect4::show!(LastRound<Trap, Moves![]>);
/// ```
pub type LastRound<S, Moves, Holder = HolderOf<S>, Start = StartOf<S>> = Replied<
    PlayAgainst<S, Moves, Holder, Start>,
    <Played<S, Moves, Holder, Start> as AnyRound>::Reply,
>;

/// The colour that the strategy `S` plays by default.
pub type HolderOf<S> = <<S as Strategy>::Claim as AnyClaim>::Holder;

/// The game from which the strategy `S` plays by default.
pub type StartOf<S> = <<S as Strategy>::Claim as AnyClaim>::Start;

/// The last [`Round`] of the game. Each step needs the result of the one inside it, so only the
/// first step that fails is reported.
pub type Played<S, Moves, Holder, Start> =
    <<SideOf<S, Holder, Start> as Opens<S>>::Round as Rounds<Moves>>::Last;

type SideOf<S, Holder, Start> = <ResultOf<S, Start> as Sides<Holder, Start>>::Side;
type ResultOf<S, Start> = <ClaimOf<S> as Verifies<S, Start>>::Result;
type ClaimOf<S> = <<S as Strategy>::Claim as NamesStart<S>>::Claim;
