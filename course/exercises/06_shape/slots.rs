// Users want to write `3`, and not `Succ<Succ<Succ<Zero>>>`. With `struct Slot<const COLUMN: usize>`
// they can. An impl can match such a number but cannot count it down, so the recursion of `DropAt`
// becomes a table, and the list becomes a tuple of fixed size.

use course::Slot;
use static_assertions::assert_type_eq_all;

/// `board[self]`, where the board is a tuple of seven columns. Past the edge there is no impl.
trait Pick<Board> {
    type Output;
}

impl<A, B, C, D, E, F, G> Pick<(A, B, C, D, E, F, G)> for Slot<0> {
    type Output = A;
}

// TODO: Replace this impl with the rest of the table.
impl<A, B, C, D, E, F, G> Pick<(A, B, C, D, E, F, G)> for Slot<1> {
    type Output = course::todo!("pick each of the columns 1 to 6");
}

// ---- Checks: leave these as they are. ----

assert_type_eq_all!(<Slot<1> as Pick<(u8, char, u8, u8, u8, u8, u8)>>::Output, char);

course::check!(slots, |Index, Board| Index: Pick<Board>);

fn main() {}
