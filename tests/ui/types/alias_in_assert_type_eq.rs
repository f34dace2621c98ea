use connect4::{Connect4, Moves, NewGame, PlayAll};

type Tower = PlayAll<NewGame, Moves![3, 3, 3, 3, 3, 3]>;

static_assertions::assert_type_eq_all!(Connect4<Connect4<Tower, 3>, 0>, Tower);

fn main() {}
