//! One task: it builds candidates to replace some answers, and proposes the cheapest.

use super::super::rules::{LEFTOVER, each};
use super::super::{Answer, Citation, Pattern};
use super::builder::Builder;
use super::graph::{CITING_COST, Graph, Node, renumber, renumber_plan};
use super::schedule::PassLimits;

/// The nodes that a query may take for each unit of the cost at issue.
const NODES_PER_COST: usize = 256;
/// The percentage of candidates that cite every released lemma that they can.
const FULL_REUSE_PERCENTAGE: u32 = 70;
/// The other candidates build anew each released lemma that costs at most this.
const MAX_DISCARDED_COST: usize = 60;
/// Penalties grow with the cost at issue only up to this, so that large parts change only for a gain.
const MAX_PENALISED_COST: usize = 600;

/// A new answer that a task has built on a fork of the graph.
pub struct Proposal {
    answer: Answer,
    /// The number that the first of `nodes` had in the fork.
    first_number: usize,
    nodes: Vec<Node>,
    /// By how much it raised the cost of the fork. It is rejected if it raises the graph's by more.
    pub max_cost_increase: usize,
}

impl Proposal {
    /// Adds its nodes to `graph`, out of use, and returns its answer.
    pub fn add_to(self, graph: &mut Graph<'_>) -> Answer {
        let offset = graph.node_count() - self.first_number;
        let shift = |number| if number < self.first_number { number } else { number + offset };
        for Node { pattern, plan } in &self.nodes {
            graph.push_node(Node { pattern: *pattern, plan: renumber_plan(plan, shift) });
        }
        renumber(self.answer, shift)
    }
}

/// Proposes another answer to `pattern` than `old_answer`. It tries each move, with several sets of
/// closed columns.
pub fn propose_answer(
    builder: Builder<'_>,
    limits: PassLimits,
    pattern: &Pattern,
    old_answer: Answer,
) -> Option<Proposal> {
    let (old_cell, template) = old_answer.parts(pattern);
    let mut set = CandidateSet::new(builder, limits, &[old_answer]);
    if let Some(answer) = set.builder.find_free_answer(pattern) {
        set.best = (answer != old_answer).then_some((answer, 0));
        return set.into_proposal();
    }
    // To build a large part again with the same move and the same columns would gain little.
    let is_large = set.released_cost > limits.max_rebuild_cost;
    let old_pattern = template.and_then(|citation| set.builder.graph.get_cited_pattern(citation));
    let skipped_empty_cells = old_pattern.filter(|_| is_large).map(|pattern| pattern.empty);

    let mut moves: Vec<_> = each(set.builder.graph.rules.moves(pattern)).collect();
    moves.retain(|&cell| cell == old_cell || !is_large);
    moves.sort_by_cached_key(|_| set.builder.rng.u32(..));
    for cell in moves {
        let next = pattern.after_move(cell);
        if cell == old_cell || set.builder.closer.is_provable(&next) {
            for variant in set.builder.closer.list_variants(next) {
                if Some(variant.empty) != skipped_empty_cells {
                    set.try_candidate(cell, &variant, template.filter(|_| cell == old_cell));
                }
            }
        }
    }
    set.into_proposal()
}

/// Proposes one lemma for `pattern`, as a wait that cites it. It is to replace the lemmas
/// `templates` in all the `old_answers` that cite them.
pub fn propose_lemma(
    builder: Builder<'_>,
    limits: PassLimits,
    pattern: Pattern,
    templates: &[Citation],
    old_answers: &[Answer],
) -> Option<Proposal> {
    let mut set = CandidateSet::new(builder, limits, old_answers);
    if let Some((_, citation)) = set.builder.find_free_citation(&pattern) {
        set.best = Some((Answer::Wait(citation), 0));
    } else if set.builder.closer.is_provable(&pattern) {
        for variant in set.builder.closer.list_variants(pattern) {
            for &template in templates {
                set.try_candidate(LEFTOVER, &variant, Some(template));
            }
        }
    }
    set.into_proposal()
}

/// The candidates for one replacement, of which only the best is kept.
struct CandidateSet<'a> {
    builder: Builder<'a>,
    /// The best candidate so far, which is not in use, and by how much it raises the cost.
    best: Option<(Answer, usize)>,
    /// The cost of the graph with a candidate that is as costly as what it replaces.
    break_even_cost: usize,
    /// The cost of the old answers, and of the lemmas that only they need.
    released_cost: usize,
    /// The most that the graph may cost with the next candidate and its penalty.
    cost_limit: usize,
    max_penalty: usize,
}

impl<'a> CandidateSet<'a> {
    /// Releases the `old_answers`.
    fn new(mut builder: Builder<'a>, limits: PassLimits, old_answers: &[Answer]) -> Self {
        let old_cost = builder.graph.cost();
        old_answers.iter().for_each(|&answer| builder.graph.release(answer));
        let released_cost = old_cost - builder.graph.cost();
        let node_budget = NODES_PER_COST as u64 * released_cost.next_power_of_two() as u64;
        builder.closer.node_budget = node_budget.min(limits.node_budget);
        // A candidate is built with one citing answer, and the others cost what they did.
        let break_even_cost = old_cost - CITING_COST * (old_answers.len() - 1);
        // The constant lets even the smallest choices change.
        let max_penalty = (released_cost.min(MAX_PENALISED_COST) + 25) * limits.temperature / 100;
        let cost_limit = break_even_cost + max_penalty * 3 / 4;
        Self { builder, best: None, break_even_cost, released_cost, cost_limit, max_penalty }
    }

    /// Builds the candidate that moves to `cell` and proves `next`, and keeps it if it is the best.
    fn try_candidate(&mut self, cell: u128, next: &Pattern, template: Option<Citation>) {
        let builder = &mut self.builder;
        let node_count = builder.graph.node_count();
        let penalty = builder.rng.u32(0..=self.max_penalty as u32) as usize;
        let reuses_all = builder.rng.u32(0..100) < FULL_REUSE_PERCENTAGE;
        builder.min_reuse_cost = if reuses_all { 0 } else { MAX_DISCARDED_COST };
        match builder.build_move(cell, next, template, self.cost_limit.saturating_sub(penalty)) {
            Some(answer) => {
                let cost = builder.graph.cost();
                self.best = Some((answer, cost.saturating_sub(self.break_even_cost)));
                self.cost_limit = cost + penalty - 1;
                builder.graph.release(answer);
            }
            None => builder.graph.truncate(node_count),
        }
    }

    fn into_proposal(self) -> Option<Proposal> {
        let (answer, max_cost_increase) = self.best?;
        let (first_number, nodes) = self.builder.graph.into_added_nodes();
        Some(Proposal { answer, first_number, nodes, max_cost_increase })
    }
}
