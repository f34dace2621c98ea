connect4::assert_game_eq!(connect4::NewGame, connect4::RedFirst);

fn main() {}
