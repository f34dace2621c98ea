use connect4::{Game, Moves, PlayAll, RedFirst, assert_game_eq};

type Played = PlayAll<RedFirst, Moves![3]>;

assert_game_eq!(Played, Game! {
    board: [
        "⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪🔴⚪⚪⚪",
    ],
    state: "🟡",
});
