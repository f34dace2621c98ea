//! The verdict on a puzzle, from a certificate.

use connect4_proof::{Origin, Puzzle};

use super::{bare_puzzle, check_puzzle, scratch_len};
use crate::puzzle::checker::{admit, find_game, search_within, with_variants};
use crate::puzzle::{Draft, Obstacle, Proof, Verdict};
use crate::solver::searcher::Searcher;

/// The maximum number of nodes to spend on explaining why a puzzle has no certificate.
const EXPLANATION_NODE_BUDGET: u64 = 1_000_000;

/// Checks a puzzle by its certificate, and never searches for a score.
///
/// A proved or invalid puzzle has the verdict that a search would give. Any other has
/// [`Obstacle::NoCertificate`], since a bad certificate refutes nothing.
///
/// A claim or a line under `meta` can need a further certificate, which a
/// [`ProofFile`](super::ProofFile) holds.
///
/// ```
/// # use connect4_core::{proof::{Prover, check_draft}, puzzle::*, rules::Position};
/// let mut draft = Draft::new(Position::from_moves("dgca")?, Claim::WinsIn(2));
/// let certificate = Prover::new().prove(&draft, &mut Checker::new()).unwrap();
/// assert!(check_draft(&draft, &certificate).is_proved());
///
/// draft.claim = Claim::WinsIn(3);
/// assert_eq!(check_draft(&draft, &certificate).to_string(), "undecided");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_draft(draft: &Draft, certificate: &[u8]) -> Verdict {
    with_variants(draft, &mut |draft| check_variant(draft, certificate))
}

/// The verdict on `draft` without the conditions in its `meta`.
pub(super) fn check_variant(draft: &Draft, certificate: &[u8]) -> Verdict {
    if let Some(proof) = check_certificate(draft, certificate) {
        return Verdict::Proved(proof);
    }
    if let Err(error) = admit(draft) {
        return Verdict::Invalid(error);
    }
    // No certificate would help a position that no game leads to.
    match find_game(draft).map_err(|verdict| *verdict) {
        Err(invalid @ Verdict::Invalid(_)) => invalid,
        _ => Verdict::undecided(draft.budget, Obstacle::NoCertificate),
    }
}

/// If `verdict` is that `draft` lacks a certificate, a short search tells whether the puzzle is true
/// or false. That search never makes a puzzle pass.
pub(super) fn explain_verdict(searcher: &mut Searcher, draft: &Draft, verdict: Verdict) -> Verdict {
    let Verdict::Undecided { budget, obstacle, .. } = verdict else { return verdict };
    match search_within(searcher, draft, EXPLANATION_NODE_BUDGET) {
        Verdict::Proved(_) => Verdict::Undecided { budget, obstacle, is_true: true },
        Verdict::Undecided { .. } => verdict,
        failure @ (Verdict::Refuted(_) | Verdict::Invalid(_)) => failure,
    }
}

/// The answers to `draft`, if it is valid and `certificate` proves it.
pub(super) fn check_certificate(draft: &Draft, certificate: &[u8]) -> Option<Proof> {
    // The checker knows no colours. Who started follows from the turn and the number of discs.
    let mover = admit(draft).ok()?;
    let second = if draft.position.board().disc_count() % 2 == 1 { mover } else { mover.other() };
    if !draft.composed && draft.reading().setup.first == Some(second) {
        return None;
    }
    check_puzzle(&puzzle(draft), certificate, &mut vec![0; scratch_len(certificate)]).ok()
}

/// All that `draft` says, as the checker takes it.
pub(super) fn puzzle(draft: &Draft) -> Puzzle<'_> {
    // Every field is named, so that a new condition cannot go unchecked.
    let Draft {
        position,
        claim,
        keys,
        unique,
        only_move,
        no_duals,
        line,
        composed,
        budget: _,
        meta: _,
        origin: _,
    } = draft;
    let origin = match draft.reading().setup.last {
        _ if *composed => Origin::Composed,
        Some(last) => Origin::GameEndingIn(last.column()),
        None => Origin::Game,
    };
    Puzzle {
        origin,
        keys: keys.map(|keys| keys.0),
        unique: *unique,
        only_move: *only_move,
        no_duals: *no_duals,
        line: line.as_deref(),
        ..bare_puzzle(position, *claim)
    }
}
