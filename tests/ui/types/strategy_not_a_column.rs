use connect4::{Moves, NewGame, PlayAll, assert_wins_by, strategy};

strategy! { Letters = 4 { b => 5 } }
assert_wins_by!(PlayAll<NewGame, Moves![3, 6, 2, 0]>, Letters);

fn main() {}
