// A list is `Nil`, or `Cons<First, Rest>`: one item in front of a list. `List![A, B]` is short for
// `Cons<A, Cons<B, Nil>>`.

use course::{Cons, Four, List, Nil, One, Red, Succ, Two, Yellow, Zero};
use static_assertions::assert_type_eq_all;

/// `self.len()`, as a Peano number.
trait Length {
    type Output;
}

impl Length for Nil {
    type Output = Zero;
}

// `First` has no bound: it is only counted, so it can be any type, even another list.
impl<First, Rest: Length> Length for Cons<First, Rest> {
    type Output = Succ<Rest::Output>;
}

// ---- Checks: leave these as they are. ----

assert_type_eq_all!(<Nil as Length>::Output, Zero);
assert_type_eq_all!(<List![Red] as Length>::Output, One);
assert_type_eq_all!(<List![Yellow, Red, u8, Red] as Length>::Output, Four);
assert_type_eq_all!(<List![List![Red, Red, Red], Nil] as Length>::Output, Two);

// Longer lists, which you cannot see.
course::check!(length, |Items| Items: Length);

fn main() {}
