use connect4::{Connect4, Moves, NewGame, PlayAll};

type Tower = PlayAll<NewGame, Moves![3, 3, 3, 3, 3, 3]>;
type Move07 = Connect4<Tower, 7>;
type Move08 = Connect4<Move07, 0>;

connect4::assert_legal!(Move08);

fn main() {}
