connect4::assert_puzzle! { moves: "dgca", claim: "wins in 2", no-duals: true }

fn main() {}
