use connect4::{Game, Moves, PlayAll, assert_game_eq};

type Start = Game! {
    size: "5x4",
    board: [
        "⚪⚪⚪⚪⚪",
        "🔴⚪⚪⚪⚪",
        "🔴⚪⚪⚪⚪",
        "🔴🟡🟡🟡⚪",
    ],
    state: "🟡",
};
type Played = PlayAll<Start, Moves![4]>;

assert_game_eq!(Played, Game! {
    size: "5x4",
    board: [
        "⚪⚪⚪⚪⚪",
        "🔴⚪⚪⚪⚪",
        "🔴⚪⚪⚪⚪",
        "🔴🟡🟡🟡🟡",
    ],
    state: "🟡 Won",
});
