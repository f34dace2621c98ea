use connect4::{Moves, show, types::LastRound};
use connect4_solution::Solution;

show!(LastRound<Solution, Moves![3, 2]>);

fn main() {}
