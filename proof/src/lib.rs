//! Checks certificates about Connect 4. It searches nothing, and shares no code with the solver.
//!
//! A certificate holds one player's choices. The checker tries every reply itself, so wrong bytes
//! can make it refuse a true statement, but never accept a false one. `docs/certificate-format.md`
//! describes the format. Read the files in this order:
//!
//! | File | Job |
//! |---|---|
//! | `statement.rs` | What can be said of a board, and the scores that make it true |
//! | `position.rs` | The rules of the game, and the bounds on a score that need no search |
//! | `pairing.rs` | One more such bound: the pairing rule |
//! | `checker.rs` | Follows a certificate, to bound a score from below or above |
//! | `puzzle.rs` | Turns a puzzle into such bounds |
//! | `narrow.rs`, `wide.rs` | Each names an integer for sets of cells, and mounts the last four files |
//! | `memory.rs` | The bounds that are already proved |
//! | `reader.rs` | Bits from bytes |
//!
//! Depend on `connect4`, whose module `proof` wraps this crate. Only its names are promised.
//!
//! Macros run this code unoptimised, and so it keeps to plain operators, arrays and `while`. A
//! `const fn` cannot be generic over its integer, and `u64` is twice as fast as `u128`.

#![no_std]
#![forbid(unsafe_code)]
#![allow(
    clippy::duplicate_mod,
    clippy::unnecessary_cast,
    reason = "one source serves two integers"
)]

mod memory;
pub mod narrow;
mod reader;
mod statement;
#[cfg(test)]
mod tests;
pub mod wide;

use core::{error::Error, fmt};

pub use reader::{Header, Reader};
pub use statement::{Answers, Board, Claim, Origin, Puzzle};

/// Why a certificate is not accepted. That never shows the statement to be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rejection {
    /// The statement makes no sense. For instance, its game is already over.
    Invalid,
    /// The scratch space is shorter than [`scratch_len`] asks.
    ShortScratch,
    /// The certificate does not prove this statement: it is damaged, or made for another.
    Unproved,
}

/// How much scratch space it takes to check `certificate`. It is never over 2²² items, or 64 MB.
pub const fn scratch_len(certificate: &[u8]) -> usize {
    memory::slots_for(Reader::new(certificate).header().positions)
}

/// Checks that the side to move can force a win.
///
/// # Errors
///
/// If `certificate` does not prove it.
pub const fn check_win(
    board: &Board,
    certificate: &[u8],
    scratch: &mut [u128],
) -> Result<(), Rejection> {
    match check(board, None, certificate, scratch) {
        Ok(_) => Ok(()),
        Err(rejection) => Err(rejection),
    }
}

/// Checks everything that `puzzle` says, and gives its keys and line.
///
/// # Errors
///
/// If `certificate` does not prove it.
pub const fn check_puzzle(
    puzzle: &Puzzle<'_>,
    certificate: &[u8],
    scratch: &mut [u128],
) -> Result<Answers, Rejection> {
    if !puzzle.makes_sense() {
        return Err(Rejection::Invalid);
    }
    check(&puzzle.board, Some(puzzle), certificate, scratch)
}

const fn check(
    board: &Board,
    puzzle: Option<&Puzzle<'_>>,
    certificate: &[u8],
    scratch: &mut [u128],
) -> Result<Answers, Rejection> {
    match (board.width, board.height) {
        (..=narrow::MOST_SIDE, ..=narrow::MOST_SIDE) => {
            narrow::checker::check(board, puzzle, certificate, scratch)
        }
        _ => wide::checker::check(board, puzzle, certificate, scratch),
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Invalid => "the game is over, or the claim makes no sense",
            Self::ShortScratch => "the scratch space is too short for the certificate",
            Self::Unproved => "the certificate does not prove the statement",
        })
    }
}

impl Error for Rejection {}
