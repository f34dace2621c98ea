//! Null-window negamax.
//!
//! A score counts what is left when the game is won: a win with `room` empty cells before the move
//! scores `(room + 1) / 2`. So a high target is also a limit on depth.

use super::super::limits::{Busy, NodeBudget};
use super::bitboard::{key, lowest, safe_moves, threats};
use super::follow_up::FollowUp;
use super::node::{Node, Shape};
use super::order::{Queue, promise};
use super::table::{Bounds, Table, hash};
use super::{Bits, MAX_WIDTH, canonical};

/// Positions with fewer empty cells are many and cheap. They go to a table that fits the cache.
const OPENING_ROOM: i32 = 21;

/// A safe move, and what is known about it. Its bounds are for the player who makes it.
#[derive(Clone, Copy)]
struct Move {
    cell: Bits,
    hash: Bits,
    threats: Bits,
    replies: Bits,
    bounds: Bounds,
}

impl Move {
    const NONE: Self =
        Self { cell: 0, hash: 0, threats: 0, replies: 0, bounds: Bounds { lower: 0, upper: 0 } };

    fn short_hash(&self) -> u64 {
        (self.hash >> const { Bits::BITS - u64::BITS }) as _
    }
}

/// One thread's search.
pub(super) struct Search<'a> {
    pub shape: &'a Shape,
    pub openings: &'a Table,
    pub endings: &'a Table,
    pub budget: &'a NodeBudget<'a>,
    /// Present if other threads search the same position.
    pub busy: Option<&'a Busy>,
    pub nodes: u64,
    /// The value of `nodes` at which to draw on the budget again.
    pub allowed: u64,
    pub interrupted: bool,
}

impl Search<'_> {
    /// A bound on the score: a lower one if it is at least `target`, and otherwise an upper one.
    /// It means nothing once `interrupted` is set.
    pub fn bound(&mut self, node: &Node, target: i32) -> i32 {
        if self.nodes == self.allowed && !self.draw_nodes() {
            return 0;
        }
        self.nodes += 1;

        // Neither side can win with its next move.
        let (worst, best) = (-((node.room - 2) / 2), (node.room - 1) / 2);
        if worst >= target {
            return worst;
        }
        if best < target {
            return best;
        }

        // Look for a move that is good enough on its face. The table's entries arrive meanwhile.
        let shape = self.shape;
        let table = if node.room < OPENING_ROOM { self.endings } else { self.openings };
        let moves_last = node.room & 1 == 1;
        let mut moves = const { [Move::NONE; MAX_WIDTH] };
        let (mut cells, mut count) = (node.safe_moves, 0);
        while cells != 0 {
            let cell = lowest(cells);
            let (own, enemy) = (node.mover | cell, node.enemy);
            let hash = hash(canonical(key(enemy, own | enemy), shape.margin));
            table.prefetch(hash);

            let (empty, playable) = (shape.cells ^ own ^ enemy, shape.playable(own | enemy));
            let threats = threats(own, empty);
            let replies = safe_moves(playable, threats);
            if replies == 0 {
                return best;
            }
            let follow_up = FollowUp { own, enemy, threats, empty, playable };
            let assured = follow_up.bound(shape.top_parity, moves_last, target);
            if assured >= target {
                return assured;
            }
            let next = &mut moves[count];
            (next.cell, next.hash, next.threats, next.replies) = (cell, hash, threats, replies);
            (cells, count) = (cells ^ cell, count + 1);
        }
        if best == target {
            return best - 1;
        }

        // Look for one that the table knows to be good enough, and queue those still in doubt.
        let mut upper = worst;
        let mut queue = Queue::EMPTY;
        while count > 0 {
            count -= 1;
            let next = &mut moves[count];
            next.bounds = table.get(next.hash);
            if next.bounds.lower >= target {
                return next.bounds.lower;
            } else if next.bounds.upper >= target {
                queue.insert(count, promise(shape, node, next.cell, next.threats));
            } else if next.bounds.upper > upper {
                upper = next.bounds.upper;
            }
        }

        // Search them, most promising first.
        let is_shared = node.room > OPENING_ROOM && self.busy.is_some();
        let mut is_first = true;
        while queue.len > 0 {
            // The first move usually settles the matter, so every thread helps with it.
            if is_shared && !is_first {
                queue.prefer(|index| !self.is_taken(&moves[index]));
            }
            let next = &moves[queue.pop()];
            let score = if is_shared {
                self.try_shared_move(node, *next, target)
            } else {
                self.try_move(node, next, table, target)
            };
            if score >= target || self.interrupted {
                return score;
            } else if score > upper {
                upper = score;
            }
            is_first = false;
        }
        upper
    }

    /// Searches one move, and stores what it finds.
    #[inline(always)]
    fn try_move(&mut self, node: &Node, next: &Move, table: &Table, target: i32) -> i32 {
        let child = Node {
            mover: node.enemy,
            enemy: node.mover | next.cell,
            mover_threats: node.enemy_threats & !next.cell,
            enemy_threats: next.threats,
            safe_moves: next.replies,
            room: node.room - 1,
        };
        let start = self.nodes;
        let score = -self.bound(&child, 1 - target);
        if !self.interrupted {
            let bounds = if score >= target {
                Bounds { lower: score, upper: next.bounds.upper }
            } else {
                Bounds { lower: next.bounds.lower, upper: score }
            };
            table.put(next.hash, bounds, self.nodes - start);
        }
        score
    }

    /// The same, unless another thread has settled the move in the meantime.
    #[inline(never)]
    fn try_shared_move(&mut self, node: &Node, mut next: Move, target: i32) -> i32 {
        next.bounds = self.openings.get(next.hash);
        if next.bounds.lower >= target {
            return next.bounds.lower;
        }
        if next.bounds.upper < target {
            return next.bounds.upper;
        }
        let _reservation = self.busy.map(|busy| busy.reserve(next.short_hash()));
        self.try_move(node, &next, self.openings, target)
    }

    fn is_taken(&self, next: &Move) -> bool {
        self.busy.is_some_and(|busy| busy.contains(next.short_hash()))
    }

    /// Draws more nodes from the budget, and says whether there were any.
    #[cold]
    fn draw_nodes(&mut self) -> bool {
        self.allowed += self.budget.draw();
        self.interrupted = self.nodes == self.allowed;
        !self.interrupted
    }
}
