//! Macros that make the compiler look at a game. Each is an item, and works under `cargo check`.
//!
//! They fail closed: each passes only if its check runs to the end, and finds nothing wrong.

use core::marker::PhantomData;

use connect4_core::rules::Position;
use typenum::True;

use crate::text::Text;
use crate::types::game::{Game, Sketch, is_same_board, same_status};
use crate::types::kinds::{AnyGrid, AnyState, Question};
use crate::types::play::AnyGame;
use crate::types::sealed::Seal;

/// Runs a check as the crate compiles.
///
/// A plain `const _` would not do: if the next trait solver overflows inside a constant that it
/// uses, the compiler skips it in silence. The length of an array cannot be skipped.
#[doc(hidden)]
#[macro_export]
macro_rules! __must_run {
    ($($check:tt)*) => {
        const _: [(); { $($check)*; 0 }] = [];
    };
}

/// The type `T` as an argument, from which a function infers it.
pub type Operand<T> = fn(T);

/// A type as an [`Operand`]. An illegal move in it is one error, at the type, on both trait solvers.
#[doc(hidden)]
#[macro_export]
macro_rules! __operand {
    ($operand:ty) => {
        $crate::__private::operand!($crate $operand)
    };
}

/// Every game. `AnyGame` would do, but a type that is none would fail its supertraits too.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a game",
    label = "expected `NewGame`, a `Connect4<…>` or a `Game! {{ … }}`"
)]
pub trait IsGame {
    /// Keeps other crates from implementing this trait.
    const SEAL: Seal;
    /// The game as a constant.
    const SKETCH: Sketch;
}

#[diagnostic::do_not_recommend]
impl<Board: AnyGrid, State: AnyState> IsGame for Game<Board, State> {
    const SEAL: Seal = Seal;
    const SKETCH: Sketch = Sketch::of::<Board, State>();
}

/// The game as a value.
pub const fn sketch_game<G: IsGame>(_: Operand<G>) -> Sketch {
    G::SKETCH
}

/// A claim about a game. The type of its `finding` says whether it was found true.
///
/// The compiler prefers the inherent method, if its bound holds, to that of [`NotFound`]. So the
/// answer comes from a bound, which is worked out once, and whose overflow is an error at the user's
/// line. A type in the user's item would be worked out again in each of the compiler's passes.
#[derive(Debug)]
pub struct Asked<G, Claim>(pub(crate) PhantomData<(G, Claim)>);

impl<G, Claim: IsTrueOf<G>> Asked<G, Claim> {
    /// The bound holds.
    pub fn finding(self) -> Finding<true> {
        Finding
    }
}

/// Whether a bound holds. No other crate can name this, and so return it from a method of its own.
#[derive(Debug)]
pub struct Finding<const HOLDS: bool>;

/// Gives every `Asked` a method to fall back on.
pub trait NotFound: Sized {
    /// The bound does not hold.
    fn finding(self) -> Finding<false> {
        Finding
    }
}

impl<G, Claim> NotFound for Asked<G, Claim> {}

/// The claims that are true of `G`. No other crate can name this trait, and so implement it.
pub trait IsTrueOf<G> {}

impl<G: AnyGame, Claim: Question<Answer<G> = True>> IsTrueOf<G> for Claim {}

/// The claim that the answer to a question is `True`.
pub fn ask<G, Claim: Question>(_: Operand<G>, _: Operand<Claim>) -> Asked<G, Claim> {
    Asked(PhantomData)
}

/// What a closure would return, read from its type, as a constant cannot call a trait's method.
pub const fn returned<const HOLDS: bool>(_: &impl Fn() -> Finding<HOLDS>) -> bool {
    HOLDS
}

/// Stops the build unless the game is legal and `claim` was found true of it.
#[track_caller]
pub const fn assert_claim(game: Sketch, is_true: bool, claim: &str) {
    let position = game.position();
    if !is_true {
        let mut text = Text::new();
        text.push("the claim `").push(claim).push("` is false\n").push(position.status().as_str());
        text.push_boards(&[position.board()]).fail();
    }
}

