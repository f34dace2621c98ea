//! Puzzles: a position, a claim about it, and the proof.
//!
//! [`assert_puzzle!`](crate::assert_puzzle) and [`puzzles!`](crate::puzzles) prove puzzles while a
//! crate builds. With the `std` feature, a `Checker` does the same for a `Draft` at run time, and
//! with `toml`, a `PuzzleFile` holds drafts. A `Trainer` plays the other side for a person who
//! is solving one.

/// **Feature `std`.**
#[cfg(feature = "std")]
pub use connect4_core::puzzle::{
    Attempt, Checker, Correction, Draft, Fault, Location, Mistake, Obstacle, Refutation, Report,
    Response, Trainer, Verdict, Warning,
};
pub use connect4_core::puzzle::{Claim, ClaimError, Meta, Proof, Puzzle};
/// **Feature `toml`.**
#[cfg(feature = "toml")]
pub use connect4_core::puzzle::{DirectoryError, Entry, FileError, PuzzleFile, Section};
/// **Feature `std`.**
#[cfg(feature = "std")]
pub use connect4_core::text::printable;

/// Proves one puzzle, or fails `cargo check` with its refutation.
///
/// ```
/// connect4::assert_puzzle! { moves: "dgca", claim: "wins in 2", key: "e" }
///
/// connect4::assert_puzzle! {
///     name: "Only one block",
///     board: [
///         "⚪⚪⚪⚪⚪⚪⚪",
///         "⚪⚪⚪⚪⚪⚪⚪",
///         "⚪⚪⚪⚪⚪⚪⚪",
///         "⚪⚪⚪🟡⚪⚪⚪",
///         "⚪⚪⚪🟡⚪⚪⚪",
///         "⚪⚪🔴🟡🔴⚪⚪",
///     ],
///     turn: "red",
///     claim: "survives 1",
///     unique: true,
/// }
/// ```
///
/// ```compile_fail
/// connect4::assert_puzzle! { moves: "dgca", claim: "wins in 1" }
/// ```
///
/// It stands where an item or a statement can, and leaves no code. Its fields are the TOML keys of
/// a puzzle file, with `_` for `-`:
///
/// | Field | Meaning |
/// |---|---|
/// | `moves: "dgca"` or `board: […]` | The position, in any notation, with `turn` and `size` |
/// | `claim: "wins in 2"` | A [`Claim`] about the side to move |
/// | `key: "bd"` | The key moves (the first moves that achieve the claim) are exactly these columns |
/// | `unique: true` | There is exactly one key move |
/// | `only_move: true` | There is one key move, and every other move gives a worse result (win, draw or loss) |
/// | `no_duals: true` | Against every longest defence, the winner has one fastest move at each turn but its last |
/// | `line: "ebf"` | Each move is a best move, and the last ends the game |
/// | `composed: true` | The board need not be reachable |
/// | `budget: 100_000_000` | The maximum number of search nodes |
/// | `name: "…"`, `meta: { level: 3 }` | The author's name and notes for the puzzle |
#[macro_export]
macro_rules! assert_puzzle {
    ($($input:tt)*) => { $crate::__private::assert_puzzle! { $crate $($input)* } };
}

/// Proves every puzzle in a file or a directory, and gives them to the program as a
/// `&'static [Puzzle]`.
///
/// Unless every puzzle is proved, `cargo check` fails with an error for each bad one, which names
/// the file, the line and the column.
///
/// ```toml
/// [[puzzle]]
/// name = "Open three"
/// moves = "dgca"
/// claim = "wins in 2"
/// ```
///
/// ```
/// static PUZZLES: &[connect4::Puzzle] = connect4::puzzles!("examples/puzzles.toml");
///
/// assert_eq!(PUZZLES[0].name(), "Open three");
/// assert_eq!(PUZZLES[0].keys().to_string(), "e");
/// ```
///
/// [`assert_puzzle!`] lists the TOML keys. The path is a string literal, relative to the directory
/// of the crate's `Cargo.toml`. For a file that a build script wrote, start it with `$OUT_DIR/`.
///
/// **Cargo detects a change by the file's modification time.** If you replace a file with an older
/// one, as `mv` or a restored backup can, `touch` it. Otherwise Cargo keeps the previous build.
///
/// # Directories
///
/// `puzzles!("puzzles")` reads every `.toml` file below that directory, in order of path. No two of
/// their puzzles may have the same name. A macro cannot make Cargo notice a new file, so the macro
/// fails until the crate's `build.rs` has this line in its `fn main`:
///
/// ```
/// println!("cargo::rerun-if-changed=puzzles");
/// ```
///
/// # Certificates
///
/// With `proofs`, a puzzle passes only by the [certificate](crate::proof) that `connect4 prove`
/// wrote for it. That is much faster for deep puzzles, and does not trust the solver.
///
/// ```
/// static PUZZLES: &[connect4::Puzzle] =
///     connect4::puzzles!("examples/puzzles.toml", proofs = "examples/puzzles.proofs");
/// # assert_eq!(PUZZLES, connect4::puzzles!("examples/puzzles.toml"));
/// ```
///
/// `puzzles!("puzzles", proofs = "puzzles")` reads `NAME.proofs` beside each `NAME.toml`.
///
/// A puzzle whose certificate is missing, stale or damaged fails the build. A short search then
/// provides the error: the refutation, or that `connect4 prove` must run.
#[macro_export]
macro_rules! puzzles {
    ($($input:tt)*) => { $crate::__private::puzzles! { $crate $($input)* } };
}
