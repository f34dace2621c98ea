//! What the exercises share: the types that chapters 1 to 3 build, the pieces of a game, and the
//! checks. It holds no answer to a later chapter.

#![warn(missing_docs)]

mod basics;
#[doc(hidden)]
pub mod check;
mod compiler;
mod duel;
mod finale;
mod game;
mod replies;
mod show;
mod strategy;

pub use basics::*;
pub use check::cases::{BOARD_LITERALS, GAMES};
pub use compiler::Compiler;
pub use duel::End;
pub use finale::AgainstSolution;
pub use game::*;
pub use replies::{GoesOn, IsWon, Question, Replies, RepliesFromLeft};
pub use show::{Show, picture};
pub use strategy::{Branch, Finish};

/// A gap for you to fill. Unlike the standard `todo!`, it can stand for a type.
#[macro_export]
macro_rules! todo {
    // Alone, a failed macro is taken for `()`, and every check would then complain of that. As an
    // array's length it spoils the whole type, and the compiler says no more about it.
    ($task:literal) => {
        [(); compile_error!(concat!("to do: ", $task))]
    };
    // An alias must use its parameter, or that is a second error.
    ($task:literal, using $parameter:ty) => {
        [$parameter; compile_error!(concat!("to do: ", $task))]
    };
}
