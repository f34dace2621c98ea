//! One pass over a proof, from the root down, which tries to replace each of its choices.
//!
//! A lemma's *level* is its number of empty cells, and it cites only lower levels. So when the pass
//! reaches a level, all the answers that cite its lemmas are final. A lemma's *requirement* is then
//! the best pattern that they all cover, which is all that it has to prove.

use std::collections::{BTreeMap, HashMap};
use std::mem;

use super::super::{Answer, Citation, Pattern};
use super::candidates::{Proposal, propose_answer, propose_lemma};
use super::graph::{Graph, ROOT};
use super::schedule::PassLimits;
use super::task_runner::{BATCH_SIZE, TaskContext, TaskRunner};

/// How many other lemmas a lemma tries to merge with.
const MAX_PARTNER_COUNT: usize = 10;

/// The location of an answer: the number of its node, and its index in the plan.
type Slot = (usize, usize);

/// The lemmas that have the same empty cells and stops, each as a citation and its requirement.
type MergeGroups = HashMap<(u128, u128), Vec<(Citation, Pattern)>>;

/// Runs one pass over a compact graph.
pub fn run_pass(
    graph: &mut Graph<'static>,
    runner: &mut TaskRunner,
    holder_starts: bool,
    limits: PassLimits,
) {
    let mut pass = Pass { graph, limits, pending: BTreeMap::new() };
    if holder_starts {
        pass.improve_answers(runner, &[(ROOT, 0)]);
    } else {
        pass.finalise_answer((ROOT, 0));
    }
    while let Some(&level) = pass.pending.keys().next_back() {
        pass.rebuild_shared_lemmas(runner, level);
        pass.merge_lemmas(runner, level);
        let lemmas = pass.pending.remove(&level).unwrap_or_default();
        let mut slots = Vec::new();
        for (number, citers) in lemmas {
            pass.specialise_lemma(number, &citers);
            slots.extend((0..pass.graph.get_node(number).plan.len()).map(|index| (number, index)));
        }
        runner.shuffle(&mut slots);
        pass.improve_answers(runner, &slots);
    }
}

struct Pass<'a> {
    graph: &'a mut Graph<'static>,
    limits: PassLimits,
    /// By level and number, each lemma that the pass has yet to visit, and the final answers that
    /// cite it.
    pending: BTreeMap<u32, BTreeMap<usize, Vec<Slot>>>,
}

/// A proposal of one lemma for all the answers that cite some old ones.
struct Replacement {
    /// Each old lemma, mirrored if the new one stands for its mirror image, and its requirement
    /// when the task ran.
    old_lemmas: Vec<(Citation, Pattern)>,
    proposal: Proposal,
}

