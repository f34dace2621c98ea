//! Macros that define a strategy, and that have the trait solver check what it shows.

/// Defines a strategy as a type, for an assertion such as [`assert_wins_by!`](crate::assert_wins_by),
/// or the bounds [`WinsBy`](crate::WinsBy) and [`HoldsBy`](crate::HoldsBy), to check. The macro
/// itself is not trusted.
///
/// **By hand,** a strategy is a column to play. Unless that move ends the game, braces follow, with
/// a strategy for each reply as in a `match`. Columns count from 0. A line of play has at most 21
/// moves of the side that it is for.
///
/// ```
/// use connect4::{Moves, NewGame, PlayAll};
///
/// // Play 4. If the reply is 1, play 5. After any other reply, play 1.
/// connect4::strategy! { OpenThree = 4 { 1 => 5, _ => 1 } }
/// connect4::assert_wins_by!(PlayAll<NewGame, Moves![3, 6, 2, 0]>, OpenThree);
/// ```
///
/// **`search`** finds the result of a position, whichever it is, and a proof of it by
/// [patterns](crate::types::patterns). It takes the fields of [`position!`](crate::position). It is an
/// error if the proof is too large to find or to check in some seconds.
///
/// ```
/// connect4::strategy! {
///     /// A strategy may have attributes and a visibility.
///     pub Small = search { size: "4x4", moves: "" }
/// }
/// connect4::assert_draws_by!(connect4::NewGameOn<4, 4>, Small);
/// ```
///
/// **`read { file: "…" }`** takes a proof from a file, such as the command `connect4 strategy` writes.
/// `docs/strategy-format.md` has the format. If the two proofs of a draw are in separate files, write
/// `file: ["…", "…"]`. To see the checker refuse a false lemma, add `amend: "…"`: a line that replaces
/// the lemma with the same number in the first file.
///
/// **`checked`** before `search` or `read` has the trait solver check the proof where it is defined.
/// That suits a library: [`PlayAgainst`](crate::PlayAgainst) in another crate then need not check it.
///
/// `search` and `read` need the feature `puzzles`.
#[macro_export]
macro_rules! strategy {
    ($(#[$attribute:meta])* $visibility:vis $name:ident = $($strategy:tt)+) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug)]
        $visibility struct $name;

        const _: () = {
            mod __expansion {
                $crate::__private::strategy! { $crate $($strategy)+ }
            }
            impl $crate::types::strategy::Strategy for $name {
                type Proof = __expansion::Proof;
                type Claim = __expansion::Claim;
                const SOURCE: &'static $crate::__private::str = $crate::__private::stringify!($($strategy)+);
                const FOUND: $crate::__private::Found = __expansion::FOUND;
            }
        };
    };
}

/// Fails the build unless the trait solver finds that the side to move in a game wins by a
/// [`strategy!`](crate::strategy!).
///
/// For a strategy by hand, the error names the moves that lead to the first mistake, and draws the
/// board there.
///
/// ```compile_fail,E0080
/// use connect4::{Moves, NewGame, PlayAll};
///
/// connect4::strategy! { Hasty = 4 { _ => 1 } }
/// // `Hasty` does not win: after 4, 1, 1: the last move does not win, and nothing follows it
/// connect4::assert_wins_by!(PlayAll<NewGame, Moves![3, 6, 2, 0]>, Hasty);
/// ```
#[macro_export]
macro_rules! assert_wins_by {
    ($game:ty, $strategy:ty $(,)?) => {
        $crate::__assert_proved!(ToWin, $game, $strategy);
    };
}

/// Fails the build unless the trait solver finds that the side to move in a game does not lose by a
/// [`strategy!`](crate::strategy!). A line of play may end on a full board.
///
/// ```
/// use connect4::{Moves, NewGameOn, PlayAll};
///
/// connect4::strategy! { Hold = 1 { 2 => 3, 3 => 2 } }
/// connect4::assert_holds_by!(PlayAll<NewGameOn<4, 2>, Moves![0, 1, 2, 3, 0]>, Hold);
/// ```
#[macro_export]
macro_rules! assert_holds_by {
    ($game:ty, $strategy:ty $(,)?) => {
        $crate::__assert_proved!(ToHold, $game, $strategy);
    };
}

/// Fails the build unless the trait solver finds, from a [`strategy!`](crate::strategy!) that was
/// searched for or read, that neither side loses a game. That macro has an example.
#[macro_export]
macro_rules! assert_draws_by {
    ($game:ty, $strategy:ty $(,)?) => {
        $crate::__assert_proved!(ToDraw, $game, $strategy);
    };
}

/// Fails the build unless the trait solver finds, from a [`strategy!`](crate::strategy!) that was
/// searched for or read, that the side to move in a game loses whatever it plays.
#[macro_export]
macro_rules! assert_loses_by {
    ($game:ty, $strategy:ty $(,)?) => {
        $crate::__assert_proved!(ToLose, $game, $strategy);
    };
}

/// The body of the four assertions.
#[doc(hidden)]
#[macro_export]
macro_rules! __assert_proved {
    ($result:ident, $game:ty, $strategy:ty) => {
        $crate::__must_run! {
            use $crate::__private::NotFound as _;
            let game = $crate::__operand!($game);
            $crate::__private::assert_proved::<$strategy>(
                $crate::__private::sketch_game(game),
                $crate::__private::returned(&|| {
                    $crate::__private::ask_strategy::<$crate::__private::$result, _, $strategy>(game)
                        .finding()
                }),
                $crate::__private::Expected::$result,
                $crate::__private::stringify!($strategy),
            )
        }
    };
}
