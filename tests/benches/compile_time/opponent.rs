//! What it costs to play against the solution, beside playing the same moves from a list.

use std::io;

use connect4::solver::StrategyFile;
use connect4::{Colour, Position};
use connect4_tests::proof_games::play_random_defence;
use connect4_tests::spelling::{game, play_all};
use fastrand::Rng;

use crate::compilers::{Cost, Rust};

const GAME_COUNT: usize = 5;
const ROUND_COUNT: usize = 5;

/// Games of 41 discs, each in a `cargo check` of its own.
pub fn measure_longest_games(rust: &Rust, empty: Cost) -> io::Result<()> {
    let text = include_str!("../../../solution/proofs/7x6-first-wins.txt");
    let proof = text.parse::<StrategyFile>().map_err(io::Error::other)?.into_proofs().remove(0);
    let mut rng = Rng::with_seed(5);
    let games = std::iter::repeat_with(|| {
        play_random_defence(&mut rng, &proof, Position::START, Colour::Yellow)
    });

    println!(
        "\nA game of 41 discs, CPU s  PlayAgainst  PlayAll  ratio  ratio less the empty crate"
    );
    for played in games.filter(|played| played.record.moves().len() == 41).take(GAME_COUNT) {
        let end = game(&played.record.position());
        let against =
            format!("PlayAgainst<connect4_solution::Solution, Moves!{:?}>", played.defence);
        let programs = [against, play_all(&played.record)]
            .map(|game| format!("assert_game_eq!({game}, {end});"));
        // They take turns, so that a busy moment does not fall on one of them.
        let mut seconds = [f64::INFINITY; 2];
        for _ in 0..ROUND_COUNT {
            for (least, program) in seconds.iter_mut().zip(&programs) {
                *least = least.min(rust.check(program)?.seconds);
            }
        }
        let [against, list] = seconds;
        let net_ratio = (against - empty.seconds) / (list - empty.seconds);
        println!("{against:>38.2} {list:>8.2} {:>6.1} {net_ratio:>6.1}", against / list);
    }
    Ok(())
}
