connect4::strategy! { Colon = 4 { 1: 5 } }

fn main() {}
