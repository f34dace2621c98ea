use connect4::{NewGame, PlayAt, typenum::U12};

connect4::assert_legal!(PlayAt<NewGame, U12>);

fn main() {}
