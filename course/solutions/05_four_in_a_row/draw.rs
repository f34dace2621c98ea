// One trait can take values of different shapes. If cells and lists both have `IsFull`, then so has
// a list of cells, and so has a list of those.

use course::{And, Cells, Cons, Disc, Empty, False, Lines, Nil, True};

/// Whether there is no `Empty` in this cell, column or board.
pub trait IsFull {
    type Output;
}

impl IsFull for Empty {
    type Output = False;
}

impl<Owner> IsFull for Disc<Owner> {
    type Output = True;
}

impl IsFull for Nil {
    type Output = True;
}

// In a board, `First` is a column, and this same impl goes on to look inside it.
impl<First, Rest, FirstIsFull, RestIsFull> IsFull for Cons<First, Rest>
where
    First: IsFull<Output = FirstIsFull>,
    Rest: IsFull<Output = RestIsFull>,
    FirstIsFull: And<RestIsFull>,
{
    type Output = FirstIsFull::Output;
}

// ---- Checks: leave these as they are. ----

course::check!(draw, |Board| Board: IsFull);

course::assert_same!(<Empty as IsFull>::Output, False);
course::assert_same!(<Cells![Y R] as IsFull>::Output, True);
course::assert_same!(<Lines![[Y R] [R .]] as IsFull>::Output, False);

fn main() {}
