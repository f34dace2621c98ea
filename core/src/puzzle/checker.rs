use core::fmt::Debug;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Arc;

use super::judge::Judge;
use super::{Claim, ClaimError, Draft, Fault, Obstacle, Refutation, ValueId, Verdict, parallel};
use crate::rules::{Colour, MoveError, ReachError, Record};
use crate::solver::searcher::{Searcher, thread_count};
use crate::solver::{Limits, SolveError};

/// Proves or refutes puzzles. The macros and `connect4 verify` use this same checker.
///
/// A verdict depends on the puzzle alone: each is searched on one thread, from an empty table.
///
/// ```
/// # use connect4_core::{puzzle::{Checker, Claim, Draft, Verdict}, rules::Position};
/// let draft = Draft::new(Position::from_moves("dgca")?, Claim::WinsIn(3));
/// let Verdict::Refuted(refutation) = Checker::new().check(&draft) else { panic!() };
/// assert!(refutation.to_string().contains("yellow has a faster win"));
/// assert_eq!(refutation.correction().map(|truth| truth.claim), Some(Claim::WinsIn(2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Checker {
    /// One for each thread.
    searchers: Vec<Searcher>,
    threads: usize,
    use_book: bool,
    memory: usize,
    pub(crate) certificates: Option<Arc<dyn CertificateStore>>,
    checked: Arc<AtomicUsize>,
}

/// Certificates that a [`Checker`] uses in place of a search. The layer above implements this.
pub(crate) trait CertificateStore: Debug + Send + Sync + core::panic::RefUnwindSafe {
    fn check_draft(&self, searcher: &mut Searcher, draft: &Draft) -> Verdict;
}

impl Checker {
    /// A checker on one thread, with the opening book.
    pub fn new() -> Self {
        Self {
            searchers: Vec::new(),
            threads: 1,
            use_book: true,
            memory: usize::MAX,
            certificates: None,
            checked: Arc::default(),
        }
    }

    /// How many puzzles [`check_all`](Self::check_all) checks at once, up to 256. 0 means one for
    /// each core.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: thread_count(threads), ..self }
    }

    /// Whether to use the opening book. Without it, an early position needs a larger budget.
    #[must_use]
    pub fn with_book(self, use_book: bool) -> Self {
        Self { use_book, ..self }
    }

    /// Keeps the searches' tables within so many `bytes` in all, by checking fewer puzzles at once.
    ///
    /// A smaller table would change how far a budget reaches, and so the verdict. A puzzle that
    /// needs more than this for itself meets [`Obstacle::Memory`] instead. None needs over 130 MB.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, searchers: Vec::new(), ..self }
    }

    /// The number of puzzles that this checker has checked, for another thread to watch.
    pub fn progress(&self) -> Arc<AtomicUsize> {
        Arc::clone(&self.checked)
    }

    /// Checks one puzzle.
    pub fn check(&mut self, draft: &Draft) -> Verdict {
        self.check_all([draft]).remove(0)
    }

    /// Checks many puzzles, and returns the verdicts in the same order.
    pub fn check_all<'a>(&mut self, drafts: impl IntoIterator<Item = &'a Draft>) -> Vec<Verdict> {
        let (drafts, check_draft) = (Vec::from_iter(drafts), self.get_method());
        self.map_indices(drafts.len(), &|searcher, index| check_draft(searcher, drafts[index]))
    }

    /// The function that gives a verdict: by certificate if there are any, and else by search.
    pub(super) fn get_method(&self) -> impl Fn(&mut Searcher, &Draft) -> Verdict + Sync + use<> {
        let certificates = self.certificates.clone();
        move |searcher, draft| match &certificates {
            Some(certificates) => certificates.check_draft(searcher, draft),
            None => search(searcher, draft),
        }
    }

    /// Calls `check_index` for each index below `count`, on threads that each have a searcher.
    pub(super) fn map_indices(
        &mut self,
        count: usize,
        check_index: &(dyn Fn(&mut Searcher, usize) -> Verdict + Sync),
    ) -> Vec<Verdict> {
        let checked_count = self.progress();
        let mut verdicts = parallel::map(self.searchers(), count, |searcher, index| {
            let verdict = check_index(searcher, index);
            checked_count.fetch_add(1, Relaxed);
            verdict
        });
        // A puzzle that the other threads left short of memory may fit once it has all of it.
        for (index, verdict) in verdicts.iter_mut().enumerate() {
            if matches!(verdict, Verdict::Undecided { obstacle: Obstacle::Memory, .. })
                && self.threads > 1
            {
                self.searchers.truncate(1);
                *verdict = check_index(&mut self.searchers()[0], index);
            }
        }
        verdicts
    }

    /// A searcher for each thread that the memory allows.
    pub(crate) fn searchers(&mut self) -> &mut [Searcher] {
        let count = (self.memory / Limits::DEFAULT_MEMORY).clamp(1, self.threads);
        self.searchers.resize_with(count, Searcher::new);
        for searcher in &mut self.searchers {
            searcher.use_book = self.use_book;
            searcher.limits.memory = self.memory.min(Limits::DEFAULT_MEMORY);
            searcher.limits.is_reproducible = true;
        }
        &mut self.searchers
    }
}

