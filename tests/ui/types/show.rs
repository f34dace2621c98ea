use connect4::{Moves, NewGame, PlayAll};

connect4::show!(PlayAll<NewGame, Moves![3, 3, 4, 2]>);

fn main() {}
