connect4::assert_puzzle! { moves: "dgca", claim: "wins in 2", key: "e", meta: { solution: "a" } }

fn main() {}
