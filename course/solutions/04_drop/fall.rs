// A column is a list of cells from the bottom, and a cell is `Empty` or `Disc<Player>`.
// `Cells![Y R .]` is short for `List![Disc<Yellow>, Disc<Red>, Empty]`.

use course::{Cells, Cons, Disc, Empty, Red, Yellow};

/// This column, with a disc of `Mover` in its lowest empty cell. A full column has no impl.
pub trait Fall<Mover> {
    type Output;
}

impl<Above, Mover> Fall<Mover> for Cons<Empty, Above> {
    type Output = Cons<Disc<Mover>, Above>;
}

// `Disc<Owner>` matches either colour but never `Empty`, so the two impls do not overlap. There is
// none for `Nil`, which is where a full column ends up.
impl<Owner, Above: Fall<Mover>, Mover> Fall<Mover> for Cons<Disc<Owner>, Above> {
    type Output = Cons<Disc<Owner>, Above::Output>;
}

// ---- Checks: leave these as they are. ----

// Columns from real games, against the run-time rules.
course::check!(fall, |Column, Mover| Column: Fall<Mover>);

course::assert_same!(<Cells![. . .] as Fall<Yellow>>::Output, Cells![Y . .]);
course::assert_same!(<Cells![Y . .] as Fall<Red>>::Output, Cells![Y R .]);

fn main() {}
