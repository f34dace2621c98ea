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

// TODO: Win `Trap` in two moves.
type SpringTheTrap = course::todo!("write a `Branch` with seven plans");

// TODO: Win `Ladder` in three. Make a threat that red must block, and then two at once.
type ClimbTheLadder = course::todo!("write a `Branch` with another `Branch` inside it");

// ---- Checks: leave these as they are. ----

type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;
type Ladder = PlayAll<NewGame, Moves![2, 6, 1, 6, 1, 1, 2, 4]>;

// These play your strategies out with the run-time rules. The next exercise does so in types.
course::assert_strategy!(Trap, SpringTheTrap);
course::assert_strategy!(Ladder, ClimbTheLadder);

fn main() {}
