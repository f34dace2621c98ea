//! Proofs by patterns, as values: the search, the optimiser, the shipped proofs, and their text.

mod every_defence;
mod optimiser;
mod plain;
mod search;
mod stored;
mod text;

use connect4::Position;
use connect4::solver::{Outcome, StrategyFile};
use connect4_core::patterns::Goal;
use connect4_tests::oracle::{Grid, Minimax};

/// The result for the side to move, by the oracle.
fn ask_oracle(position: &Position) -> Outcome {
    match Minimax::default().score(&Grid::of(position)) {
        ..0 => Outcome::Loss,
        0 => Outcome::Draw,
        1.. => Outcome::Win,
    }
}

/// Checks that `file` survives printing and parsing, and that its proofs follow the plain rules.
/// Returns the result that they prove for the side to move.
fn check_file(file: &StrategyFile) -> Outcome {
    assert_eq!(file.to_string().parse().as_ref(), Ok(file));
    let (start, outcome) = (file.start().unwrap(), file.outcome().unwrap());
    let mover = start.turn().unwrap();
    let claims = match outcome {
        Outcome::Win => vec![(mover, Goal::Win)],
        Outcome::Draw => vec![(mover, Goal::Hold), (mover.other(), Goal::Hold)],
        Outcome::Loss => vec![(mover.other(), Goal::Win)],
    };
    let proofs = file.clone().into_proofs();
    assert_eq!(proofs.len(), claims.len());
    for (proof, (holder, goal)) in proofs.iter().zip(claims) {
        assert_eq!((proof.goal, plain::check(proof, &start, holder)), (goal, Ok(())), "{file}");
    }
    outcome
}
