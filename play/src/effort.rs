//! What a search may use.

use connect4::solver::Solver;

/// What a search may use. By default that is one thread, the book, and the usual memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// The number of threads. 0 means one for each core.
    pub threads: usize,
    /// Whether forecasts use the opening book.
    pub use_book: bool,
    /// The most nodes for each forecast.
    pub budget: Option<u64>,
    /// The most bytes for each search's tables.
    pub memory: Option<usize>,
}

impl Default for Effort {
    fn default() -> Self {
        Self { threads: 1, use_book: true, budget: None, memory: None }
    }
}

impl Effort {
    /// A solver that keeps within this effort.
    pub fn solver(self) -> Solver {
        let solver = Solver::new().with_threads(self.threads).with_book(self.use_book);
        let solver = solver.with_memory(self.bytes());
        if let Some(nodes) = self.budget { solver.with_budget(nodes) } else { solver }
    }

    pub(crate) fn bytes(self) -> usize {
        self.memory.unwrap_or(Solver::DEFAULT_MEMORY)
    }
}
