//! Seeded games against a proof, for the tests and the benchmark of `PlayAgainst`.

use std::collections::BTreeSet;

use connect4::{Colour, Position, Record};
use connect4_core::patterns::Proof;
use fastrand::Rng;

use crate::oracle::Grid;
use crate::proof_player::{ProofPlayer, Rule};

/// A finished game between a random defender and a [`ProofPlayer`].
#[derive(Clone, Debug)]
pub struct ProofGame {
    /// The moves of both sides.
    pub record: Record,
    /// The defender's moves alone.
    pub defence: Vec<usize>,
    /// The rules that chose the holder's moves.
    pub rules: BTreeSet<Rule>,
}

/// Plays `proof` as `holder` from `start`. The defender avoids a loss at once where it can, so that
/// the game reaches the later lemmas.
///
/// # Panics
///
/// If the proof makes an illegal move.
pub fn play_random_defence(
    rng: &mut Rng,
    proof: &Proof,
    start: Position,
    holder: Colour,
) -> ProofGame {
    let mut game =
        ProofGame { record: Record::new(start), defence: Vec::new(), rules: BTreeSet::new() };
    let mut player = ProofPlayer::new(proof);
    while let Some(mover) = game.record.position().turn() {
        let position = game.record.position();
        let column = if mover == holder {
            let (column, rule) =
                player.choose_reply(&Grid::of(&position), game.defence.last().copied());
            game.rules.insert(rule);
            column
        } else {
            let mut columns = Vec::from_iter(position.legal_moves());
            rng.shuffle(&mut columns);
            let safe_column = columns.iter().find(|&&column| !loses_at_once(&position, column));
            game.defence.push(*safe_column.unwrap_or(&columns[0]));
            game.defence[game.defence.len() - 1]
        };
        game.record = game.record.play(column).expect("the move is legal");
    }
    game
}

fn loses_at_once(position: &Position, column: usize) -> bool {
    let next = position.play(column).expect("the move is legal");
    next.legal_moves().iter().any(|reply| next.play(reply).is_ok_and(|end| end.winner().is_some()))
}
