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

// TODO: Replace this impl with one for the end of the loop, and one for a turn of it.
impl<AnyList, Done> Reverse<Done> for AnyList {
    type Output = course::todo!("write `Reverse` for `Nil` and for `Cons`");
}

// ---- Checks: leave these as they are. ----

assert_type_eq_all!(<Nil as Reverse>::Output, Nil);
assert_type_eq_all!(<List![Yellow, Red] as Reverse>::Output, List![Red, Yellow]);
assert_type_eq_all!(<List![u8, u16, u32, u64] as Reverse>::Output, List![u64, u32, u16, u8]);
assert_type_eq_all!(<List![u16, u8] as Reverse<List![u32]>>::Output, List![u8, u16, u32]);

// Longer lists, which you cannot see.
course::check!(reverse, |Items, Done| Items: Reverse<Done>);

fn main() {}
