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

// TODO: This impl matches every `Left`, so it cannot tell them apart. Replace it with two.
impl<Left, Right> Or<Right> for Left {
    type Output = course::todo!("write `Or` for `True` and for `False`");
}

// ---- Checks: leave these as they are. ----

assert_type_eq_all!(<True as Or<True>>::Output, True);
assert_type_eq_all!(<True as Or<False>>::Output, True);
assert_type_eq_all!(<False as Or<True>>::Output, True);
assert_type_eq_all!(<False as Or<False>>::Output, False);

fn main() {}
