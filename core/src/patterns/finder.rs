//! Searches for the proof of a position's result, and then optimises it.

use super::optimiser::{self, Settings};
use super::provability::NODE_COST;
use super::search::{ProofLimits, search_within};
use super::validate::validate_proof;
use super::{Found, Proof, SearchError, StrategyFile};
use crate::rules::{Colour, Position};
use crate::solver::searcher::{Searcher, thread_count};
use crate::solver::{Outcome, Progress};

/// The most moves of a proof before it is optimised. This bounds the memory that it takes.
const MAX_DRAFT_MOVE_COUNT: usize = 2_000_000;

/// Finds the result of a position and a small proof by patterns of it, for `read` in `strategy!`.
///
/// The proof depends on the position, the effort and the use of the opening book. It does not
/// depend on the machine, the thread count, the budget or the memory limit.
///
/// ```
/// # use connect4_core::patterns::StrategyFinder;
/// # use connect4_core::rules::{Colour, Position};
/// # use connect4_core::solver::Outcome;
/// let start = Position::new("4x4".parse()?, Colour::Yellow);
/// let file = StrategyFinder::new().with_effort(2).find_strategy(&start, |_stage| {})?;
/// assert_eq!(file.outcome(), Some(Outcome::Draw));
/// assert!(file.to_string().starts_with("size 4x4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct StrategyFinder {
    effort: usize,
    thread_count: usize,
    node_budget: u64,
    memory_limit: usize,
    use_book: bool,
}

/// What a [`StrategyFinder`] has started to do.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum FinderStage {
    /// It searches for the result and a first proof. The handle counts the solver's nodes.
    Searching(Progress),
    /// It runs a pass of the optimiser.
    Optimising {
        /// The number of this pass, from 1.
        pass_number: usize,
        /// The number of passes over all proofs. A draw has two proofs.
        pass_count: usize,
        /// The number of moves that all proofs have before this pass.
        move_count: usize,
    },
}

impl StrategyFinder {
    /// The number of passes of the optimiser, unless [`with_effort`](Self::with_effort) sets it.
    pub const DEFAULT_EFFORT: usize = 12;
    /// The node budget, unless [`with_budget`](Self::with_budget) sets it. It lasts some minutes.
    pub const DEFAULT_BUDGET: u64 = 4_000_000_000;

    /// A finder with the default effort and budget, one thread, and the opening book.
    pub fn new() -> Self {
        Self {
            effort: Self::DEFAULT_EFFORT,
            thread_count: 1,
            node_budget: Self::DEFAULT_BUDGET,
            memory_limit: usize::MAX,
            use_book: true,
        }
    }

    /// Sets the number of passes of the optimiser over each proof. With 0 it does not run.
    #[must_use]
    pub fn with_effort(self, pass_count: usize) -> Self {
        Self { effort: pass_count, ..self }
    }

    /// Sets the number of threads for the optimiser, where 0 means one for each core.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { thread_count: thread_count(threads), ..self }
    }

    /// Sets the most nodes for finding the result and the first proof.
    #[must_use]
    pub fn with_budget(self, node_budget: u64) -> Self {
        Self { node_budget, ..self }
    }

    /// Sets the most bytes for the transposition tables, which never need more than 130 MB. Each
    /// thread adds 2 MB.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Sets whether the solver consults the opening book.
    #[must_use]
    pub fn with_book(self, use_book: bool) -> Self {
        Self { use_book, ..self }
    }

    /// Proves the result of `position`, and calls `on_stage` as each stage starts.
    ///
    /// # Errors
    ///
    /// If the game is over, the budget or the memory runs out, or the first proof is too large.
    pub fn find_strategy(
        &self,
        position: &Position,
        mut on_stage: impl FnMut(FinderStage),
    ) -> Result<StrategyFile, SearchError> {
        let mut file = StrategyFile::new(*position, self.search_draft(position, &mut on_stage)?);
        self.optimise_file(&mut file, position, on_stage)?;
        Ok(file)
    }

    /// Optimises the proofs of `file`, which must prove the result of `position`, with no search
    /// for a first proof. The file that it returns states `position` as its start.
    ///
    /// # Errors
    ///
    /// If the game is over, `file` does not prove its result, or the memory runs out.
    pub fn improve_strategy(
        &self,
        position: &Position,
        file: StrategyFile,
        on_stage: impl FnMut(FinderStage),
    ) -> Result<StrategyFile, SearchError> {
        let mut file = StrategyFile { start: Some(*position), ..file };
        for (proof, holder) in list_claims(&mut file, position)? {
            validate_proof(proof, position, holder)?;
        }
        self.optimise_file(&mut file, position, on_stage)?;
        Ok(file)
    }

    fn optimise_file(
        &self,
        file: &mut StrategyFile,
        position: &Position,
        mut on_stage: impl FnMut(FinderStage),
    ) -> Result<(), SearchError> {
        let proofs = list_claims(file, position)?;
        let Self { effort, thread_count, memory_limit, .. } = *self;
        let settings = Settings { pass_count: effort, thread_count, memory_limit };
        let (mut pass_number, pass_count) = (0, effort.saturating_mul(proofs.len()));
        let mut other_move_count: usize = proofs.iter().map(|(proof, _)| proof.moves()).sum();
        for (proof, holder) in proofs {
            other_move_count -= proof.moves();
            optimiser::optimise(proof, position, holder, settings, |move_count| {
                pass_number += 1;
                let move_count = move_count + other_move_count;
                on_stage(FinderStage::Optimising { pass_number, pass_count, move_count });
            })?;
            other_move_count += proof.moves();
        }
        Ok(())
    }

    /// The search stays on one thread, because node counts guide its choices.
    fn search_draft(
        &self,
        position: &Position,
        on_stage: &mut impl FnMut(FinderStage),
    ) -> Result<Found, SearchError> {
        let mut searcher = Searcher::new();
        searcher.set_memory(self.memory_limit);
        searcher.restart(self.node_budget);
        (searcher.use_book, searcher.limits.is_reproducible) = (self.use_book, true);
        on_stage(FinderStage::Searching(searcher.limits.progress.clone()));
        let limits = ProofLimits { max_move_count: MAX_DRAFT_MOVE_COUNT, reserved_nodes: 0 };
        let found = search_within(position, &mut searcher, limits)?;
        // A search that used up its budget may have finished with other choices than usual.
        if searcher.limits.nodes < NODE_COST { Err(SearchError::OutOfBudget) } else { Ok(found) }
    }
}

/// Each proof of `file`, and its holder.
fn list_claims<'a>(
    file: &'a mut StrategyFile,
    position: &Position,
) -> Result<Vec<(&'a mut Proof, Colour)>, SearchError> {
    let mover = position.turn().ok_or(SearchError::Finished)?;
    let holders = match file.outcome().ok_or(SearchError::InvalidRoot)? {
        Outcome::Win | Outcome::Draw => [mover, mover.other()],
        Outcome::Loss => [mover.other(), mover],
    };
    Ok(file.proofs.iter_mut().zip(holders).collect())
}

impl Default for StrategyFinder {
    fn default() -> Self {
        Self::new()
    }
}
