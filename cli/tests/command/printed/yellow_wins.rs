use connect4::{Game, Moves, NewGame, PlayAll, assert_game_eq};

type Played = PlayAll<NewGame, Moves![0, 0, 1, 1, 2, 2, 3]>;

assert_game_eq!(Played, Game! {
    board: [
        "⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪",
        "⚪⚪⚪⚪⚪⚪⚪",
        "🔴🔴🔴⚪⚪⚪⚪",
        "🟡🟡🟡🟡⚪⚪⚪",
    ],
    state: "🟡 Won",
});
