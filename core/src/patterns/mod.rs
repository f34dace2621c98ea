//! Proofs by patterns: their data, their file format, a search that finds them, and an optimiser.
//!
//! Nothing here is trusted. The macros expand a [`Proof`] to types, and the trait solver checks it.
//! `docs/solution.md` has the rules, and defines *holder*, *live*, *closed*, *balanced* and *cover*.

mod file;
#[cfg(feature = "optimiser")]
mod finder;
mod generalise;
mod index;
#[cfg(feature = "optimiser")]
mod optimiser;
mod pattern;
mod proof;
mod provability;
pub mod rules;
mod search;
mod text;
#[cfg(feature = "optimiser")]
mod validate;

pub use file::StrategyFile;
#[cfg(feature = "optimiser")]
pub use finder::{FinderStage, StrategyFinder};
pub use pattern::{Cell, Pattern};
pub use proof::{Answer, Citation, Goal, Lemma, Plan, Proof, Root};
pub use search::{Found, SearchError, search};
pub use text::TextError;
