//! CSV, TSV and Markdown tables, as spreadsheets and people save them.

use std::{cell::LazyCell, cmp::Reverse, collections::HashSet, ops::Range, sync::Arc};

use connect4::notation::{Facts, Key};
use csv::{ReaderBuilder, StringRecord};

use super::field::{Field, Syntax};
use super::notes::split_heading;
use super::position::{find_candidate, is_digit_columns, is_position};
use super::scanner::Scanner;
use super::schema::{Context, Mapping, Role, is_second_player};
use super::{Collection, Error, ErrorKind, Location, MAX_TITLE_COUNT, lines};

const SEPARATORS: [u8; 4] = *b",;\t|";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    separator: u8,
    /// The number of records above the header, or `None` if the fields are mapped by number.
    title_count: Option<usize>,
}

/// The header is the record, under any separator, that has a position and the most keys.
pub(super) fn find_header(collection: &Collection, text: &str) -> Option<Layout> {
    let candidates = SEPARATORS.into_iter().flat_map(|separator| {
        let records = iter_records(text, separator).take(MAX_TITLE_COUNT).enumerate();
        records.filter_map(move |(index, (record, _))| {
            let find_role = |cell| match collection.find_role(cell, Context::default()) {
                // A heading stays one if a mapping gives its key to a field number.
                Role::InertNote => Key::from_heading(cell).map_or(Role::InertNote, Role::Key),
                _ if is_digit_columns(cell.trim()) => Role::Unknown,
                role => role,
            };
            let roles: Vec<_> = record.iter().map(find_role).collect();
            let has_position =
                roles.iter().any(|role| role.is_position()) && !record[0].starts_with("# ");
            let rank = Reverse((roles.iter().filter_map(|role| role.key()).count(), record.len()));
            (has_position || !find_cell_columns(collection, &record).is_empty())
                .then_some((rank, Layout { separator, title_count: Some(index) }))
        })
    });
    candidates.min_by_key(|&(rank, _)| rank).map(|(_, layout)| layout)
}

/// The layout of a sheet with no header, if a mapping gives a field by its number.
pub(super) fn find_numbered_fields(collection: &Collection, text: &str) -> Option<Layout> {
    collection.mappings.iter().find_map(Mapping::field_number)?;
    let (_, line) = lines::iter_content(text).next()?;
    let separator = find_separator(line).unwrap_or(b' ');
    Some(Layout { separator, title_count: None })
}

/// The separator that splits `line` into the most fields, if any does.
fn find_separator(line: &str) -> Option<u8> {
    let count_fields =
        |separator| iter_records(line, separator).next().map_or(0, |(record, _)| record.len());
    let best = SEPARATORS.into_iter().min_by_key(|&separator| Reverse(count_fields(separator)));
    best.filter(|&separator| count_fields(separator) > 1)
}

/// Fails if `text` starts with a header, since no heading of it has been recognised as a position.
pub(super) fn check_unknown_header(collection: &Collection, text: &str) -> Result<(), ErrorKind> {
    let first_line = lines::iter_content(text).next().filter(|_| lines::starts_with_header(text));
    let Some((start, line)) = first_line else { return Ok(()) };
    let mut records = iter_records(&text[start..], find_separator(line).unwrap_or(b','));
    let candidate = records.next().zip(records.next()).and_then(|((header, _), (row, _))| {
        find_candidate(
            collection,
            header.iter().zip(&row).map(|(heading, text)| (heading, text.trim())),
        )
    });
    Err(ErrorKind::NoPosition { candidate })
}

/// The roles of a sheet's columns.
struct Schema {
    columns: Vec<(Arc<str>, Role)>,
    /// The columns that hold one cell of the board each.
    cell_columns: Range<usize>,
    separator: char,
}

