//! `connect4 convert`.

use clap::ValueEnum;
use connect4::{
    Setup,
    notation::{self, Reading},
};

use crate::{effort::parse_nodes, exit::Exit, failure::Failure, input::Input, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// The notation to write
    #[arg(long, value_name = "NOTATION", ignore_case = true)]
    to: Notation,

    /// The most search nodes to spend on finding a board's moves
    #[arg(long, value_name = "N", default_value_t = Setup::REACH_BUDGET, value_parser = parse_nodes)]
    budget: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Notation {
    /// 🔴, 🟡 and ⚪
    Emoji,
    /// r and y, with dots for the empty cells
    Ascii,
    /// Column letters: the game given, or one that leads to the board
    Moves,
    /// The same as digits from 1, as public solvers take them
    Digits,
    /// The status, the rows and the winning line
    Json,
    /// A Game! type
    Rust,
    /// A diagram
    Svg,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let reading = args.input.read_with(&args.input.flags.reader_as_drawn())?;
    let setup = &reading.setup;
    output::print(match args.to {
        Notation::Emoji => notation::to_emoji(setup),
        Notation::Ascii => notation::to_ascii(setup),
        Notation::Moves | Notation::Digits => moves(args, &reading)?,
        Notation::Json => notation::to_json(setup),
        Notation::Rust => rust(setup)?,
        Notation::Svg => notation::to_svg(setup),
    })?;
    Ok(Exit::Success)
}

fn moves(args: &Args, reading: &Reading) -> Result<String, Failure> {
    let game = reading.game_within(args.budget);
    let game = game.map_err(|error| Failure::new(error).exit(error.into()))?;
    let mut text = notation::to_moves(&game).expect("a game starts from the empty board");
    if let Notation::Digits = args.to {
        let numbers: Vec<_> = game.moves().iter().map(|column| (column + 1).to_string()).collect();
        // Only spaces tell column 10 from two moves.
        let gap = if numbers.iter().any(|number| number.len() > 1) { " " } else { "" };
        text.replace_range(..numbers.len(), &numbers.join(gap));
    }
    // What the flags have said needs no line of its own.
    let is_known = |line: &str| {
        (args.input.flags.first.is_some() && line.starts_with("first"))
            || (args.input.flags.size.is_some() && line.starts_with("size"))
    };
    Ok(text.lines().filter(|line| !is_known(line)).collect::<Vec<_>>().join("\n"))
}

fn rust(setup: &Setup) -> Result<String, Failure> {
    let position = setup.position().map_err(|error| {
        Failure::new(error).exit(Exit::No).help("`Game!` takes only a valid position")
    })?;
    Ok(notation::to_rust(&position))
}
