//! Converts the TOML tables of a file to its entries.

use std::collections::HashMap;

use super::syntax::Table;
use super::{Entry, FileError, Section};
use crate::fields::{Field, Fields, Value};
use crate::puzzle::{Draft, Fault, Location, ValueId};

// An entry can take far more memory and time than its text. A file past these limits is refused.
/// The maximum size of all malformed puzzles, where each counts for at least 40 bytes.
const MAX_MALFORMED_BYTES: usize = 4 << 20;
/// The maximum number of TOML keys under `meta`, in all puzzles.
const MAX_META_KEY_COUNT: usize = 6_000_000;

/// The entries so far. Default names and budgets are assigned at the end of the file.
#[derive(Default)]
pub(super) struct EntryList {
    entries: Vec<Entry>,
    lines_by_name: HashMap<String, usize>,
    /// The indices of the entries that state no budget.
    without_budget: Vec<usize>,
    malformed_bytes: usize,
    meta_key_count: usize,
    /// Whether `strict = true` stands in a `meta`, where joining two files puts it.
    pub is_strict: bool,
}

impl EntryList {
    /// Adds the puzzle `table`, which was parsed from `section`.
    pub fn push(&mut self, table: &Table, section: &Section) -> Result<(), FileError> {
        let fields = Fields { all: &table.fields, hyphen: "-" };
        let (start, name) = (section.locate(table.offset), fields.name());
        let (location, draft) = match parse_puzzle(table, section) {
            Ok(draft) => (start, Ok(draft)),
            Err((location, error)) => (location.unwrap_or(start), Err(error)),
        };
        let mut entry = Entry {
            name: name.unwrap_or_default().into(),
            line_number: location.line(),
            column_number: location.column(),
            value_locations: locate_values(table, section, name.is_some()),
            draft,
        };
        if let Some(line) =
            name.and_then(|name| self.lines_by_name.insert(name.into(), start.line()))
        {
            let message = format!("the puzzle on line {line} has the same name");
            entry.invalidate(Some(ValueId::Name), message);
        }
        if let Some(Value::Table(meta)) = fields.value("meta") {
            let is_strict = |(key, value): &Field| {
                key.eq_ignore_ascii_case("strict") && matches!(value, Value::Boolean(true))
            };
            self.is_strict |= meta.iter().any(is_strict);
        }
        if fields.value("budget").is_none() {
            self.without_budget.push(self.entries.len());
        }
        self.check_limits(table, &entry.draft)
            .map_err(|message| FileError { location: Some(entry.location()), message })?;
        self.entries.push(entry);
        Ok(())
    }

    fn check_limits(&mut self, table: &Table, draft: &Result<Draft, Fault>) -> Result<(), String> {
        match draft {
            Ok(draft) => self.meta_key_count += draft.meta.len(),
            Err(error) if self.malformed_bytes > MAX_MALFORMED_BYTES => {
                return Err(format!(
                    "too many puzzles are malformed to list them all. In this one, {error}"
                ));
            }
            Err(_) => self.malformed_bytes += table.byte_count.max(40),
        }
        if self.meta_key_count > MAX_META_KEY_COUNT {
            return Err(format!(
                "the file has over {MAX_META_KEY_COUNT} keys under `meta`: split it"
            ));
        }
        Ok(())
    }

    /// The entries of a file whose own budget is `budget`.
    pub fn finish(mut self, budget: Option<u64>) -> Result<Vec<Entry>, FileError> {
        if self.entries.is_empty() {
            let message = "there are no puzzles: each starts with a line `[[puzzle]]`".into();
            return Err(FileError { location: None, message });
        }
        for index in self.without_budget {
            if let (Ok(draft), Some(budget)) = (&mut self.entries[index].draft, budget) {
                draft.budget = budget;
            }
        }
        for (entry, number) in self.entries.iter_mut().zip(1..) {
            if entry.name.is_empty() {
                entry.name = make_unique_name(format!("puzzle {number}"), &self.lines_by_name);
            }
        }
        self.entries.shrink_to_fit();
        Ok(self.entries)
    }
}

/// Appends `'` to `name` until it is not among the `used_names`.
pub(super) fn make_unique_name(mut name: String, used_names: &HashMap<String, usize>) -> String {
    while used_names.contains_key(&name) {
        name.push('\'');
    }
    name
}

/// The puzzle, or its first error. An error about the whole puzzle has no location.
fn parse_puzzle(table: &Table, section: &Section) -> Result<Draft, (Option<Location>, Fault)> {
    if let Some(FileError { location, message }) = &table.error {
        return Err((*location, Fault::new(message)));
    }
    let fields = Fields { all: &table.fields, hyphen: "-" };
    let draft = fields.draft(Draft::DEFAULT_BUDGET);
    draft.map_err(|error| (table.locate_error(&error, section), error.fault))
}

/// The location of each value that a later error can point to.
fn locate_values(table: &Table, section: &Section, has_name: bool) -> Box<[(ValueId, Location)]> {
    let mut locations = Vec::new();
    for ((key, value), span) in table.fields.iter().zip(&table.spans) {
        match (ValueId::from_key(key), value) {
            (_, Value::Boolean(false)) => {}
            (Some(ValueId::Name), _) if !has_name => {}
            (Some(id), _) => locations.push((id, section.locate(span.value.start))),
            (None, Value::Table(_)) if key == "meta" => {
                for (index, &offset) in (0..).zip(&span.item_offsets) {
                    locations.push((ValueId::Meta(index), section.locate(offset)));
                }
            }
            (None, _) => {}
        }
    }
    // A copy has the exact size, whereas shrinking the vector would fragment the heap.
    locations.as_slice().into()
}
