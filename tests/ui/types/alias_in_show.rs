use connect4::{Connect4, Moves, NewGame, PlayAll};

type Tower = PlayAll<NewGame, Moves![3, 3, 3, 3, 3, 3]>;

connect4::show!(Connect4<Tower, 3>);

fn main() {}
