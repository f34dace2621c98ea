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

// TODO: Replace this impl with two. Deal the first column on to the rows of the other columns.
impl<Board> Rows for Board {
    type Output = course::todo!("turn columns into rows");
}

// ---- Checks: leave these as they are. ----

course::check!(rows, |Board| Board: Rows);

course::assert_same!(<Lines![[Y R] [R .] [Y .]] as Rows>::Output, Lines![[Y R Y] [R . .]]);

fn main() {}
