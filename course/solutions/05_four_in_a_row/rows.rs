// `HasFour` reads a list, and the columns are lists already. To read across, turn the board into a
// list of rows. That is a fold: start from the last column, and add one column at a time.

use course::{Cons, Lines, Nil};

/// Deals these cells out as cards: the first on to the front of the first line, the second on to
/// the second, and so on. Where the lines run out, it starts new ones.
///
/// `[a b c]` dealt on to `[[x] [y]]` is `[[a x] [b y] [c]]`.
pub trait Deal<Lines> {
    type Output;
}

impl<Lines> Deal<Lines> for Nil {
    type Output = Lines;
}

impl<Cell, Cells: Deal<Nil>> Deal<Nil> for Cons<Cell, Cells> {
    type Output = Cons<Cons<Cell, Nil>, Cells::Output>;
}

impl<Cell, Cells: Deal<Lines>, Line, Lines> Deal<Cons<Line, Lines>> for Cons<Cell, Cells> {
    type Output = Cons<Cons<Cell, Line>, Cells::Output>;
}

/// This board's rows from the bottom, each from the left.
pub trait Rows {
    type Output;
}

impl Rows for Nil {
    type Output = Nil;
}

// The last column is dealt on to no lines at all, and so it starts one for each row.
impl<First, Rest, RowsOfRest> Rows for Cons<First, Rest>
where
    Rest: Rows<Output = RowsOfRest>,
    First: Deal<RowsOfRest>,
{
    type Output = First::Output;
}

// ---- Checks: leave these as they are. ----

course::check!(rows, |Board| Board: Rows);

course::assert_same!(<Lines![[Y R] [R .] [Y .]] as Rows>::Output, Lines![[Y R Y] [R . .]]);

fn main() {}
