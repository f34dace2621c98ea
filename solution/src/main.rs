//! If this program builds, the trait solver has accepted the library's proof that yellow wins.

use connect4::{Moves, PlayAgainst};
use connect4_solution::Solution;

fn main() {
    println!("The trait solver has checked that yellow wins, by starting in the middle:");
    println!("{}", PlayAgainst::<Solution, Moves![]>::POSITION.board());
}
