//! How long `perfect` keeps a person waiting: `cargo bench -p connect4-tests --bench response_time`.
//!
//! It plays each colour against each level. As in `connect4 play`, every move starts from a new
//! player, so the time includes setting up its table. It has one thread.

use std::time::{Duration, Instant};

use connect4::solver::{Level, Player};
use connect4::{Colour, Position};

const GAMES_WITH_EACH_COLOUR: usize = 20;
const PATIENCE: Duration = Duration::from_secs(1);

fn main() {
    println!("| Opponent | Moves | Median | 95th percentile | Slowest | Within a second |");
    println!("|---|---|---|---|---|---|");
    let (mut seeds, mut all) = (fastrand::Rng::with_seed(1), Vec::new());
    for opponent in [Level::Easy, Level::Medium, Level::Hard, Level::Perfect] {
        let colours = [Colour::Yellow, Colour::Red].repeat(GAMES_WITH_EACH_COLOUR);
        let games = colours.into_iter().flat_map(|colour| play(colour, opponent, &mut seeds));
        let mut times = Vec::from_iter(games);
        report(&format!("{opponent:?}"), &mut times);
        all.extend(times);
    }
    report("All", &mut all);
}

/// The time of each of `perfect`'s moves, in one game as `colour`.
fn play(colour: Colour, opponent: Level, seeds: &mut fastrand::Rng) -> Vec<Duration> {
    let (mut position, mut times) = (Position::START, Vec::new());
    while let Some(mover) = position.turn() {
        let level = if mover == colour { Level::Perfect } else { opponent };
        let start = Instant::now();
        let choice = Player::new(level, seeds.u64(..)).choose(&position).expect("the game goes on");
        times.extend((mover == colour).then(|| start.elapsed()));
        position = position.play(choice.column).expect("the move is legal");
    }
    times
}

fn report(name: &str, times: &mut [Duration]) {
    times.sort();
    let count = times.len();
    let [median, tail, slowest] =
        [50, 95, 100].map(|percent| times[(count * percent).div_ceil(100) - 1].as_secs_f64() * 1e3);
    let share = 100.0 * times.partition_point(|&time| time <= PATIENCE) as f64 / count as f64;
    println!(
        "| {name} | {count} | {median:.1} ms | {tail:.0} ms | {slowest:.0} ms | {share:.1}% |"
    );
}
