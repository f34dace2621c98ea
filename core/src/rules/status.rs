use core::fmt;

use super::Colour;

/// Where a game stands: one of five states.
///
/// ```
/// # use connect4_core::rules::{Colour, Status};
/// assert_eq!(Status::Next(Colour::Red).to_string(), "Red plays next");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game goes on, and this colour is to move.
    Next(Colour),
    /// This colour has four in a row.
    Won(Colour),
    /// The board is full and nobody has four in a row.
    Draw,
}

impl Status {
    /// `Red plays next`, `Yellow plays next`, `Red wins`, `Yellow wins` or `Draw`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Next(Colour::Red) => "Red plays next",
            Self::Next(Colour::Yellow) => "Yellow plays next",
            Self::Won(Colour::Red) => "Red wins",
            Self::Won(Colour::Yellow) => "Yellow wins",
            Self::Draw => "Draw",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
