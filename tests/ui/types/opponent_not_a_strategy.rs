connect4::show!(connect4::PlayAgainst<u8, connect4::Moves![1]>);

fn main() {}
