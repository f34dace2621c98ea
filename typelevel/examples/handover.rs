//! The compiler plays an opening in types, and hands the game over to ordinary code.
//!
//! Give the next columns, from 0, as arguments: `cargo run --example handover -- 1 5`.
//! An illegal move in the opening is a compile error. An illegal argument is a `MoveError`.

use std::error::Error;
use std::process::ExitCode;

use connect4::Position;
use connect4::types::prelude::*;

type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;

/// The trait solver finds yellow's best move, which makes two threats.
type Opening = PlayAt<Trap, BestColumn<Trap, 2>>;
assert_value_eq!(Threats<Opening, Yellow>, tarr![(U1, U0), (U5, U0)]);

/// Plays `columns` at run time. The bound makes it a compile error to pass a game that is over.
fn continue_game(
    game: impl InProgress,
    columns: impl Iterator<Item = String>,
) -> Result<Position, Box<dyn Error>> {
    let mut position = game.position();
    for text in columns {
        let column = text.parse().map_err(|_| format!("`{text}` is not a column number"))?;
        position = position.play(column)?;
    }
    Ok(position)
}

fn main() -> ExitCode {
    match continue_game(Opening::new(), std::env::args().skip(1)) {
        Ok(position) => {
            println!("{position}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
