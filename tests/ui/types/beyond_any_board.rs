use connect4::{Connect4, NewGameOn};

connect4::assert_legal!(Connect4<NewGameOn<10, 10>, 10>);

fn main() {}
