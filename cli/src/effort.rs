//! The flags that say how to search.

use connect4::puzzle::Checker;
use connect4::solver::{Solver, StrategyFinder};

#[derive(Clone, Copy, clap::Args)]
pub struct Effort {
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,

    /// Do without the opening book
    #[arg(long)]
    no_book: bool,

    /// The most nodes for each puzzle, in place of its own budget
    #[arg(long, value_name = "N", value_parser = parse_nodes)]
    pub budget: Option<u64>,

    /// The most memory for the search's tables, such as 64M or 2G [default: 130M for each search]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<usize>,
}

impl Effort {
    pub fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or_else(cores, usize::from)
    }

    /// The same, for one search that has all the threads and all the memory.
    pub fn settings(&self) -> connect4_play::Effort {
        let mut effort = connect4_play::Effort::default();
        (effort.threads, effort.use_book) = (self.threads(), !self.no_book);
        (effort.budget, effort.memory) = (self.budget, self.memory);
        effort
    }

    pub fn solver(&self) -> Solver {
        self.settings().solver()
    }

    /// A solver for one of the threads, with its share of the memory.
    pub fn solver_for_one_thread(&self) -> Solver {
        let memory = self.memory.map(|bytes| bytes / self.threads());
        Self { threads: Some(1), memory, ..*self }.solver()
    }

    pub fn strategy_finder(&self) -> StrategyFinder {
        let finder = StrategyFinder::new().with_threads(self.threads()).with_book(!self.no_book);
        let finder = finder.with_budget(self.budget.unwrap_or(StrategyFinder::DEFAULT_BUDGET));
        finder.with_memory(self.memory.unwrap_or(usize::MAX))
    }

    pub fn checker(&self) -> Checker {
        let checker = Checker::new().with_threads(self.threads()).with_book(!self.no_book);
        checker.with_memory(self.memory.unwrap_or(usize::MAX))
    }
}

/// A number as a puzzle file would have it.
pub fn parse_nodes(text: &str) -> Result<u64, &'static str> {
    text.replace('_', "").parse().map_err(|_| "a budget is a whole number, such as 100_000_000")
}

/// A number of bytes, from a whole number and a unit. Without a unit it is megabytes, as for a
/// chess engine's table.
fn parse_memory(text: &str) -> Result<usize, &'static str> {
    const WANTED: &str = "memory is a whole number of megabytes from 1, or has a unit: 64M, 2G";
    let text = text.replace(['_', ' '], "").to_ascii_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit: usize = match &text[number.len()..] {
        "k" | "kb" | "kib" => 1 << 10,
        "" | "m" | "mb" | "mib" => 1 << 20,
        "g" | "gb" | "gib" => 1 << 30,
        _ => return Err(WANTED),
    };
    number
        .parse()
        .ok()
        .filter(|&number| number > 0)
        .map(|number| unit.saturating_mul(number))
        .ok_or(WANTED)
}
