//! Positions as text.
//!
//! The plain forms need no allocator and work in a `const`: [`Position::from_moves`],
//! [`Setup::from_grid`] and [`grid_status`]. With the `std` feature, `Reader` takes boards and move
//! lists as people write them.
//!
//! [`Position::from_moves`]: crate::Position::from_moves
//! [`Setup::from_grid`]: crate::Setup::from_grid

/// **Feature `std`.**
#[cfg(feature = "std")]
pub use connect4_core::notation::{
    Facts, Form, Key, Reader, Reading, Symbols, SymbolsError, to_ascii, to_emoji, to_json,
    to_moves, to_rows, to_rust, to_svg,
};
pub use connect4_core::notation::{
    ReadError, ReadErrorKind, column_letter, column_named, grid_status,
};
/// **Feature `toml`.**
#[cfg(feature = "toml")]
pub use connect4_core::text::{TextStream, read_text};
