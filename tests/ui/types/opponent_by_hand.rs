connect4::strategy! { OpenThree = 4 { 1 => 5, _ => 1 } }
connect4::show!(connect4::PlayAgainst<OpenThree, connect4::Moves![1]>);

fn main() {}
