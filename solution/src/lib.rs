//! Connect 4, solved in the type system. This crate compiles only if the trait solver accepts its
//! proofs, and [`PlayAgainst`](connect4::PlayAgainst) then plays a game by them.
//!
//! ```
//! use connect4::{Moves, PlayAgainst};
//! use connect4_solution::Solution;
//!
//! // The compiler is yellow, and opens. The list has red's columns only.
//! type Game = PlayAgainst<Solution, Moves![0, 0, 0]>;
//! println!("{}", Game::POSITION);
//! ```

#![no_std]

use connect4::{NewGame, NewGameOn, assert_loses_by, assert_wins_by, strategy};

#[cfg(not(feature = "wrong-leaf"))]
strategy! {
    /// The strategy by which the first player, yellow, wins on the standard 7×6 board.
    pub Solution = checked read { file: "proofs/7x6-first-wins.txt" }
}

#[cfg(feature = "wrong-leaf")]
strategy! {
    /// The same proof, but its first leaf gives the defender a cell that the holder needs.
    pub Solution = read {
        file: "proofs/7x6-first-wins.txt",
        amend: "0 gggggn/ghgngg/ggsnnn/ngnhgg/gngghg/gggngg/gngggn replies",
    }
}

assert_wins_by!(NewGame, Solution);

strategy! {
    /// The strategy by which the second player, red, wins on the 6×4 board.
    pub Solution6x4 = checked read { file: "proofs/6x4-second-wins.txt" }
}

assert_loses_by!(NewGameOn<6, 4>, Solution6x4);
