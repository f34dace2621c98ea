//! `assert_value_eq!`, which compares two types by their [`Picture`]s and prints both if they differ.

use crate::assertions::Operand;
use crate::picture::Drawable;
use crate::picture::Picture::{self, Board, List, Number, Parts, Round, Symbol, Word};
use crate::text::Text;
use crate::types::game::is_same_board;

/// Fails the build unless two values are the same, and prints both as [`show!`](crate::show) does.
///
/// It takes numbers, booleans, cells, states, games, refusals, and lists and pairs of those.
///
/// ```
/// use connect4::types::prelude::*;
///
/// type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;
/// assert_value_eq!(BestColumn<Trap, 2>, U4);
/// assert_value_eq!(StateOf<Trap>, YellowToPlay);
/// ```
///
/// ```compile_fail,E0080
/// # use connect4::types::prelude::*;
/// assert_value_eq!(Plus<U1, U2>, U4);
/// ```
///
/// ```text
/// error[E0080]: evaluation panicked: the values are not equal
///                left: 3
///               right: 4
/// ```
#[macro_export]
macro_rules! assert_value_eq {
    ($left:ty, $right:ty $(,)?) => {
        $crate::__must_run! {
            $crate::__private::assert_value_eq(
                $crate::__operand!($left),
                $crate::__operand!($right),
            )
        }
    };
}

/// Stops the build unless `Left` and `Right` are the same, and prints both.
#[track_caller]
pub const fn assert_value_eq<Left: Drawable, Right: Drawable>(_: Operand<Left>, _: Operand<Right>) {
    let (left, right) = (&Left::PICTURE, &Right::PICTURE);
    if !are_equal(left, right) {
        let mut text = Text::new();
        left.write(text.push("the values are not equal\n left: "));
        right.write(text.push("\nright: "));
        text.fail();
    }
}

/// `left == right`, which a `const fn` cannot call.
const fn are_equal(mut left: &Picture, mut right: &Picture) -> bool {
    // A loop, so that a long list does not exhaust the stack of const evaluation.
    while let (List(Some([a, a_rest])), List(Some([b, b_rest]))) = (left, right) {
        if !are_equal(a, b) {
            return false;
        }
        (left, right) = (a_rest, b_rest);
    }
    match (left, right) {
        (Word(a), Word(b)) => are_bytes_equal(a.as_bytes(), b.as_bytes()),
        (Symbol(a), Symbol(b)) => *a == *b,
        (Number(a), Number(b)) => *a == *b,
        (Board(Some(a)), Board(Some(b))) => is_same_board(a, b),
        (Round(a, a_reply), Round(b, b_reply)) => {
            let are_replies_equal = match (a_reply, b_reply) {
                (Some(a), Some(b)) => *a == *b,
                (a, b) => a.is_none() && b.is_none(),
            };
            are_replies_equal && is_same_board(a.board(), b.board())
        }
        (List(None), List(None)) | (Parts([]), Parts([])) => true,
        (Parts([a, a_rest @ ..]), Parts([b, b_rest @ ..])) => {
            are_equal(a, b) && are_equal(&Parts(a_rest), &Parts(b_rest))
        }
        _ => false,
    }
}

const fn are_bytes_equal(mut left: &[u8], mut right: &[u8]) -> bool {
    while let ([a, a_rest @ ..], [b, b_rest @ ..]) = (left, right) {
        if *a != *b {
            return false;
        }
        (left, right) = (a_rest, b_rest);
    }
    left.is_empty() && right.is_empty()
}
