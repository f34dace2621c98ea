//! Play against the compiler, which cannot be beaten. It is yellow, and has opened in column 3.
//!
//! Add a column to the list below, and run `cargo check --example opponent`. The error that stops
//! the build is the board, with the compiler's reply on it. Add another column, and check again.

use connect4::{Moves, PlayAgainst};

// To move first, on a 6×4 board, write `Solution6x4` here. The compiler still wins.
type Opponent = connect4_solution::Solution;

// Your moves, as columns from 0: `play![3];`, then `play![3, 2];`, and so on.
play![];

/// Draws the game after these moves. The trait solver, not this macro, chooses each reply.
macro_rules! play {
    () => {};
    ($($column:expr),+ $(,)?) => {
        // `cargo test` builds this example too, and must pass in the middle of a game.
        #[cfg(not(test))]
        connect4::show!(connect4::types::LastRound<Opponent, Moves![$($column),+]>);
    };
}
use play;

fn main() {
    println!("{}", PlayAgainst::<Opponent, Moves![]>::POSITION);
    println!("Add a column, from 0, to `play![]` in {}, and build again.", file!());
}
