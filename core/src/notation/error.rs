use core::{error::Error, fmt, ops::Range};

use crate::rules::{MoveError, PositionError, Size, SizeError, Square};
use crate::text::Excerpt;

/// Why a text cannot be read, and where.
///
/// ```
/// # use connect4_core::rules::Position;
/// let error = Position::from_moves("44x3").unwrap_err();
/// assert_eq!(error.to_string(), "`x` is not a column");
/// assert_eq!(error.excerpt("44x3").to_string(), "44x3\n  ^");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(super) kind: ReadErrorKind,
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) row: Option<usize>,
}

impl ReadError {
    pub(super) const fn new(kind: ReadErrorKind, span: Range<usize>) -> Self {
        Self { kind, start: span.start, end: span.end, row: None }
    }

    /// The cause.
    pub const fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The bytes at fault, within the text or within [the row](Self::row).
    pub const fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    /// The index of the row at fault, if the rows were given one by one.
    pub const fn row(&self) -> Option<usize> {
        self.row
    }

    /// Two lines of plain text: a short part of the line at fault, and carets under the place.
    ///
    /// `text` is what was read, or [the row](Self::row).
    pub fn excerpt<'a>(&self, text: &'a str) -> impl fmt::Display + use<'a> {
        Excerpt(text, self.span())
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)
    }
}

impl Error for ReadError {}

error_table! {
    /// The cause of a [`ReadError`].
    ReadErrorKind {
        TooLong => "the text is over the limit of 1 MB";
        TooDeep => "brackets are nested over the limit of 8 deep";
        TerminalCodes => "this is a terminal's code, as for a colour: copy the text without them";
        Unclosed => "this bracket is never closed";
        NoPosition => "there is neither a board nor a move list here";
        UnknownCell(symbol: char) => "`{}` is neither a disc nor an empty cell", symbol.escape_debug();
        /// The same, for a symbol of several characters.
        UnknownSymbol => "this symbol is neither a disc nor an empty cell";
        MixedDiscs => "this disc is not written like the others";
        TwoEmptySymbols => "this is a second symbol for an empty cell, so it may be a disc";
        Ragged { found: usize, expected: usize } =>
            "this row has {found} cell{}, not {expected}", plural(found);
        Labels { found: usize, expected: usize } =>
            "the labels name {found} column{}, but the rows have {expected}", plural(found);
        SplitBoard => "the rows break off here, as if there were two boards";
        WordsBesideRow => "this line has both a row and words: give each a line of its own";
        /// A title, a footer or another value is like the rows or the moves.
        SkippedLine => "this line resembles a part of the position: correct it, or remove it";
        SeveralMarkers => "a capital marks the last move, and this is a second one";
        /// No board has this size.
        Size(error: SizeError) => "{error}";
        WrongSize { found: Size, expected: Size } => "the board is {found}, not {expected}";
        ShortBoard(size: Size) => "the board is {size}, and may have lost its empty rows";
        /// The text suggests this size, but only by empty rows or columns, or in passing.
        UnclearSize(size: Size) => "the size is ambiguous, and may be {size}";
        OtherRules => "this is another game: here four in a row wins";
        CellCount { found: usize, size: Size } =>
            "the list has {found} cell{}, but a {size} board has {}", plural(found), size.cells();
        FlatList => "a flat list could be moves, rows or columns";
        UpsideDown => "the discs float: the board only makes sense upside down";
        Sideways => "the discs float: the board only makes sense as a list of columns";
        UnknownColumn(symbol: char) => "`{}` is not a column", symbol.escape_debug();
        ZeroColumn => "`0` is not a column: digits count from 1";
        MixedMoves => "this move is not written like those before it";
        MoveNumber => "this move number is out of sequence, or has no move";
        NumberedLines => "this could be a move or a move number: write a number as `1.`";
        MovesFromElsewhere => "this link's moves do not start from the empty board";
        AfterMoves => "this could be more moves, a score or another game";
        /// Moves are numbered from 1.
        IllegalMove { number: usize, error: MoveError } => "move {number} is illegal: {error}";
        WrongRow { number: usize, lands: Square } =>
            "move {number} names the wrong row: the disc lands on {lands}";
        WrongPlayer { number: usize } =>
            "move {number} names the wrong player: the players must take turns";
        GameMismatch => "the game does not lead to the position that is given beside it";
        SecondPosition => "this title has a game that does not lead to the board";
        ZeroBased => "a title says that column numbers count from 0";
        /// A value is not valid for the key with this name.
        InvalidValue(key: &'static str) => "this is not a valid value of `{key}`";
        UnknownPlayer => "this names no player: write `red` or `yellow`";
        UnclearTurn => "it is unclear whose turn it is: write `Red to move` or `Yellow to move`";
        Contradiction => "this contradicts the position, a flag or another statement";
        /// The board has no status.
        Position(error: PositionError) => "{error}";
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}
