//! Which value of a puzzle an error is about.

use super::{Claim, Draft, Verdict};
use crate::notation::Key;

/// One of the values that an author writes in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueId {
    /// `name`.
    Name,
    /// `moves` or `board`.
    Position,
    /// `claim`.
    Claim,
    /// `key`.
    Key,
    /// `unique`.
    Unique,
    /// `only-move`.
    OnlyMove,
    /// `no-duals`.
    NoDuals,
    /// `line`.
    Line,
    /// The item of `meta` at this index.
    Meta(u32),
}

impl ValueId {
    /// The value that `key` names, in the spelling of TOML or of Rust.
    pub fn from_key(key: &str) -> Option<Self> {
        Some(match key {
            "name" => Self::Name,
            "moves" | "board" => Self::Position,
            "claim" => Self::Claim,
            "key" => Self::Key,
            "unique" => Self::Unique,
            "only-move" | "only_move" => Self::OnlyMove,
            "no-duals" | "no_duals" => Self::NoDuals,
            "line" => Self::Line,
            _ => return None,
        })
    }

    /// The value that `verdict` shows to be false or invalid, if there is one.
    ///
    /// `is_stated` tells whether the author wrote a value outside `meta`, other than as `false`.
    pub fn find_cause(
        draft: &Draft,
        verdict: &Verdict,
        is_stated: impl Fn(Self) -> bool,
    ) -> Option<Self> {
        let cause = match verdict {
            Verdict::Refuted(refutation) => refutation.false_value,
            Verdict::Invalid(_) if draft.no_duals && !matches!(draft.claim, Claim::WinsIn(_)) => {
                Self::NoDuals
            }
            Verdict::Invalid(_) => Self::Position,
            Verdict::Proved(_) | Verdict::Undecided { .. } => return None,
        };
        if is_stated(cause) {
            return Some(cause);
        }
        // The parser has copied this condition from `meta` into the draft.
        let is_cause = |key: Key, _: &Draft| Self::from_key(key.name()) == Some(cause);
        Some(Self::find_in_meta(draft, is_cause).unwrap_or(cause))
    }

    /// The first item of `meta` that states a condition for which `predicate` holds. `predicate`
    /// gets what [`Draft::parse_meta_entry`] returns.
    pub(super) fn find_in_meta(
        draft: &Draft,
        predicate: impl Fn(Key, &Draft) -> bool,
    ) -> Option<Self> {
        let index = draft.meta.iter().position(|(name, value)| {
            draft.parse_meta_entry(name, value).is_some_and(|(key, stated)| predicate(key, &stated))
        })?;
        Some(Self::Meta(index as u32))
    }
}
