use connect4::{Moves, NewGame, PlayAll, assert_wins_by, strategy};

strategy! { Wide = 7 }
assert_wins_by!(PlayAll<NewGame, Moves![3, 6, 2, 0]>, Wide);

fn main() {}
