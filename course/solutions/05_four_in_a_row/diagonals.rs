// A diagonal is a row that slips down by one cell at each column.
//
//     c f       columns:   [[a b c] [d e f]]
//     b e       rows:      [[a d] [b e] [c f]]
//     a d       diagonals: [[a] [b d] [c e] [f]]

use course::{Cons, Lines, Nil};
use rows::Deal;

/// The lines that run down to the right, from the one in the bottom left corner.
pub trait Diagonals {
    type Output;
}

impl Diagonals for Nil {
    type Output = Nil;
}

// The empty line in front takes the bottom cell. Each other cell then joins the line that starts
// one row lower in the next column.
impl<First, Rest, DiagonalsOfRest> Diagonals for Cons<First, Rest>
where
    Rest: Diagonals<Output = DiagonalsOfRest>,
    First: Deal<Cons<Nil, DiagonalsOfRest>>,
{
    type Output = First::Output;
}

// Your own answer to the last exercise.
#[path = "rows.rs"]
pub mod rows;

// ---- Checks: leave these as they are. ----

course::check!(diagonals, |Board| Board: Diagonals);

course::assert_same!(<Lines![[Y R .] [R Y Y]] as Diagonals>::Output, Lines![[Y] [R R] [. Y] [Y]]);

fn main() {}
