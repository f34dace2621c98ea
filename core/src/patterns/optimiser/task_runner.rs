//! Runs a batch of tasks on several threads, with the same results as on one.

use fastrand::Rng;

use super::super::rules::Rules;
use super::super::{Proof, SearchError};
use super::Settings;
use super::builder::Builder;
use super::closer::Closer;
use super::graph::Graph;
use super::reduced_game::GameSolver;
use super::table::{LocalTable, Table, TaskTables};
use crate::puzzle::parallel;

/// The number of tasks in a batch. A larger batch keeps more threads busy, but its tasks see an
/// older graph, so more of their proposals conflict.
pub const BATCH_SIZE: usize = 64;

pub struct TaskRunner {
    /// The source of all randomness, including each task's seed.
    pub rng: Rng,
    solver: GameSolver,
    shared_table: Table,
    /// One for each thread.
    local_tables: Vec<LocalTable>,
}

impl TaskRunner {
    /// A runner whose shared table suits the size of `proof`, and takes at most 64 MB.
    pub fn new(rules: Rules, proof: &Proof, settings: Settings) -> Result<Self, SearchError> {
        let index_bits = (proof.moves().max(1).ilog2() + 9).min(23);
        let local_tables = (0..settings.thread_count.min(BATCH_SIZE)).map(|_| LocalTable::new());
        Ok(Self {
            rng: Rng::with_seed(0),
            solver: GameSolver::new(rules, proof.size),
            shared_table: Table::new(index_bits, settings.memory_limit)?,
            local_tables: local_tables.collect::<Result<_, _>>()?,
        })
    }

    /// Returns `run_task(context, index)` for each index below `task_count`, in order.
    pub fn run_batch<Output: Send + Sync>(
        &mut self,
        graph: &Graph<'_>,
        task_count: usize,
        run_task: impl Fn(&mut TaskContext<'_>, usize) -> Output + Sync,
    ) -> Vec<Output> {
        let seeds: Vec<_> = (0..task_count).map(|_| self.rng.u64(..)).collect();
        let (solver, shared_table) = (&self.solver, &self.shared_table);
        let results = parallel::map(&mut self.local_tables, task_count, |local_table, index| {
            let rng = Rng::with_seed(seeds[index]);
            let mut context = TaskContext { graph, solver, shared_table, local_table, rng };
            (run_task(&mut context, index), local_table.drain())
        });
        let share_entries = |(output, entries): (Output, Vec<_>)| {
            entries.into_iter().for_each(|entry| _ = self.shared_table.insert(entry));
            output
        };
        results.into_iter().map(share_entries).collect()
    }

    /// Shuffles `items`. Unlike `Rng::shuffle`, it does not depend on the width of `usize`.
    pub fn shuffle<Item>(&mut self, items: &mut [Item]) {
        items.sort_by_cached_key(|_| self.rng.u32(..));
    }
}

/// What one task may use.
pub struct TaskContext<'a> {
    graph: &'a Graph<'a>,
    solver: &'a GameSolver,
    shared_table: &'a Table,
    local_table: &'a mut LocalTable,
    rng: Rng,
}

impl TaskContext<'_> {
    /// A builder on a new fork of the graph.
    pub fn create_builder(&mut self) -> Builder<'_> {
        let tables = TaskTables { shared: self.shared_table, local: self.local_table };
        let closer =
            Closer { rules: self.graph.rules, solver: self.solver, tables, node_budget: 1 };
        Builder { graph: self.graph.fork(), closer, rng: self.rng.fork(), min_reuse_cost: 0 }
    }
}
