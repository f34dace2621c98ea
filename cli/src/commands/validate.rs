//! `connect4 validate`: a game that leads to the position, or the reason that none does.

use connect4::{
    Colour, PositionError, ReachError, Record, Setup, Squares,
    notation::{Form, ReadErrorKind},
};
use serde_json::json;

use crate::{
    effort::parse_nodes,
    exit::Exit,
    failure::Failure,
    input::Input,
    output,
    source::{self, Source},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// The most search nodes to spend on each starter and last move
    #[arg(long, value_name = "N", default_value_t = Setup::REACH_BUDGET, value_parser = parse_nodes)]
    budget: u64,

    /// Print the answer as JSON
    #[arg(long)]
    json: bool,
}

/// Why there is no game to show.
struct Rejection {
    exit: Exit,
    reason: String,
    squares: Vec<String>,
    hint: Option<String>,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let answer = validate_source(args, &args.input.source()?)?;
    output::print(if args.json { as_json(&answer) } else { as_text(&answer) })?;
    Ok(answer.map_or_else(|rejection| rejection.exit, |_| Exit::Success))
}

fn validate_source(args: &Args, source: &Source) -> Result<Result<Record, Rejection>, Failure> {
    use ReadErrorKind as Kind;
    let reader = args.input.flags.reader_as_drawn();
    let reading = args.input.parse(source, &reader).or_else(|error| match error.kind {
        // Either colour may have started, so the turn need not be known.
        Some(Kind::UnclearTurn) => args
            .input
            .parse(source, &reader.clone().with_first(Colour::Yellow))
            .map(|mut reading| {
                reading.setup.first = None;
                reading
            }),
        _ => Err(error),
    });
    let error = match reading {
        Ok(reading) => {
            let reject = |error: ReachError| Rejection {
                hint: hint(args, reading.setup, error),
                ..error.into()
            };
            return Ok(reading.game_within(args.budget).map_err(reject));
        }
        Err(error) => error,
    };

    // Some texts that the reader refuses are clear enough to get an answer.
    let Some(kind) = error.kind else { return Err(*error.failure) };
    let squares = match kind {
        Kind::IllegalMove { .. }
        | Kind::WrongRow { .. }
        | Kind::WrongPlayer { .. }
        | Kind::SeveralMarkers
        | Kind::GameMismatch
        | Kind::Contradiction => Vec::new(),
        Kind::UpsideDown | Kind::Sideways => {
            let drawn = args.input.parse(source, &reader.with_form(Form::Rows));
            let floating = drawn.ok().and_then(|drawn| drawn.game_within(args.budget).err());
            floating.map_or(Vec::new(), |error| Rejection::from(error).squares)
        }
        _ => return Err(*error.failure),
    };
    error.failure.warn();
    let hint = source::describe_fix(kind);
    Ok(Err(Rejection { exit: Exit::No, reason: kind.to_string(), squares, hint }))
}

/// The one change, if there is one, that would give an answer or make the board valid.
fn hint(args: &Args, mut setup: Setup, error: ReachError) -> Option<String> {
    if matches!(error, ReachError::OutOfBudget { .. }) {
        return Some("raise `--budget`".into());
    }
    let is_valid = |setup: Setup| setup.find_game_within(args.budget).is_ok();
    if let Some(other) = setup.first.map(Colour::other)
        && is_valid(started_by(other, setup))
    {
        return Some(format!("valid if {other} started"));
    }
    let square = setup.last.take()?;
    is_valid(setup).then(|| format!("valid if {square} was not the last move"))
}

fn started_by(first: Colour, mut setup: Setup) -> Setup {
    setup.first = Some(first);
    setup
}

impl From<ReachError> for Rejection {
    fn from(error: ReachError) -> Self {
        let names = |squares: Squares| squares.iter().map(|square| square.to_string()).collect();
        let squares = match error {
            ReachError::NoOrder { squares, .. }
            | ReachError::Position(
                PositionError::Floating { squares }
                | PositionError::TwoWinners { squares }
                | PositionError::PlayAfterWin { squares, .. },
            ) => names(squares),
            ReachError::Position(PositionError::WrongLastMove { square }) => {
                vec![square.to_string()]
            }
            _ => Vec::new(),
        };
        Self { exit: Exit::from(error), reason: error.to_string(), squares, hint: None }
    }
}

fn starter(game: &Record) -> Colour {
    game.start().turn().expect("a game starts from the empty board")
}

fn as_text(answer: &Result<Record, Rejection>) -> String {
    match answer {
        Ok(game) if game.moves().is_empty() => "valid: no move has been played".into(),
        Ok(game) => format!("valid: {} starts, and the moves are {}", starter(game), game.moves()),
        Err(Rejection { exit, reason, hint, .. }) => {
            let verdict = if *exit == Exit::Undecided { "undecided" } else { "not valid" };
            let hint = hint.as_ref().map_or(String::new(), |hint| format!("\nhint: {hint}"));
            format!("{verdict}: {reason}{hint}")
        }
    }
}

fn as_json(answer: &Result<Record, Rejection>) -> String {
    match answer {
        Ok(game) => {
            json!({"valid": true, "first": starter(game).to_string(), "moves": game.moves().to_string()})
        }
        Err(Rejection { exit, reason, squares, hint }) => {
            let valid = (*exit != Exit::Undecided).then_some(false);
            json!({"valid": valid, "reason": reason, "squares": squares, "hint": hint})
        }
    }
    .to_string()
}
