//! `connect4 play`: a game, or the puzzle trainer.
//!
//! `connect4_play` knows the game. Two front ends drive it: the full [`screen`], and a [`plain`]
//! loop for pipes.

mod plain;
mod screen;
mod signals;
mod transcript;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use connect4::puzzle::{Attempt, Draft, Entry, PuzzleFile, printable};
use connect4::{Colour, Position, Record, Size};
use connect4_play::{Contest, Seat, Session, Training};

use super::review;
use crate::puzzle_file::{self, Checked};
use crate::{effort::Effort, exit::Exit, failure::Failure, input::Input, output};
use screen::Leaving;
use signals::Signals;

/// The workspace's build proves these, so they need no check here.
const SHIPPED_PUZZLES: &str = include_str!("../../../puzzles.toml");

#[derive(clap::Args)]
#[command(mut_arg("position", |position| {
    position.help("Where to start: moves, such as 4453 or ddec, or a board [default: empty]")
}))]
#[command(mut_arg("budget", |budget| {
    budget.help("The most nodes for each column or puzzle [default: 3 million off 7x6, or the puzzle's own]")
}))]
pub struct Args {
    /// Who plays yellow
    #[arg(long, value_name = "PLAYER", default_value = "human", ignore_case = true, value_parser = seat())]
    yellow: Seat,

    /// Who plays red
    #[arg(long, value_name = "PLAYER", default_value = "medium", ignore_case = true, value_parser = seat())]
    red: Seat,

    /// Make the computer's choices repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Train on the puzzles in a file, or without one, on those built in
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["yellow", "red", "seed", "position", "file", "first", "size", "from", "symbols"])]
    puzzles: Option<Option<PathBuf>>,

    #[command(flatten)]
    input: Input,

    #[command(flatten, next_help_heading = "The analysis, and the check of a puzzle file")]
    effort: Effort,
}

fn seat() -> impl TypedValueParser<Value = Seat> {
    let names = PossibleValuesParser::new(Seat::NAMED.map(|(name, _)| name));
    names.map(|name| Seat::named(&name).expect("clap has checked the name"))
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let mut session = session(args)?;
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() || is_dumb {
        let played = plain::run(&mut session, args.effort.settings());
        return sum_up(&session, false, &args.effort).and(played).map(|()| Exit::Success);
    }
    let unusable = |error| Failure::new(format!("cannot use the terminal: {error}"));
    let signals = Signals::catch().map_err(unusable)?;
    let played = screen::run(&mut session, args.effort.settings(), &signals);
    // A review can be long, so signals must work again before it.
    let ending = signals.release();
    // Even if the terminal failed or a signal came, the game is not lost.
    let summed_up = sum_up(&session, matches!(played, Ok(Leaving::WithReview)), &args.effort);
    ending.map_or(Ok(()), signal_hook::low_level::emulate_default_handler).map_err(unusable)?;
    played.map_err(unusable).and(summed_up).map(|()| Exit::Success)
}

/// Prints the transcript. Above it, a game that has ended gets its review or the offer of one.
fn sum_up(session: &Session, wants_review: bool, effort: &Effort) -> Result<(), Failure> {
    let game = session.game();
    if wants_review {
        output::print(review::as_text(&review::judge(&game, effort)) + "\n")?;
    } else if let (Session::Contest(_), true) = (session, game.position().is_over())
        && let Some(command) = review_command(&game)
    {
        output::print(format!("To see where the game turned: {command}\n"))?;
    }
    output::print(transcript::write(session))
}

/// `None` if the game did not start from an empty board.
fn review_command(game: &Record) -> Option<String> {
    let start = game.start();
    let mut words = vec![format!("connect4 review {}", game.moves())];
    words.extend((start.size() != Size::STANDARD).then(|| format!("--size {}", start.size())));
    words.extend((start.turn() == Some(Colour::Red)).then(|| "--first red".into()));
    (start.board().disc_count() == 0).then(|| words.join(" "))
}

fn session(args: &Args) -> Result<Session, Failure> {
    Ok(match &args.puzzles {
        Some(Some(path)) => Session::Training(proved_puzzles(path, &args.effort)?),
        Some(None) => {
            let file = PuzzleFile::parse(SHIPPED_PUZZLES).map_err(Failure::new)?;
            let training = Training::new(file.entries().iter().filter_map(puzzle).collect());
            Session::Training(training.expect("the build has proved the shipped puzzles"))
        }
        None => {
            let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            Session::Contest(Contest::new(opening(&args.input)?, args.yellow, args.red, seed))
        }
    })
}

fn opening(input: &Input) -> Result<Record, Failure> {
    let Some(given) = input.position.as_deref().map(Path::new).or(input.file.as_deref()) else {
        let first = input.flags.first.unwrap_or(Colour::Yellow);
        return Ok(Record::new(Position::new(input.flags.size.unwrap_or_default(), first)));
    };
    refuse_standard_input(given)?;
    let reading = input.read()?;
    let position = reading.setup.position().map_err(|error| Failure::new(error).exit(Exit::No))?;
    Ok(reading.record.unwrap_or(Record::new(position)))
}

/// Warns of the others, and leaves them out.
fn proved_puzzles(path: &Path, effort: &Effort) -> Result<Training, Failure> {
    refuse_standard_input(path)?;
    let file = Checked::new(path, effort)?;
    file.file_errors.iter().for_each(Failure::warn);
    Failure::warn_all(file.failures());
    puzzle_file::warn(std::slice::from_ref(&file));
    let proved = file.puzzles().filter(|(_, verdict)| verdict.is_proved());
    Training::new(proved.filter_map(|(entry, _)| puzzle(entry)).collect()).ok_or_else(|| {
        Failure::new(format!("{} has no proved puzzle", printable(&file.origin))).exit(file.exit())
    })
}

fn puzzle(entry: &Entry) -> Option<(String, Attempt)> {
    let mut draft = entry.draft.clone().ok()?;
    // Playing a claim out can take more than proving it did.
    draft.budget = draft.budget.max(Draft::DEFAULT_BUDGET);
    Some((printable(&entry.name), Attempt::from(&draft)))
}

fn refuse_standard_input(path: &Path) -> Result<(), Failure> {
    if path == Path::new("-") {
        let help = "name a file, or give a position as the argument";
        return Err(Failure::new("`play` reads its moves from standard input").help(help));
    }
    Ok(())
}
