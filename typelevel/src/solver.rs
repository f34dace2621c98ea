//! Perfect play.
//!
//! [`forced_win`] finds a short win in a `const`. With the `std` feature, `Solver` scores any
//! position exactly, and `Player` is a computer opponent.

/// **Feature `optimiser`.**
#[cfg(feature = "optimiser")]
pub use connect4_core::patterns::{
    FinderStage, SearchError, StrategyFile, StrategyFinder, TextError,
};
pub use connect4_core::solver::forced_win;
/// **Feature `std`.**
#[cfg(feature = "std")]
pub use connect4_core::solver::{
    Decision, Level, Outcome, Player, Progress, Score, SolveError, Solver, is_open,
};
