//! Writes a proof greedily: it cites what it can, and closes what it can.

use super::index::Index;
use super::provability::{ProvabilitySearch, SHALLOW_DEPTH};
use super::rules::{Rules, column_of, each};
use super::{Answer, Citation, Goal, Lemma, Pattern, Proof, Root};
use crate::rules::{Position, Size};
use crate::solver::{Outcome, Score, SolveError, searcher::Searcher};

/// The most [moves](Proof::moves) that [`search`] gives, in one proof or both.
const MAX_MOVE_COUNT: usize = 30_000;
/// The most lemmas that may cite each other in a row, within the compiler's recursion limit.
pub(super) const MAX_CHAIN_LENGTH: usize = 32;
/// The most nodes that [`search`] spends on the result. The proof has the rest, and half as many
/// again.
const MACRO_NODE_BUDGET: u64 = 30_000_000;
/// The nodes for trying to close one column.
const CLOSING_NODE_BUDGET: u64 = 25_000;

/// The result for the side to move, and its proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// The side to move wins.
    Win(Proof),
    /// Neither side loses.
    Draw {
        /// The side to move holds.
        mover: Proof,
        /// Its opponent holds.
        opponent: Proof,
    },
    /// Its opponent wins.
    Loss(Proof),
}

error_table! {
    /// Why a search found no proof.
    SearchError {
        Finished => "the game is over";
        TooLarge { max_move_count: usize }
            => "the proof would have more than {max_move_count} moves";
        ChainTooLong => "the proof would have a chain of more than {MAX_CHAIN_LENGTH} lemmas";
        OutOfBudget => "the search ran out of its budget";
        OutOfMemory => "there is not enough memory for the search";
        /// The proof to improve is for another position, or its first step is wrong.
        InvalidRoot => "the file does not prove the result of this position";
        /// In a draw, it may be a lemma of either proof.
        InvalidLemma { number: usize } => "lemma {number} of the file breaks the rules";
    }
}

impl From<SolveError> for SearchError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Finished => Self::Finished,
            SolveError::OutOfBudget | SolveError::Stopped => Self::OutOfBudget,
            SolveError::OutOfMemory => Self::OutOfMemory,
        }
    }
}

/// Finds the result of `position`, and a small proof of it: the same one on every machine. Its
/// limits suit a macro, which runs unoptimised.
///
/// # Errors
///
/// If the game is over, or the search or the proof would pass its limit.
pub fn search(position: &Position) -> Result<Found, SearchError> {
    // The start of a large board is never tractable, and finding that out takes long.
    if position.board().disc_count() < 2 && position.size().cells() >= Size::STANDARD.cells() {
        return Err(SearchError::TooLarge { max_move_count: MAX_MOVE_COUNT });
    }
    let mut searcher = Searcher::new();
    searcher.restart(MACRO_NODE_BUDGET);
    let limits =
        ProofLimits { max_move_count: MAX_MOVE_COUNT, reserved_nodes: MACRO_NODE_BUDGET / 2 };
    search_within(position, &mut searcher, limits)
}

/// What bounds the writing of a proof, besides the searcher's node budget.
#[derive(Clone, Copy)]
pub(super) struct ProofLimits {
    /// The most moves, in one proof or both.
    pub max_move_count: usize,
    /// Nodes that are added to the budget once the result is known. They only find moves, and
    /// close no columns.
    pub reserved_nodes: u64,
}

/// [`search`], within `limits` and those of `searcher`.
pub(super) fn search_within(
    position: &Position,
    searcher: &mut Searcher,
    limits: ProofLimits,
) -> Result<Found, SearchError> {
    let (mover, size) = (position.turn().ok_or(SearchError::Finished)?, position.size());
    let score = Score::new(position, searcher.score(position)?);
    // Without a bound on its depth, the proof of a win would make needless moves, and grow.
    let depth = score.moves_to_win().unwrap_or(size.cells());
    searcher.limits.nodes += limits.reserved_nodes;

    let mut move_count = 0;
    let mut prove = |holder, goal| {
        let (rules, start) = (Rules::new(position, holder, goal), Pattern::of(position, holder));
        let (search, index) = (ProvabilitySearch::new(rules, size, searcher), Index::default());
        let mut writer = Writer { rules, search, index, lemmas: Vec::new(), move_count, limits };
        let root = match holder == mover {
            _ if rules.is_blocked(&start) => Root::Citation(Citation::Blocked),
            true => Root::Answer(writer.write_answer(&start, depth)?),
            false => Root::Citation(writer.write_lemma(start, depth)?),
        };
        move_count = writer.move_count;
        let lemmas = writer.lemmas.into_iter().map(|(lemma, _)| lemma).collect();
        Ok::<_, SearchError>(Proof { size, goal, root, lemmas })
    };
    Ok(match score.outcome() {
        Outcome::Win => Found::Win(prove(mover, Goal::Win)?),
        Outcome::Loss => Found::Loss(prove(mover.other(), Goal::Win)?),
        Outcome::Draw => Found::Draw {
            mover: prove(mover, Goal::Hold)?,
            opponent: prove(mover.other(), Goal::Hold)?,
        },
    })
}

