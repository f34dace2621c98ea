use connect4::types::prelude::*;

connect4::show!(PlayOut<NewGame, Central<Always>, Central<IsWon>>);

fn main() {}
