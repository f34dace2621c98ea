use connect4::{Moves, PlayAgainst};

connect4::strategy! { Trap = search { moves: "dgca" } }
connect4::show!(PlayAgainst<Trap, Moves![1], connect4::types::Yellow, connect4::NewGame>);

fn main() {}
