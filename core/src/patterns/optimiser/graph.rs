//! A proof that is changed in place.
//!
//! Each lemma counts the answers in use that cite it, so the cost of an answer is exactly what
//! would be released with it. A lemma that falls out of use stays true, and may be cited again.

use fastrand::Rng;

use super::super::generalise::Exchange;
use super::super::index::Index;
use super::super::rules::{LEFTOVER, Rules, cells_of};
use super::super::{Answer, Citation, Lemma, Pattern, Proof, Root};

// What each part of a proof costs the compiler, in proportion.
pub const LEMMA_COST: usize = 4;
pub const CITING_COST: usize = 2;
pub const WIN_COST: usize = 1;

/// The number of the node for the starting position. Its one answer is the proof's root, and is a
/// wait if the defender is to move.
pub const ROOT: usize = 0;

/// A lemma, or the root.
pub struct Node {
    pub pattern: Pattern,
    pub plan: Vec<Exchange>,
}

/// A graph of lemmas. A *fork* of it shares its nodes, and has its own reference counts.
pub struct Graph<'a> {
    pub rules: Rules,
    /// The graph that this is a fork of, whose nodes have the lowest numbers.
    parent: Option<&'a Self>,
    /// The number of the first of `nodes`.
    first_number: usize,
    nodes: Vec<Node>,
    index: Index,
    /// For each node, how many answers in use cite it.
    reference_counts: Vec<u32>,
    /// The total cost of what is in use.
    cost: usize,
}

