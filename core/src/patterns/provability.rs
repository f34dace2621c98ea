//! Decides whether a pattern has a proof of bounded depth, without writing one.

use super::rules::{Rules, column_of, each};
use super::{Goal, Pattern};
use crate::rules::{Colour, Position, Size, Status};
use crate::solver::SolveError;
use crate::solver::bitboard::{STRIDE, has_four, lines_through, threats};
use crate::solver::points::Target;
use crate::solver::searcher::{Searcher, off_centre};

/// To this depth even a real position is searched as a pattern, since that may find a leaf.
pub(super) const SHALLOW_DEPTH: usize = 2;
/// How many of the solver's nodes take as long as one of this search's. Budgets count the solver's.
pub(super) const NODE_COST: u64 = 8;
const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;

/// A search of patterns. Its *depth* is the most answers that a proof may have in a row.
pub(super) struct ProvabilitySearch<'a> {
    pub rules: Rules,
    /// It is much faster on real positions, and it holds the budget.
    pub searcher: &'a mut Searcher,
    /// Whether the solver could not allocate its tables, so that some query went unanswered.
    pub is_out_of_memory: bool,
    /// The hash of a query, with the answer as its lowest bit.
    table: Vec<u64>,
    /// The static score of each cell and of a leftover, for move ordering.
    cell_scores: [i32; 128],
}

impl<'a> ProvabilitySearch<'a> {
    pub fn new(rules: Rules, size: Size, searcher: &'a mut Searcher) -> Self {
        let mut cell_scores = [8; 128];
        for cell in each(rules.cells) {
            let score = lines_through(cell, rules.cells) + cell.ilog2() % STRIDE;
            cell_scores[cell.ilog2() as usize] =
                score as i32 - off_centre(size, column_of(cell)) as i32;
        }
        Self { rules, searcher, is_out_of_memory: false, table: vec![0; 1 << 19], cell_scores }
    }

    /// Whether `node_budget` nodes show that a safe `pattern` has a proof within `depth`.
    pub fn is_provable(&mut self, pattern: &Pattern, depth: usize, node_budget: u64) -> bool {
        let reserved = self.searcher.limits.nodes.saturating_sub(node_budget);
        self.searcher.limits.nodes -= reserved;
        let found = self.is_trivial(pattern, depth) || self.search(pattern, depth) == Some(true);
        self.searcher.limits.nodes += reserved;
        found
    }

    /// Whether there is a proof that needs no search.
    pub fn is_trivial(&self, pattern: &Pattern, depth: usize) -> bool {
        self.rules.is_blocked(pattern)
            || depth > 0 && pattern.empty != 0 && self.rules.defences(pattern) == 0
            || self.rules.leaf(pattern).is_some()
    }

    /// Whether a pattern that is not trivial has a proof, or `None` if the nodes run out.
    fn search(&mut self, pattern: &Pattern, depth: usize) -> Option<bool> {
        let Pattern { size, held, given, stops, empty } = *pattern;
        let must_win = matches!(self.rules.goal, Goal::Win);
        if depth == 0 || empty == 0 || must_win && stops == 0 && !has_four(held | empty) {
            return Some(false);
        }
        // Every answer takes an empty cell, so greater depths are all the same query.
        let horizon = depth.min(empty.count_ones() as usize) as u128;
        let mix = |hash: u128, bits: u128| (hash.rotate_left(64) ^ bits).wrapping_mul(GOLDEN_RATIO);
        let hash = mix(mix(mix(mix(mix(horizon << 56, held), given), stops), empty), 0);
        let (slot, key) = (hash as usize % self.table.len(), (hash >> 64) as u64 | 1);
        if self.table[slot] | 1 == key {
            return Some(self.table[slot] == key);
        }
        self.searcher.limits.nodes = self.searcher.limits.nodes.checked_sub(NODE_COST)?;

        let is_real = held | given | empty == self.rules.cells && self.rules.is_balanced(pattern);
        let mut is_proved = true;
        if depth > SHALLOW_DEPTH
            && is_real
            && held.count_ones().wrapping_sub(given.count_ones()) < 2
        {
            let turn = Status::Next(Colour::Red);
            let position = Position::from_parts((size.width(), size.height(), held, given, turn));
            let escape = if must_win { Target::survive(&position, depth) } else { Target::WIN };
            let escapes = self.searcher.reaches(&position, escape);
            self.is_out_of_memory |= escapes == Err(SolveError::OutOfMemory);
            is_proved = !escapes.ok()?;
        } else {
            let mut replies = self.rank_moves(pattern, given, self.rules.defences(pattern));
            while is_proved && let Some(reply) = replies.next() {
                is_proved = self.has_answer(&pattern.after_reply(reply), depth - 1)?;
            }
        }
        self.table[slot] = key ^ !is_proved as u64;
        Some(is_proved)
    }

    fn has_answer(&mut self, pattern: &Pattern, depth: usize) -> Option<bool> {
        let moves = self.rules.moves(pattern);
        let is_trivial = |cell| self.is_trivial(&pattern.after_move(cell), depth);
        let mut is_found = self.rules.is_blocked(pattern) || each(moves).any(is_trivial);
        if !is_found && depth > 0 {
            for cell in self.rank_moves(pattern, pattern.held, moves) {
                is_found = is_found || self.search(&pattern.after_move(cell), depth)?;
            }
        }
        Some(is_found)
    }

    /// The `moves` of the player who has the cells `own`, from the most promising.
    pub fn rank_moves(
        &self,
        pattern: &Pattern,
        own: u128,
        moves: u128,
    ) -> std::vec::IntoIter<u128> {
        let old_threats = threats(own, pattern.empty);
        let mut moves: Vec<_> = each(moves).collect();
        moves.sort_by_cached_key(|&cell| {
            let new_threats = threats(own | cell & pattern.empty, pattern.empty) & !old_threats;
            let spoils_threat = i32::from(old_threats & cell << 1 != 0);
            let score = self.cell_scores[cell.trailing_zeros() as usize];
            25 * spoils_threat - 10 * new_threats.count_ones() as i32 - score
        });
        moves.into_iter()
    }
}
