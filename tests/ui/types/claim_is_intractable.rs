connect4::assert_claim!(connect4::NewGame, draws);

fn main() {}
