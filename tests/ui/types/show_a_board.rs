connect4::show!(connect4::EmptyBoard);

fn main() {}
