// One trait can take values of different shapes. If cells and lists both have `IsFull`, then so has
// a list of cells, and so has a list of those.

use course::{And, Cells, Cons, Disc, Empty, False, Lines, Nil, True};

/// Whether there is no `Empty` in this cell, column or board.
pub trait IsFull {
    type Output;
}

// TODO: Replace this impl with two for cells and two for lists.
impl<Anything> IsFull for Anything {
    type Output = course::todo!("say whether a cell, a column or a board is full");
}

// ---- Checks: leave these as they are. ----

course::check!(draw, |Board| Board: IsFull);

course::assert_same!(<Empty as IsFull>::Output, False);
course::assert_same!(<Cells![Y R] as IsFull>::Output, True);
course::assert_same!(<Lines![[Y R] [R .]] as IsFull>::Output, False);

fn main() {}
