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

// Each call halves the number, so even a million copies would nest only twenty deep.
impl<Half, Item, Tail, Even> Repeat<Item, Tail> for UInt<Half, B1>
where
    UInt<Half, B0>: Repeat<Item, Tail, Output = Even>,
{
    type Output = Cons<Item, Even>;
}

/// `vec![vec![Empty; height]; width]`
trait EmptyBoard {
    type Output;
}

impl<const WIDTH: usize, const HEIGHT: usize, Width, Height, Column, Board> EmptyBoard
    for Size<WIDTH, HEIGHT>
where
    Const<WIDTH>: ToUInt<Output = Width>,
    Const<HEIGHT>: ToUInt<Output = Height>,
    Height: Repeat<Empty, Output = Column>,
    Width: Repeat<Column, Output = Board>,
{
    type Output = Board;
}

// ---- Checks: leave these as they are. ----

course::check!(any_size, |Sides| Sides: EmptyBoard);

course::assert_same!(<Size<3, 2> as EmptyBoard>::Output, Lines![[. .] [. .] [. .]]);

fn main() {}
