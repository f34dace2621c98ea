use connect4::{Moves, NewGame, PlayAll};

connect4::assert_legal!(PlayAll<NewGame, Moves![3, 3, 3, 3, 3, 3, 3, 0, 1]>);

fn main() {}
