// To show that you win, say what you will play, whatever the reply. That is a strategy, and here it
// is a type: `Finish<COLUMN>`, or `Branch<COLUMN, Plans>` with one plan for each legal reply.

use connect4::{Moves, NewGame, PlayAll};
use course::{Branch, Finish, List};

// Yellow is to play in both games.
//
//     Trap               Ladder
//
//     . . . . . . .      . R . . . . .
//     . . . . . . .      . Y Y . . . R
//     R . Y Y . . R      . Y Y . R . R
//     0 1 2 3 4 5 6      0 1 2 3 4 5 6

// Three in a row, open at both ends. If red blocks column 1, yellow wins in 5, and otherwise in 1.
type SpringTheTrap =
    Branch<4, List![Finish<1>, Finish<5>, Finish<1>, Finish<1>, Finish<1>, Finish<1>, Finish<1>]>;

// Column 3 threatens the bottom row at 0. Only the reply there needs more thought.
type ClimbTheLadder = Branch<3, List![SecondRow, Left, Left, Left, Left, Left, Left]>;

// Red's block has made column 0 high enough, so the second row is now open at both ends.
type SecondRow = Branch<3, List![Finish<4>, Left, Left, Left, Left, Left, Left]>;

type Left = Finish<0>;

// ---- Checks: leave these as they are. ----

type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;
type Ladder = PlayAll<NewGame, Moves![2, 6, 1, 6, 1, 1, 2, 4]>;

// These play your strategies out with the run-time rules. The next exercise does so in types.
course::assert_strategy!(Trap, SpringTheTrap);
course::assert_strategy!(Ladder, ClimbTheLadder);

fn main() {}
