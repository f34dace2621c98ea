use connect4::{NewGame, PlayAt, WinningColumn};

connect4::assert_legal!(PlayAt<NewGame, WinningColumn<NewGame, 1>>);

fn main() {}
