connect4::assert_puzzle! {
    board: [
        "⚪⚪⚪⚪",
        "⚪🟢⚪⚪",
        "⚪🔴🟡⚪",
    ],
    claim: "draws",
}

fn main() {}