/// Stops the build if `claim`, which needs a search to the end of the game, is past the limit.
#[track_caller]
pub const fn assert_tractable(game: Sketch, is_intractable: bool, claim: &str) {
    let position = game.position();
    if is_intractable {
        let mut text = Text::new();
        text.push("the claim `").push(claim).push("` cannot be decided: this game has ");
        text.push_number(position.size().cells() - position.board().disc_count());
        text.push(" empty cells, and a search in types takes at most 30\n");
        text.push("find a proof with `strategy!`, and check it with `assert_");
        text.push(claim).push("_by!`").push_boards(&[position.board()]).fail();
    }
}

/// Stops the build unless both games are legal and the same, and draws them side by side.
#[track_caller]
pub const fn assert_same(left: Sketch, right: Sketch) {
    fail_unless_same(&mut Text::new(), "the games differ", &left.position(), &right.position());
}

/// The same, with an error that starts with `text` and `headline`.
#[track_caller]
pub(crate) const fn fail_unless_same(
    text: &mut Text,
    headline: &str,
    left: &Position,
    right: &Position,
) {
    if !(same_status(left.status(), right.status()) && is_same_board(left.board(), right.board())) {
        text.push(headline).push_boards(&[left.board(), right.board()]);
        text.push("\nleft: ").push(left.status().as_str());
        text.push("; right: ").push(right.status().as_str()).fail();
    }
}

/// Stops the build unless the game's state fits its board.
#[track_caller]
pub const fn assert_legal(game: Sketch) {
    game.position();
}

/// Makes the compiler play out each game, so that an illegal move in it is an error.
///
/// So is a game, joined by hand, whose state does not fit its board.
///
/// Rust does not look inside a `type` alias until something uses it. This is the shortest use.
///
/// ```compile_fail,E0277
/// use connect4::{Moves, NewGame, PlayAll};
///
/// type Tower = PlayAll<NewGame, Moves![3, 3, 3, 3, 3, 3, 3]>; // no error yet
/// connect4::assert_legal!(Tower); // column 3 is full
/// ```
#[macro_export]
macro_rules! assert_legal {
    ($($game:ty),+ $(,)?) => {$(
        $crate::__must_run! {
            $crate::__private::assert_legal($crate::__private::sketch_game($crate::__operand!($game)))
        }
    )+};
}

/// Fails the build unless the trait solver finds that a claim is true, and draws the game if not.
///
/// The claim is `wins in N`, `wins within N`, `loses in N`, `survives N`, `wins` or `draws`, or any
/// [`Question`](crate::types::question::Question). This is quicker than to compare an answer with
/// `True`, for which the compiler searches more than once.
///
/// ```
/// use connect4::types::question::{Not, WinsWithin};
/// use connect4::{Connect4, Moves, NewGame, PlayAll, assert_claim};
///
/// type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;
/// assert_claim!(Trap, wins in 2);
/// assert_claim!(Connect4<Trap, 4>, loses in 1);
/// assert_claim!(NewGame, Not<WinsWithin<3>>);
/// ```
#[macro_export]
macro_rules! assert_claim {
    ($game:ty, wins in $n:expr $(,)?) => {
        $crate::__assert_claim!($game, $crate::types::question::WinsIn<{ $n }>, wins in $n);
    };
    ($game:ty, wins within $n:expr $(,)?) => {
        $crate::__assert_claim!($game, $crate::types::question::WinsWithin<{ $n }>, wins within $n);
    };
    ($game:ty, loses in $n:expr $(,)?) => {
        $crate::__assert_claim!($game, $crate::types::question::LosesIn<{ $n }>, loses in $n);
    };
    ($game:ty, survives $n:expr $(,)?) => {
        $crate::__assert_claim!($game, $crate::types::question::Survives<{ $n }>, survives $n);
    };
    ($game:ty, wins $(,)?) => {
        $crate::__assert_result!($game, $crate::types::question::Wins, wins);
    };
    ($game:ty, draws $(,)?) => {
        $crate::__assert_result!($game, $crate::types::question::Draws, draws);
    };
    ($game:ty, $question:ty $(,)?) => {
        $crate::__assert_claim!($game, $question, $question);
    };
}

