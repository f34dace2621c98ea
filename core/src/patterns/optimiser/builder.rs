//! Proves a pattern greedily, from the lemmas that a graph has.
//!
//! An answer that it builds is in use. If the graph's cost would pass `cost_limit`, it returns
//! `None` and leaves nothing in use. A *template* is a similar lemma, whose choices it copies.

use fastrand::Rng;

use super::super::rules::{LEFTOVER, column_of, each};
use super::super::{Answer, Citation, Pattern};
use super::closer::Closer;
use super::graph::{CITING_COST, Graph, LEMMA_COST, WIN_COST};
use crate::solver::searcher::off_centre;

pub struct Builder<'a> {
    pub graph: Graph<'a>,
    pub closer: Closer<'a>,
    pub rng: Rng,
    /// A lemma that is out of use is cited again if that costs more than this. A cheaper one is
    /// built anew, which may share more with the rest.
    pub min_reuse_cost: usize,
}

impl Builder<'_> {
    /// An answer that needs no new lemma. It prefers lemmas with high reference counts, so that the
    /// others may fall out of use.
    pub fn find_free_answer(&mut self, pattern: &Pattern) -> Option<Answer> {
        if pattern.wins() != 0 {
            return Some(Answer::Win(column_of(pattern.wins())));
        }
        if self.graph.rules.is_blocked(pattern) {
            return Some(Answer::Blocked);
        }
        let answers = each(self.graph.rules.moves(pattern)).filter_map(|cell| {
            let (weight, citation) = self.find_free_citation(&pattern.after_move(cell))?;
            Some((weight, Answer::new(cell, citation)))
        });
        answers.max_by_key(|&(weight, _)| weight).map(|(_, answer)| answer)
    }

    /// A citation of a lemma in use, after its weight: its reference count times a random factor.
    pub fn find_free_citation(&mut self, pattern: &Pattern) -> Option<(u32, Citation)> {
        let mut best: Option<(u32, Citation)> = None;
        self.graph.find_citations(pattern, |citation, reference_count| {
            let weight = reference_count.saturating_mul(self.rng.u32(16..56));
            if weight > best.map_or(0, |(best_weight, _)| best_weight) {
                best = Some((weight, citation));
            }
        });
        best
    }

    /// An answer to `pattern`, which copies the answer `template` if it can.
    fn build_answer(
        &mut self,
        pattern: &Pattern,
        template: Option<Answer>,
        cost_limit: usize,
    ) -> Option<Answer> {
        if let Some(answer) = self.find_free_answer(pattern) {
            self.graph.acquire(answer);
            return Some(answer);
        }
        let moves = self.graph.rules.moves(pattern);
        for cell in each(moves) {
            if let Some(leaf) = self.closer.find_leaf(&pattern.after_move(cell)) {
                return self.build_move(cell, &leaf, None, cost_limit);
            }
        }
        if self.graph.cost() + CITING_COST + LEMMA_COST >= cost_limit {
            return None;
        }
        if let Some(answer) = self.reuse_lemma(pattern, moves, cost_limit) {
            return Some(answer);
        }
        if let Some((cell, Some(template))) = template.map(|answer| answer.parts(pattern))
            && cell & moves != 0
            && let Some(template_pattern) = self.graph.get_cited_pattern(template)
        {
            let next = self.closer.close_like(pattern.after_move(cell), &template_pattern);
            if self.closer.is_provable(&next) {
                let next = self.closer.close_all(next);
                return self.build_move(cell, &next, Some(template), cost_limit);
            }
        }
        let mut moves: Vec<_> = each(moves).collect();
        moves.sort_by_cached_key(|&cell| self.estimate_cost(pattern, cell));
        let cell =
            moves.into_iter().find(|&cell| self.closer.is_provable(&pattern.after_move(cell)))?;
        let next = self.closer.close_all(pattern.after_move(cell));
        self.build_move(cell, &next, None, cost_limit)
    }

    /// The cheapest answer by one of `moves` that cites a lemma which is out of use.
    fn reuse_lemma(&mut self, pattern: &Pattern, moves: u128, cost_limit: usize) -> Option<Answer> {
        let base_cost = self.graph.cost();
        if base_cost.saturating_add(self.min_reuse_cost) >= cost_limit {
            return None;
        }
        let mut answers = Vec::new();
        for cell in each(moves) {
            let add_answer = |citation, _| answers.push(Answer::new(cell, citation));
            self.graph.find_citations(&pattern.after_move(cell), add_answer);
        }
        let costs = answers.into_iter().map(|answer| {
            self.graph.acquire(answer);
            let cost = self.graph.cost();
            self.graph.release(answer);
            (cost, answer)
        });
        let (cost, answer) = costs.min_by_key(|&(cost, _)| cost)?;
        (cost > base_cost + self.min_reuse_cost && cost <= cost_limit).then(|| {
            self.graph.acquire(answer);
            answer
        })
    }

    /// A heuristic for the cost of a move, which mainly counts the replies with no easy answer.
    fn estimate_cost(&self, pattern: &Pattern, cell: u128) -> usize {
        let (rules, next) = (&self.graph.rules, pattern.after_move(cell));
        let estimate_citation = |next: Pattern| {
            let mut is_free = false;
            self.graph.find_citations(&next, |_, reference_count| is_free |= reference_count > 0);
            match is_free {
                true => 0,
                false if next.empty != 0 && rules.defences(&next) == 0 => 2,
                false if rules.leaf(&next).is_some() => 2,
                false => 8,
            }
        };
        let estimate_answer = |after: Pattern| {
            let mut least = 50;
            for cell in each(rules.moves(&after)) {
                least = least.min(estimate_citation(after.after_move(cell)));
                if least == 0 {
                    break;
                }
            }
            least
        };
        let replies = each(rules.defences(&next)).map(|reply| next.after_reply(reply));
        let distance = if cell == LEFTOVER { 2 } else { off_centre(next.size, column_of(cell)) };
        // A threat that must be blocked at once tends to enlarge a proof.
        replies.map(estimate_answer).sum::<usize>() + 4 * usize::from(next.wins() != 0) + distance
    }

    /// The answer that moves to `cell`, and cites a new lemma for `next`.
    pub fn build_move(
        &mut self,
        cell: u128,
        next: &Pattern,
        template: Option<Citation>,
        cost_limit: usize,
    ) -> Option<Answer> {
        let citation = match template {
            Some(Citation::Mirror(number)) => {
                self.build_lemma(&next.mirrored(), Some(number), cost_limit)?.mirrored()
            }
            _ => self.build_lemma(next, template.and_then(Citation::number), cost_limit)?,
        };
        Some(Answer::new(cell, citation))
    }

    /// A new lemma for `pattern`, with the cost of one answer that cites it.
    fn build_lemma(
        &mut self,
        pattern: &Pattern,
        template_number: Option<usize>,
        cost_limit: usize,
    ) -> Option<Citation> {
        let replies = self.graph.rules.replies(pattern);
        let get_min_cost = |reply| match pattern.after_reply(reply).wins() {
            0 => CITING_COST,
            _ => WIN_COST,
        };
        let mut reserved_cost =
            CITING_COST + LEMMA_COST + each(replies).map(get_min_cost).sum::<usize>();
        let mut plan = Vec::new();
        for reply in each(replies) {
            if self.graph.cost() + reserved_cost > cost_limit {
                break;
            }
            reserved_cost -= get_min_cost(reply);
            let template = template_number.and_then(|number| {
                let mut exchanges = self.graph.get_node(number).plan.iter();
                exchanges.find(|exchange| exchange.0 == reply).map(|&(_, answer)| answer)
            });
            let after = pattern.after_reply(reply);
            let Some(answer) = self.build_answer(&after, template, cost_limit - reserved_cost)
            else {
                break;
            };
            plan.push((reply, answer));
        }
        let is_complete = plan.len() == replies.count_ones() as usize;
        if !is_complete || self.graph.cost() + reserved_cost > cost_limit {
            plan.into_iter().for_each(|(_, answer)| self.graph.release(answer));
            return None;
        }
        Some(self.graph.add_cited_lemma(pattern, plan, &mut self.rng))
    }
}
