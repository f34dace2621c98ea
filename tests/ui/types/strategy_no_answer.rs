use connect4::{Moves, NewGame, PlayAll, assert_wins_by, strategy};

strategy! { Forgetful = 4 { 0 | 2 | 3 | 4 | 6 => 1, 1 => 5 } }
assert_wins_by!(PlayAll<NewGame, Moves![3, 6, 2, 0]>, Forgetful);

fn main() {}
