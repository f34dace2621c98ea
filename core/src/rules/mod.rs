//! The rules of the game, as `const fn` on bitboards.
//!
//! A [`Board`] is any rectangle of cells. A [`Setup`] adds what its author said about the turn.
//! A [`Position`] has been checked and can be played, and a [`Record`] remembers the moves.

mod board;
mod colour;
pub(crate) mod columns;
mod error;
#[cfg(feature = "macros")]
mod interleave;
mod move_list;
mod position;
#[cfg(feature = "macros")]
mod reach;
mod record;
mod setup;
mod size;
mod square;
mod status;

pub use board::Board;
pub use colour::{Colour, ColourError};
pub(crate) use columns::letter;
pub use columns::{Columns, ColumnsIter};
pub use error::{MoveError, PositionError};
pub use move_list::{MoveList, MoveListIter};
pub use position::Position;
#[cfg(feature = "macros")]
pub use reach::ReachError;
pub use record::Record;
pub use setup::Setup;
pub use size::{Size, SizeError};
pub use square::{Square, Squares, SquaresIter};
pub use status::Status;
