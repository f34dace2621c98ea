//! What stops a search, and what its threads tell each other.

use core::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::Arc;

/// A handle on a [`Solver`](crate::solver::Solver), for another thread to watch or stop it.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Signals>);

#[derive(Debug, Default)]
struct Signals {
    nodes: AtomicU64,
    stopped: AtomicBool,
}

impl Progress {
    /// The nodes that the solver has searched in its life, to within a few thousand.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Relaxed)
    }

    /// Ends the current search, and every later one, with
    /// [`SolveError::Stopped`](crate::solver::SolveError::Stopped).
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }
}

/// What the searches for one answer may still use.
#[derive(Debug)]
pub(crate) struct Limits {
    pub nodes: u64,
    pub threads: usize,
    /// The most bytes for the tables. Each thread after the first adds a table of up to 2 MB.
    pub memory: usize,
    /// Whether the search must count the same nodes on every machine.
    ///
    /// The count depends on the sizes of the tables. So such a search gives them the sizes that
    /// [`DEFAULT_MEMORY`](Self::DEFAULT_MEMORY) would, and fails once `memory` or the system does
    /// not allow that. Any other search goes on with smaller tables.
    pub is_reproducible: bool,
    pub progress: Progress,
}

impl Limits {
    pub const DEFAULT_MEMORY: usize = 130 << 20;
}

/// The nodes that one stage may search. Its threads draw them in portions.
pub(super) struct NodeBudget<'a> {
    left: AtomicU64,
    closed: AtomicBool,
    progress: &'a Progress,
}

impl<'a> NodeBudget<'a> {
    /// Small enough for a search to stop within a millisecond.
    const PORTION: u64 = 1024;

    pub fn new(nodes: u64, progress: &'a Progress) -> Self {
        Self { left: AtomicU64::new(nodes), closed: AtomicBool::new(false), progress }
    }

    /// The next portion, or 0 if the search must stop.
    pub fn draw(&self) -> u64 {
        if self.closed.load(Relaxed) || self.progress.is_stopped() {
            return 0;
        }
        let subtract_portion = |left: u64| left.saturating_sub(Self::PORTION);
        let portion = self.left.update(Relaxed, Relaxed, subtract_portion).min(Self::PORTION);
        self.progress.0.nodes.fetch_add(portion, Relaxed);
        portion
    }

    /// Refuses all later draws, which stops the other threads, and takes back `unused` nodes.
    pub fn close(&self, unused: u64) {
        self.closed.store(true, Relaxed);
        self.left.fetch_add(unused, Relaxed);
        self.progress.0.nodes.fetch_sub(unused, Relaxed);
    }

    pub fn left(&self) -> u64 {
        self.left.load(Relaxed)
    }
}

/// The positions that some thread is searching now. It only guides the order of moves, so a
/// collision is harmless.
pub(super) struct Busy([AtomicU64; 1 << Self::BITS]);

impl Busy {
    const BITS: u32 = 10;

    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; 1 << Self::BITS])
    }

    pub fn contains(&self, hash: u64) -> bool {
        self.place(hash).load(Relaxed) == hash
    }

    /// Lists a position until the result is dropped.
    pub fn reserve(&self, hash: u64) -> Reservation<'_> {
        self.place(hash).store(hash, Relaxed);
        Reservation(self.place(hash))
    }

    fn place(&self, hash: u64) -> &AtomicU64 {
        &self.0[(hash >> (u64::BITS - Self::BITS)) as usize]
    }
}

/// A position's place in [`Busy`], which is given up on drop.
pub(super) struct Reservation<'a>(&'a AtomicU64);

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