pub(super) fn scan_sheet(scanner: &mut Scanner, text: &str, layout: Layout) -> Result<(), Error> {
    let (collection, Layout { separator, title_count }) = (scanner.collection, layout);
    let header = match title_count {
        Some(index) => iter_records(text, separator).nth(index).map(|(header, _)| header),
        None => iter_records(text, separator)
            .find(|(record, _)| !is_comment(record))
            .map(|(first_row, _)| (1..=first_row.len()).map(|number| number.to_string()).collect()),
    };
    let header = header.unwrap_or_default();
    let schema = Schema::new(scanner, &header, separator);
    scanner.state.check_headings()?;
    // A spreadsheet keeps 15 digits of a number, and writes zeros for the rest.
    let is_long = |digits: &str| digits.trim_end_matches('0').len() > 15;
    let may_be_rounded =
        LazyCell::new(|| !text.split(|symbol: char| !symbol.is_ascii_digit()).any(is_long));
    let is_rounded = |field: &Field| {
        matches!(field.key(), Some(Key::Moves | Key::Position))
            && is_digit_columns(&field.text)
            && field.text.len() > 15
            && !field.text.starts_with('0')
            && *may_be_rounded
    };
    let heading_words: Vec<_> = header.iter().map(split_heading).collect();

    let mut row_number = 0;
    for (index, (record, source)) in iter_records(text, separator).enumerate() {
        // An empty line is no record, but a spreadsheet counts it as a row.
        row_number += 1 + source.len() - source.trim_start_matches('\n').len();
        let location = Location::Row(row_number);
        // A rule, as under the header of a Markdown table, is as good as blank.
        let is_blank = record.iter().all(|cell| cell.trim().trim_matches(['-', ':']).is_empty());
        // Sheets that have been joined repeat the header.
        let is_header = || record.iter().map(split_heading).eq(heading_words.iter().cloned());
        if is_blank || Some(index) == title_count {
            continue;
        } else if schema.has_unclosed_quote(collection, &record, source) {
            return Err(ErrorKind::UnclosedQuote.at(location));
        } else if Some(index) < title_count && schema.has_position(collection, record.iter(), 1) {
            return Err(ErrorKind::RowAboveHeader.at(location));
        } else if Some(index) < title_count || is_comment(&record) {
            scanner.add_title(location, "comment", &join_title(&record))?;
        } else if title_count.is_none() || !is_header() {
            let fields = schema.parse_fields(&record);
            let is_rounded = fields.iter().flatten().any(is_rounded);
            let fields = if is_rounded { Err(ErrorKind::RoundedGame) } else { fields };
            scanner.add_record(location, fields, Facts::default())?;
        }
    }
    Ok(())
}

fn is_comment(record: &StringRecord) -> bool {
    lines::parse_comment(&record[0]).is_some()
        && record.iter().skip(1).all(|cell| cell.trim().is_empty())
}

/// The text of a title. Two cells such as `size` and `6x5` are a key and its value.
fn join_title(record: &StringRecord) -> String {
    let cells: Vec<_> = record.iter().map(str::trim).filter(|cell| !cell.is_empty()).collect();
    let is_pair =
        matches!(cells[..], [name, _] if Key::from_heading(name).is_some() && !name.contains(':'));
    cells.join(if is_pair { ": " } else { ", " })
}

/// Each record, and the text that it was read from.
fn iter_records(text: &str, separator: u8) -> impl Iterator<Item = (StringRecord, &str)> {
    let mut builder = ReaderBuilder::new();
    let mut reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    std::iter::from_fn(move || {
        let (start, mut record) = (reader.position().byte() as usize, StringRecord::new());
        // Reading cannot fail: the text is in memory, and rows may have any length.
        let has_more = reader.read_record(&mut record).ok()?;
        has_more.then(|| (record, &text[start..reader.position().byte() as usize]))
    })
}

/// The columns that hold a cell each. Their headings are numbered, as `pos_01` and `a1` are.
fn find_cell_columns(collection: &Collection, header: &StringRecord) -> Range<usize> {
    let cell_count = collection.count_cells();
    let headings: Vec<_> = header.iter().map(str::trim).collect();
    // Any two cells' headings differ only in their digits, or in a letter for the column.
    let count_letters = |heading: &str| {
        heading.contains(char::is_numeric).then(|| heading.matches(char::is_alphabetic).count())
    };
    let mut start = 0;
    for run in headings.chunk_by(|left, right| {
        count_letters(left).is_some() && count_letters(left) == count_letters(right)
    }) {
        if run.len() >= cell_count.max(2) && run.iter().collect::<HashSet<_>>().len() == run.len() {
            // One more is the label, as in `V1` to `V43`.
            return start..start + if run.len() == cell_count + 1 { cell_count } else { run.len() };
        }
        start += run.len();
    }
    0..0
}

