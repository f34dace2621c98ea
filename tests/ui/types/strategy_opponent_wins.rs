use connect4::{Moves, NewGame, PlayAll, assert_wins_by, strategy};

strategy! { Slow = 4 { 1 => 5, _ => 1 } }
assert_wins_by!(PlayAll<NewGame, Moves![3, 6, 2, 6, 0, 6]>, Slow);

fn main() {}