/// Writes a proof, depth first. It is only given patterns that have a proof within their depth.
struct Writer<'a> {
    rules: Rules,
    search: ProvabilitySearch<'a>,
    index: Index,
    /// Each lemma, and the length of the longest chain that it starts.
    lemmas: Vec<(Lemma, usize)>,
    move_count: usize,
    limits: ProofLimits,
}

impl Writer<'_> {
    fn write_answer(&mut self, pattern: &Pattern, depth: usize) -> Result<Answer, SearchError> {
        match pattern.wins() {
            0 if self.rules.is_blocked(pattern) => return Ok(Answer::Blocked),
            0 => {}
            wins => return Ok(Answer::Win(column_of(wins))),
        }
        let ranked = self.search.rank_moves(pattern, pattern.held, self.rules.moves(pattern));
        let mut moves: Vec<_> =
            ranked.zip(0..).map(|(cell, rank)| (cell, pattern.after_move(cell), rank)).collect();
        for (cell, next, _) in &moves {
            if let Some(citation) = self.find_citation(next) {
                return Ok(Answer::new(*cell, citation));
            }
        }
        // Short proofs come first, and a move that needs a long search comes last.
        let shallow =
            (0..depth.min(SHALLOW_DEPTH + 1)).map(|depth| (depth, CLOSING_NODE_BUDGET / 100));
        let deep = [(depth - 1, 20 * CLOSING_NODE_BUDGET), (depth - 1, u64::MAX)];
        for (depth, node_budget) in shallow.chain(deep) {
            if node_budget > CLOSING_NODE_BUDGET {
                moves.sort_by_cached_key(|(_, next, rank)| self.estimate_size(next) + rank);
            }
            let best =
                moves.iter().find(|(_, next, _)| self.search.is_provable(next, depth, node_budget));
            if self.search.is_out_of_memory {
                return Err(SearchError::OutOfMemory);
            }
            if let Some(&(cell, next, _)) = best {
                return Ok(Answer::new(cell, self.write_lemma(next, depth)?));
            }
        }
        Err(SearchError::OutOfBudget)
    }

    fn find_citation(&self, pattern: &Pattern) -> Option<Citation> {
        let mut last = None;
        let mut visit = |citation| last = Some(citation);
        Index::find_citations(&[&self.index], &self.rules, pattern, &mut visit);
        last
    }

    /// A heuristic for the size of a proof, which mainly counts the replies that have no easy
    /// answer. A threat that must be blocked at once tends to enlarge it too.
    fn estimate_size(&self, pattern: &Pattern) -> usize {
        let Self { rules, search, .. } = self;
        let is_easy = |next| search.is_trivial(&next, 1) || self.find_citation(&next).is_some();
        let is_hard =
            |after: &_| !each(rules.moves(after)).any(|cell| is_easy(after.after_move(cell)));
        let replies = each(rules.defences(pattern)).map(|reply| pattern.after_reply(reply));
        4 * replies.filter(is_hard).count() + 2 * usize::from(pattern.wins() != 0)
    }

    fn write_lemma(&mut self, mut pattern: Pattern, depth: usize) -> Result<Citation, SearchError> {
        let ProofLimits { max_move_count, reserved_nodes } = self.limits;
        // Columns close from the edges inwards. A force has one reply as it is.
        if let Some(leaf) = self.rules.leaf(&pattern) {
            pattern = leaf;
        } else if pattern.wins() == 0 && self.search.searcher.limits.nodes > reserved_nodes {
            let last = pattern.size.width() - 1;
            for step in 0..=last {
                let column = if step % 2 == 0 { step / 2 } else { last - step / 2 };
                let mut closings = self.rules.closings(&pattern, column).into_iter().flatten();
                let closed = closings
                    .find(|closed| self.search.is_provable(closed, depth, CLOSING_NODE_BUDGET));
                pattern = closed.unwrap_or(pattern);
            }
        }
        let (mut plan, mut chain_length) = (Vec::new(), 1);
        for reply in each(self.rules.replies(&pattern)) {
            self.move_count += 1;
            if self.move_count > max_move_count {
                return Err(SearchError::TooLarge { max_move_count });
            }
            plan.push((reply, self.write_answer(&pattern.after_reply(reply), depth)?));
        }
        let pattern = self.rules.generalised(&pattern, &plan, 0, |cited| {
            chain_length = chain_length.max(1 + self.lemmas[cited].1);
            self.lemmas[cited].0.pattern
        });
        if chain_length > MAX_CHAIN_LENGTH {
            return Err(SearchError::ChainTooLong);
        }
        self.index.insert(pattern, self.lemmas.len());
        self.lemmas.push((Lemma::new(pattern, &plan), chain_length));
        Ok(Citation::Cite(self.lemmas.len() - 1))
    }
}
