connect4::assert_puzzle! { name: "Open three", moves: "dgca", claim: "wins in 3" }

fn main() {}
