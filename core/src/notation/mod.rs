//! Positions as text: the plain forms, which work in a `const`, the reader and the writers.

mod error;
#[cfg(feature = "std")]
mod key;
mod plain;
#[cfg(feature = "std")]
pub(crate) mod reader;
#[cfg(feature = "std")]
mod statement;
#[cfg(feature = "tools")]
mod write;

pub use crate::rules::columns::letter as column_letter;
pub use error::{ReadError, ReadErrorKind};
#[cfg(feature = "std")]
pub use key::Key;
pub use plain::{column_named, grid_status};
#[cfg(feature = "std")]
pub use reader::{Form, Reader, Reading, Symbols, SymbolsError};
#[cfg(feature = "std")]
pub use statement::Facts;
#[cfg(feature = "tools")]
pub use write::{to_ascii, to_emoji, to_json, to_moves, to_rows, to_rust, to_svg};
