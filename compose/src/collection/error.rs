//! Why a row, or a whole collection, cannot be read.

use std::fmt;

use connect4::PositionError;
use connect4::notation::{Key, ReadError, ReadErrorKind};
use connect4::puzzle::Fault;

/// Where a row is, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// A line of the text.
    Line(usize),
    /// A row as a spreadsheet numbers it, or an item of a JSON list.
    Row(usize),
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Row(number) => write!(f, "row {number}"),
        }
    }
}

/// Why a whole collection is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{kind}", location.map_or(String::new(), |location| format!("{location}: ")))]
pub struct Error {
    /// The line or the row that has the cause, if one does.
    pub location: Option<Location>,
    /// The cause.
    pub kind: ErrorKind,
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { location: None, kind }
    }
}

/// What is wrong with a row or a collection. Its message may quote the text unescaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the message shows what each variant and each field is")]
pub enum ErrorKind {
    #[error("there are no rows")]
    Empty,
    #[error("it is over the limit of {megabytes} MB")]
    TooLarge { megabytes: usize },

    /// The `candidate` is a heading under which a position stands.
    #[error("there is no `moves`, `board` or `position`")]
    NoPosition { candidate: Option<String> },
    #[error("{}", describe_unknown(headings))]
    UnknownHeadings { headings: Vec<String> },
    #[error("there is no heading `{heading}`")]
    UnmatchedMapping { heading: String },
    #[error("`{heading}` suggests that column numbers count from 0")]
    ZeroBased { heading: String, key: Key },
    #[error("the digits in `{heading}` might count from 0 or from 1")]
    AmbiguousDigits { heading: String },

    #[error("in the title \"{text:.60}\", {cause}")]
    Title { text: String, cause: ReadErrorKind },
    #[error("this statement applies to every row, so it must stand above the first")]
    LateStatement,
    #[error("this row has a position and stands above the header: move the header to the top")]
    RowAboveHeader,
    #[error("a quote is not closed, so the rows below it are a part of one field")]
    UnclosedQuote,
    #[error("this could be an indented move, or the score of the empty game")]
    IndentedNumber,

    #[error("this is not JSON: {message}")]
    Json { message: String },
    #[error("the member `{name}` is given twice")]
    RepeatedMember { name: String },
    #[error("`{first}` and `{second}` are both lists of rows: give one at a time")]
    SeveralLists { first: String, second: String },
    #[error("the members beside `{list}` take over 64 KB, which every row would repeat")]
    SharedMembersTooLarge { list: String },
    #[error("the export is in format {format}, and this connect4 reads format 1: update it")]
    NewerFormat { format: u64 },

    #[error("this line is longer than any position")]
    LineTooLong,
    #[error("there are more fields than headings: put quotes around one that has the separator")]
    TooManyFields,
    #[error("this could be two moves, or a move and its score")]
    MoveOrScore,
    #[error("write a game as one word, or with a gap after each move")]
    SplitGame,
    #[error("in `{heading}`, the game has become a number and lost digits: store it as text")]
    GameAsNumber { heading: String },
    #[error(
        "only zeros follow the 15th digit, so a spreadsheet may have rounded the game: \
         write it in letters, or with spaces"
    )]
    RoundedGame,
    #[error("`{heading}` has objects, and not moves or cells")]
    ObjectAsPosition { heading: String },
    #[error("the position in `{heading}` is not that in `{other}`")]
    PositionsDiffer { heading: String, other: String },
    /// The `text` of a position cannot be read.
    #[error("{error}")]
    Notation { text: String, error: Box<ReadError> },
    #[error(transparent)]
    Position(PositionError),

    #[error("`{heading}` is \"{value:.60}\": {cause}")]
    Field { heading: String, value: String, cause: Box<ReadErrorKind> },
    /// The value under `heading` is not valid for its key of a puzzle file.
    #[error("{cause}")]
    Condition { heading: String, cause: Fault },
    #[error(
        "`{heading}` is \"{value:.60}\", which is neither key moves nor a line that ends the game"
    )]
    InvalidSolution { heading: String, value: String },
    #[error("the row states two different claims")]
    ClaimsDiffer,
    #[error("the game is already over")]
    GameOver,
}

impl ErrorKind {
    pub(super) fn at(self, location: Location) -> Error {
        Error { location: Some(location), kind: self }
    }

    /// Whether rows that seem valid may be misread for the same reason.
    pub(super) fn concerns_every_row(&self) -> bool {
        matches!(self, Self::ZeroBased { .. } | Self::AmbiguousDigits { .. } | Self::IndentedNumber)
    }
}

fn describe_unknown(headings: &[String]) -> String {
    match headings {
        [heading] => format!("the heading `{heading}` is unknown"),
        _ => format!("the headings `{}` are unknown", headings.join("`, `")),
    }
}
