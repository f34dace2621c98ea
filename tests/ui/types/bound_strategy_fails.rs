use connect4::{Moves, NewGame, PlayAll, WinsBy};

connect4::strategy! { Hasty = 4 { _ => 1 } }

const fn celebrate<G: WinsBy<Hasty>>() {}
const _: () = celebrate::<PlayAll<NewGame, Moves![3, 6, 2, 0]>>();

fn main() {}
