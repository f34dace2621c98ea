//! Types as values, which const evaluation can take apart.

use connect4::Position;

/// A type, as a value.
#[derive(Clone, Copy)]
pub enum Term {
    Nothing,
    Word(&'static str),
    Cell(&'static str),
    Number(usize),
    Generic(&'static str, &'static [Term]),
    Tuple(&'static [Term]),
    Nil,
    Cons(&'static Term, &'static Term),
    /// One of the course's games: a board and a state.
    Game(&'static [Term; 2]),
    /// One of the library's games.
    Position(Position),
    Finish(usize),
    Branch(usize, &'static Term),
}

impl Term {
    /// `self.get(index)`, for a list.
    pub const fn item(&self, index: usize) -> Option<&'static Self> {
        match (self, index) {
            (Self::Cons(first, _), 0) => Some(first),
            (Self::Cons(_, rest), _) => rest.item(index - 1),
            _ => None,
        }
    }

    /// `self.len()`, for a list.
    pub const fn length(&self) -> usize {
        if let Self::Cons(_, rest) = self { 1 + rest.length() } else { 0 }
    }

    /// The height of this board, if it is one: a list of lists of cells, all of one length.
    pub const fn board_height(&self) -> Option<usize> {
        let Self::Cons(first, rest) = self else { return None };
        match (first.column_height(), rest.board_height()) {
            (Some(height), _) if matches!(rest, Self::Nil) => Some(height),
            (Some(height), Some(others)) if height == others => Some(height),
            _ => None,
        }
    }

    const fn column_height(&self) -> Option<usize> {
        match self {
            Self::Cons(Self::Cell(_), Self::Nil) => Some(1),
            Self::Cons(Self::Cell(_), above) if above.column_height().is_some() => {
                Some(self.length())
            }
            _ => None,
        }
    }
}
