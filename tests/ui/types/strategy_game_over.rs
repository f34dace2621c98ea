use connect4::{Moves, NewGame, PlayAll, assert_wins_by, strategy};

strategy! { Late = 3 }
assert_wins_by!(PlayAll<NewGame, Moves![0, 1, 0, 1, 0, 1, 0]>, Late);

fn main() {}
