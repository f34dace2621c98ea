// A column is a list of cells from the bottom, and a cell is `Empty` or `Disc<Player>`.
// `Cells![Y R .]` is short for `List![Disc<Yellow>, Disc<Red>, Empty]`.

use course::{Cells, Cons, Disc, Empty, Red, Yellow};

/// This column, with a disc of `Mover` in its lowest empty cell. A full column has no impl.
pub trait Fall<Mover> {
    type Output;
}

// TODO: Replace this impl with one for each thing that the bottom cell can be.
impl<Column, Mover> Fall<Mover> for Column {
    type Output = course::todo!("drop a disc into a column");
}

// ---- Checks: leave these as they are. ----

// Columns from real games, against the run-time rules.
course::check!(fall, |Column, Mover| Column: Fall<Mover>);

course::assert_same!(<Cells![. . .] as Fall<Yellow>>::Output, Cells![Y . .]);
course::assert_same!(<Cells![Y . .] as Fall<Red>>::Output, Cells![Y R .]);

fn main() {}
