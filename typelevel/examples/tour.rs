//! A game that the trait solver played, and puzzles that the build proved.
//!
//! At run time this program only prints. Change a column or a claim, and see what the compiler says.

use connect4::typenum::{Bit, Unsigned};
use connect4::types::YellowWon;
use connect4::{Connect4, Moves, NewGame, PlayAll, Puzzle, StateOf, WinningColumn, WinsWithin};
use static_assertions::assert_type_eq_all;

type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;
type OpenThree = Connect4<Trap, 4>;
type TooLate = Connect4<OpenThree, 1>;
type Won = Connect4<TooLate, 5>;

assert_type_eq_all!(StateOf<Won>, YellowWon);

// The solution of the whole game: a small checker follows a certificate that the first player wins.
connect4::assert_solution!();

// The solver and its opening book say more: it takes 21 moves, and must start in the middle.
connect4::assert_puzzle! { moves: "", claim: "wins in 21", key: "d" }

static PUZZLES: &[Puzzle] = connect4::puzzles!("examples/puzzles.toml");

fn main() {
    println!("The trait solver played four moves:\n\n{}\n", Trap::new());
    println!("Can yellow win in one? {}", WinsWithin::<Trap, 1>::BOOL);
    println!("Can yellow win in two? {}", WinsWithin::<Trap, 2>::BOOL);
    println!("With which column, from 0? {}\n", WinningColumn::<Trap, 2>::USIZE);
    println!("It played on:\n\n{}\n", Won::new());
    println!("That whole game is a value of {} bytes.\n", size_of::<Won>());

    println!("The build proved {} puzzles.", PUZZLES.len());
    for puzzle in PUZZLES {
        println!("\n{}\n\n{} and {}", puzzle.name(), puzzle.position(), puzzle.claim());
        println!("Key: {}", puzzle.keys());
        if let Some(line) = puzzle.line() {
            println!("Best play: {line}");
        }
    }
}
