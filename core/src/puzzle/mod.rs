//! Puzzles: a position, a claim about it, and the proof.
//!
//! A [`Puzzle`] is proved, constant data, which the macro `puzzles!` makes. With the `std` feature,
//! a `Checker` checks a `Draft` at run time, and with `toml`, a `PuzzleFile` holds drafts.

mod claim;
mod meta;
mod proved;

pub use claim::{Claim, ClaimError};
pub use meta::Meta;
pub use proved::{Proof, Puzzle};

#[cfg(feature = "std")]
pub(crate) mod checker;
#[cfg(feature = "std")]
mod draft;
#[cfg(feature = "std")]
mod judge;
#[cfg(feature = "std")]
mod keys;
#[cfg(feature = "std")]
mod location;
#[cfg(feature = "std")]
mod meta_conditions;
#[cfg(feature = "std")]
mod origin;
#[cfg(feature = "std")]
pub(crate) mod parallel;
#[cfg(feature = "std")]
mod refutation;
#[cfg(feature = "std")]
pub(crate) mod report;
#[cfg(feature = "tools")]
mod trainer;
#[cfg(feature = "std")]
mod value_id;
#[cfg(feature = "std")]
mod verdict;
#[cfg(feature = "tools")]
mod write;

#[cfg(feature = "tools")]
pub use trainer::{Attempt, Mistake, Response, Trainer};
#[cfg(feature = "std")]
pub use {
    crate::fields::Fault,
    checker::Checker,
    draft::Draft,
    location::Location,
    meta_conditions::Warning,
    refutation::{Correction, Refutation},
    report::Report,
    value_id::ValueId,
    verdict::{Obstacle, Verdict},
};

#[cfg(feature = "toml")]
mod file;
#[cfg(feature = "toml")]
pub use file::{DirectoryError, Entry, FileError, PuzzleFile, Section};
