// A list is `Nil`, or `Cons<First, Rest>`: one item in front of a list. `List![A, B]` is short for
// `Cons<A, Cons<B, Nil>>`.

use course::{Cons, Four, List, Nil, One, Red, Succ, Two, Yellow, Zero};
use static_assertions::assert_type_eq_all;

/// `self.len()`, as a Peano number.
trait Length {
    type Output;
}

// TODO: Replace this impl with one for each kind of list.
impl<AnyList> Length for AnyList {
    type Output = course::todo!("write `Length` for `Nil` and for `Cons`");
}

// ---- Checks: leave these as they are. ----

assert_type_eq_all!(<Nil as Length>::Output, Zero);
assert_type_eq_all!(<List![Red] as Length>::Output, One);
assert_type_eq_all!(<List![Yellow, Red, u8, Red] as Length>::Output, Four);
assert_type_eq_all!(<List![List![Red, Red, Red], Nil] as Length>::Output, Two);

// Longer lists, which you cannot see.
course::check!(length, |Items| Items: Length);

fn main() {}
