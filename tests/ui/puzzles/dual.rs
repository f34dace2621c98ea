connect4::assert_puzzle! { moves: "ddcc", claim: "wins in 2", no_duals: true }

fn main() {}
