use connect4::{Moves, NewGame, PlayAll, assert_wins_by, strategy};

strategy! { Hasty = 4 { _ => 1 } }
assert_wins_by!(PlayAll<NewGame, Moves![3, 6, 2, 0]>, Hasty);

fn main() {}
