use connect4::{NewGame, TryConnect4};

connect4::assert_claim!(TryConnect4<NewGame, 7>, draws);

fn main() {}
