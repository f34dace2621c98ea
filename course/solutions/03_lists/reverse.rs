// Types have no `let mut`. What a loop would keep in a variable, a recursion passes on as an extra
// argument: an accumulator.
//
//     let mut done = Nil;
//     for first in list { done = Cons(first, done) }
//     done

use course::{Cons, List, Nil, Red, Yellow};
use static_assertions::assert_type_eq_all;

/// This list backwards, in front of `Done`. The default lets a caller leave `Done` out.
trait Reverse<Done = Nil> {
    type Output;
}

impl<Done> Reverse<Done> for Nil {
    type Output = Done;
}

// All the work is in the argument of the call. Its result comes back untouched.
impl<First, Rest, Done> Reverse<Done> for Cons<First, Rest>
where
    Rest: Reverse<Cons<First, Done>>,
{
    type Output = Rest::Output;
}

// ---- Checks: leave these as they are. ----

assert_type_eq_all!(<Nil as Reverse>::Output, Nil);
assert_type_eq_all!(<List![Yellow, Red] as Reverse>::Output, List![Red, Yellow]);
assert_type_eq_all!(<List![u8, u16, u32, u64] as Reverse>::Output, List![u64, u32, u16, u8]);
assert_type_eq_all!(<List![u16, u8] as Reverse<List![u32]>>::Output, List![u8, u16, u32]);

// Longer lists, which you cannot see.
course::check!(reverse, |Items, Done| Items: Reverse<Done>);

fn main() {}
