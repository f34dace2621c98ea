//! The checker of proofs by patterns: the last lesson of the engine, and the one that solves the game.
//!
//! The *holder* claims to win, or only not to lose, and the *defender* is its opponent. A
//! [`Pattern`] describes many boards at once. A [`Lemma`] says that the holder reaches its goal on
//! each of them, with the defender to move, and gives a plan: an answer to each move, which ends by
//! citing another lemma. `docs/solution.md` teaches the idea, and `theorem/` proves the rules sound.
//!
//! The rest of the engine computes answers, with associated types. Here nearly every rule is a
//! *bound*, which holds or does not, because the compiler remembers a bound for good once it has
//! proved it. Each `impl` is one rule, and its `where` clause lists the premises.
//!
//! | Read in turn | For |
//! |---|---|
//! | `column.rs` | Cells and columns, a move, and how much room is left |
//! | `covers.rs` | When one pattern is at least as good for the holder as another |
//! | `lines.rs` | The rules about lines of four |
//! | `lemma.rs` | Plans, answers and citations |
//! | `root.rs` | How a game becomes a pattern: the only file that reads a board |
//!
//! [`strategy!`](crate::strategy!) spells a proof out of the types here, and nothing trusts it. They
//! are here to be read, and may change. No other crate can name the traits that state the rules, so
//! none can add a rule. It can implement only [`Column`] and [`Lemma`], which claim nothing.

mod column;
mod covers;
mod lemma;
mod lines;
mod root;

pub use column::{
    Column, Done, Empty, Even, Given, Held, Neutral, Odd, Pattern, Playable, Stop, Wall,
};
pub use lemma::{
    Blocked, Cite, Force, Lemma, Mirror, Move, Proved, Replies, Skip, Terms, ToHold, ToWin, Wait,
    Win,
};
pub use lines::{Line, NoStop, Stops};
pub(crate) use root::{ProvesForMover, ProvesForOpponent};
