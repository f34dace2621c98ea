use connect4::{Moves, types::LastRound};

connect4::strategy! { Trap = search { moves: "dgca" } }
connect4::show!(LastRound<Trap, Moves![7, 0]>);

fn main() {}
