//! Twenty games on the library's engine. `measure.sh` times the compiler on this file.

use connect4::types::{Draw, RedWon, YellowWon};
use connect4::{Connect4, NewGame, StateOf};

macro_rules! after {
    ($game:ty, $column:tt) => { Connect4<$game, $column> };
}

include!("games.rs");
