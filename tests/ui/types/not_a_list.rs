connect4::assert_legal!(connect4::PlayAll<connect4::NewGame, [u8; 3]>);

fn main() {}
