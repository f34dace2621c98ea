use connect4::{Moves, NewGame, PlayAll};

connect4::assert_game_eq!(PlayAll<NewGame, Moves![3, 3, 4]>, PlayAll<NewGame, Moves![3, 4, 3]>);

fn main() {}
