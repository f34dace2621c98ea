use connect4::{Position, position};

const OPENING: &str = "ddec";
const NAME: Position = position!(OPENING);
const NUMBER: Position = position!(4453);
const BYTES: Position = position!(b"ddec");
const NO_COMMA: Position = position! { moves: "d" turn: "red" };
const TWO_COMMAS: Position = position! { moves: "d",, turn: "red" };
const NO_VALUE: Position = position! { moves: };
const NO_KEY: Position = position! { moves: "d", "red" };
const NOT_A_ROW: Position = position! { board: [true] };
const NESTED: Position = position! { board: { rows: 6 } };

type Negative = connect4::Moves![3, -1];
type Letter = connect4::Moves!['d'];
type Spaces = connect4::Moves![3 4];

fn main() {}
