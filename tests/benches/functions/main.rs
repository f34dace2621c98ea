//! What a player that counts open threes costs the compiler, with `SumWindows` and with `CellIn`.
//!
//! `cargo bench -p connect4-tests --bench functions`. Each program is one incremental `rustc` check
//! from an empty cache, and asserts the column that the same player chooses in ordinary Rust.

use std::process::Command;
use std::{fs, io};

use connect4::{Colour, Position};
use connect4_tests::artifacts::find_libraries;
use connect4_tests::games::quiet_game;
use connect4_tests::scratch::{BOTH, TraitSolver, UserCrate};
use connect4_tests::spelling::game;
use connect4_tests::windows::list_windows;
use fastrand::Rng;
use wait4::Wait4;

const PLAYERS: &str = include_str!("programs/players.rs");
const BY_CELLS: &str = include_str!("programs/by_cells.rs");
const BY_WINDOWS: &str = "type OpenThrees<G, Colour> = SumWindows<G, IsOpenThree<Colour>>;";

/// The number of discs in each position. Each is even, so yellow is to move.
const DISC_COUNTS: [usize; 5] = [4, 10, 16, 22, 28];

type Evaluation = fn(&Position) -> usize;

fn main() -> io::Result<()> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let user = UserCrate::new(env!("CARGO_TARGET_TMPDIR"), "functions");
    user.write("src/main.rs", "fn main() {}");
    let messages = user.cargo("check --message-format=json").map_err(io::Error::other)?;
    let libraries = find_libraries(&messages, &["connect4"]);

    let mut rng = Rng::with_seed(5);
    let positions = DISC_COUNTS.map(|disc_count| {
        let mut games =
            std::iter::repeat_with(|| quiet_game(&mut rng, Position::START, disc_count));
        games.find_map(|game| game).expect("the iterator is infinite").position()
    });

    println!("Mean CPU seconds on {} positions, less those of an empty crate\n", positions.len());
    println!("{:<8} {:<8} {:>8} {:>11} {:>6}", "player", "solver", "CellIn", "SumWindows", "ratio");
    let players: [(_, Evaluation); 2] =
        [("Greedy", score_greedily), ("Minimax", score_after_reply)];
    for (player, score) in players {
        for solver in BOTH {
            let mut totals = [0.0; 2];
            for position in &positions {
                let (game, column) = (game(position), choose_greatest(position, score));
                let assertion = format!("assert_value_eq!(Choose<{game}, {player}>, U{column});");
                let empty = time_check("use connect4 as _;", solver, &libraries)?;
                for (total, definition) in totals.iter_mut().zip([BY_CELLS, BY_WINDOWS]) {
                    let source = format!("{PLAYERS}{definition}\n{assertion}");
                    *total += time_check(&source, solver, &libraries)? - empty;
                }
            }
            let [cells, windows] = totals.map(|total| total / positions.len() as f64);
            let (solver, ratio) = (format!("{solver:?}"), cells / windows);
            println!("{player:<8} {solver:<8} {cells:>8.2} {windows:>11.2} {ratio:>6.1}");
        }
    }
    Ok(())
}

/// The CPU seconds that `rustc` takes to check `source`, which must compile.
fn time_check(source: &str, solver: TraitSolver, libraries: &[String]) -> io::Result<f64> {
    let directory = tempfile::tempdir()?;
    fs::write(directory.path().join("lib.rs"), source)?;
    let mut rustc = Command::new("rustc");
    rustc.arg(directory.path().join("lib.rs")).arg("--out-dir").arg(directory.path());
    rustc.args(["--edition=2024", "--crate-type=lib", "--emit=metadata", "-Adead_code"]);
    rustc.arg(format!("-Cincremental={}", directory.path().display())).args(libraries);
    if let TraitSolver::Next = solver {
        rustc.env("RUSTC_BOOTSTRAP", "1").arg("-Znext-solver=globally");
    }
    let usage = rustc.spawn()?.wait4()?;
    if !usage.status.success() {
        return Err(io::Error::other(format!("rustc ended with {}", usage.status)));
    }
    Ok((usage.rusage.utime + usage.rusage.stime).as_secs_f64())
}

fn count_open_threes(position: &Position, colour: Colour) -> usize {
    let windows = list_windows(position.size()).into_iter();
    let cells = windows.map(|window| window.map(|square| position.board().get(square)));
    let count = |cells: &[_; 4], expected| cells.iter().filter(|&&cell| cell == expected).count();
    cells.filter(|cells| count(cells, Some(colour)) == 3 && count(cells, None) == 1).count()
}

fn play_each_move(position: &Position) -> impl Iterator<Item = (usize, Position)> {
    (0..position.size().width()).filter_map(|column| Some((column, position.play(column).ok()?)))
}

fn score_greedily(position: &Position) -> usize {
    count_open_threes(position, Colour::Yellow)
}

fn score_after_reply(position: &Position) -> usize {
    let balance = |(_, next)| 100 + score_greedily(&next) - count_open_threes(&next, Colour::Red);
    play_each_move(position).map(balance).min().expect("no first move wins in a quiet position")
}

/// The column with the greatest `score`. Of equal ones it is the most central, and then the left.
fn choose_greatest(position: &Position, score: Evaluation) -> usize {
    let best = play_each_move(position)
        .min_by_key(|(column, next)| (std::cmp::Reverse(score(next)), column.abs_diff(3)));
    best.expect("the game is in progress").0
}