impl Default for Checker {
    fn default() -> Self {
        Self::new()
    }
}

/// The verdict that a search gives.
pub(crate) fn search(searcher: &mut Searcher, draft: &Draft) -> Verdict {
    search_within(searcher, draft, u64::MAX)
}

/// The same, with at most `max_nodes` of the puzzle's budget.
pub(crate) fn search_within(searcher: &mut Searcher, draft: &Draft, max_nodes: u64) -> Verdict {
    with_variants(draft, &mut |draft| search_variant(searcher, draft, draft.budget.min(max_nodes)))
}

/// The verdict of `check` on `draft`, unless that is proved and one of its variants is not. A
/// variant is the puzzle with one condition from its `meta`.
pub(crate) fn with_variants(draft: &Draft, check: &mut dyn FnMut(&Draft) -> Verdict) -> Verdict {
    let verdict = check(draft);
    let Verdict::Proved(proof) = verdict else { return verdict };
    for variant in draft.variants() {
        // The line that was just proved needs no certificate of its own.
        let is_proved_line = |line: &Vec<usize>| {
            variant.line != draft.line
                && proof.line.is_some_and(|best| best.iter().eq(line.iter().copied()))
        };
        if variant.line.as_ref().is_some_and(is_proved_line) {
            continue;
        }
        match check(&variant) {
            Verdict::Proved(_) => {}
            Verdict::Refuted(refutation) => {
                let false_value = ValueId::find_in_meta(draft, |_, stated| *stated == variant)
                    .unwrap_or(refutation.false_value);
                return Verdict::Refuted(Refutation { false_value, ..refutation });
            }
            failure => return failure,
        }
    }
    verdict
}

/// The verdict on `draft` without the conditions in its `meta`.
pub(crate) fn search_variant(searcher: &mut Searcher, draft: &Draft, budget: u64) -> Verdict {
    let mover = match admit(draft) {
        Ok(mover) => mover,
        Err(fault) => return Verdict::Invalid(fault),
    };
    if let Err(verdict) = find_game(draft) {
        return *verdict;
    }

    searcher.restart(budget);
    let mut judge = Judge { searcher, draft };
    match judge.decide() {
        Ok(Ok(proof)) => Verdict::Proved(proof),
        Ok(Err(mut flaw)) => {
            let correction = judge.explain(&mut flaw);
            let (claim, false_value) = (draft.claim, flaw.find_false_value(draft));
            let flaw = Box::new(flaw);
            Verdict::Refuted(Refutation { mover, claim, flaw, false_value, correction })
        }
        Err(SolveError::OutOfMemory) => Verdict::undecided(budget, Obstacle::Memory),
        Err(_) => Verdict::undecided(budget, Obstacle::Budget),
    }
}

/// A game that leads to the position, unless it is composed. Without one, the verdict.
pub(crate) fn find_game(draft: &Draft) -> Result<Option<Record>, Box<Verdict>> {
    let verdict = |error| match error {
        ReachError::OutOfBudget { .. } => Verdict::undecided(draft.budget, Obstacle::NoGameFound),
        _ => {
            let advice = "if that is meant, set `composed` to true";
            Verdict::Invalid(Fault::new(format!("{error}\n{advice}")))
        }
    };
    Ok((!draft.composed).then(|| draft.find_game()).transpose().map_err(verdict)?)
}

/// The side to move, if the puzzle makes sense.
pub(crate) fn admit(draft: &Draft) -> Result<Colour, Fault> {
    use Claim::{LosesIn, Survives, WinsIn, WinsWithin};

    let Draft { position, claim, .. } = draft;
    if let WinsIn(0) | WinsWithin(0) | LosesIn(0) | Survives(0) = claim {
        return Err(Fault::new(ClaimError::BadNumber));
    }
    if draft.no_duals && !matches!(claim, WinsIn(_)) {
        return Err(Fault::new(format!(
            "only `wins in N` can have no duals, and this is `{claim}`"
        )));
    }
    let width = position.size().width();
    let mut columns = draft.keys.into_iter().flatten().chain(draft.line.iter().flatten().copied());
    if let Some(column) = columns.find(|&column| column >= width) {
        return Err(Fault::new(MoveError::NoSuchColumn { column, width }));
    }
    position.turn().ok_or_else(|| Fault::new("the game is already over"))
}
