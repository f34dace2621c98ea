//! A tiny puzzle app. It has no solver: the build has proved the puzzles and found their answers.

use std::io;

use connect4::{Puzzle, Record};

static PUZZLES: &[Puzzle] = connect4::puzzles!("examples/puzzles.toml");

fn main() -> io::Result<()> {
    let mut answers = io::stdin().lines();
    for puzzle in PUZZLES {
        println!(
            "{}\n\n{} and {}. Which column?",
            puzzle.name(),
            puzzle.position(),
            puzzle.claim()
        );
        loop {
            let Some(answer) = answers.next() else { return Ok(()) };
            if is_key(puzzle, &answer?) {
                break;
            }
            match puzzle.meta_value("hint") {
                Some(hint) => println!("No. {hint}"),
                None => println!("No. Try again."),
            }
        }
        match puzzle.line() {
            Some(line) => println!("Yes! Best play is {line}.\n"),
            None => println!("Yes!\n"),
        }
    }
    println!("That was the last one.");
    Ok(())
}

fn is_key(puzzle: &Puzzle, answer: &str) -> bool {
    let Ok(game) = Record::new(puzzle.position()).play_moves(answer) else { return false };
    game.moves().get(0).is_some_and(|column| puzzle.keys().contains(column))
}
