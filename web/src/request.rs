//! What the page can ask. Much of it comes from a link, and so may be anything.

use std::{error::Error, fmt::Display};

use connect4::{Colour, Position, Record, Setup, Size};
use connect4_play::Seat;
use serde::Deserialize;

use crate::Answer;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Request {
    /// Open a game.
    Game {
        game: Game,
        yellow: String,
        red: String,
        seed: u64,
    },
    /// Open a puzzle, with the game's moves played.
    Puzzle {
        game: Game,
        claim: String,
        /// JavaScript has no other kind of number for a budget past 2⁵³.
        budget: f64,
        line: String,
    },
    Drop {
        column: usize,
    },
    Undo,
    /// Judge the last move of a puzzle, or make the computer's move in a game.
    Search,
    Hint,
    /// Give the board before the first move, and after each.
    Replay {
        game: Game,
    },
    /// Say where a move leads.
    Forecast {
        game: Game,
        column: usize,
    },
    /// Open a review, and answer as for `Replay`.
    Review {
        game: Game,
    },
    /// Judge one more move of the review, from the last back.
    Judge,
}

/// A starting position and the moves from there. The default is the empty 7×6 board.
#[derive(Deserialize)]
pub struct Game {
    board: Option<String>,
    size: Option<String>,
    /// The side that played the first disc. As in the command, unequal disc counts override it.
    first: Option<String>,
    /// The side to move on `board`.
    turn: Option<String>,
    moves: Option<String>,
}

impl Game {
    pub fn read(&self) -> Answer<Record> {
        let size = read("size", &self.size, str::parse::<Size>)?;
        let first = read("first", &self.first, str::parse::<Colour>)?;
        let turn = read("turn", &self.turn, str::parse::<Colour>)?;
        let board = read("board", &self.board, |rows| -> Answer<Position> {
            let mut setup = Setup::from_grid(rows)?;
            (setup.first, setup.turn) = (first, turn);
            let position = setup.position()?;
            match size.filter(|&size| size != position.size()) {
                Some(size) => Err(format!("it is {}, and not {size}", position.size()).into()),
                None => Ok(position),
            }
        })?;
        let empty = Position::new(size.unwrap_or_default(), first.unwrap_or(Colour::Yellow));
        let start = Record::new(board.unwrap_or(empty));
        Ok(read("moves", &self.moves, |moves| start.play_moves(moves))?.unwrap_or(start))
    }
}

pub fn seat(key: &str, name: &str) -> Answer<Seat> {
    let cause = "a player is human, easy, medium, hard or perfect";
    Seat::named(name).ok_or_else(|| bad_value(key, name, cause))
}

/// Reads the value of a link's `key`, if it has one.
fn read<T, E: Display>(
    key: &str,
    value: &Option<String>,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Answer<Option<T>> {
    let read = |value| parse(value).map_err(|cause| bad_value(key, value, cause));
    value.as_deref().map(read).transpose()
}

/// A refusal that quotes the part of the link that is at fault, as `link.js` does.
pub fn bad_value(key: &str, value: &str, cause: impl Display) -> Box<dyn Error> {
    format!("“{key}={value}”: {cause}").into()
}
