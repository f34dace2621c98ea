//! Connect 4, played and proved by the Rust compiler.
//!
//! A game is a type, and the trait solver makes its moves and searches ahead. Other macros check
//! puzzles while your crate builds. The same rules also work in a `const` and at run time.
//!
//! ```
//! use connect4::{Connect4, Moves, NewGame, PlayAll, Position};
//!
//! // In types. Columns count from 0. An illegal move or a false claim does not compile.
//! type Trap = PlayAll<Connect4<NewGame, 3>, Moves![6, 2, 0]>;
//! connect4::assert_claim!(Trap, wins in 2);
//!
//! // In a macro, where `a` is the first column. A false puzzle fails the build, with its refutation.
//! connect4::assert_puzzle! { moves: "dgca", claim: "wins in 2", key: "e" }
//!
//! // As values.
//! const TRAP: Position = connect4::position!("dgca");
//! assert_eq!(Trap::POSITION, TRAP);
//! println!("{}", TRAP.play(4)?);
//! # Ok::<(), connect4::MoveError>(())
//! ```
//!
//! Rust does not evaluate a `type` alias until something uses it, so an illegal move in an unused
//! alias compiles. Every assertion uses its arguments, and [`assert_legal!`] does nothing else.
//!
//! | To | Start at |
//! |---|---|
//! | Play in types | [`Connect4`], [`PlayAll`], [`NewGameOn`] and [`Game!`]; the bound [`Play`]; the rest in [`types`] |
//! | Play against a proof | [`PlayAgainst`], and the crate `connect4-solution` |
//! | Print or compare types | [`show!`], [`assert_game_eq!`] and [`assert_value_eq!`] |
//! | Search in types | [`assert_claim!`], [`WinsIn`] and the other claims; [`BestColumn`] |
//! | Write your own predicate or player | [`types::prelude`] |
//! | Prove a deep result in types | [`strategy!`]; assertions such as [`assert_wins_by!`]; the bounds [`WinsBy`] and [`HoldsBy`] |
//! | Check puzzles in a build | [`assert_puzzle!`] and [`puzzles!`], which returns each [`Puzzle`] |
//! | Check a stored proof of a puzzle, with no search | [`proof`] |
//! | Play with values | [`Position`] and [`position!`]; a [`Record`] also stores the moves |
//! | Validate a board | [`Board`] and [`Setup`] |
//! | Parse and print boards | [`notation`] |
//! | Solve positions | [`solver`] |
//! | Check puzzles at run time | [`puzzle`] |
//!
//! To learn how it works, take the course in the repository's `course/` directory. It builds an engine
//! like this one, one exercise at a time.
//!
//! # Features
//!
//! Without the feature `std`, the crate is `no_std` and never allocates. With `default-features = false` it
//! has the types, the rules and the macros that write boards as types, and builds fastest.
//!
//! | Feature | Adds |
//! |---|---|
//! | `proofs` | The checker of certificates in [`proof`] |
//! | `puzzles`, on by default | `proofs`, and at compile time [`assert_puzzle!`], [`puzzles!`], [`assert_solution!`], and `search` and `read` in [`strategy!`] |
//! | `std` | `puzzles`, and at run time the solver, the computer player, the puzzle checker, the prover, the trainer, and the parser of every notation |
//! | `optimiser` | `std`, and at run time the search for small proofs that `read` takes |
//! | `toml` | `std`, and puzzle files at run time |

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

pub mod notation;
pub mod proof;
pub mod puzzle;
pub mod solver;

pub use connect4_core::puzzle::{Claim, Puzzle};
/// **Feature `std`.**
#[cfg(feature = "std")]
pub use connect4_core::rules::ReachError;
pub use connect4_core::rules::{
    Board, Colour, ColourError, Columns, ColumnsIter, MoveError, MoveList, MoveListIter, Position,
    PositionError, Record, Setup, Size, SizeError, Square, Squares, SquaresIter, Status,
};
pub use typenum;

mod assertions;
mod literals;
mod picture;
mod results;
mod text;
pub mod types;
mod value_eq;

pub use types::choice::{PlayAt, TryPlayAt};
pub use types::claims::{
    BestColumn, Draws, LosesIn, Survives, WinningColumn, WinningColumns, Wins, WinsIn, WinsWithin,
};
pub use types::grid::EmptyBoard;
pub use types::moves::PlayAll;
pub use types::opponent::PlayAgainst;
pub use types::play::{AnyGame, BoardOf, Connect4, NewGame, Play, RedFirst, StateOf, TryConnect4};
pub use types::size::NewGameOn;
pub use types::strategy::{HoldsBy, WinsBy};

/// What the macros expand to. Nothing here is promised.
#[doc(hidden)]
pub mod __private {
    // A user can shadow the bare names, and can give another crate the name `core`.
    pub use core::option::Option::{None, Some};
    pub use core::primitive::str;
    pub use core::{compile_error, include_bytes, stringify};

    pub use connect4_core::__private::*;
    pub use connect4_macros::{
        assert_puzzle, assert_solution, game, moves, operand, position, puzzles, strategy,
    };

    pub use crate::assertions::{
        IsGame, NotFound, ask, assert_claim, assert_legal, assert_same, assert_tractable, returned,
        sketch_game,
    };
    pub use crate::picture::show;
    pub use crate::types::claims::{IfTractable, IsIntractable};
    pub use crate::types::engine::{Grid, NumberAt};
    pub use crate::types::patterns::{ToHold, ToWin};
    pub use crate::types::strategy::report::{Expected, Found, ask_strategy, assert_proved};
    pub use crate::types::strategy::{ToDraw, ToLose, ToNotWin};
    pub use crate::types::{patterns, strategy as steps};
    pub use crate::value_eq::assert_value_eq;
}
