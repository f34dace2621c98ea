//! What a puzzle's position was read from.

use crate::notation::Reading;
use crate::rules::{Position, Record, Setup};

/// A [`Reading`] in a quarter of the room, since one file can hold two million.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Origin {
    setup: Setup,
    /// The columns that were played from the empty board, if it was a game.
    moves: Option<Box<[u8]>>,
}

impl Origin {
    /// The reading, if it is of `position`.
    pub fn reading_of(&self, position: &Position) -> Option<Reading> {
        let is_of_position = self.setup.position().as_ref() == Ok(position);
        is_of_position.then(|| Reading { setup: self.setup, record: self.game() })
    }

    fn game(&self) -> Option<Record> {
        let start = Record::new(Position::new(self.setup.board.size(), self.setup.first?));
        self.moves.as_ref()?.iter().try_fold(start, |game, &column| game.play(column.into()).ok())
    }
}

impl From<Reading> for Origin {
    fn from(Reading { setup, record }: Reading) -> Self {
        let moves = record.map(|game| game.moves().iter().map(|column| column as u8).collect());
        Self { setup, moves }
    }
}
