//! Perfect play.
//!
//! [`forced_win`] finds a short win in a `const`. With the `std` feature, `Solver` scores any
//! position exactly, and `Player` is a computer opponent.

mod short;

pub use short::forced_win;

#[cfg(feature = "std")]
mod book;
#[cfg(feature = "std")]
mod error;
#[cfg(feature = "std")]
mod exact;
#[cfg(feature = "std")]
pub(crate) mod kernel;
#[cfg(feature = "tools")]
mod player;
#[cfg(feature = "std")]
pub(crate) mod points;
#[cfg(feature = "tools")]
mod random;
#[cfg(feature = "std")]
mod score;
#[cfg(feature = "std")]
pub(crate) mod searcher;

#[cfg(feature = "tools")]
pub use player::{Decision, Level, Player};
#[cfg(feature = "std")]
pub use {
    error::SolveError,
    exact::Solver,
    kernel::Progress,
    points::is_open,
    score::{Outcome, Score},
};
#[cfg(feature = "std")]
pub(crate) use {kernel::Limits, short::bitboard};
