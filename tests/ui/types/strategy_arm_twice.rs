connect4::strategy! { Twice = 4 { _ => 1, 1 => 5 } }

fn main() {}
