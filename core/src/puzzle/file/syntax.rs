//! Parses TOML into keys and values, each with its span.

use core::{iter, ops::Range};

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue, Error};

use super::error::FileError;
use super::sections::{MAX_TOKEN_COUNT, Section, Sections};
use crate::fields::{Field, FieldFault, Value};
use crate::puzzle::Location;
use crate::text::abridged;

/// One section of a file, parsed.
pub(super) struct Document {
    pub section: Section,
    /// Everything but the puzzles.
    pub head: Table,
    pub puzzles: Vec<Table>,
}

/// A TOML table. Its offsets are in the text of its section.
#[derive(Default)]
pub(super) struct Table {
    pub offset: usize,
    /// For a puzzle, its share of the text of its section.
    pub byte_count: usize,
    pub fields: Vec<Field>,
    /// One for each of `fields`.
    pub spans: Vec<FieldSpan>,
    /// The syntax error, if there is one. `fields` then has what the parser could recover.
    pub error: Option<FileError>,
}

pub(super) struct FieldSpan {
    pub key_offset: usize,
    pub value: Range<usize>,
    /// The offset of each item of a list, or of each value of a table.
    pub item_offsets: Vec<usize>,
}

impl Table {
    /// The location of the key, the value or the row that `error` is about.
    pub fn locate_error(&self, error: &FieldFault, section: &Section) -> Option<Location> {
        let (span, (_, value)) = (&self.spans[error.field?], &self.fields[error.field?]);
        let start = section.locate(span.value.start);
        Some(match (error.row, value) {
            _ if error.is_in_key => section.locate(span.key_offset),
            (Some(row), Value::Text(text)) => {
                // Count back from the end, since TOML drops a newline after the opening quotes.
                let last_line = section.locate(span.value.end).line();
                let first_line = last_line.saturating_sub(text.matches('\n').count());
                let line = (first_line.max(start.line()) + row).min(last_line);
                Location::new(line, 1).max(start)
            }
            (Some(row), _) => span.item_offsets.get(row).map_or(start, |&at| section.locate(at)),
            (None, _) => start,
        })
    }
}

/// Parses `text` a section at a time. The caller must stop at the first error.
pub(super) fn parse(text: &str) -> impl Iterator<Item = Result<Document, FileError>> {
    let mut sections = Sections::new(text);
    iter::from_fn(move || {
        let checkpoint = sections;
        let document = parse_next(&mut sections)?;
        if checkpoint.splits_unclosed_strings || document.as_ref().is_ok_and(Document::is_toml) {
            return Some(document);
        }
        // The syntax error may be an unclosed string, which contains the puzzles after it.
        sections = checkpoint;
        sections.splits_unclosed_strings = true;
        parse_next(&mut sections)
    })
}

fn parse_next(sections: &mut Sections) -> Option<Result<Document, FileError>> {
    let section = sections.next()?;
    // TOML does not let `[[puzzle]]` add to a list, so such a list stays in the head, as an error.
    let has_puzzles = section.is_puzzle || !sections.is_at_puzzle();
    let tables = section.parse_tables(has_puzzles);
    Some(tables.map(|(head, puzzles)| Document { section, head, puzzles }))
}

impl Document {
    /// Whether every puzzle in it is valid TOML.
    pub fn is_toml(&self) -> bool {
        self.puzzles.iter().all(|table| table.error.is_none())
    }
}

impl Section {
    /// The head and the puzzles.
    fn parse_tables(&self, has_puzzles: bool) -> Result<(Table, Vec<Table>), FileError> {
        let mut root = match DeTable::parse(self.text()) {
            parsed if self.is_too_long() => return Err(self.describe_too_long(parsed.err())),
            Ok(root) => root.into_inner(),
            Err(error) if self.is_puzzle => {
                return Ok((Table::default(), vec![self.recover_puzzle(&error)]));
            }
            Err(error) => return Err(self.describe_syntax_error(&error)),
        };
        let puzzles = self.convert_puzzles(&root).filter(|_| has_puzzles);
        if puzzles.is_some() {
            root.remove("puzzle");
        }
        Ok((convert_table(&root, 0), puzzles.unwrap_or_default()))
    }

