use connect4::{NewGame, Survives, TryConnect4};

connect4::show!(Survives<TryConnect4<NewGame, 7>, 2>);

fn main() {}
