type Small = connect4::Game! { size: "5x4", board: [".....", "....."], state: "🟡" };

fn main() {}
