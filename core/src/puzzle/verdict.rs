use core::fmt;

use super::{Fault, Proof, Refutation};

/// What the checker makes of a puzzle. It prints as one word, such as `proved`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The claim and every condition hold. Only this passes.
    Proved(Proof),
    /// The claim or a condition is false.
    Refuted(Refutation),
    /// The entry or its position is malformed, unreachable or already over.
    Invalid(Fault),
    /// It is neither proved nor refuted.
    #[non_exhaustive]
    Undecided {
        /// The nodes that were allowed.
        budget: u64,
        /// The cause.
        obstacle: Obstacle,
        /// Whether a search found the puzzle true, so that it only lacks a certificate.
        is_true: bool,
    },
}

/// Why a puzzle is [undecided](Verdict::Undecided).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The budget ran out in the search for a proof.
    Budget,
    /// The budget ran out in the search for a game that leads to the position.
    NoGameFound,
    /// The search could not have the memory that it needs. This says nothing about the puzzle:
    /// check it again with more.
    Memory,
    /// Only a certificate may prove it, and its own is missing, stale or damaged.
    NoCertificate,
    /// It is true, but its certificate would have more positions than the format allows.
    CertificateTooLarge,
}

impl Verdict {
    pub(crate) fn undecided(budget: u64, obstacle: Obstacle) -> Self {
        Self::Undecided { budget, obstacle, is_true: false }
    }

    /// Whether the puzzle passes.
    pub fn is_proved(&self) -> bool {
        matches!(self, Self::Proved(_))
    }

    /// Why the puzzle does not pass, in plain words and with the evidence. `None` if it does.
    pub fn reason(&self) -> Option<String> {
        match self {
            Self::Proved(_) => None,
            Self::Refuted(refutation) => Some(refutation.to_string()),
            Self::Invalid(fault) => Some(fault.to_string()),
            Self::Undecided { budget, obstacle: Obstacle::Budget, .. } => {
                let more = budget.saturating_mul(10).clamp(1000, i64::MAX as u64);
                Some(format!(
                    "the budget of {budget} nodes ran out: raise this puzzle's `budget`, to {more} for instance"
                ))
            }
            Self::Undecided { obstacle: Obstacle::NoGameFound, .. } => Some(
                "the budget ran out in the search for a game that leads here: give its `moves`, set \
                 `composed` to true, or raise this puzzle's `budget` well above 100_000_000"
                    .into(),
            ),
            Self::Undecided { obstacle: Obstacle::Memory, .. } => {
                Some("there is too little memory to check it: a search can need 130 MB".into())
            }
            Self::Undecided { obstacle: Obstacle::NoCertificate, is_true: true, .. } => Some(
                "a search finds it true, but its certificate is missing, stale or damaged: run \
                 `connect4 prove` on its file"
                    .into(),
            ),
            Self::Undecided { obstacle: Obstacle::NoCertificate, .. } => Some(
                "its certificate is missing, stale or damaged: run `connect4 prove` on its file".into(),
            ),
            Self::Undecided { obstacle: Obstacle::CertificateTooLarge, .. } => Some(
                "its certificate would pass the limit of about 2 MB: keep it in a file that is \
                 checked without proofs"
                    .into(),
            ),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Proved(_) => "proved",
            Self::Refuted(_) => "refuted",
            Self::Invalid(_) => "invalid",
            Self::Undecided { .. } => "undecided",
        })
    }
}
