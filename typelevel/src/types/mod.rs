//! The rest of the trait engine: cells, states, refusals, facts about a game, and the means to write
//! functions of your own. The main names, such as [`Connect4`](crate::Connect4), are at the crate's
//! root.
//!
//! | Promised | Has |
//! |---|---|
//! | This page | [`Game`], its cells and states, the refusals, and facts such as [`DiscCount`] |
//! | [`question`] | Questions about a game, and players that choose a column |
//! | [`functions`] | Numbers, lists and choices, for a question or a player of your own |
//! | [`prelude`] | All of those, in one `use` |
//! | [`kinds`] | The bounds that say what a function takes and gives |
//!
//! The moving parts stand apart in [`engine`], [`strategy`], [`patterns`] and [`opponent`]. They are there to be
//! read, and may change. Nor is it promised how a board is nested inside its type: spell one with
//! [`Game!`](crate::Game!) or [`BoardFrom`], and take it apart with [`ColumnsOf`] or [`CellAt`].

/// `items.fold(start, |so_far, item| step(so_far, item, arguments…))`, written out as nested calls.
///
/// They nest to the left, so each is over before the next begins, and all of them together take one
/// level of the compiler's recursion limit.
macro_rules! fold {
    ([], $so_far:ty, $($step:tt)*) => { $so_far };
    ([$item:tt $($rest:tt)*], $so_far:ty, $step:ident $(, $argument:ty)*) => {
        fold!([$($rest)*], $step<$so_far, $item $(, $argument)*>, $step $(, $argument)*)
    };
}

// `kinds` declares the engine's functions, and the rest define them. Start there.
pub mod kinds;
pub(crate) mod sealed;

// The values.
mod cell;
mod column;
pub(crate) mod game;
pub(crate) mod grid;
mod list;
mod outcome;
mod run;
pub(crate) mod size;
mod state;
mod truth;

// One move, which goes from `play` to `slot` to `landing` to `errors`.
mod errors;
mod landing;
pub(crate) mod play;
mod slot;

// Built on moves.
pub(crate) mod choice;
mod facts;
pub mod functions;
pub(crate) mod invalid;
mod line;
pub(crate) mod moves;
pub mod question;
mod real;

// Looking ahead: `claims` asks `search`.
pub(crate) mod claims;
mod limit;
pub(crate) mod search;

// Checking a result in place of searching for it, and playing by its proof.
pub mod opponent;
pub mod patterns;
pub mod strategy;

pub use cell::{Cell, Empty, OffBoard, Red, Yellow};
pub use choice::NoColumn;
pub use facts::{
    BoardFrom, CellAt, ColumnHeight, ColumnsOf, DiscCount, HeightOf, IsLegal, LegalColumns, WidthOf,
};
pub use game::Game;
pub use line::{Watch, Watched, WinningLine};
pub use opponent::{LastRound, Replied};
pub use outcome::{ColumnFull, GameOver, NoSuchColumn};
pub use run::Runs;
pub use state::{Draw, InProgress, RedToPlay, RedWon, YellowToPlay, YellowWon};

/// What a question, a player or a measure of your own needs: `use connect4::types::prelude::*;`.
///
/// The claims here are the crate root's, which take a game. Those that are questions are in
/// [`question`].
pub mod prelude {
    #[doc(no_inline)]
    pub use {
        super::functions::*,
        super::kinds::{AnyCell, Choice, List, Number, Truth},
        super::question::{
            self, After, Always, Ask, Best, Both, Central, Choose, Chooser, ColumnsWhere, Either,
            EveryMove, GoesOn, IsWon, Leftmost, Never, Not, OrElse, Question, SomeMove,
        },
        super::{
            CellAt, ColumnHeight, ColumnsOf, DiscCount, Draw, Empty, HeightOf, InProgress, IsLegal,
            LegalColumns, NoColumn, OffBoard, Red, RedToPlay, RedWon, WidthOf, WinningLine, Yellow,
            YellowToPlay, YellowWon,
        },
        crate::{
            AnyGame, BestColumn, Connect4, Draws, LosesIn, Moves, NewGame, NewGameOn, PlayAgainst,
            PlayAll, PlayAt, RedFirst, StateOf, Survives, WinningColumn, WinningColumns, Wins,
            WinsIn, WinsWithin, assert_claim, assert_game_eq, assert_legal, assert_value_eq, show,
        },
        typenum::{consts::*, tarr},
    };
}

/// The engine's moving parts, which appear in signatures and in errors.
///
/// They are here to be read. They may change in any release, and a program needs none of them.
pub mod engine {
    pub use super::claims::{Reaches, Search};
    pub use super::column::Wall;
    pub use super::errors::{
        Allowed, Fits, HasColumn, HasRoom, HasRow, HasSide, IsChosen, IsInPlay, IsWideEnough,
        Legal, TheBoard,
    };
    pub use super::grid::Grid;
    pub use super::landing::{Rays, Roof, Row};
    pub use super::limit::Above30EmptyCellsUseStrategyMacro;
    pub use super::line::{Fours, FoursIn};
    pub use super::play::{Aims, TryPlay};
    pub use super::real::{FitsItsBoard, IsUnfinished, RealGame, Settle, Settled, Settling};
    pub use super::slot::{NumberAt, Slot, SlotAt};
    pub use super::state::{ToPlay, Won};

    /// The results of a total function for an argument of the wrong kind.
    pub mod invalid {
        pub use crate::types::invalid::*;
    }

    /// Looking ahead. Start at its [`kinds`](search::kinds).
    pub mod search {
        pub use crate::types::search::*;
    }
}
