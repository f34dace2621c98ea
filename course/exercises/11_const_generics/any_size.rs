// Your engine plays on any board, but someone has to write the empty one out. A const parameter
// cannot be counted down. A typenum number can: it is `UTerm`, which is zero, or `UInt<Half, B0>`,
// which is twice `Half`, or `UInt<Half, B1>`, which is one more than that.

use course::{Cons, Empty, Lines, Nil, Size};
use typenum::{B0, B1, Const, ToUInt, UInt, UTerm};

/// This many copies of `Item`, in front of the list `Tail`.
trait Repeat<Item, Tail = Nil> {
    type Output;
}

impl<Item, Tail> Repeat<Item, Tail> for UTerm {
    type Output = Tail;
}

impl<Half, Item, Tail, Once, Twice> Repeat<Item, Tail> for UInt<Half, B0>
where
    Half: Repeat<Item, Tail, Output = Once>,
    Half: Repeat<Item, Once, Output = Twice>,
{
    type Output = Twice;
}

// TODO: Finish `Repeat`, for the odd numbers.
impl<Half, Item, Tail> Repeat<Item, Tail> for UInt<Half, B1> {
    type Output = course::todo!("repeat `Item` an odd number of times");
}

/// `vec![vec![Empty; height]; width]`
trait EmptyBoard {
    type Output;
}

// TODO: Cross to typenum with each side. Then repeat `Empty` into a column, and that into a board.
impl<const WIDTH: usize, const HEIGHT: usize> EmptyBoard for Size<WIDTH, HEIGHT> {
    type Output = course::todo!("make the empty board of this size");
}

// ---- Checks: leave these as they are. ----

course::check!(any_size, |Sides| Sides: EmptyBoard);

course::assert_same!(<Size<3, 2> as EmptyBoard>::Output, Lines![[. .] [. .] [. .]]);

fn main() {}
