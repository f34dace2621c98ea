connect4::strategy! { Trap = search { moves: "dgca" } }
connect4::show!(connect4::types::LastRound<Trap, connect4::Moves![1]>);

fn main() {}
