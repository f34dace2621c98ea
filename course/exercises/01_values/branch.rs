// Types have no `if`, but you can write one: a function that returns one of its arguments.

use course::{False, Red, True, Yellow};
use static_assertions::assert_type_eq_all;

/// `if self { then } else { otherwise }`
trait If<Then, Otherwise> {
    type Output;
}

// TODO: Replace this impl with one for each boolean.
impl<Condition, Then, Otherwise> If<Then, Otherwise> for Condition {
    type Output = course::todo!("write `If` for `True` and for `False`");
}

// TODO: Call `If` to say `if yellow_starts { Yellow } else { Red }`.
type Starter<YellowStarts> = course::todo!("choose between the players", using YellowStarts);

// ---- Checks: leave these as they are. ----

assert_type_eq_all!(<True as If<u8, char>>::Output, u8);
assert_type_eq_all!(<False as If<u8, char>>::Output, char);
assert_type_eq_all!(Starter<True>, Yellow);
assert_type_eq_all!(Starter<False>, Red);

fn main() {}
