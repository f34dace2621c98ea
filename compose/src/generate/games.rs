//! Simulated games. Every random draw has a fixed width, so a seed plays alike on any machine.

use connect4::{Claim, Columns, Position, Record, Size, solver::Solver};
use fastrand::Rng;

use crate::rate::players::{appeal, look_ahead};
use crate::rate::threats;

/// A player is careless on one move in so many.
const LAPSES: u8 = 6;

/// The positions of a game between two fair players, who see two to four moves ahead, but now and
/// then less. It ends at `most_discs`, or as soon as a player could make four.
pub fn plausible(start: Position, most_discs: usize, random: &mut Rng) -> Vec<Record> {
    // On a wide board a fourth move of sight would cost more than the search for puzzles.
    let strongest = if start.size().width() > Size::STANDARD.width() { 3 } else { 4 };
    let strength = random.u8(2..=strongest);
    let mut solver = Solver::new().with_recall(true).with_book(false);
    let moments = std::iter::successors(Some(Record::new(start)), |game| {
        let position = game.position();
        if game.moves().len() == most_discs || !threats::wins(&position).is_empty() {
            return None;
        }
        let sight = if random.u8(..LAPSES) == 0 { random.u8(..strength) } else { strength };
        let moves = look_ahead(&position, sight.into(), &mut solver).ok()?;
        game.play(pick(moves, |column| appeal(&position, column).pow(2), random)?).ok()
    });
    moments.collect()
}

/// A game of `len` random moves in which nobody overlooks a win in one, unless `claim` needs that.
pub fn random(
    start: Position,
    len: usize,
    claim: Option<Claim>,
    random: &mut Rng,
) -> Option<Record> {
    (1..=len).try_fold(Record::new(start), |game, number| {
        let moves = match claim {
            Some(Claim::WinsIn(1) | Claim::WinsWithin(1)) if number == len => {
                game.position().legal_moves()
            }
            _ => threats::safe_moves(&game.position()),
        };
        game.play(pick(moves, |_| 1, random)?).ok()
    })
}

/// One of `moves`, each as likely as its `weight`.
fn pick(moves: Columns, weight: impl Fn(usize) -> u32, random: &mut Rng) -> Option<usize> {
    let lots: Vec<_> =
        moves.iter().flat_map(|column| (0..weight(column)).map(move |_| column)).collect();
    (!lots.is_empty()).then(|| lots[random.u32(..lots.len() as u32) as usize])
}
