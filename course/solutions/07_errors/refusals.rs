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

impl<Above, Bottom> Under<Bottom> for Landed<Above> {
    type Output = Landed<Cons<Bottom, Above>>;
}

// The refusal passes up unchanged, as it would through `?`.
impl<Bottom> Under<Bottom> for ColumnFull {
    type Output = ColumnFull;
}

impl<Mover> TryFall<Mover> for Nil {
    type Output = ColumnFull;
}

impl<Above, Mover> TryFall<Mover> for Cons<Empty, Above> {
    type Output = Landed<Cons<Disc<Mover>, Above>>;
}

impl<Owner, Above, Mover, Outcome> TryFall<Mover> for Cons<Disc<Owner>, Above>
where
    Above: TryFall<Mover, Output = Outcome>,
    Outcome: Under<Disc<Owner>>,
{
    type Output = Outcome::Output;
}

// ---- Checks: leave these as they are. ----

course::check!(try_fall, |Column, Mover| Column: TryFall<Mover>);

course::assert_same!(<Cells![Y . .] as TryFall<Red>>::Output, Landed<Cells![Y R .]>);
course::assert_same!(<Cells![Y R Y] as TryFall<Red>>::Output, ColumnFull);

fn main() {}
