// Users write a size as `Size<7, 6>`. The last column is `Slot<{ WIDTH - 1 }>`, which stable Rust
// refuses. So cross to typenum, subtract there, and come back.

use std::ops::Sub;

use course::{Size, Slot};
use typenum::{Const, ToUInt, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9};

/// The way back: `U3` gives `Slot<3>`.
trait ToSlot {
    type Output;
}

macro_rules! slots {
    ($($number:ty => $column:literal),*) => {$(
        impl ToSlot for $number {
            type Output = Slot<$column>;
        }
    )*};
}

slots!(U0 => 0, U1 => 1, U2 => 2, U3 => 3, U4 => 4, U5 => 5, U6 => 6, U7 => 7, U8 => 8, U9 => 9);

/// `Slot(width - 1)`
trait LastColumn {
    type Output;
}

// A width of 0 fails the second bound, and one past 10 the third.
impl<const WIDTH: usize, const HEIGHT: usize, Width, Last> LastColumn for Size<WIDTH, HEIGHT>
where
    Const<WIDTH>: ToUInt<Output = Width>,
    Width: Sub<U1, Output = Last>,
    Last: ToSlot,
{
    type Output = Last::Output;
}

// ---- Checks: leave these as they are. ----

course::check!(last_column, |Sides| Sides: LastColumn);

course::assert_same!(<Size<7, 6> as LastColumn>::Output, Slot<6>);

fn main() {}
