use connect4::{Connect4, Moves, NewGame, PlayAll};

type Tower = PlayAll<NewGame, Moves![3, 3, 3, 3, 3, 3]>;

connect4::assert_game_eq!(Tower, Connect4<Tower, 7>);

fn main() {}
