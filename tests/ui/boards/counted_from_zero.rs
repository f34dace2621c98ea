const OPENING: connect4::Position = connect4::position!("3340");

fn main() {}
