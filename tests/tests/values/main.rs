//! The tests that run no compiler.

mod manual;
mod notation;
mod patterns;
mod proofs;
mod puzzles;
mod rules;
mod solver;
mod stored;
