//! A program that `.ci/install` runs with the solution as a dependency. It plays a whole game.

use connect4::{Colour, Moves, PlayAgainst};
use connect4_solution::Solution;

fn main() {
    let end = PlayAgainst::<Solution, Moves![0, 0, 0]>::POSITION;
    assert_eq!(end.winner(), Some(Colour::Yellow));
}
