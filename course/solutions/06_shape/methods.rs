// Turn it round: let a trait be a kind of value, and its associated types that value's methods. A
// generic associated type takes arguments, and its bound is its return type.

use course::{Cells, Cons, Disc, Empty, Nil, Red, Yellow};

trait Column {
    /// `fn fall(self, mover) -> Column`. Every column must answer, so a full one stays as it is.
    type Fall<Mover>: Column;
}

trait Cell {
    /// `fn catch(self, mover, above: Column) -> Column`: what becomes of the column that has this
    /// cell at the bottom and `Above` on top, when a disc falls into it.
    type Catch<Mover, Above: Column>: Column;
}

impl Column for Nil {
    type Fall<Mover> = Nil;
}

// One impl has to serve every `Cons`, so it branches by calling a method of the cell.
impl<Bottom: Cell, Above: Column> Column for Cons<Bottom, Above> {
    type Fall<Mover> = Bottom::Catch<Mover, Above>;
}

impl Cell for Empty {
    type Catch<Mover, Above: Column> = Cons<Disc<Mover>, Above>;
}

// The compiler proves here, once, that the result is a `Column`. No caller has to ask again.
impl<Owner> Cell for Disc<Owner> {
    type Catch<Mover, Above: Column> = Cons<Self, Above::Fall<Mover>>;
}

// ---- Checks: leave these as they are. ----

course::check!(fall_or_stay, |Start, Mover| => Start::Fall<Mover> where Start: Column);

// Calls now chain on one bound. In the old style, each call would need a bound of its own.
fn a_round<Start: Column>(_: <Start::Fall<Yellow> as Column>::Fall<Red>) {}

course::assert_same!(<Cells![Y . .] as Column>::Fall<Red>, Cells![Y R .]);

fn main() {}
