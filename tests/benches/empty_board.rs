//! Solves 7×6 from the empty board, with no book, on one thread and then on all.
//!
//! `cargo bench -p connect4-tests --bench empty_board`

use std::time::Instant;

use connect4::Position;
use connect4::solver::{SolveError, Solver};

fn main() -> Result<(), SolveError> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    for (name, threads) in [("one thread", 1), ("all cores", 0)] {
        let mut solver = Solver::new().with_book(false).with_threads(threads);
        let start = Instant::now();
        let score = solver.score(&Position::START)?;
        let (time, nodes) = (start.elapsed(), solver.progress().nodes());
        println!("{name}: the first player {score}, after {time:.1?} and {nodes} nodes");
    }
    Ok(())
}
