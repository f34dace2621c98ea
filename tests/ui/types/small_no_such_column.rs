use connect4::{Connect4, NewGameOn};

connect4::assert_legal!(Connect4<NewGameOn<5, 4>, 5>);

fn main() {}
