use connect4::{Connect4, Moves, NewGame, PlayAll};

type Won = PlayAll<NewGame, Moves![0, 1, 0, 1, 0, 1, 0]>;
type Move08 = Connect4<Won, 2>;
type Move09 = Connect4<Move08, 0>;

connect4::assert_legal!(Move09);

fn main() {}
