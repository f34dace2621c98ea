use core::fmt;

use super::{Claim, Meta};
use crate::rules::{Colour, Columns, MoveList, Position, Status};

/// The answers to a proved puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// Every first move that achieves the claim.
    pub keys: Columns,
    /// Best play to the end of the game. `wins in`, `wins within` and `loses in` always have one,
    /// and the other claims have one if the author gave it.
    pub line: Option<MoveList>,
}

/// A puzzle that the build has proved, with its answers. Only the macro `puzzles!` makes one.
///
/// It is constant data, and needs neither `std` nor an allocator.
// A file can hold thousands, and const evaluation is slow. So the fields are the macro's literals
// as it wrote them, and the methods decode them.
#[derive(Clone, Copy, PartialEq)]
pub struct Puzzle {
    pub(crate) name: &'static str,
    pub(crate) yellow: u128,
    pub(crate) red: u128,
    /// The width, the height, the side to move, the keys in two halves, then the line.
    pub(crate) bytes: &'static [u8],
    pub(crate) claim: Claim,
    pub(crate) meta: &'static [(&'static str, Meta)],
}

impl Puzzle {
    const LINE_START: usize = 5;
    /// The columns in each half of the keys, few enough to keep its byte ASCII.
    const HALF: u16 = 5;

    /// The name that the author gave it, or else a default such as `puzzle 3`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The position. The game is not over.
    pub const fn position(&self) -> Position {
        let turn = if self.bytes[2] == Colour::Red as u8 { Colour::Red } else { Colour::Yellow };
        let (width, height) = (self.bytes[0] as usize, self.bytes[1] as usize);
        Position::from_parts((width, height, self.yellow, self.red, Status::Next(turn)))
    }

    /// What is true of the side to move.
    pub const fn claim(&self) -> Claim {
        self.claim
    }

    /// Every first move that achieves the claim.
    pub const fn keys(&self) -> Columns {
        Columns(self.bytes[3] as u16 + ((self.bytes[4] as u16) << Self::HALF))
    }

    /// Best play to the end of the game, as in [`Proof::line`].
    pub const fn line(&self) -> Option<MoveList> {
        let mut line = MoveList::EMPTY;
        while Self::LINE_START + line.len() < self.bytes.len() {
            line.push(self.bytes[Self::LINE_START + line.len()] as usize);
        }
        if line.is_empty() { None } else { Some(line) }
    }

    /// The author's own keys and values, in the order of the file.
    pub const fn meta(&self) -> &'static [(&'static str, Meta)] {
        self.meta
    }

    /// The author's value for `key`.
    pub fn meta_value(&self, key: &str) -> Option<Meta> {
        self.meta.iter().find(|(name, _)| *name == key).map(|&(_, value)| value)
    }

    /// The `yellow`, `red` and `bytes` of a puzzle.
    #[cfg(feature = "std")]
    pub(crate) fn encode(
        position: &Position,
        keys: Columns,
        line: Option<MoveList>,
    ) -> (u128, u128, Vec<u8>) {
        let (width, height, yellow, red, _) = position.parts();
        let (low, high) = (keys.0 % (1 << Self::HALF), keys.0 >> Self::HALF);
        let turn = position.turn().unwrap_or(Colour::Yellow);
        let mut bytes = vec![width as u8, height as u8, turn as u8, low as u8, high as u8];
        bytes.extend(line.iter().flat_map(MoveList::iter).map(|column| column as u8));
        (yellow, red, bytes)
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzle")
            .field("name", &self.name)
            .field("position", &self.position())
            .field("claim", &self.claim)
            .field("keys", &self.keys())
            .field("line", &self.line())
            .field("meta", &self.meta)
            .finish()
    }
}
