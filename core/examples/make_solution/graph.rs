//! A winning strategy as a graph that is improved in place.
//!
//! A *node* is a position with the defender to move. Each reply that no rule answers is an *edge*,
//! which leads to the node of the winner's chosen move. Nodes count their users, so the cost of a
//! choice is just what would go with it. A node that falls out of use keeps its choices for later.

use std::collections::{HashMap, HashSet};

use connect4_core::{rules::Position, solver::Solver};
use connect4_proof::{Board, narrow};

/// What a node costs to check, beside each of its safe replies.
const NODE_COST: usize = 3;

/// One position, for the solver and for the checker.
#[derive(Clone, Copy)]
pub struct Place {
    game: Position,
    pub bits: narrow::Position,
}

impl Place {
    pub fn start() -> Self {
        let bits = narrow::Position::new(&Board { width: 7, height: 6, mover: 0, other: 0 });
        Self { game: Position::START, bits: bits.expect("the board is empty") }
    }

    fn play(&self, column: usize) -> Self {
        let game = self.game.play(column).expect("the move is legal");
        Self { game, bits: self.bits.play(self.bits.move_in(column)) }
    }
}

/// Each safe move, and where it leads.
pub fn moves(position: &narrow::Position) -> impl Iterator<Item = (usize, narrow::Position)> {
    let safe = (0..7).filter(|&column| position.move_in(column) & position.safe != 0);
    safe.map(|column| (column, position.play(position.move_in(column))))
}

pub fn is_won_by_rule(position: &narrow::Position) -> bool {
    position.most < 0 || position.is_paired(-1)
}

/// The replies that no rule answers.
fn open_replies(position: &narrow::Position) -> impl Iterator<Item = (usize, narrow::Position)> {
    moves(position).filter(|(_, after)| !moves(after).any(|(_, next)| is_won_by_rule(&next)))
}

struct Node {
    place: Place,
    users: usize,
    /// Each open reply, and the node that answers it once one is chosen.
    edges: Vec<(usize, Option<usize>)>,
    /// The time at which it last came into use.
    in_use_from: usize,
}

pub struct Graph {
    solver: Solver,
    nodes: Vec<Node>,
    /// By key, each node's index, or `None` for a position that the defender can hold.
    indices: HashMap<u128, Option<usize>>,
    /// The total cost of the nodes in use.
    cost: usize,
    /// Time, as the number of times that a node has come into use.
    clock: usize,
    root: usize,
}

impl Graph {
    /// A strategy that always takes the most promising move.
    pub fn new() -> Self {
        let (solver, nodes, indices) =
            (Solver::new().with_recall(true), Vec::new(), HashMap::new());
        let mut graph = Self { solver, nodes, indices, cost: 0, clock: 0, root: 0 };
        graph.root = graph.most_promising(&Place::start());
        graph.acquire(graph.root, usize::MAX);
        graph
    }

    pub fn is_in_use(&self, position: &narrow::Position) -> bool {
        self.in_use(position).is_some()
    }

    fn in_use(&self, position: &narrow::Position) -> Option<usize> {
        self.indices.get(&position.key())?.filter(|&index| self.nodes[index].users > 0)
    }

    /// Of the moves that lead to a node in use, the one that has the most users.
    fn free_move(&self, position: &narrow::Position) -> Option<usize> {
        let free = moves(position).filter_map(|(_, next)| self.in_use(&next));
        free.max_by_key(|&index| self.nodes[index].users)
    }

    /// The node at `place`, if the defender loses there.
    fn node(&mut self, place: Place) -> Option<usize> {
        if let Some(&known) = self.indices.get(&place.bits.key()) {
            return known;
        }
        let edges: Vec<_> = open_replies(&place.bits).map(|(reply, _)| (reply, None)).collect();
        let wins = |&(reply, _): &(usize, _)| {
            let after = place.play(reply);
            !after.game.is_over() && self.solver.wins_within(&after.game, 21).expect("no budget")
        };
        let index = (place.bits.room > 0 && edges.iter().all(wins)).then_some(self.nodes.len());
        self.nodes.extend(index.map(|_| Node { place, users: 0, edges, in_use_from: 0 }));
        self.indices.insert(place.bits.key(), index);
        index
    }

