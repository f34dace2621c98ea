connect4::strategy! { Solution = search { moves: "" } }

fn main() {}
