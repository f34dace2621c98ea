//! The arguments that give a command its position.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use clap::ValueEnum;
use connect4::{
    Colour, Size,
    notation::{Form, ReadErrorKind, Reader, Reading, Symbols},
    puzzle::printable,
};
use connect4_compose::collection::ErrorKind;

use crate::collection::{ErrorReporter, Map};
use crate::{failure::Failure, source::Source};

/// The most that a position may take.
const MEGABYTES: usize = 1;

/// The argument, or `--file`, or standard input, and how to read it.
#[derive(clap::Args)]
pub struct Input {
    /// Moves, such as 4453 or ddec, or a board [default: standard input]
    #[arg(value_name = "POSITION")]
    pub position: Option<String>,

    /// Read the position from a file
    #[arg(long, value_name = "PATH", conflicts_with = "position")]
    pub file: Option<PathBuf>,

    #[command(flatten)]
    pub flags: ReaderFlags,

    #[command(flatten)]
    pub map: Map,
}

/// Why a text is not a position.
pub struct ParseError {
    /// The cause, unless it is in the schema of a JSON object.
    pub kind: Option<ReadErrorKind>,
    pub failure: Box<Failure>,
}

/// How to read a position, wherever its text comes from.
#[derive(clap::Args)]
pub struct ReaderFlags {
    /// Who started: red or yellow
    #[arg(long, value_name = "COLOUR")]
    pub first: Option<Colour>,

    /// Width and height, up to 10x10 [default: as drawn, or 7x6]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,

    /// What the text lists [default: detected]
    #[arg(long, value_name = "FORM", ignore_case = true, overrides_with = "from")]
    from: Option<FormName>,

    /// What the board writes for its cells, such as yellow=B,red=R,empty=e
    #[arg(long, value_name = "LIST", overrides_with = "symbols")]
    symbols: Option<Symbols>,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormName {
    /// Moves: letters, squares, or digits from 1
    Moves,
    /// Moves: numbers from 0
    Moves0,
    /// Cells, top row first
    Rows,
    /// Cells, bottom row first
    RowsUp,
    /// Cells, column by column from the bottom left
    Columns,
}

impl ReaderFlags {
    /// The form that `--from` states.
    fn form(&self) -> Option<Form> {
        self.from.map(|name| match name {
            FormName::Moves => Form::Moves,
            FormName::Moves0 => Form::Moves0,
            FormName::Rows => Form::Rows,
            FormName::RowsUp => Form::RowsUp,
            FormName::Columns => Form::Columns,
        })
    }

    /// The reader that the flags ask for, of positions that will be searched.
    pub fn reader(&self) -> Reader {
        self.reader_as_drawn().for_search()
    }

    /// The same, for a command that only looks at the board.
    pub fn reader_as_drawn(&self) -> Reader {
        let reader = Reader::new().with_symbols(self.symbols.clone().unwrap_or_default());
        reader.with_first(self.first).with_size(self.size).with_form(self.form())
    }
}

impl Input {
    /// Fetches and reads the position.
    pub fn read(&self) -> Result<Reading, Failure> {
        self.read_with(&self.flags.reader())
    }

    /// The same, by another reader than that of the flags.
    pub fn read_with(&self, reader: &Reader) -> Result<Reading, Failure> {
        self.parse(&self.source()?, reader).map_err(|error| *error.failure)
    }

    /// Parses the position in `source`. A JSON object has the schema of a collection's row.
    pub fn parse(&self, source: &Source, reader: &Reader) -> Result<Reading, ParseError> {
        let collection = self.map.to_collection(reader.clone());
        let Some(result) = collection.read_object(&source.text) else {
            if !collection.mappings.is_empty() {
                let failure = Failure::new(
                    "`--map` applies to a JSON object or a collection, and this is neither",
                );
                return Err(ParseError { kind: None, failure: failure.into() });
            }
            return reader.read(&source.text).map_err(|error| ParseError {
                kind: Some(error.kind()),
                failure: source.describe_error(&error, reader).into(),
            });
        };
        result.map_err(|error| {
            let kind = match &error {
                ErrorKind::Notation { error, .. } => Some(error.kind()),
                ErrorKind::Field { cause, .. } => Some(**cause),
                ErrorKind::PositionsDiffer { .. } => Some(ReadErrorKind::GameMismatch),
                _ => None,
            };
            ParseError {
                kind,
                failure: ErrorReporter::new(&source.origin, &collection)
                    .describe(&error.into())
                    .into(),
            }
        })
    }

    /// Fetches the text.
    pub fn source(&self) -> Result<Source, Failure> {
        let path = match (self.position.as_deref(), &self.file) {
            (Some("-"), _) => Path::new("-"),
            (Some(text), _) if names_a_file(text) => {
                let help = format!("to read it, write `--file {}`", text.escape_debug());
                return Err(Failure::new("the argument is the name of a file").help(help));
            }
            (Some(text), _) => {
                return Ok(Source { origin: "<argument>".into(), text: text.into() });
            }
            (None, Some(path)) => path,
            (None, None) if io::stdin().is_terminal() => {
                return Err(no_position("no position is given"));
            }
            (None, None) => Path::new("-"),
        };
        // An empty file is more likely a step that failed than a game with no moves.
        match Source::read(path, MEGABYTES)? {
            Source { origin, text } if text.is_empty() => {
                Err(no_position(&format!("{} is empty", printable(&origin))))
            }
            source => Ok(source),
        }
    }
}

/// A file that happens to be called `4453` does not count.
fn names_a_file(text: &str) -> bool {
    let path = Path::new(text);
    path.is_file() && Reader::new().read(text).is_err()
}

fn no_position(message: &str) -> Failure {
    Failure::new(message).help(
        "give a position as the argument, with `--file` or through a pipe; \"\" is the empty board",
    )
}
