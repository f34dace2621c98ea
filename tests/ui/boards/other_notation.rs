use connect4::{Position, position};

type Letters = connect4::Game! { size: "4x2", board: ["....", ".xo."], state: "🟡" };
const TITLE: Position = position!("My game\n....\n.yr.");
const NUMBERS: Position = position! { board: [[0, 0], [1, 2]] };
const SQUARES: Position = position!("d1 d2");

fn main() {}
