use connect4::{Position, position};

const ILLEGAL: Position = position!("dddddddc");
const NOT_A_COLUMN: Position = position! { moves: "ddzc" };
const NOTHING: Position = position!();
const BOTH: Position = position! { moves: "d", board: ["y."] };
const UNKNOWN: Position = position! { moves: "d", next: "red" };
const TWICE: Position = position! { moves: "d", moves: "e" };
const TURN: Position = position! { moves: "d", turn: "green" };
const SIZE: Position = position! { moves: "d", size: "11x6" };
const OTHER_SIZE: Position = position! { board: ["..", "y."], size: "7x6" };
const MOVES_AS_BOARD: Position = position! { board: "ddec" };
const NO_ROWS: Position = position! { board: [] };

// None of them may cause a second error here.
const _: bool = ILLEGAL.is_over();

fn main() {}
