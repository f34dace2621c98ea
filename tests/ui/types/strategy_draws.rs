connect4::strategy! { Level = 0 { 1 => 2 { _ => 0 }, 2 => 1 } }
connect4::assert_wins_by!(connect4::NewGameOn<3, 1>, Level);

fn main() {}
