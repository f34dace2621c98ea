connect4::assert_game_eq!(connect4::NewGameOn<3, 2>, connect4::NewGameOn<10, 10>);

fn main() {}
