//! The macros that read boards and prove puzzles.

mod against_core;
mod directories;
mod hygiene;
mod literals;
mod proofs;
mod puzzles;
