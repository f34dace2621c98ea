connect4::assert_puzzle! { moves: "geeeccbfcdcff", claim: "wins", budget: 100 }

fn main() {}