impl Graph<'_> {
    /// A graph whose root has yet to be answered.
    fn new(rules: Rules, start: Pattern) -> Graph<'static> {
        let (nodes, index) = (vec![Node { pattern: start, plan: Vec::new() }], Index::default());
        let reference_counts = vec![1];
        Graph { rules, parent: None, first_number: 0, nodes, index, reference_counts, cost: 0 }
    }

    /// The graph of a valid `proof` from the pattern `start`.
    pub fn from_proof(rules: Rules, start: Pattern, proof: &Proof) -> Graph<'static> {
        let mut graph = Self::new(rules, start);
        let shift = |answer| renumber(answer, |number| number + 1);
        for Lemma { pattern, plan } in &proof.lemmas {
            let get_cell = |column| pattern.playable_cells() & cells_of(column);
            let plan = plan
                .answers()
                .map(|(column, answer)| (column.map_or(LEFTOVER, get_cell), shift(answer)));
            graph.push_node(Node { pattern: *pattern, plan: plan.collect() });
        }
        graph.set_root(shift(match proof.root {
            Root::Answer(answer) => answer,
            Root::Citation(citation) => Answer::Wait(citation),
        }));
        graph
    }

    /// The proof of a compact graph.
    pub fn to_proof(&self, holder_starts: bool) -> Proof {
        let export_plan = |node: &Node| renumber_plan(&node.plan, |number| number - 1);
        let root = match export_plan(&self.nodes[ROOT])[0].1 {
            Answer::Wait(citation) if !holder_starts => Root::Citation(citation),
            Answer::Blocked => Root::Citation(Citation::Blocked),
            answer => Root::Answer(answer),
        };
        let lemmas =
            self.nodes[1..].iter().map(|node| Lemma::new(node.pattern, &export_plan(node)));
        let size = self.nodes[ROOT].pattern.size;
        Proof { size, goal: self.rules.goal, root, lemmas: lemmas.collect() }
    }

    fn set_root(&mut self, answer: Answer) {
        self.nodes[ROOT].plan = vec![(LEFTOVER, answer)];
        self.acquire(answer);
    }

    /// A fork of a graph that is not a fork itself.
    pub fn fork(&self) -> Graph<'_> {
        let mut reference_counts = Vec::with_capacity(self.node_count() + 256);
        reference_counts.extend_from_slice(&self.reference_counts);
        Graph {
            parent: Some(self),
            first_number: self.node_count(),
            nodes: Vec::new(),
            index: Index::default(),
            reference_counts,
            ..*self
        }
    }

    /// The number of the first node that a fork has added, and those nodes.
    pub fn into_added_nodes(self) -> (usize, Vec<Node>) {
        (self.first_number, self.nodes)
    }

    pub fn cost(&self) -> usize {
        self.cost
    }

    pub fn node_count(&self) -> usize {
        self.reference_counts.len()
    }

    pub fn get_node(&self, number: usize) -> &Node {
        match self.parent {
            Some(parent) if number < self.first_number => &parent.nodes[number],
            _ => &self.nodes[number - self.first_number],
        }
    }

    /// The index keeps the node's old pattern, so a node whose pattern has changed must not be
    /// cited anew until the graph is compacted.
    pub fn get_node_mut(&mut self, number: usize) -> &mut Node {
        &mut self.nodes[number - self.first_number]
    }

    /// The pattern that must be covered to make `citation`.
    pub fn get_cited_pattern(&self, citation: Citation) -> Option<Pattern> {
        let pattern = self.get_node(citation.number()?).pattern;
        Some(if matches!(citation, Citation::Mirror(_)) { pattern.mirrored() } else { pattern })
    }

    /// Calls `visit` with each citation that `pattern` can make, and its lemma's reference count.
    /// To be blocked is always free, so it has the greatest count.
    pub fn find_citations(&self, pattern: &Pattern, mut visit: impl FnMut(Citation, u32)) {
        let mut visit = |citation: Citation| {
            let count = citation.number().map_or(u32::MAX, |number| self.reference_counts[number]);
            visit(citation, count);
        };
        let indexes: &[_] = match self.parent {
            Some(parent) => &[&parent.index, &self.index],
            None => &[&self.index],
        };
        Index::find_citations(indexes, &self.rules, pattern, &mut visit);
    }

    /// Adds a node that is not in use, and returns its number.
    pub fn push_node(&mut self, node: Node) -> usize {
        let number = self.node_count();
        self.index.insert(node.pattern, number);
        self.nodes.push(node);
        self.reference_counts.push(0);
        number
    }

    /// Adds a lemma that is not in use, and returns its number. Its pattern is made as general as
    /// `plan` allows, and `rng` chooses among the ways to do that.
    fn push_generalised(&mut self, pattern: &Pattern, plan: Vec<Exchange>, rng: &mut Rng) -> usize {
        let get_pattern = |number| self.get_node(number).pattern;
        let pattern = self.rules.generalised(pattern, &plan, rng.u128(..), get_pattern);
        self.push_node(Node { pattern, plan })
    }

    /// Adds a lemma whose `plan` is in use already, and acquires one answer that cites it.
    pub fn add_cited_lemma(
        &mut self,
        pattern: &Pattern,
        plan: Vec<Exchange>,
        rng: &mut Rng,
    ) -> Citation {
        let number = self.push_generalised(pattern, plan, rng);
        self.reference_counts[number] = 1;
        self.cost += LEMMA_COST + CITING_COST;
        Citation::Cite(number)
    }

    /// Removes all but the first `node_count` nodes. None of the rest may be in use.
    pub fn truncate(&mut self, node_count: usize) {
        for node in self.nodes.drain(node_count - self.first_number..).rev() {
            self.index.remove_last(&node.pattern);
        }
        self.reference_counts.truncate(node_count);
    }

    /// Brings an answer into use, with all the lemmas that it needs.
    pub fn acquire(&mut self, answer: Answer) {
        self.cost += get_answer_cost(answer);
        if let Some(number) = answer.cited_number() {
            self.reference_counts[number] += 1;
            if self.reference_counts[number] == 1 {
                self.cost += LEMMA_COST;
                for index in 0..self.get_node(number).plan.len() {
                    self.acquire(self.get_node(number).plan[index].1);
                }
            }
        }
    }

    /// The reverse of [`Self::acquire`].
    pub fn release(&mut self, answer: Answer) {
        self.cost -= get_answer_cost(answer);
        if let Some(number) = answer.cited_number() {
            self.reference_counts[number] -= 1;
            if self.reference_counts[number] == 0 {
                self.cost -= LEMMA_COST;
                for index in 0..self.get_node(number).plan.len() {
                    self.release(self.get_node(number).plan[index].1);
                }
            }
        }
    }

    /// A *compact* graph: only the lemmas in use, each generalised anew, after those that it cites.
    pub fn compact(&self, rng: &mut Rng) -> Graph<'static> {
        let is_in_use = |&number: &usize| self.reference_counts[number] > 0;
        let mut old_numbers: Vec<_> = (1..self.node_count()).filter(is_in_use).collect();
        old_numbers.sort_by_key(|&number| self.nodes[number].pattern.empty.count_ones());
        let mut graph = Self::new(self.rules, self.nodes[ROOT].pattern);
        let mut new_numbers = vec![ROOT; self.node_count()];
        for old_number in old_numbers {
            let Node { pattern, plan } = &self.nodes[old_number];
            let plan = renumber_plan(plan, |number| new_numbers[number]);
            new_numbers[old_number] = graph.push_generalised(pattern, plan, rng);
        }
        graph.set_root(renumber(self.nodes[ROOT].plan[0].1, |number| new_numbers[number]));
        graph
    }

    /// The most lemmas of a compact graph that cite each other in a row.
    pub fn measure_longest_chain(&self) -> usize {
        let mut lengths = vec![0; self.node_count()];
        for (number, node) in self.nodes.iter().enumerate().skip(1) {
            let cited = node.plan.iter().filter_map(|(_, answer)| answer.cited_number());
            lengths[number] = 1 + cited.map(|cited| lengths[cited]).max().unwrap_or(0);
        }
        lengths.into_iter().max().unwrap_or(0)
    }
}

