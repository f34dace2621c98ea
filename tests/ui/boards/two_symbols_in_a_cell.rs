type Puzzle = connect4::Game! {
    board: [
        "⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪",
        ["🟡🔴", " ", " ", " ", " ", " "],
    ],
    state: "🟡",
};

connect4::assert_legal!(connect4::Connect4<Puzzle, 0>);

fn main() {}