impl Pass<'_> {
    /// The pattern that the answer in `slot` is for, and that answer.
    fn get_answer(&self, (number, index): Slot) -> (Pattern, Answer) {
        let node = self.graph.get_node(number);
        let (reply, answer) = node.plan[index];
        (node.pattern.after_reply(reply), answer)
    }

    /// The answers that cite the lemma of `citation`, if it is pending at `level`.
    fn get_citers(&self, level: u32, citation: Citation) -> Option<&[Slot]> {
        Some(self.pending[&level].get(&citation.number()?)?)
    }

    /// Records that the answer in `slot` keeps its move for the rest of the pass.
    fn finalise_answer(&mut self, slot: Slot) {
        if let Some(number) = self.get_answer(slot).1.cited_number() {
            let level = self.graph.get_node(number).pattern.empty.count_ones();
            self.pending.entry(level).or_default().entry(number).or_default().push(slot);
        }
    }

    fn compute_requirement(&self, number: usize, citers: &[Slot]) -> Pattern {
        let cited = self.graph.get_node(number).pattern;
        let requirements = citers.iter().map(|&slot| {
            let (pattern, answer) = self.get_answer(slot);
            let next = match answer.parts(&pattern) {
                (cell, Some(Citation::Mirror(_))) => pattern.after_move(cell).mirrored(),
                (cell, _) => pattern.after_move(cell),
            };
            let closing = next.empty ^ cited.empty;
            let closed = self.graph.rules.close(&next, closing, cited.stops & closing);
            closed.expect("a pattern that covers a lemma can be closed like it")
        });
        requirements.reduce(intersect).expect("a pending lemma is cited")
    }

    /// Narrows a lemma to its requirement, which leaves its answers the most freedom.
    fn specialise_lemma(&mut self, number: usize, citers: &[Slot]) {
        let requirement = self.compute_requirement(number, citers);
        let node = self.graph.get_node_mut(number);
        node.pattern = requirement;
        // The requirement may have a force that the more general pattern lacked.
        if let Some(&forced) = node.plan.iter().find(|(reply, _)| reply & requirement.wins() != 0) {
            for exchange in mem::replace(&mut node.plan, vec![forced]) {
                if exchange != forced {
                    self.graph.release(exchange.1);
                }
            }
        }
    }

    /// Puts each answer of `changes` in its slot, unless that raises the cost by more than
    /// `max_cost_increase`. Returns whether it did.
    fn commit_answers(&mut self, changes: &[(Slot, Answer)], max_cost_increase: usize) -> bool {
        let cost_limit = self.graph.cost() + max_cost_increase;
        let old_answers = self.swap_answers(changes);
        let is_accepted = self.graph.cost() <= cost_limit;
        if !is_accepted {
            self.swap_answers(&old_answers);
        }
        is_accepted
    }

    /// Puts each answer of `changes` in its slot, and returns the changes that undo that.
    fn swap_answers(&mut self, changes: &[(Slot, Answer)]) -> Vec<(Slot, Answer)> {
        let swap_answer = |&((number, index), answer): &(Slot, Answer)| {
            self.graph.acquire(answer);
            let old = mem::replace(&mut self.graph.get_node_mut(number).plan[index].1, answer);
            self.graph.release(old);
            ((number, index), old)
        };
        changes.iter().map(swap_answer).collect()
    }

    fn improve_answers(&mut self, runner: &mut TaskRunner, slots: &[Slot]) {
        for batch in slots.chunks(BATCH_SIZE) {
            let proposals = runner.run_batch(self.graph, batch.len(), |context, index| {
                let (pattern, answer) = self.get_answer(batch[index]);
                answer.citation()?;
                propose_answer(context.create_builder(), self.limits, &pattern, answer)
            });
            for (&slot, proposal) in batch.iter().zip(proposals) {
                if let Some(proposal) = proposal {
                    let max_cost_increase = proposal.max_cost_increase;
                    let answer = proposal.add_to(self.graph);
                    self.commit_answers(&[(slot, answer)], max_cost_increase);
                }
                self.finalise_answer(slot);
            }
        }
    }

    /// Tries to rebuild each lemma that several answers cite. One that a single answer cites was
    /// rebuilt with that answer.
    fn rebuild_shared_lemmas(&mut self, runner: &mut TaskRunner, level: u32) {
        let shared = self.pending[&level].iter().filter(|(_, citers)| citers.len() > 1);
        let lemmas: Vec<_> = shared.map(|(&number, _)| Citation::Cite(number)).collect();
        for batch in lemmas.chunks(BATCH_SIZE) {
            let replacements = runner.run_batch(self.graph, batch.len(), |context, index| {
                self.propose_replacement(context, level, &[batch[index]])
            });
            for replacement in replacements.into_iter().flatten() {
                self.commit_replacement(level, replacement);
            }
        }
    }

    /// Tries to replace two lemmas by one, wherever they have the same empty cells and stops.
    fn merge_lemmas(&mut self, runner: &mut TaskRunner, level: u32) {
        let mut groups = MergeGroups::new();
        let mut numbers: Vec<_> = self.pending[&level].keys().copied().collect();
        runner.shuffle(&mut numbers);
        for batch in numbers.chunks(BATCH_SIZE) {
            let lemmas = batch.iter().map(|&number| Citation::Cite(number));
            let lemmas: Vec<_> =
                lemmas.filter_map(|lemma| self.add_to_group(&mut groups, level, lemma)).collect();
            let replacements = runner.run_batch(self.graph, lemmas.len(), |context, index| {
                let pairs = self.list_merge_pairs(&groups, level, lemmas[index]);
                pairs.iter().find_map(|pair| self.propose_replacement(context, level, pair))
            });
            for replacement in replacements.into_iter().flatten() {
                let first_new_number = self.graph.node_count();
                if let Some(merged) = self.commit_replacement(level, replacement)
                    && let Some(number) = merged.number().filter(|&new| new >= first_new_number)
                {
                    self.add_to_group(&mut groups, level, Citation::Cite(number));
                }
            }
        }
    }

    /// Adds `lemma` to its group if it is pending at `level`, and returns the entry.
    fn add_to_group(
        &self,
        groups: &mut MergeGroups,
        level: u32,
        lemma: Citation,
    ) -> Option<(Citation, Pattern)> {
        let requirement = self.compute_requirement(lemma.number()?, self.get_citers(level, lemma)?);
        let group = groups.entry((requirement.empty, requirement.stops)).or_default();
        group.push((lemma, requirement));
        Some((lemma, requirement))
    }

    /// The most promising pairs of an earlier lemma of a group with `lemma` or its mirror image.
    fn list_merge_pairs(
        &self,
        groups: &MergeGroups,
        level: u32,
        (lemma, requirement): (Citation, Pattern),
    ) -> Vec<[Citation; 2]> {
        let mut pairs = Vec::new();
        for (side, ours) in [(lemma, requirement), (lemma.mirrored(), requirement.mirrored())] {
            let group = groups.get(&(ours.empty, ours.stops)).into_iter().flatten();
            for &(partner, theirs) in group.take_while(|(partner, _)| *partner != lemma) {
                let merged = intersect(theirs, ours);
                if merged.is_sound() && self.get_citers(level, partner).is_some() {
                    pairs.push((merged.given.count_ones(), [partner, side]));
                }
            }
        }
        pairs.sort_by_key(|&(given_count, _)| given_count);
        pairs.into_iter().take(MAX_PARTNER_COUNT).map(|(_, pair)| pair).collect()
    }

    /// Tries to build one lemma that meets the requirements of all the `lemmas`.
    fn propose_replacement(
        &self,
        context: &mut TaskContext<'_>,
        level: u32,
        lemmas: &[Citation],
    ) -> Option<Replacement> {
        let (mut old_lemmas, mut old_answers, mut requirements) = (vec![], vec![], vec![]);
        for &lemma in lemmas {
            let citers = self.get_citers(level, lemma)?;
            let requirement = self.compute_requirement(lemma.number()?, citers);
            let is_mirrored = matches!(lemma, Citation::Mirror(_));
            requirements.push(if is_mirrored { requirement.mirrored() } else { requirement });
            old_answers.extend(citers.iter().map(|&slot| self.get_answer(slot).1));
            old_lemmas.push((lemma, requirement));
        }
        let pattern = requirements.into_iter().reduce(intersect).filter(Pattern::is_sound)?;
        let builder = context.create_builder();
        let proposal = propose_lemma(builder, self.limits, pattern, lemmas, &old_answers)?;
        Some(Replacement { old_lemmas, proposal })
    }

    /// Redirects the answers that cite the old lemmas, and returns the citation of the new one.
    fn commit_replacement(&mut self, level: u32, replacement: Replacement) -> Option<Citation> {
        let Replacement { old_lemmas, proposal } = replacement;
        let mut citers = Vec::new();
        for &(lemma, requirement) in &old_lemmas {
            // An earlier commit may have replaced the lemma, or changed its requirement.
            let slots = self.get_citers(level, lemma)?;
            if self.compute_requirement(lemma.number()?, slots) != requirement {
                return None;
            }
            citers.extend(slots.iter().map(|&slot| (slot, matches!(lemma, Citation::Mirror(_)))));
        }
        let max_cost_increase = proposal.max_cost_increase;
        let new_lemma = proposal.add_to(self.graph).citation()?;
        let redirect = |(slot, is_mirrored)| {
            let citation = if is_mirrored { new_lemma.mirrored() } else { new_lemma };
            (slot, self.get_answer(slot).1.redirect(|_| citation))
        };
        let changes: Vec<_> = citers.into_iter().map(redirect).collect();
        if !self.commit_answers(&changes, max_cost_increase) {
            return None;
        }
        for (lemma, _) in old_lemmas {
            self.pending.get_mut(&level)?.remove(&lemma.number()?);
        }
        changes.into_iter().for_each(|(slot, _)| self.finalise_answer(slot));
        Some(new_lemma)
    }
}

/// The best pattern that two patterns with the same empty cells and stops both cover.
fn intersect(first: Pattern, second: Pattern) -> Pattern {
    Pattern { held: first.held & second.held, given: first.given | second.given, ..first }
}
