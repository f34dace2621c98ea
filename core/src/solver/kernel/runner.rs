//! Runs a search in stages, with larger tables at each, and on more threads once it proves hard.
//!
//! Each stage starts again from the top. That costs little, because the tables remember every
//! subtree that was finished.

use std::thread;

use super::super::limits::{Busy, Limits, NodeBudget};
use super::super::memory::Headroom;
use super::bitboard::{safe_moves, threats};
use super::node::{Node, Shape};
use super::search::Search;
use super::table::{BUCKET_BYTES, MIN_LEN, Table};
use crate::rules::{Board, Colour, Size};
use crate::solver::SolveError;

/// The most for a table of endings, which should fit the cache.
const ENDINGS_BYTES: usize = 2 << 20;
/// How many times larger each stage is than the last.
const GROWTH: u64 = 4;
/// Below this many nodes, starting a thread costs more than it saves.
const SOLO_NODES: u64 = 1 << 14;

/// The tables for one size of board.
pub(crate) struct Runner {
    shape: Shape,
    /// For positions with many empty cells. All threads share it.
    openings: Table,
    /// For positions with few empty cells. Each thread has its own.
    endings: Vec<Table>,
    /// The nodes searched since the tables were cleared.
    nodes: u64,
    /// The value of `nodes` at which the tables next grow.
    stage: u64,
}

impl Runner {
    pub fn new(size: Size) -> Self {
        let (openings, endings) = (Table::default(), vec![Table::default()]);
        Self { shape: Shape::new(size), openings, endings, nodes: 0, stage: 0 }
    }

    /// Forgets everything, so that what follows does not depend on what went before.
    pub fn clear(&mut self) {
        self.openings.clear();
        self.endings.iter_mut().for_each(Table::clear);
        (self.nodes, self.stage) = (0, 0);
    }

    /// A bound on the score of an unfinished game: a lower one if it is at least `target`, and
    /// otherwise an upper one.
    pub fn bound(
        &mut self,
        board: &Board,
        mover: Colour,
        target: i32,
        limits: &mut Limits,
    ) -> Result<i32, SolveError> {
        let shape = &self.shape;
        let (mover, enemy) =
            (shape.bits(board.discs(mover)), shape.bits(board.discs(mover.other())));
        let (empty, playable) = (shape.cells ^ mover ^ enemy, shape.playable(mover | enemy));
        let (mover_threats, enemy_threats) = (threats(mover, empty), threats(enemy, empty));
        let safe_moves = safe_moves(playable, enemy_threats);
        let room = empty.count_ones() as i32;
        if mover_threats & playable != 0 {
            return Ok((room + 1) / 2);
        }
        if safe_moves == 0 {
            return Ok(-(room / 2));
        }

        let root = Node { mover, enemy, mover_threats, enemy_threats, safe_moves, room };
        loop {
            if limits.progress.is_stopped() {
                return Err(SolveError::Stopped);
            }
            if limits.nodes == 0 {
                return Err(SolveError::OutOfBudget);
            }
            if self.nodes == self.stage {
                self.next_stage(limits)?;
            }
            let allowance = limits.nodes.min(self.stage - self.nodes);
            let budget = NodeBudget::new(allowance, &limits.progress);
            let threads = if self.nodes < SOLO_NODES { 1 } else { self.equip(limits.threads) };
            let bound = self.run(&root, target, &budget, threads);

            let spent = allowance - budget.left();
            limits.nodes -= spent;
            self.nodes += spent;
            if let Some(bound) = bound {
                return Ok(bound);
            }
        }
    }

    /// Grows the first thread's tables to a bucket for each node that the next stage ends at.
    fn next_stage(&mut self, limits: &Limits) -> Result<(), SolveError> {
        let stage = self.stage.saturating_mul(GROWTH).max(MIN_LEN as u64);
        let memory = if limits.is_reproducible { Limits::DEFAULT_MEMORY } else { limits.memory };
        let (most_openings, most_endings) = largest_tables(memory);
        let wanted = usize::try_from(stage).unwrap_or(usize::MAX);
        let (openings, endings) = (wanted.min(most_openings), wanted.min(most_endings));
        if limits.is_reproducible && (openings + endings) * BUCKET_BYTES > limits.memory {
            return Err(SolveError::OutOfMemory);
        }

        for (table, mut len) in [(&mut self.endings[0], endings), (&mut self.openings, openings)] {
            while table.grow(len).is_err() {
                if limits.is_reproducible || len == MIN_LEN {
                    return Err(SolveError::OutOfMemory);
                }
                len /= 2;
            }
        }
        self.stage = if wanted < most_openings { stage } else { u64::MAX };
        Ok(())
    }

    /// Gives up to `threads` threads a table of endings each, and returns how many have one.
    fn equip(&mut self, threads: usize) -> usize {
        if self.endings.len() < threads {
            self.endings.resize_with(threads, Table::default);
        }
        let len = self.endings[0].len();
        self.endings[..threads]
            .iter_mut()
            .position(|table| table.grow(len).is_err())
            .unwrap_or(threads)
    }

    /// Every thread searches the same root, and the first to finish has the answer.
    fn run(
        &self,
        root: &Node,
        target: i32,
        budget: &NodeBudget<'_>,
        threads: usize,
    ) -> Option<i32> {
        let (shape, openings) = (&self.shape, &self.openings);
        let search = |endings, busy| {
            let mut search = Search {
                shape,
                openings,
                endings,
                budget,
                busy,
                nodes: 0,
                allowed: 0,
                interrupted: false,
            };
            let bound = search.bound(root, target);
            budget.close(search.allowed - search.nodes);
            (!search.interrupted).then_some(bound)
        };
        if threads == 1 {
            return search(&self.endings[0], None);
        }

        let busy = &Busy::new();
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn = |endings| {
                drop(Headroom::reserve(Headroom::MOST_BYTES).ok()?);
                thread::Builder::new().spawn_scoped(scope, move || search(endings, Some(busy))).ok()
            };
            let helpers: Vec<_> = self.endings[1..threads].iter().map_while(spawn).collect();
            let own = search(&self.endings[0], Some(busy));
            own.or_else(|| helpers.into_iter().find_map(|helper| helper.join().ok()?))
        })
    }
}

/// The most buckets for openings and for endings that fit in `memory` bytes. Each is a power of
/// two, and never less than the smallest table.
fn largest_tables(memory: usize) -> (usize, usize) {
    let fitting = |bytes: usize| 1 << (bytes / BUCKET_BYTES).max(MIN_LEN).ilog2();
    let endings = fitting(ENDINGS_BYTES.min(memory / 4));
    (fitting(memory.saturating_sub(endings * BUCKET_BYTES)), endings)
}
