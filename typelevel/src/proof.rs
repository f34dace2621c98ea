//! Certificates: proofs that a small, independent checker can follow without the solver.
//!
//! A certificate is bytes, which hold one player's choices. The checker tries every reply itself,
//! so no bytes can make it accept a false statement. It needs neither `std` nor an allocator, and
//! checks a few thousand positions in a `const`:
//!
//! ```
//! use connect4::proof::{check_win, scratch_len};
//!
//! const _: () = {
//!     let trap = connect4::position!("dgca");
//!     // No position to remember, and one move: column 4.
//!     const CERTIFICATE: &[u8] = &[0, 0, 0, 4];
//!     assert!(check_win(&trap, CERTIFICATE, &mut [0; scratch_len(CERTIFICATE)]).is_ok());
//! };
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Check a win, such as the [`SOLUTION`] of the game | [`check_win`], or [`assert_solution!`](crate::assert_solution) in a build |
//! | Check a claim, and get its key moves and line | [`check`] |
//! | Check a file or a directory of puzzles in a build | [`puzzles!`](crate::puzzles), with `proofs` |
//! | Check a puzzle with all its conditions | `check_draft`, with the `std` feature |
//! | Make certificates | `Prover`, with `std` |
//! | Store them | `ProofFile`, with `std`. `Checker::with_proofs` checks puzzles by one |

/// **Feature `std`.**
#[cfg(feature = "std")]
pub use connect4_core::proof::{ProofFile, ProofFileError, ProveError, Prover, check_draft};
/// **Feature `proofs`**, which is on by default.
#[cfg(feature = "proofs")]
pub use connect4_core::proof::{Rejection, SOLUTION, check, check_win, scratch_len};

/// Checks, while the crate builds, the certificate that the first player wins on the 7×6 board.
///
/// The [`SOLUTION`] is too long for a `const`, so this macro runs the same checker on it. It uses
/// neither the solver nor the opening book, stands where an item or a statement can, and leaves no
/// code.
///
/// ```
/// connect4::assert_solution!();
/// ```
#[macro_export]
macro_rules! assert_solution {
    () => {
        $crate::__private::assert_solution! { $crate }
    };
}