    /// The winning move that leaves the least open, by weights that gave the smallest strategy.
    fn most_promising(&mut self, place: &Place) -> usize {
        let estimate = |(column, next): (usize, narrow::Position)| {
            let open = open_replies(&next).filter(|(_, after)| self.free_move(after).is_none());
            let waiting = (next.threats & !next.moves).count_ones() as usize;
            let forces = usize::from(next.threats & next.moves != 0);
            let row = place.game.board().column_height(column);
            let shape = 14 * column.abs_diff(3) + 3 * row + 16 * forces;
            (1000 + 32 * open.count() + shape - 8 * waiting, column)
        };
        let mut columns: Vec<_> = moves(&place.bits).map(estimate).collect();
        columns.sort_unstable();
        let winning = columns.into_iter().find_map(|(_, column)| self.node(place.play(column)));
        winning.expect("the position is won")
    }

    fn cost_of(&self, index: usize) -> usize {
        NODE_COST + self.nodes[index].place.bits.safe.count_ones() as usize
    }

    /// Adds a user to a node, and brings into use all that it needs. If the total cost would pass
    /// `limit`, it takes all that back and returns `false`.
    fn acquire(&mut self, index: usize, limit: usize) -> bool {
        self.nodes[index].users += 1;
        if self.nodes[index].users > 1 {
            return true;
        }
        self.cost += self.cost_of(index);
        (self.nodes[index].in_use_from, self.clock) = (self.clock, self.clock + 1);
        for edge in 0..self.nodes[index].edges.len() {
            let (reply, chosen) = self.nodes[index].edges[edge];
            let place = self.nodes[index].place.play(reply);
            let next = self.free_move(&place.bits).or(chosen);
            let next = next.unwrap_or_else(|| self.most_promising(&place));
            self.nodes[index].edges[edge].1 = Some(next);
            if self.cost > limit || !self.acquire(next, limit) {
                self.release_edges(index, edge);
                self.nodes[index].users = 0;
                return false;
            }
        }
        true
    }

    fn release(&mut self, index: usize) {
        self.nodes[index].users -= 1;
        if self.nodes[index].users == 0 {
            self.release_edges(index, self.nodes[index].edges.len());
        }
    }

    /// Takes back a node's cost, and its use of the nodes at its first `count` edges.
    fn release_edges(&mut self, index: usize, count: usize) {
        self.cost -= self.cost_of(index);
        (0..count).for_each(|edge| self.release(self.chosen(index, edge)));
    }

    fn chosen(&self, index: usize, edge: usize) -> usize {
        self.nodes[index].edges[edge].1.expect("a node in use has its choices")
    }

    /// Chooses each move of the strategy afresh, from the first move down.
    pub fn pass(&mut self, thoroughness: usize) {
        self.improve(self.root, 0, thoroughness, &mut HashSet::new());
    }

    /// Chooses afresh at a node and below it, as far as the nodes have come into use `since`.
    fn improve(
        &mut self,
        index: usize,
        since: usize,
        thoroughness: usize,
        done: &mut HashSet<usize>,
    ) {
        if self.nodes[index].in_use_from >= since && done.insert(index) {
            for edge in 0..self.nodes[index].edges.len() {
                let next = self.choose(index, edge, thoroughness);
                self.improve(next, since, thoroughness, done);
            }
        }
    }

    /// Tries each winning move at an edge, and keeps the cheapest. A tie goes to the rival, since a
    /// change may open the way to a gain elsewhere.
    fn choose(&mut self, index: usize, edge: usize, thoroughness: usize) -> usize {
        let place = self.nodes[index].place.play(self.nodes[index].edges[edge].0);
        let held = self.chosen(index, edge);
        let (mut best, mut least) = (held, self.cost);
        self.release(held);
        let stake = least - self.cost;
        if stake == 0 {
            best = self.free_move(&place.bits).unwrap_or(held);
        }
        for (column, _) in moves(&place.bits).filter(|_| stake > 0) {
            let Some(rival) = self.node(place.play(column)).filter(|&it| it != held) else {
                continue;
            };
            let allowance = if stake <= thoroughness { 3 * stake } else { 0 };
            let since = self.clock;
            if self.acquire(rival, least + allowance) {
                // A rival may be as it was first found, so improve it for as long as that pays.
                let mut before = usize::MAX;
                while allowance > 0
                    && self.cost > least
                    && before.saturating_sub(self.cost) > (self.cost - least) / 2
                {
                    before = self.cost;
                    self.improve(rival, since, thoroughness / 1000, &mut HashSet::new());
                }
                if self.cost <= least {
                    (best, least) = (rival, self.cost);
                }
                self.release(rival);
            }
        }
        self.acquire(best, usize::MAX);
        self.nodes[index].edges[edge].1 = Some(best);
        best
    }
}
