// `If` and `Or` are given results, so both sides are worked out before they choose. A search cannot
// afford that. Pass the makings of the second call instead, and let only one impl make it.
//
// A `Test` is a type that stands for a closure: `Test: Question<G>` asks it about the game `G`, and
// the `Output` is `True` or `False`. `IsWon` is one.

use course::{Cons, False, IsWon, List, Nil, Question, Replies, True};
use static_assertions::assert_type_eq_all;

/// `self.iter().any(test)`, for a list. It asks nothing about the items after the first `True`.
pub trait Any<Test> {
    type Output;
}

/// `self || rest.iter().any(test)`, for a boolean.
pub trait OrAny<Rest, Test> {
    type Output;
}

impl<Test> Any<Test> for Nil {
    type Output = False;
}

impl<First, Rest, Test, Passes> Any<Test> for Cons<First, Rest>
where
    Test: Question<First, Output = Passes>,
    Passes: OrAny<Rest, Test>,
{
    type Output = Passes::Output;
}

// A bound is a call. This impl has none, so `Rest` is never looked at.
impl<Rest, Test> OrAny<Rest, Test> for True {
    type Output = True;
}

impl<Rest: Any<Test>, Test> OrAny<Rest, Test> for False {
    type Output = Rest::Output;
}

// ---- Checks: leave these as they are. ----

/// `|answer| answer`. It cannot be asked about `NeverAskThis`, so an eager `Any` does not compile.
struct IsTrue;
struct NeverAskThis;

impl Question<True> for IsTrue {
    type Output = True;
}

impl Question<False> for IsTrue {
    type Output = False;
}

assert_type_eq_all!(<List![False, False] as Any<IsTrue>>::Output, False);
assert_type_eq_all!(<List![False, True, NeverAskThis] as Any<IsTrue>>::Output, True);

// `G: Replies` lists the games one move on. If any of them is won, the mover wins in one.
course::check!(
    wins_in_one,
    |G| => <<G as Replies>::Output as Any<IsWon>>::Output where G: Replies<Output: Any<IsWon>>
);

fn main() {}
