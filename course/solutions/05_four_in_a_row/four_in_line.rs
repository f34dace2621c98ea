// A pattern cannot ask whether a cell is the player's. So work that out, and branch on the answer.
// `Cell: Holds<Player>` is given, and its `Output` is `True` or `False`.

use course::{Cells, Cons, False, Four, Holds, If, Nil, Red, Succ, True, Yellow, Zero};

/// Whether this list of cells has four of `Player`'s discs in a row. `Needed` is how many more
/// would finish the run that the cells before these began.
pub trait HasFour<Player, Needed = Four> {
    type Output;
}

impl<Line, Player> HasFour<Player, Zero> for Line {
    type Output = True;
}

impl<Player, Fewer> HasFour<Player, Succ<Fewer>> for Nil {
    type Output = False;
}

// `If` chooses the argument, so there is one recursive call whichever way it goes.
impl<Cell, Rest, Player, Fewer, IsMine, Needed> HasFour<Player, Succ<Fewer>> for Cons<Cell, Rest>
where
    Cell: Holds<Player, Output = IsMine>,
    IsMine: If<Fewer, Four, Output = Needed>,
    Rest: HasFour<Player, Needed>,
{
    type Output = Rest::Output;
}

// ---- Checks: leave these as they are. ----

course::check!(four_in_line, |Line, Player| Line: HasFour<Player>);

course::assert_same!(<Cells![R Y Y Y Y .] as HasFour<Yellow>>::Output, True);
course::assert_same!(<Cells![R R Y R R .] as HasFour<Red>>::Output, False);

fn main() {}
