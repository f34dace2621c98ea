// typenum's numbers are binary, and its functions are the standard operator traits. To pass the
// result of one call to the next, give it a name: `Output = Name` in a bound is a `let`.

use std::marker::PhantomData;
use std::ops::{Add, Mul, Sub};

use static_assertions::assert_type_eq_all;
use typenum::{U0, U2, U5, U6, U7, U8, U17, U26, U42, U100, U10000};

struct Size<Width, Height>(PhantomData<(Width, Height)>);

/// `let half = width + height; half * 2`
trait Perimeter {
    type Output;
}

impl<Width, Height, Half> Perimeter for Size<Width, Height>
where
    Width: Add<Height, Output = Half>,
    Half: Mul<U2>,
{
    type Output = Half::Output;
}

/// `width * height - played`
trait CellsLeft<Played> {
    type Output;
}

impl<Width, Height, Played, Cells> CellsLeft<Played> for Size<Width, Height>
where
    // `let cells = width * height;`
    Width: Mul<Height, Output = Cells>,
    // Unsigned `Sub` has no impl for a result below zero, so then neither has `CellsLeft`.
    Cells: Sub<Played>,
{
    type Output = Cells::Output;
}

// ---- Checks: leave these as they are. ----

assert_type_eq_all!(<Size<U7, U6> as Perimeter>::Output, U26);
assert_type_eq_all!(<Size<U7, U6> as CellsLeft<U0>>::Output, U42);
assert_type_eq_all!(<Size<U7, U6> as CellsLeft<U42>>::Output, U0);
assert_type_eq_all!(<Size<U5, U5> as CellsLeft<U8>>::Output, U17);
assert_type_eq_all!(<Size<U100, U100> as CellsLeft<U0>>::Output, U10000);

fn main() {}
