// Types have no `if`, but you can write one: a function that returns one of its arguments.

use course::{False, Red, True, Yellow};
use static_assertions::assert_type_eq_all;

/// `if self { then } else { otherwise }`
trait If<Then, Otherwise> {
    type Output;
}

// Choosing an impl is the only way in which types can branch. `If` gives that choice a name.
impl<Then, Otherwise> If<Then, Otherwise> for True {
    type Output = Then;
}

impl<Then, Otherwise> If<Then, Otherwise> for False {
    type Output = Otherwise;
}

/// `if yellow_starts { Yellow } else { Red }`
type Starter<YellowStarts> = <YellowStarts as If<Yellow, Red>>::Output;

// ---- Checks: leave these as they are. ----

assert_type_eq_all!(<True as If<u8, char>>::Output, u8);
assert_type_eq_all!(<False as If<u8, char>>::Output, char);
assert_type_eq_all!(Starter<True>, Yellow);
assert_type_eq_all!(Starter<False>, Red);

fn main() {}
