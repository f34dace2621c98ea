//! Twenty games on the engine of chapter 5. `measure.sh` times the compiler on this file.

#[path = "../solutions/05_four_in_a_row/engine.rs"]
mod engine;

use course::{Draw, Four, Game, One, Red, Succ, Three, Two, Won, Yellow, Zero};
use engine::{Connect4, NewGame};

type YellowWon = Won<Yellow>;
type RedWon = Won<Red>;

trait HasState {
    type State;
}

impl<Board, State> HasState for Game<Board, State> {
    type State = State;
}

type StateOf<G> = <G as HasState>::State;

#[rustfmt::skip]
macro_rules! peano {
    (0) => { Zero }; (1) => { One }; (2) => { Two }; (3) => { Three }; (4) => { Four };
    (5) => { Succ<Four> }; (6) => { Succ<Succ<Four>> };
}

macro_rules! after {
    ($game:ty, $column:tt) => { Connect4<$game, peano!($column)> };
}

include!("games.rs");
