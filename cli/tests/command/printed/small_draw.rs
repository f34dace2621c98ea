use connect4::{Game, Moves, PlayAll, assert_game_eq};

type Start = Game! {
    size: "1x2",
    board: [
        "⚪",
        "⚪",
    ],
    state: "🔴",
};
type Played = PlayAll<Start, Moves![0, 0]>;

assert_game_eq!(Played, Game! {
    size: "1x2",
    board: [
        "🟡",
        "🔴",
    ],
    state: "Draw",
});