fn get_answer_cost(answer: Answer) -> usize {
    if answer.citation().is_some() { CITING_COST } else { WIN_COST }
}

impl Citation {
    /// The number of the cited lemma.
    pub(super) fn number(self) -> Option<usize> {
        match self {
            Self::Cite(number) | Self::Mirror(number) => Some(number),
            Self::Blocked => None,
        }
    }

    /// What the mirror image of a pattern cites instead.
    pub(super) fn mirrored(self) -> Self {
        match self {
            Self::Cite(number) => Self::Mirror(number),
            Self::Mirror(number) => Self::Cite(number),
            Self::Blocked => Self::Blocked,
        }
    }
}

impl Answer {
    pub(super) fn citation(self) -> Option<Citation> {
        match self {
            Self::Move(_, citation) | Self::Wait(citation) => Some(citation),
            Self::Win(_) | Self::Blocked => None,
        }
    }

    pub(super) fn cited_number(self) -> Option<usize> {
        self.citation()?.number()
    }

    /// The same move, where `get_citation(n)` stands for lemma `n`, and its mirror image for the
    /// mirror image of that lemma.
    pub(super) fn redirect(self, get_citation: impl Fn(usize) -> Citation) -> Self {
        let replace = |citation| match citation {
            Citation::Cite(number) => get_citation(number),
            Citation::Mirror(number) => get_citation(number).mirrored(),
            Citation::Blocked => Citation::Blocked,
        };
        match self {
            Self::Move(column, citation) => Self::Move(column, replace(citation)),
            Self::Wait(citation) => Self::Wait(replace(citation)),
            Self::Win(_) | Self::Blocked => self,
        }
    }
}

pub fn renumber(answer: Answer, get_number: impl Fn(usize) -> usize) -> Answer {
    answer.redirect(|number| Citation::Cite(get_number(number)))
}

pub fn renumber_plan(plan: &[Exchange], get_number: impl Fn(usize) -> usize) -> Vec<Exchange> {
    plan.iter().map(|&(reply, answer)| (reply, renumber(answer, &get_number))).collect()
}
