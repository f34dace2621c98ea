use connect4::{Moves, NewGame, PlayAll, assert_wins_by, strategy};

strategy! { Stubborn = 0 { _ => 0 } }
assert_wins_by!(PlayAll<NewGame, Moves![0, 0, 0, 0]>, Stubborn);

fn main() {}
