connect4::assert_wins_by!(connect4::NewGame, u8);

fn main() {}
