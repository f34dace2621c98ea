//! What the commands that read collections share: `--map`, and the report of errors.

use std::collections::BTreeMap;

use connect4::notation::{Key, ReadErrorKind, Reader};
use connect4::puzzle::printable;
use connect4_compose::collection::{Collection, Error, ErrorKind, Location, Mapping};

use crate::source::{Source, describe_fix, quote_argument};
use crate::{exit::Exit, failure::Failure};

/// The most rows that are listed for an error that has been shown already.
const MAX_LISTED_REPEATS: usize = 20;

#[derive(clap::Args)]
pub struct Map {
    /// Say what a heading or a JSON member holds, such as key=Answer, moves=3 or meta=*
    #[arg(long, value_name = "KEY=HEADING")]
    pub map: Vec<Mapping>,
}

impl Map {
    pub fn to_collection(&self, reader: Reader) -> Collection {
        Collection { reader, mappings: self.map.clone() }
    }
}

/// Shows each error once, and at the end lists the other rows that have it.
pub struct ErrorReporter {
    origin: String,
    reader: Reader,
    /// For each message, how often it was repeated, and the first of those locations.
    repeats: BTreeMap<String, (usize, Vec<String>)>,
}

impl ErrorReporter {
    pub fn new(origin: &str, collection: &Collection) -> Self {
        Self {
            origin: printable(origin),
            reader: collection.reader.clone(),
            repeats: BTreeMap::new(),
        }
    }

    pub fn report(&mut self, location: Location, kind: ErrorKind) {
        if self.register(location, &kind.to_string()) {
            self.describe(&Error { location: Some(location), kind }).report();
        }
    }

    /// Reports a row that is valid, and that the command cannot use.
    pub fn report_message(&mut self, location: Location, message: &str) {
        if self.register(location, message) {
            Failure::new(format!("{}, {location}: {message}", self.origin)).report();
        }
    }

    /// Counts an occurrence of `message`, and returns whether it is the first.
    fn register(&mut self, location: Location, message: &str) -> bool {
        let message = printable(message);
        let Some((count, locations)) = self.repeats.get_mut(&message) else {
            return self.repeats.insert(message, (0, Vec::new())).is_none();
        };
        *count += 1;
        locations.extend((*count <= MAX_LISTED_REPEATS).then(|| location.to_string()));
        false
    }

    /// The exit status of the whole collection, given the `result` of reading it.
    pub fn finish(self, result: Result<(), Error>) -> Result<Exit, Failure> {
        for (message, (count, locations)) in
            self.repeats.iter().filter(|(_, (count, _))| *count > 0)
        {
            let unlisted = count - locations.len();
            let more = if unlisted > 0 { format!(" and {unlisted} more") } else { String::new() };
            let locations = locations.join(", ");
            Failure::new(format!("{}, also {locations}{more}: {message}", self.origin)).report();
        }
        result.map_err(|error| self.describe(&error))?;
        Ok(if self.repeats.is_empty() { Exit::Success } else { Exit::BadInput })
    }

    /// The failure for `error`, with the flag that resolves it.
    pub fn describe(&self, error: &Error) -> Failure {
        let separator = if error.location.is_some() { "," } else { ":" };
        let message = format!("{}{separator} {}", self.origin, printable(&error.to_string()));
        if let ErrorKind::Notation { text, error: cause } = &error.kind {
            let line =
                if let Some(Location::Line(line)) = error.location { Some(line) } else { None };
            let source = Source { origin: self.origin.clone(), text: text.clone() };
            return source.describe_error(cause, &self.reader).reworded(message, line);
        }
        match describe_help(&error.kind) {
            Some(help) => Failure::new(message).help(help),
            None => Failure::new(message),
        }
    }
}

fn describe_help(kind: &ErrorKind) -> Option<String> {
    let flag = |key: &str, heading: &str| format!("--map {key}={}", quote_argument(heading));
    Some(match kind {
        ErrorKind::NoPosition { candidate: Some(heading) } => {
            format!("name the heading of the position, as in `{}`", flag("position", heading))
        }
        ErrorKind::UnknownHeadings { headings } => {
            let flags: Vec<_> = headings.iter().map(|heading| flag("meta", heading)).collect();
            format!(
                "for notes, add `{}`; for anything else, replace `meta` by the key, \
                 such as `turn`, `width`, `height`, `claim` or `key`",
                flags.join(" ")
            )
        }
        ErrorKind::ZeroBased { key: Key::Moves, .. } => describe_fix(ReadErrorKind::ZeroBased)?,
        ErrorKind::ZeroBased { heading, key } => {
            format!("if they do, add `{}`", flag(&format!("{key}0"), heading))
        }
        ErrorKind::AmbiguousDigits { heading } => format!(
            "add `{}` if they count from 1, or `{}` if from 0; for a line of play, write `line` for `key`",
            flag("key", heading),
            flag("key0", heading)
        ),
        ErrorKind::InvalidSolution { heading, .. } => format!(
            "add `{}` for key moves, `{}` for a line of play, or `{}` for a note",
            flag("key", heading),
            flag("line", heading),
            flag("meta", heading)
        ),
        ErrorKind::Field { heading, .. }
        | ErrorKind::Condition { heading, .. }
        | ErrorKind::PositionsDiffer { heading, .. } => {
            format!("correct it, or if it is only a note, add `{}`", flag("meta", heading))
        }
        ErrorKind::Title { cause, .. } => describe_fix(*cause)?,
        ErrorKind::IndentedNumber => {
            "remove the space before a move, or write the empty game as \"\"".into()
        }
        _ => return None,
    })
}
