connect4::assert_puzzle! { moves: "dgca", claim: "mates in 2" }

fn main() {}
