connect4::assert_legal!(connect4::NewGameOn<11, 6>);

fn main() {}
