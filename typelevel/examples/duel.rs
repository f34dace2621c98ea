//! Two players that are written in types play each other while this program compiles.
//!
//! At run time it only prints the end of their game. Change a player, and see who wins.

use connect4::types::prelude::*;

/// Takes a win, or else leaves the opponent none, or else plays near the centre.
type Careful = OrElse<Central<IsWon>, OrElse<Central<LeavesNoWin>, Central<Always>>>;

/// Takes a win, or else makes the safe move that leaves it the most open threes.
type Greedy = OrElse<Central<IsWon>, Greatest<SafeThrees>>;

/// The side to move cannot win at once.
type LeavesNoWin = Not<SomeMove<IsWon>>;

/// Scores the game after a move: 0 if the opponent can win, and otherwise 1 more than the open threes.
struct SafeThrees;

impl Measure for SafeThrees {
    type Of<G: AnyGame> =
        AsNumber<If<Ask<G, LeavesNoWin>, Plus<SumWindows<G, IsOpenThree<LastMover<G>>>, U1>, U0>>;
}

/// Whether a window, which is four cells in a line, has three discs of `Colour` and an empty cell.
struct IsOpenThree<Colour>(Colour);

impl<Colour: Value> Function for IsOpenThree<Colour> {
    type Of<Window: Value> =
        And<Is<Count<AsList<Window>, Colour>, U3>, Is<Count<AsList<Window>, Empty>, U1>>;
}

type End = PlayOut<NewGame, Greedy, Careful>;

fn main() {
    println!("Greedy is yellow, and Careful is red.\n\n{}", End::POSITION);
}
