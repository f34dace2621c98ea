use connect4::{Game, Moves, NewGameOn, PlayAll, assert_game_eq};

type Played = PlayAll<NewGameOn<10, 10>, Moves![9, 9, 0]>;

assert_game_eq!(Played, Game! {
    size: "10x10",
    board: [
        "⚪⚪⚪⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪⚪⚪🔴",
        "🟡⚪⚪⚪⚪⚪⚪⚪⚪🟡",
    ],
    state: "🔴",
});
