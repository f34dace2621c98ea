// A function's first argument is `Self`. Any others are the trait's type parameters.

use static_assertions::assert_type_eq_all;

struct True;
struct False;

/// `self & right`
trait And<Right> {
    type Output;
}

// `impl<Right>` makes `Right` a variable in the pattern: `(True, right) => right`.
impl<Right> And<Right> for True {
    type Output = Right;
}

impl<Right> And<Right> for False {
    type Output = False;
}

/// `self | right`
trait Or<Right> {
    type Output;
}

// A variable covers both values of `Right`, so two impls do for the four rows of the truth table.
impl<Right> Or<Right> for True {
    type Output = True;
}

impl<Right> Or<Right> for False {
    type Output = Right;
}

// ---- Checks: leave these as they are. ----

assert_type_eq_all!(<True as Or<True>>::Output, True);
assert_type_eq_all!(<True as Or<False>>::Output, True);
assert_type_eq_all!(<False as Or<True>>::Output, True);
assert_type_eq_all!(<False as Or<False>>::Output, False);

fn main() {}
