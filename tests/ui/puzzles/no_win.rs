connect4::assert_puzzle! { moves: "dgc", claim: "wins in 2" }

fn main() {}
