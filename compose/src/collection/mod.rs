//! The one reader of many positions: lines, sheets, JSON and JSON Lines.
//!
//! Each format is split into records of fields, and `schema` gives each field its role from its
//! heading alone. Every record becomes a row or an error. `docs/collections.md` has the rules.
//!
//! ```
//! use connect4::Claim;
//! use connect4_compose::collection::Collection;
//!
//! let mut puzzles = Vec::new();
//! let sheet = "Title;Moves;Task\nOpen three;4731;Win in 2\n";
//! Collection::default().puzzles(sheet, |_location, puzzle| puzzles.extend(puzzle))?;
//! assert_eq!(puzzles[0].name.as_deref(), Some("Open three"));
//! assert_eq!(puzzles[0].draft.claim, Claim::WinsIn(2));
//! # Ok::<(), connect4_compose::collection::Error>(())
//! ```

mod error;
mod field;
mod json;
mod lines;
mod notes;
mod position;
mod puzzle;
mod scanner;
mod schema;
mod sheet;

use connect4::notation::{Reader, Reading};
use connect4::puzzle::PuzzleFile;
pub use error::{Error, ErrorKind, Location};
pub use position::Row;
pub use puzzle::Imported;
use scanner::{RowHandler, Scanner, State};
pub use schema::{Mapping, MappingError};

/// The most lines of titles above the first row or the header.
const MAX_TITLE_COUNT: usize = 50;

/// How to read a collection.
#[derive(Clone, Debug, Default)]
pub struct Collection {
    /// Reads each position. A row's own size, turn or first player takes precedence over the
    /// reader's. With `Form::Moves0`, key moves and lines count from 0 too.
    pub reader: Reader,
    /// The roles of some headings. Of two mappings for one heading, the later applies.
    pub mappings: Vec<Mapping>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    /// A game, a board or a JSON value on each line.
    Lines,
    /// CSV or the like.
    Sheet(sheet::Layout),
    /// JSON whose values span lines.
    Json,
}

impl Collection {
    /// Calls `on_row` with each row's position or error. The text comes in `parts` of whole lines.
    ///
    /// Lines are read one part at a time, so they may be endless. Other formats are read whole.
    ///
    /// # Errors
    ///
    /// If there are no rows, or an error concerns every row. No row of its part is then passed on.
    pub fn positions(
        &self,
        parts: impl IntoIterator<Item = impl AsRef<str>>,
        mut on_row: impl FnMut(Location, Result<Row, ErrorKind>),
    ) -> Result<(), Error> {
        self.read(parts, Ok, Some(&mut on_row))
    }

    /// Finds the error that [`positions`](Self::positions) would return, before any row is used.
    ///
    /// # Errors
    ///
    /// As `positions`.
    pub fn check_positions(
        &self,
        parts: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), Error> {
        self.read(parts, Ok, None)
    }

    /// Calls `on_row` with each row's puzzle or error.
    ///
    /// # Errors
    ///
    /// If there are no rows, or an error concerns every row. No row is then passed on.
    pub fn puzzles(
        &self,
        text: &str,
        mut on_row: impl FnMut(Location, Result<Imported, ErrorKind>),
    ) -> Result<(), Error> {
        self.read([text], |row| puzzle::parse_puzzle(self, &row), Some(&mut on_row))
    }

    /// Reads one position from a JSON object, which has the schema of a row. What it states must
    /// agree with the [`reader`](Self::reader). Returns `None` if `text` is not a JSON object.
    ///
    /// ```
    /// # use connect4_compose::collection::Collection;
    /// let read = |text| Collection::default().read_object(text).unwrap();
    /// assert_eq!(read(r#"{"moves": "4453", "id": 7}"#)?.setup.board.disc_count(), 4);
    /// assert!(read(r#"{"moves": "4453", "breedte": 6}"#).is_err());
    /// # Ok::<(), connect4_compose::collection::ErrorKind>(())
    /// ```
    pub fn read_object(&self, text: &str) -> Option<Result<Reading, ErrorKind>> {
        let text = text.trim_start_matches('\u{feff}').trim();
        json::is_object(text).then(|| {
            let mut state = State::new(self);
            let fields = json::parse_record(self, &mut state, text)?;
            state.visit_fields(self, &fields)?;
            state.has_rows = true;
            state.check_schema()?;
            let own_facts = position::collect_facts(&fields, self.reader.facts())?;
            Ok(position::read_position(self, &fields, own_facts)?.reading)
        })
    }

    fn read<T>(
        &self,
        parts: impl IntoIterator<Item = impl AsRef<str>>,
        convert: impl Fn(Row) -> Result<T, ErrorKind>,
        mut on_row: Option<RowCallback<T>>,
    ) -> Result<(), Error> {
        let mut parts =
            parts.into_iter().map(|part| part.as_ref().replace("\r\n", "\n").replace('\r', "\n"));
        let (mut text, mut format) = (String::new(), None);
        while format != Some(Format::Lines)
            && let Some(part) = parts.next()
        {
            text += &part;
            if text.len() > PuzzleFile::MOST_MEGABYTES << 20 {
                return Err(ErrorKind::TooLarge { megabytes: PuzzleFile::MOST_MEGABYTES }.into());
            }
            format = self.detect_format(&text);
        }
        let format = match format {
            Some(format) => format,
            None => sheet::check_unknown_header(self, &text).map(|()| Format::Lines)?,
        };

        let mut state = State::new(self);
        for text in [text].into_iter().chain(parts) {
            // A late row can invalidate the early ones. Reading twice avoids holding them all.
            let mut checked = state.clone();
            let result = self.scan(&text, format, &mut checked, &mut |location, row| match row
                .and_then(&convert)
            {
                Err(kind) if kind.concerns_every_row() => Err(kind.at(location)),
                _ => Ok(()),
            });
            checked.check_headings().map_err(Error::from).and(result)?;
            checked.check_schema()?;
            let Some(on_row) = &mut on_row else {
                state = checked;
                continue;
            };
            self.scan(&text, format, &mut state, &mut |location, row| {
                on_row(location, row.and_then(&convert));
                Ok(())
            })?;
        }
        if state.has_rows { Ok(()) } else { Err(ErrorKind::Empty.into()) }
    }

    /// The format, if the start of `text` shows it.
    fn detect_format(&self, text: &str) -> Option<Format> {
        let mut top = lines::iter_content(text).take(MAX_TITLE_COUNT).peekable();
        let first_line = top.peek()?.1;
        if json::is_document(text, first_line) {
            return Some(Format::Json);
        }
        let first_row = top.find(|(_, line)| lines::is_row(self, line));
        let above = first_row.map_or(text, |(start, _)| &text[..start]);
        let is_lines = first_row.is_some() && !lines::starts_with_header(above);
        let layout =
            sheet::find_header(self, above).or_else(|| sheet::find_numbered_fields(self, text));
        layout.map(Format::Sheet).or(is_lines.then_some(Format::Lines))
    }

    fn scan(
        &self,
        text: &str,
        format: Format,
        state: &mut State,
        handler: RowHandler,
    ) -> Result<(), Error> {
        let scanner = &mut Scanner { collection: self, state, handler };
        match format {
            Format::Lines => text.lines().try_for_each(|line| lines::scan_line(scanner, line)),
            Format::Sheet(layout) => sheet::scan_sheet(scanner, text, layout),
            Format::Json => json::scan_document(scanner, text),
        }
    }
}

type RowCallback<'a, T> = &'a mut dyn FnMut(Location, Result<T, ErrorKind>);
