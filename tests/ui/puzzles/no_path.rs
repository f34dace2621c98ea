static PUZZLES: &[connect4::Puzzle] = connect4::puzzles!();

fn main() {}
