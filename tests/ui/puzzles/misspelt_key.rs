connect4::assert_puzzle! { moves: "dgca", cliam: "wins in 2" }

fn main() {}