impl Schema {
    fn new(scanner: &mut Scanner, header: &StringRecord, separator: u8) -> Self {
        let cell_columns = find_cell_columns(scanner.collection, header);
        let has_second_player = header.iter().any(is_second_player);
        let to_column = |(index, heading): (usize, &str)| {
            let (heading, field_number) = (heading.trim(), Some(index + 1));
            let context = Context { field_number, has_second_player, ..Context::default() };
            let role = match scanner.collection.find_role(heading, context) {
                // The column after the cells is their label.
                Role::Unknown if index > 0 && index == cell_columns.end => Role::Note,
                _ if cell_columns.contains(&index) => Role::InertNote,
                role => role,
            };
            // A column with no heading is usually empty, so only a value in it is an error.
            let visited_role = if heading.is_empty() { Role::Note } else { role };
            scanner.state.visit_heading(heading, field_number, visited_role);
            (if heading.is_empty() { (index + 1).to_string().into() } else { heading.into() }, role)
        };
        let columns = header.iter().enumerate().map(to_column).collect();
        Self { columns, cell_columns, separator: separator.into() }
    }

    /// Whether `cells` have a position of at least `min_length` bytes in a position's column.
    fn has_position<'a>(
        &self,
        collection: &Collection,
        cells: impl Iterator<Item = &'a str> + Clone,
        min_length: usize,
    ) -> bool {
        let filled_count = cells.clone().filter(|cell| !cell.trim().is_empty()).count();
        let mut positions = cells.zip(&self.columns).filter(|(_, (_, role))| role.is_position());
        (!self.cell_columns.is_empty() && filled_count >= self.cell_columns.len())
            || positions.any(|(cell, _)| {
                cell.trim().len() >= min_length && is_position(collection, cell.trim())
            })
    }

    /// Whether a quoted field has absorbed other records, as CSV allows after a stray quote.
    fn has_unclosed_quote(
        &self,
        collection: &Collection,
        record: &StringRecord,
        source: &str,
    ) -> bool {
        /// A shorter game could be a word of a note, unless its line has every field.
        const MIN_GAME_LENGTH: usize = 4;
        let is_record = |line: &str| {
            let (cells, cell_count) =
                (line.split(self.separator), line.split(self.separator).count());
            let min_length = if cell_count == self.columns.len() { 1 } else { MIN_GAME_LENGTH };
            cell_count > 1 && self.has_position(collection, cells, min_length)
        };
        // The rows of a drawn board may have separators too.
        let is_board = |index: usize, text| {
            self.columns.get(index).is_some_and(|(_, role)| role.is_position())
                && collection.reader.read(text).is_ok()
        };
        let mut multiline = record
            .iter()
            .enumerate()
            .filter(|&(index, text)| text.contains('\n') && !is_board(index, text));
        source.trim_matches('\n').contains('\n')
            && (source.matches('"').count() % 2 == 1
                || multiline.any(|(_, text)| text.lines().any(is_record)))
    }

    fn parse_fields(&self, record: &StringRecord) -> Result<Vec<Field>, ErrorKind> {
        if record.iter().skip(self.columns.len()).any(|cell| !cell.trim().is_empty()) {
            return Err(ErrorKind::TooManyFields);
        }
        let (mut fields, mut cells) = (Vec::new(), Vec::new());
        for (index, ((heading, role), text)) in self.columns.iter().zip(record).enumerate() {
            match text.trim() {
                cell if self.cell_columns.contains(&index) => {
                    cells.push(if cell.is_empty() { "." } else { cell });
                }
                "" => {}
                _ => fields.push(Field::new(Arc::clone(heading), *role, text, Syntax::Cell)),
            }
        }
        if !cells.is_empty() {
            let board = format!("[{}]", cells.join(","));
            fields.push(Field::new("board", Role::Key(Key::Board), &board, Syntax::Cell));
        }
        Ok(fields)
    }
}
