//! Times our solver beside `connect-four-ai` and BitBully, with no book and on one thread.
//!
//! ```text
//! cargo run --release --manifest-path tests/peers/Cargo.toml -- [--warm] [FILE[:COUNT]]...
//! ```
//!
//! Each line of a file starts with moves, as digits. With no file it makes its own positions. The
//! solvers take turns on each position, and must agree on its score. It needs `python3` with `venv`.
//!
//! Each search starts from an empty table. The time to empty it counts for us, and not for the
//! peers. With `--warm` the peers keep their tables, which suits them better on easy positions.

use std::error::Error;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use connect4::{Position, solver::Solver};
use connect4_tests::games::quiet_game;

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// A score, and the time that it took.
type Timed = (i32, Duration);

fn main() -> Result<()> {
    let (flags, files): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|arg| arg == "--warm");
    let sets = match &files[..] {
        [] => vec![generate(28, 500), generate(16, 300), generate(8, 30)],
        files => files.iter().map(|file| read(file)).collect::<Result<_>>()?,
    };
    let mut field = Field::new(flags.is_empty())?;
    println!("Mean time a position, and how many times ours it is\n");
    println!("| Positions | Ours | connect-four-ai | BitBully, mtdf | BitBully, nullWindow |");
    println!("|---|---|---|---|---|");
    for (name, games) in sets {
        let mut totals = [Duration::ZERO; 4];
        for moves in &games {
            let results = field.race(moves)?;
            if results.iter().any(|result| result.0 != results[0].0) {
                return Err(format!("the solvers disagree on {moves}: {results:?}").into());
            }
            totals = std::array::from_fn(|index| totals[index] + results[index].1);
        }
        let [ours, peers @ ..] = totals.map(|total| total / games.len() as u32);
        let peers = peers.map(|peer| format!("{peer:.1?} ({:.1}×)", peer.div_duration_f64(ours)));
        println!("| {name}, {} | {ours:.1?} | {} |", games.len(), peers.join(" | "));
    }
    Ok(())
}

fn generate(discs: usize, count: usize) -> (String, Vec<String>) {
    let mut rng = fastrand::Rng::with_seed(1);
    let games = std::iter::repeat_with(|| quiet_game(&mut rng, Position::START, discs)).flatten();
    let games =
        games.map(|game| game.moves().iter().map(|column| (column + 1).to_string()).collect());
    (format!("{discs} random discs"), games.take(count).collect())
}

fn read(argument: &str) -> Result<(String, Vec<String>)> {
    let counted =
        argument.rsplit_once(':').and_then(|(path, count)| Some((path, count.parse().ok()?)));
    let (path, count) = counted.unwrap_or((argument, usize::MAX));
    let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
    let games = text.lines().filter_map(|line| line.split_whitespace().next()).take(count);
    let games = Vec::from_iter(games.map(String::from));
    if games.is_empty() {
        return Err(format!("{path} has no positions").into());
    }
    Ok((path.rsplit('/').next().unwrap_or(path).to_owned(), games))
}

struct Field {
    resets: bool,
    ours: Solver,
    theirs: connect_four_ai::Solver,
    to_bitbully: ChildStdin,
    from_bitbully: Lines<BufReader<ChildStdout>>,
}

impl Field {
    fn new(resets: bool) -> Result<Self> {
        let venv = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/venv");
        let python = venv.join("bin/python");
        let is_installed =
            Command::new("python3").args(["-m", "venv"]).arg(&venv).status()?.success()
                && Command::new(&python)
                    .args(["-m", "pip", "install", "-qq", "bitbully==0.0.79"])
                    .status()?
                    .success();
        if !is_installed {
            return Err("cannot install BitBully".into());
        }
        #[expect(clippy::zombie_processes, reason = "it ends when we do, as its input closes")]
        let mut bitbully = Command::new(python)
            .args(["-c", include_str!("bitbully.py"), &resets.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (to_bitbully, output) =
            bitbully.stdin.take().zip(bitbully.stdout.take()).ok_or("no pipes")?;

        // No solver should pay for touching its memory for the first time.
        let (mut ours, mut theirs) =
            (Solver::new().with_book(false), connect_four_ai::Solver::empty());
        ours.score(&Position::from_moves("444444")?)?;
        theirs.reset();
        Ok(Self {
            resets,
            ours,
            theirs,
            to_bitbully,
            from_bitbully: BufReader::new(output).lines(),
        })
    }

    fn race(&mut self, moves: &str) -> Result<[Timed; 4]> {
        let position = Position::from_moves(moves)?;
        let start = Instant::now();
        let ours = (self.ours.score(&position)?.value(), start.elapsed());

        let position = connect_four_ai::Position::from_moves(moves)?;
        if self.resets {
            self.theirs.reset();
        }
        let start = Instant::now();
        let theirs = (self.theirs.solve(&position).into(), start.elapsed());

        writeln!(self.to_bitbully, "{moves}")?;
        Ok([ours, theirs, self.bitbully()?, self.bitbully()?])
    }

    fn bitbully(&mut self) -> Result<Timed> {
        let line = self.from_bitbully.next().ok_or("BitBully stopped")??;
        let (score, nanoseconds) = line.split_once(' ').ok_or("BitBully gave no time")?;
        Ok((score.parse()?, Duration::from_nanos(nanoseconds.parse()?)))
    }
}
