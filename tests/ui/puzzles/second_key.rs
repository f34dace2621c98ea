connect4::assert_puzzle! { moves: "ddcc", claim: "wins in 2", unique: true }

fn main() {}
