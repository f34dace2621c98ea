use connect4::{Moves, NewGame, PlayAll};

connect4::assert_legal!(PlayAll<NewGame, Moves![0, 1, 0, 1, 0, 1, 0, 2, 3]>);

fn main() {}
