//! The table of keys and their aliases, which statements, collections and puzzle files share.

use core::fmt;

/// Defines [`Key`] from rows of a variant, its name and its aliases.
macro_rules! key_table {
    ($($(#[$doc:meta])* $variant:ident: $name:literal, [$($alias:literal),*];)*) => {
        /// What a named value holds: a column of a sheet, a JSON member or an entry of `meta`.
        ///
        /// ```
        /// # use connect4_core::notation::Key;
        /// assert_eq!(Key::from_heading("Side to move"), Some(Key::Turn));
        /// assert_eq!(Key::from_heading("mateIn").map(Key::name), Some("wins-in"));
        /// assert_eq!(Key::from_heading("Author"), None);
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Key {$($(#[$doc])* $variant,)*}

        impl Key {
            /// Every key.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The canonical name, such as `only-move`.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// The other headings that name this key.
            pub const fn aliases(self) -> &'static [&'static str] {
                match self {$(Self::$variant => &[$($alias),*],)*}
            }
        }
    };
}

key_table! {
    /// A game or a board.
    Position: "position", ["pos"];
    /// A game.
    Moves: "moves", ["move list", "move sequence", "move history", "history"];
    /// A board.
    Board: "board", ["grid", "cells", "board state"];
    /// The side to move.
    Turn: "turn", [
        "to move", "to play", "side to move", "player to move", "current player", "next player",
        "current turn", "whose turn", "next", "mark", "state"
    ];
    /// The square, the column or the player of the last move.
    LastMove: "last-move", ["last player", "previous move"];
    /// The player who started.
    First: "first", ["first player", "starter", "starting player"];
    /// The width and the height, as in `6x5`.
    Size: "size", ["board size"];
    /// The number of columns.
    Width: "width", [
        "columns", "cols", "num columns", "num cols", "ncols", "column count", "board width"
    ];
    /// The number of rows.
    Height: "height", ["rows", "num rows", "nrows", "row count", "board height"];
    /// The length of a winning line.
    InARow: "in-a-row", ["connect", "connect n", "win length"];
    /// The name of a puzzle.
    Name: "name", ["title", "puzzle name", "puzzle title"];
    /// The claim of a puzzle.
    Claim: "claim", ["task", "goal", "stipulation"];
    /// The N of the claim `wins in N`.
    WinsIn: "wins-in", ["win in", "mate in", "moves to win"];
    /// The key moves of a puzzle.
    KeyMoves: "key", ["keys"];
    /// The key moves or a line, whichever the author wrote.
    Solution: "solution", ["answer", "best", "best move", "best moves", "key move", "winning move"];
    /// A line of best play.
    Line: "line", [];
    /// Whether there is exactly one key move.
    Unique: "unique", [];
    /// Whether every other move gives a worse result.
    OnlyMove: "only-move", [];
    /// Whether the winner has one fastest move at each turn.
    NoDuals: "no-duals", [];
    /// Whether the position may be unreachable.
    Composed: "composed", [];
    /// The node budget of a puzzle.
    Budget: "budget", [];
}

impl Key {
    /// The key that `heading` names. Letter case, spaces and punctuation are ignored.
    pub fn from_heading(heading: &str) -> Option<Self> {
        let mut letters = heading.to_ascii_lowercase();
        letters.retain(char::is_alphanumeric);
        let first_letter = letters.bytes().next()?;
        // The first comparison rejects most names. That matters in a macro, which is not optimised.
        let is_match = |name: &&str| {
            name.as_bytes()[0] == first_letter
                && name.bytes().filter(u8::is_ascii_alphabetic).eq(letters.bytes())
        };
        let is_named = |key: &Self| is_match(&key.name()) || key.aliases().iter().any(is_match);
        Self::ALL.iter().copied().find(is_named)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
