//! The `connect4` command.

mod collection;
mod commands;
mod effort;
mod exit;
mod failure;
mod fix;
mod input;
mod message_format;
mod output;
mod progress;
mod puzzle_file;
mod source;
mod verdicts;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use commands::*;

/// Play and solve Connect 4, and verify puzzles.
#[derive(Parser)]
#[command(name = "connect4", version, after_help = exit::HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play against the computer or a friend, or train on puzzles
    Play(play::Args),
    /// Say who plays next, who has won, or that it is a draw
    Status(status::Args),
    /// Find a legal game that leads to a position, or the reason that none does
    Validate(validate::Args),
    /// Write a position in another notation
    Convert(convert::Args),
    /// Find the outcome of each column with perfect play
    Solve(solve::Args),
    /// Write a proof of a position's result, which the compiler can check with `strategy!`
    Strategy(strategy::Args),
    /// Say where a game turned: each move that threw away a win or a draw
    Review(review::Args),
    /// Prove or refute every puzzle in some files or directories
    Verify(verify::Args),
    /// Write a certificate for each puzzle, which a small independent checker can check
    Prove(prove::Args),
    /// Make new puzzles, each with one good move
    Generate(generate::Args),
    /// Give each puzzle its themes and a difficulty
    Rate(rate::Args),
    /// Make a puzzle file from lines of games, a sheet or JSON
    Import(import::Args),
    /// Write proved puzzles as a page to play, a book to print, or JSON for an app
    Export(export::Args),
    /// Print a script that completes commands and flags in a shell
    Completions(completions::Args),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Play(args) => play::run(&args),
        Command::Status(args) => status::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Strategy(args) => strategy::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Prove(args) => prove::run(&args),
        Command::Rate(args) => rate::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Import(args) => import::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Completions(args) => completions::run(&args, Cli::command()),
    };
    result.unwrap_or_else(|failure| failure.report()).into()
}
