use connect4::{Moves, NewGame, PlayAll, TryConnect4};

type Tower = PlayAll<NewGame, Moves![3, 3, 3, 3, 3, 3]>;

connect4::assert_legal!(Tower, TryConnect4<Tower, 3>);

fn main() {}
