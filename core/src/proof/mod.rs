//! Makes and stores certificates, and calls the crate that checks them.
//!
//! A certified verdict is only as correct as the statement that the checker receives. So beside the
//! checker, it trusts:
//!
//! - the code that turns text into a `Draft`: the TOML parser, and the modules `text`, `notation`,
//!   `fields` and `puzzle`, with the `rules` that they use to play moves and build a position;
//! - this file and `draft.rs`, which translate a `Draft` for the checker;
//! - `Checker`, `file.rs`, and the macro or the command, which pair each puzzle with its verdict.
//!
//! It does not trust the solver, the prover or the bytes of a proofs file. An error in those can
//! fail a true puzzle, but cannot pass a false one.

#[cfg(feature = "std")]
pub(crate) mod draft;
#[cfg(feature = "std")]
mod file;
#[cfg(feature = "tools")]
mod prover;
#[cfg(feature = "tools")]
mod writer;

pub use connect4_proof::{Rejection, scratch_len};
#[cfg(feature = "tools")]
pub use prover::{ProveError, Prover};
#[cfg(feature = "std")]
pub use {
    draft::check_draft,
    file::{ProofFile, ProofFileError},
};

use connect4_proof::{self as checker, Board, Origin, Puzzle};

use crate::puzzle::{Claim, Proof};
use crate::rules::{Colour, Columns, MoveList, Position, Status};

/// A certificate that the first player wins on the empty 7×6 board.
///
/// ```
/// # use connect4_core::{proof::{SOLUTION, check_win, scratch_len}, rules::Position};
/// let mut scratch = vec![0; scratch_len(SOLUTION)];
/// assert_eq!(check_win(&Position::START, SOLUTION, &mut scratch), Ok(()));
/// ```
pub const SOLUTION: &[u8] = include_bytes!("solution.bin");

/// Checks that the side to move can force a win, however long it takes.
///
/// `scratch` is the checker's memory: at least [`scratch_len`] items, whatever they hold.
///
/// # Errors
///
/// If `certificate` does not prove it, the game is over, or `scratch` is too short.
pub const fn check_win(
    position: &Position,
    certificate: &[u8],
    scratch: &mut [u128],
) -> Result<(), Rejection> {
    checker::check_win(&board(position), certificate, scratch)
}

/// Checks that a game leads to `position` and that `claim` is true, and gives the keys and the line.
///
/// The certificate must be that of a puzzle with no condition but `key` and `unique`. `scratch` is
/// the checker's memory: at least [`scratch_len`] items, whatever they hold.
///
/// # Errors
///
/// If `certificate` does not prove it, the game is over, or `scratch` is too short.
pub const fn check(
    position: &Position,
    claim: Claim,
    certificate: &[u8],
    scratch: &mut [u128],
) -> Result<Proof, Rejection> {
    check_puzzle(&bare_puzzle(position, claim), certificate, scratch)
}

const fn check_puzzle(
    puzzle: &Puzzle<'_>,
    certificate: &[u8],
    scratch: &mut [u128],
) -> Result<Proof, Rejection> {
    let answers = const_try!(checker::check_puzzle(puzzle, certificate, scratch));
    let mut line = MoveList::EMPTY;
    while line.len() < answers.line().len() {
        line.push(answers.line()[line.len()] as usize);
    }
    Ok(Proof { keys: Columns(answers.keys), line: if line.is_empty() { None } else { Some(line) } })
}

/// A claim with no further conditions, as the checker takes it.
const fn bare_puzzle(position: &Position, claim: Claim) -> Puzzle<'static> {
    /// No game is this long, so larger numbers mean the same.
    const fn capped(moves: usize) -> u8 {
        if moves < u8::MAX as usize { moves as u8 } else { u8::MAX }
    }
    Puzzle {
        board: board(position),
        origin: Origin::Game,
        claim: match claim {
            Claim::WinsIn(moves) => checker::Claim::WinsIn(capped(moves)),
            Claim::WinsWithin(moves) => checker::Claim::WinsWithin(capped(moves)),
            Claim::Wins => checker::Claim::Wins,
            Claim::Draws => checker::Claim::Draws,
            Claim::LosesIn(moves) => checker::Claim::LosesIn(capped(moves)),
            Claim::Survives(moves) => checker::Claim::Survives(capped(moves)),
        },
        keys: None,
        unique: false,
        only_move: false,
        no_duals: false,
        line: None,
    }
}

/// The checker numbers its cells as the rules do. It sees for itself if the game is over.
const fn board(position: &Position) -> Board {
    let (width, height, yellow, red, status) = position.parts();
    match status {
        Status::Next(Colour::Red) => Board { width, height, mover: red, other: yellow },
        _ => Board { width, height, mover: yellow, other: red },
    }
}
