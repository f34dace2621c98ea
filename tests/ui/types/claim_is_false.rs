use connect4::{Moves, NewGame, PlayAll};

connect4::assert_claim!(PlayAll<NewGame, Moves![3, 6, 2, 0]>, wins in 3);

fn main() {}
