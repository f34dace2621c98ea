use connect4::types::prelude::*;

assert_value_eq!(CountDiscs<NewGame, Empty>, U0);

fn main() {}
