//! Shrinks a proof by simulated annealing over its moves, its closed columns and its shared lemmas.
//!
//! | File | Job |
//! |---|---|
//! | `schedule.rs` | The temperature and the limits of each pass |
//! | `pass.rs` | One pass over the proof: it starts tasks, and commits their proposals |
//! | `task_runner.rs` | Runs a batch of tasks on several threads |
//! | `candidates.rs` | One task: it builds candidates for some answers, and proposes the cheapest |
//! | `builder.rs` | Builds one candidate greedily |
//! | `closer.rs` | Chooses the columns to close |
//! | `reduced_game.rs` | Decides whether a pattern has a proof |
//! | `bitboard.rs`, `table.rs` | The bitboards and the transposition tables of that search |
//! | `graph.rs` | The proof, with a reference count for each lemma |
//!
//! The result does not depend on the thread count. Tasks run in batches of a fixed size. Each task
//! has its own seed, and only reads the graph and the table as they were before its batch. What the
//! tasks find is then committed in their order.

mod bitboard;
mod builder;
mod candidates;
mod closer;
mod graph;
mod pass;
mod reduced_game;
mod schedule;
mod table;
mod task_runner;

use super::rules::Rules;
use super::search::MAX_CHAIN_LENGTH;
use super::{Pattern, Proof, SearchError};
use crate::rules::{Colour, Position};
use graph::Graph;
use task_runner::TaskRunner;

/// How long the optimiser runs, and what it may use.
#[derive(Clone, Copy)]
pub(super) struct Settings {
    pub pass_count: usize,
    pub thread_count: usize,
    /// The most bytes for the shared transposition table.
    pub memory_limit: usize,
}

/// Replaces `proof`, which must be a valid one for `holder` from `position`, by the cheapest that
/// any pass reaches. Before each pass it calls `on_pass` with the move count of the cheapest so far.
pub(super) fn optimise(
    proof: &mut Proof,
    position: &Position,
    holder: Colour,
    settings: Settings,
    mut on_pass: impl FnMut(usize),
) -> Result<(), SearchError> {
    if proof.lemmas.is_empty() || settings.pass_count == 0 {
        return Ok(());
    }
    let rules = Rules::new(position, holder, proof.goal);
    let holder_starts = position.turn() == Some(holder);
    let mut runner = TaskRunner::new(rules, proof, settings)?;
    let mut graph = Graph::from_proof(rules, Pattern::of(position, holder), proof);
    let mut best_cost = graph.cost();
    for pass_index in 0..settings.pass_count {
        on_pass(proof.moves());
        let limits = schedule::get_pass_limits(pass_index, settings.pass_count);
        pass::run_pass(&mut graph, &mut runner, holder_starts, limits);
        graph = graph.compact(&mut runner.rng);
        if graph.cost() < best_cost && graph.measure_longest_chain() <= MAX_CHAIN_LENGTH {
            (best_cost, *proof) = (graph.cost(), graph.to_proof(holder_starts));
        }
    }
    Ok(())
}
