connect4::assert_puzzle! { moves: "dadadad", claim: "wins" }

fn main() {}
