// A number is zero, or one more than a number. A function on numbers has an impl for each case,
// and the second calls itself.

use std::marker::PhantomData;

use static_assertions::assert_type_eq_all;

struct Zero;
// A struct must use each of its parameters. `PhantomData` does so, and holds nothing.
struct Succ<Fewer>(PhantomData<Fewer>);

type One = Succ<Zero>;
type Two = Succ<One>;
type Three = Succ<Two>;

/// `2 * self`
trait Double {
    type Output;
}

impl Double for Zero {
    type Output = Zero;
}

// The bound `Fewer: Double` makes the recursive call, and `Fewer::Output` is its result.
impl<Fewer: Double> Double for Succ<Fewer> {
    type Output = Succ<Succ<Fewer::Output>>;
}

/// `self + right`
trait Plus<Right> {
    type Output;
}

// TODO: Finish both impls. The second needs a bound.
impl<Right> Plus<Right> for Zero {
    type Output = course::todo!("add `Right` to zero");
}

impl<Fewer, Right> Plus<Right> for Succ<Fewer> {
    type Output = course::todo!("add `Right` to one more than `Fewer`");
}

// ---- Checks: leave these as they are. ----

assert_type_eq_all!(<Zero as Plus<Two>>::Output, Two);
assert_type_eq_all!(<One as Plus<Zero>>::Output, One);
assert_type_eq_all!(<Two as Plus<One>>::Output, Three);
assert_type_eq_all!(<Three as Plus<Three>>::Output, <Three as Double>::Output);

fn main() {}
