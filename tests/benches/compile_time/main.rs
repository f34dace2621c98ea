//! What the trait engine costs the compiler, beside a TypeScript solution of the same challenge.
//!
//! `cargo bench -p connect4-tests --bench compile_time`. It needs `npm`, to fetch TypeScript 7.
//! To run only some parts, name them: `-- moves lengths searches strategies boards opponent`.
//! Add `--next-solver` to measure the next trait solver.

mod compilers;
mod opponent;
mod wins;

use std::io;
use std::path::Path;

use compilers::{Cost, Rust, TypeScript};
use connect4::{Position, Record};
use connect4_tests::games::random_game;
use connect4_tests::scratch::TraitSolver;
use connect4_tests::spelling::{self, check_aliases, check_play_all};
use connect4_tests::type_cases::long_game;
use fastrand::Rng;

/// How often the 100 games are compiled. The least is reported, as noise only ever adds.
const ROUNDS: usize = 11;

fn main() -> io::Result<()> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compile_time");
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |part: &str| named.is_empty() || named.iter().any(|word| word == part);
    let is_next = std::env::args().any(|argument| argument == "--next-solver");
    let rust = Rust::new(&folder, if is_next { TraitSolver::Next } else { TraitSolver::Current })?;
    if is_wanted("moves") {
        against_peers(&rust, &TypeScript::new(&folder)?)?;
    }

    let empty = least(|| rust.check(""))?;
    println!("\nFrom here on, less the {:.2} s that an empty crate takes.", empty.seconds);
    if is_wanted("lengths") {
        by_length(&rust, empty)?;
    }
    if is_wanted("searches") {
        wins::searches(&rust, empty)?;
    }
    if is_wanted("strategies") {
        wins::strategies(&rust, empty)?;
    }
    if is_wanted("boards") {
        wins::boards(&rust, empty)?;
    }
    if is_wanted("opponent") {
        opponent::measure_longest_games(&rust, empty)?;
    }
    Ok(())
}

fn against_peers(rust: &Rust, typescript: &TypeScript) -> io::Result<()> {
    let mut rng = Rng::with_seed(1);
    let games = Vec::from_iter((0..100).map(|_| random_game(&mut rng, Position::START)));
    let (baseline, aliases, lists) = (as_typescript(&games), as_aliases(&games), as_lists(&games));

    // They take turns, so that a busy moment does not fall on one of them.
    let mut costs = [Cost::WORST; 3];
    for _ in 0..ROUNDS {
        let round = [typescript.check(&baseline)?, rust.check(&aliases)?, rust.check(&lists)?];
        costs = std::array::from_fn(|index| costs[index].min(round[index]));
    }

    let moves: usize = games.iter().map(|game| game.moves().len()).sum();
    println!("100 random games, {moves} moves, with each final board asserted\n");
    println!("{:<24} {:>6} {:>6} {:>8}", "", "CPU s", "ratio", "peak MB");
    let names = ["TypeScript, aliases", "Rust, aliases", "Rust, PlayAll"];
    for (name, cost) in names.iter().zip(costs) {
        let ratio = cost.seconds / costs[0].seconds;
        println!("{name:<24} {:>6.2} {ratio:>6.1} {:>8}", cost.seconds, cost.megabytes);
    }
    Ok(())
}

/// A cost that is linear in the number of moves is the same in every row.
fn by_length(rust: &Rust, empty: Cost) -> io::Result<()> {
    println!("\n{:<24} {:>8} {:>8}", "ms of CPU a move", "aliases", "PlayAll");
    let mut rng = Rng::with_seed(2);
    for (count, length) in [(100, 10), (50, 21), (100, 21), (200, 21), (25, 42)] {
        let games =
            Vec::from_iter((0..count).map(|_| long_game(&mut rng, Position::START, length)));
        let a_move = |source: String| {
            let cost = least(|| rust.check(&source))?;
            io::Result::Ok(1000.0 * (cost.seconds - empty.seconds) / (count * length) as f64)
        };
        let (aliases, lists) = (a_move(as_aliases(&games))?, a_move(as_lists(&games))?);
        println!("{:<24} {aliases:>8.2} {lists:>8.2}", format!("{count} games of {length} moves"));
    }
    Ok(())
}

/// The best of three.
fn least(mut measure: impl FnMut() -> io::Result<Cost>) -> io::Result<Cost> {
    (0..3).try_fold(Cost::WORST, |least, _| Ok(least.min(measure()?)))
}

fn as_aliases(games: &[Record]) -> String {
    games
        .iter()
        .enumerate()
        .map(|(index, game)| check_aliases(&format!("Game{index}"), game))
        .collect()
}

fn as_lists(games: &[Record]) -> String {
    games.iter().map(check_play_all).collect()
}

fn as_typescript(games: &[Record]) -> String {
    let mut source = include_str!("baseline.ts").to_owned();
    for (index, game) in games.iter().enumerate() {
        let (aliases, last) = spelling::aliases(&format!("Game{index}"), game);
        let (board, state) =
            (spelling::rows(&game.position(), ' '), spelling::state(&game.position()));
        let expected = format!("{{ board: {board:?}; state: {state:?} }}");
        source += &format!("{aliases}type Check{index} = Expect<Equal<{last}, {expected}>>;\n");
    }
    source
}
