//! Macros that expand to a game, a list of moves or a position.

/// A game as a type, from its board and its state.
///
/// The `board` is its rows, top first. A row is a string, or an array of cells as in the TypeScript
/// challenge. A cell is `🟡`, `🔴`, `⚪` or a space, or else `y`, `r` or `.`. The rows may also be the
/// lines of one string. `connect4 convert --to rust` converts any other notation.
///
/// The `state` is `"🟡"` or `"🔴"` for the side to move, or `"🟡 Won"`, `"🔴 Won"` or `"Draw"`.
///
/// A board is 7×6, unless a `size` such as `"5x4"` gives another width and height.
///
/// Together they must be a valid [`Position`](crate::Position), whichever colour started.
///
/// ```
/// use connect4::{Connect4, Game, NewGame};
///
/// static_assertions::assert_type_eq_all!(Connect4<Connect4<NewGame, 0>, 0>, Game! {
///     board: [
///         "⚪⚪⚪⚪⚪⚪⚪",
///         "⚪⚪⚪⚪⚪⚪⚪",
///         "⚪⚪⚪⚪⚪⚪⚪",
///         "⚪⚪⚪⚪⚪⚪⚪",
///         "🔴⚪⚪⚪⚪⚪⚪",
///         ['🟡', ' ', ' ', ' ', ' ', ' ', ' '],
///     ],
///     state: '🟡',
/// });
///
/// type Small = Game! { size: "4x2", board: ["....", ".yr."], state: "🟡" };
/// assert_eq!(Small::POSITION.legal_moves().len(), 4);
/// ```
#[macro_export]
macro_rules! Game {
    ($($input:tt)*) => { $crate::__private::game! { $crate $($input)* } };
}

/// A list of columns as a type, for [`PlayAll`](crate::PlayAll).
///
/// Each is a `usize` constant, from 0. The list is a `tarr!` of typenum's numbers.
///
/// ```
/// use connect4::{Moves, NewGame, PlayAll, position};
///
/// const CENTRE: usize = 3;
/// type Opening = PlayAll<NewGame, Moves![CENTRE, CENTRE, CENTRE + 1, 2]>;
/// assert_eq!(Opening::POSITION, position!("ddec"));
/// ```
#[macro_export]
macro_rules! Moves {
    // Each column goes in braces that the next macro never opens, which would cost an expression
    // from the caller's own macro its precedence.
    ($($column:expr),* $(,)?) => { $crate::__private::moves! { $crate $({ $column })* } };
}

/// A constant [`Position`](crate::Position), read and checked as the crate compiles.
///
/// It takes one string, of moves or of a board with a line or a `/` for each row. Or it takes keys:
///
/// | Key | Value |
/// |---|---|
/// | `moves` | A string of column letters, or of digits from 1 |
/// | `board` | In place of `moves`: rows, top first, as in [`Game!`](crate::Game!) |
/// | `turn` | Optional: the side to move, `"red"` or `"yellow"`. Who started follows from it |
/// | `size` | Optional: width × height, such as `"6x5"` |
///
/// ```
/// use connect4::{Colour, Position, position};
///
/// const OPENING: Position = position!("ddec");
/// assert_eq!(OPENING, position!("4453"));
///
/// const SMALL: Position = position! { moves: "bb", size: "4x3", turn: "red" };
/// assert_eq!(SMALL, position! { board: ["....", ".y..", ".r.."], turn: "red" });
/// assert_eq!(SMALL.turn(), Some(Colour::Red));
/// ```
#[macro_export]
macro_rules! position {
    ($($input:tt)*) => { $crate::__private::position! { $crate $($input)* } };
}
