// When `Fall` meets a full column, the error says that `Nil` lacks an impl, and lists each step on
// the way there. The cure starts as it does at run time: never fail, and return a `Result`.

use course::{Cells, ColumnFull, Cons, Disc, Empty, Landed, Nil, Red};

/// `Landed<Column>`, with the disc in its lowest empty cell, or else `ColumnFull`.
pub trait TryFall<Mover> {
    type Output;
}

/// `self.map(|above| Cons(bottom, above))`, for a `Landed<Above>` or a `ColumnFull`.
pub trait Under<Bottom> {
    type Output;
}

// TODO: Write `Under`. Then replace this impl with three, so that every column has an answer.
impl<Column, Mover> TryFall<Mover> for Column {
    type Output = course::todo!("drop a disc, or say that the column is full");
}

// ---- Checks: leave these as they are. ----

course::check!(try_fall, |Column, Mover| Column: TryFall<Mover>);

course::assert_same!(<Cells![Y . .] as TryFall<Red>>::Output, Landed<Cells![Y R .]>);
course::assert_same!(<Cells![Y R Y] as TryFall<Red>>::Output, ColumnFull);

fn main() {}
