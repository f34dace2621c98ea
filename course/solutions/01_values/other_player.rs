// A type can stand for a value, and a trait for a function. This is the function:
//
//     fn other(player) { match player { Yellow => Red, Red => Yellow } }
//
// Each chapter has a page, which is the README.md beside its exercises. Read that first.

use static_assertions::assert_type_eq_all;

struct Yellow;
struct Red;

trait Other {
    type Output;
}

// Each impl is one arm of the `match`: the type after `for` is the pattern.
impl Other for Yellow {
    type Output = Red;
}

impl Other for Red {
    type Output = Yellow;
}

/// A call is `<Argument as Function>::Output`. An alias makes it easier to read.
type OtherOf<Player> = <Player as Other>::Output;

// ---- Checks: leave these as they are. ----

assert_type_eq_all!(OtherOf<Yellow>, Red);
assert_type_eq_all!(OtherOf<Red>, Yellow);

fn main() {}