/// `assert_claim!`, once the words of a claim have become a question.
#[doc(hidden)]
#[macro_export]
macro_rules! __assert_claim {
    ($game:ty, $question:ty, $($words:tt)*) => {
        $crate::__must_run! {
            use $crate::__private::NotFound as _;
            let game = $crate::__operand!($game);
            $crate::__private::assert_claim(
                $crate::__private::sketch_game(game),
                $crate::__private::returned(&|| {
                    $crate::__private::ask(game, $crate::__operand!($question)).finding()
                }),
                $crate::__private::stringify!($($words)*),
            )
        }
    };
}

/// `assert_claim!` for `wins` and `draws`. It reports their limit in words, and not as an overflow.
#[doc(hidden)]
#[macro_export]
macro_rules! __assert_result {
    ($game:ty, $question:ty, $word:ident) => {
        $crate::__must_run! {
            use $crate::__private::NotFound as _;
            let game = $crate::__operand!($game);
            let sketch = $crate::__private::sketch_game(game);
            let is_intractable = $crate::__private::returned(&|| {
                $crate::__private::ask(game, |_: $crate::__private::IsIntractable| ()).finding()
            });
            let is_true = $crate::__private::returned(&|| {
                $crate::__private::ask(game, |_: $crate::__private::IfTractable<$question>| ()).finding()
            });
            $crate::__private::assert_tractable(sketch, is_intractable, $crate::__private::stringify!($word));
            $crate::__private::assert_claim(sketch, is_true, $crate::__private::stringify!($word))
        }
    };
}

/// Stops the build, and draws a type in the error.
///
/// It draws a game, whether or not its state fits its board, a refusal, a board, a state, a cell, a
/// number with or without a sign, a boolean, a [`Watch`](crate::types::Watch), a
/// [strategy](crate::strategy!), or a list or a pair of those.
///
/// ```compile_fail,E0080
/// use connect4::{Connect4, NewGame};
///
/// connect4::show!(Connect4<NewGame, 3>);
/// ```
///
/// ```text
/// error[E0080]: evaluation panicked: Red plays next
///               ⚪⚪⚪⚪⚪⚪⚪
///               ⚪⚪⚪⚪⚪⚪⚪
///               ⚪⚪⚪⚪⚪⚪⚪
///               ⚪⚪⚪⚪⚪⚪⚪
///               ⚪⚪⚪⚪⚪⚪⚪
///               ⚪⚪⚪🟡⚪⚪⚪
///               0 1 2 3 4 5 6
/// ```
#[macro_export]
macro_rules! show {
    ($answer:ty $(,)?) => {
        $crate::__must_run! {
            $crate::__private::show($crate::__operand!($answer))
        }
    };
}

/// Fails the build unless two games are the same type, and draws both if they are not.
///
/// ```
/// use connect4::{Moves, NewGame, PlayAll};
///
/// connect4::assert_game_eq!(PlayAll<NewGame, Moves![0, 1, 2]>, PlayAll<NewGame, Moves![2, 1, 0]>);
/// ```
#[macro_export]
macro_rules! assert_game_eq {
    ($left:ty, $right:ty $(,)?) => {
        $crate::__must_run! {
            $crate::__private::assert_same(
                $crate::__private::sketch_game($crate::__operand!($left)),
                $crate::__private::sketch_game($crate::__operand!($right)),
            )
        }
    };
}
