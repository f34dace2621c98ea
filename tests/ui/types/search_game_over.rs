connect4::strategy! { Late = search { moves: "abababa" } }

fn main() {}
