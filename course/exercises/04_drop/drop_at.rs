// A board is a list of columns from the left. `Lines![[Y .] [. .]]` is a board of two columns, with
// a yellow disc at the bottom of the first.

use course::{Cons, Lines, One, Red, Succ, Yellow, Zero};
use fall::Fall;

/// `self[index] = self[index].fall(mover)`, where `Index` is a Peano number. There is no impl if
/// that column is full, or off the board.
pub trait DropAt<Index, Mover> {
    type Output;
}

// TODO: Replace this impl with two, which walk along the board as they count `Index` down.
impl<Board, Index, Mover> DropAt<Index, Mover> for Board {
    type Output = course::todo!("drop a disc into one column of a board");
}

// Your own answer to the last exercise.
#[path = "fall.rs"]
mod fall;

// ---- Checks: leave these as they are. ----

course::check!(drop_at, |Board, Index, Mover| Board: DropAt<Index, Mover>);

course::assert_same!(<Lines![[. .] [. .]] as DropAt<Zero, Yellow>>::Output, Lines![[Y .] [. .]]);
course::assert_same!(<Lines![[. .] [Y .]] as DropAt<One, Red>>::Output, Lines![[. .] [Y R]]);

fn main() {}
