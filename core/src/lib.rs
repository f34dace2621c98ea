//! The rules, notation, solver, puzzle checker and prover behind the `connect4` crate.
//!
//! Depend on `connect4`, which re-exports what is here and adds the trait engine and the macros.
//! Only the names that it exports are promised, and not the paths of this crate.
//!
//! The modules are layers, and each uses only those before it: `rules`, `text` and `value`;
//! `notation`, `fields` and `solver`; `puzzle`; `proof` and `patterns`. The one exception is
//! `puzzle::Claim`, which a statement in `notation` can give. Each feature enables more layers, so
//! that the macros build no more than they need.

#![cfg_attr(not(feature = "macros"), no_std)]

#[macro_use]
mod macros;
#[cfg(feature = "std")]
mod fields;
pub mod notation;
#[cfg(feature = "std")]
pub mod patterns;
#[cfg(feature = "proofs")]
pub mod proof;
#[cfg(feature = "constants")]
pub mod puzzle;
pub mod rules;
#[cfg(feature = "constants")]
pub mod solver;
pub mod text;
#[cfg(feature = "macros")]
mod value;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
