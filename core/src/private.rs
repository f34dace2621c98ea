//! What the macros of `connect4` expand to, and what they call to write it. Nothing is promised.

#[cfg(feature = "constants")]
pub use crate::puzzle::{Claim::*, Meta, Puzzle};
use crate::rules::Position;
pub use crate::rules::{Colour, Status};

/// A position from its width, height, yellow discs, red discs and status. It repeats no check,
/// because const evaluation is slow.
pub const fn position_from_parts(parts: (usize, usize, u128, u128, Status)) -> Position {
    Position::from_parts(parts)
}

/// The inverse of [`position_from_parts`].
pub const fn position_parts(position: &Position) -> (usize, usize, u128, u128, Status) {
    position.parts()
}

/// A puzzle from the parts that `puzzle_parts` gives. It takes no slice, because coercing an array
/// to one triples what a puzzle costs the compiler.
#[cfg(feature = "constants")]
pub const fn puzzle(
    name: &'static str,
    yellow: u128,
    red: u128,
    bytes: &'static str,
    claim: crate::puzzle::Claim,
) -> Puzzle {
    Puzzle { name, yellow, red, bytes: bytes.as_bytes(), claim, meta: &[] }
}

/// The same puzzle, with the author's own keys and values.
#[cfg(feature = "constants")]
pub const fn with_meta(puzzle: Puzzle, meta: &'static [(&'static str, Meta)]) -> Puzzle {
    Puzzle { meta, ..puzzle }
}

/// The `N` puzzles of all `chunks`, of which the first is not empty.
#[cfg(feature = "proofs")]
pub const fn concat_puzzles<const N: usize>(mut chunks: &[&[Puzzle]]) -> [Puzzle; N] {
    let mut puzzles = [chunks[0][0]; N];
    let mut unfilled = puzzles.as_mut_slice();
    while let [chunk, rest @ ..] = chunks {
        let (destination, tail) = unfilled.split_at_mut(chunk.len());
        destination.copy_from_slice(chunk);
        (chunks, unfilled) = (rest, tail);
    }
    puzzles
}

/// A float by its bits, since not every float has a literal.
#[cfg(feature = "constants")]
pub const fn float(bits: u64) -> Meta {
    Meta::Float(f64::from_bits(bits))
}

/// What the macros need to read a position.
#[cfg(feature = "macros")]
pub mod reading {
    #[cfg(feature = "std")]
    pub use crate::fields::{Fault, FieldFault, Fields};
    pub use crate::value::{Field, Value};

    /// The line of `text` on which `span` starts, with carets under the span.
    pub fn format_excerpt(text: &str, span: core::ops::Range<usize>) -> String {
        crate::text::Excerpt(text, span).to_string()
    }
}

/// What the macros need to prove a puzzle.
#[cfg(feature = "std")]
pub mod expansion {

    use crate::puzzle::report::Syntax;
    use crate::puzzle::{Draft, Proof, Puzzle, Report, Verdict};
    use crate::rules::Position;

    /// The `yellow`, `red` and `bytes` that [`puzzle`](super::puzzle) takes.
    pub fn puzzle_parts(position: &Position, proof: &Proof) -> (u128, u128, Vec<u8>) {
        Puzzle::encode(position, proof.keys, proof.line)
    }

    /// The report on a puzzle that is written in Rust.
    pub fn report<'a>(
        name: Option<&'a str>,
        draft: Option<&'a Draft>,
        verdict: &'a Verdict,
    ) -> Report<'a> {
        Report { name, path_and_location: None, syntax: Syntax::Rust, draft, verdict }
    }
}