    /// What the parser can recover of a puzzle with a syntax error, which usually has its name.
    fn recover_puzzle(&self, error: &Error) -> Table {
        /// Recovery stores every error that it finds, so it only gets the start of the puzzle.
        const MAX_BYTES: usize = 4096;
        let text = self.text();
        let (root, _) = DeTable::parse_recoverable(&text[..text.floor_char_boundary(MAX_BYTES)]);
        let table = self.convert_puzzles(root.get_ref()).into_iter().flatten().next();
        Table {
            offset: 0,
            byte_count: text.len(),
            error: Some(self.describe_syntax_error(error)),
            ..table.unwrap_or_default()
        }
    }

    fn describe_syntax_error(&self, error: &Error) -> FileError {
        // An unclosed string is only noticed where the next puzzle starts.
        let end = self.text().trim_end().len();
        let location = error.span().map(|span| self.locate(span.start.min(end)));
        let mut message = format!("this is not TOML: {}", abridged(error.message()));
        let key = error.span().and_then(|span| self.text().get(span));
        if let Some(key) = key.filter(|_| error.message() == "duplicate key") {
            let help = "each puzzle starts with a line `[[puzzle]]`, and has a key once";
            message += &format!(" `{}`: {help}", abridged(key));
        }
        FileError { location, message }
    }

    /// Truncating a section causes errors at its end, but an error well before that is real.
    fn describe_too_long(&self, error: Option<Error>) -> FileError {
        let is_early = |span: Range<usize>| self.count_tokens(span.start) < MAX_TOKEN_COUNT / 2;
        if let Some(error) = error.filter(|error| error.span().is_some_and(is_early)) {
            return self.describe_syntax_error(&error);
        }
        let message =
            format!("over {MAX_TOKEN_COUNT} TOML tokens follow without a new `[[puzzle]]`");
        FileError { location: Some(self.locate(0)), message }
    }

    /// The items of the list `puzzle`, if they are all tables.
    fn convert_puzzles(&self, root: &DeTable) -> Option<Vec<Table>> {
        let list = root.get("puzzle")?.get_ref().as_array()?;
        let convert_item = |item: &Spanned<DeValue>| {
            let table = convert_table(item.get_ref().as_table()?, item.span().start);
            Some(Table { byte_count: self.text().len() / list.len(), ..table })
        };
        list.iter().map(convert_item).collect()
    }
}

fn convert_table(table: &DeTable, offset: usize) -> Table {
    let (mut fields, mut spans) = (Vec::new(), Vec::new());
    for (key, value) in sort_by_offset(table) {
        let item_offsets = match value.get_ref() {
            DeValue::Array(items) => items.iter().map(|item| item.span().start).collect(),
            DeValue::Table(table) => {
                sort_by_offset(table).iter().map(|(_, item)| item.span().start).collect()
            }
            _ => Vec::new(),
        };
        spans.push(FieldSpan { key_offset: key.span().start, value: value.span(), item_offsets });
        fields.push(convert_field((key, value)));
    }
    Table { offset, byte_count: 0, fields, spans, error: None }
}

type Pair<'a, 'text> = (&'a Spanned<DeString<'text>>, &'a Spanned<DeValue<'text>>);

/// The keys and values of `table`, in the order of the file.
fn sort_by_offset<'a, 'text>(table: &'a DeTable<'text>) -> Vec<Pair<'a, 'text>> {
    let mut pairs = Vec::from_iter(table);
    pairs.sort_by_key(|(key, _)| key.span().start);
    pairs
}

fn convert_field((key, value): Pair) -> Field {
    (key.get_ref().to_string(), convert_value(value))
}

fn convert_value(value: &Spanned<DeValue>) -> Value {
    match value.get_ref() {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Boolean(flag) => Value::Boolean(*flag),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or(Value::Other, Value::Integer),
        DeValue::Float(number) => number.as_str().parse().map_or(Value::Other, Value::Float),
        DeValue::Array(items) => Value::List(items.iter().map(convert_value).collect()),
        DeValue::Table(table) => {
            Value::Table(sort_by_offset(table).into_iter().map(convert_field).collect())
        }
        DeValue::Datetime(_) => Value::Other,
    }
}
