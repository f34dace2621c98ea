use connect4::{Moves, NewGame, PlayAll, types::Watch};

connect4::show!(Watch<PlayAll<NewGame, Moves![0, 0, 1, 1, 2, 2]>, 3>);

fn main() {}
