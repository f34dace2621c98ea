use connect4::types::prelude::*;

type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;

connect4::assert_claim!(AfterMove<Trap, Moves![4]>, wins in 2);

fn main() {}
