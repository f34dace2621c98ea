//! One pass over a text. Each format passes its records and its titles to a [`Scanner`].

use std::collections::HashMap;
use std::sync::Arc;

use connect4::notation::{Facts, Key, ReadErrorKind};

use super::field::{Field, Syntax};
use super::position::{self, Row};
use super::schema::{Context, Mapping, Role};
use super::{Collection, Error, ErrorKind, Location};

/// The most unknown headings in an error, and the most titles that are kept to be quoted in one.
const MAX_KEPT_COUNT: usize = 100;

/// What the text so far has shown.
#[derive(Clone, Default)]
pub(super) struct State {
    pub line_count: usize,
    pub has_rows: bool,
    /// What titles, comments and the members beside a list state of every row.
    pub shared_facts: Facts,
    /// The conditions and the notes that they give to every row.
    pub shared_fields: Arc<Vec<Field>>,
    /// The roles of the JSON members so far, since every row repeats their names.
    pub role_cache: HashMap<(String, Context), Role>,
    /// The titles that gave any facts.
    titles: Vec<(Location, String, Facts)>,
    /// The first row, and the first whose turn may be a default. A later title is checked on them.
    sample_rows: [Option<Arc<[Field]>>; 2],
    unmatched_mappings: Vec<Mapping>,
    unknown_headings: Vec<String>,
}

impl State {
    pub fn new(collection: &Collection) -> Self {
        let named = collection.mappings.iter().filter(|mapping| !mapping.is_wildcard());
        Self { unmatched_mappings: named.cloned().collect(), ..Self::default() }
    }

    /// Records that the text has `heading`, whose field may have a number.
    pub fn visit_heading(&mut self, heading: &str, field_number: Option<usize>, role: Role) {
        self.unmatched_mappings.retain(|mapping| {
            !mapping.matches(heading)
                && (field_number.is_none() || mapping.field_number() != field_number)
        });
        let unknown = &mut self.unknown_headings;
        if role == Role::Unknown
            && unknown.len() < MAX_KEPT_COUNT
            && !unknown.iter().any(|known| known == heading)
        {
            unknown.push(heading.into());
        }
    }

    /// Records the headings of `fields`. It fails if only an unknown one has a position.
    pub fn visit_fields(
        &mut self,
        collection: &Collection,
        fields: &[Field],
    ) -> Result<(), ErrorKind> {
        if !self.has_rows && !fields.iter().any(|field| field.role.is_position()) {
            let unknown = fields.iter().filter(|field| field.role == Role::Unknown);
            let values = unknown.map(|field| (&*field.heading, field.text.as_str()));
            if let candidate @ Some(_) = position::find_candidate(collection, values) {
                return Err(ErrorKind::NoPosition { candidate });
            }
        }
        fields.iter().for_each(|field| self.visit_heading(&field.heading, None, field.role));
        Ok(())
    }

    /// Fails if a heading has no role.
    pub fn check_headings(&self) -> Result<(), ErrorKind> {
        match &self.unknown_headings[..] {
            [] => Ok(()),
            // A typo in a mapping leaves its heading unknown, and is the cause.
            headings => Err(self
                .find_unmatched_mapping()
                .unwrap_or(ErrorKind::UnknownHeadings { headings: headings.to_vec() })),
        }
    }

    /// Fails if a heading has no role, or a mapping has no heading.
    pub fn check_schema(&self) -> Result<(), ErrorKind> {
        self.check_headings()?;
        self.find_unmatched_mapping().filter(|_| self.has_rows).map_or(Ok(()), Err)
    }

    fn find_unmatched_mapping(&self) -> Option<ErrorKind> {
        Some(ErrorKind::UnmatchedMapping {
            heading: self.unmatched_mappings.first()?.heading.clone(),
        })
    }
}

pub(super) type RowHandler<'a> =
    &'a mut dyn FnMut(Location, Result<Row, ErrorKind>) -> Result<(), Error>;

pub(super) struct Scanner<'a> {
    pub collection: &'a Collection,
    pub state: &'a mut State,
    pub handler: RowHandler<'a>,
}

impl Scanner<'_> {
    /// Passes on one record, as a row or as an error. `own_facts` are from a comment after it.
    pub fn add_record(
        &mut self,
        location: Location,
        fields: Result<Vec<Field>, ErrorKind>,
        own_facts: Facts,
    ) -> Result<(), Error> {
        let fields: Arc<[Field]> = match fields {
            Ok(fields) => fields.into(),
            Err(kind) => {
                self.state.has_rows = true;
                return (self.handler)(location, Err(kind));
            }
        };
        self.state.visit_fields(self.collection, &fields).map_err(|kind| kind.at(location))?;
        self.state.has_rows = true;
        let row = self.read_row(&fields, own_facts, self.state.shared_facts);
        match &row {
            Ok(row) => {
                let states_turn = || {
                    fields.iter().any(|field| matches!(field.key(), Some(Key::Turn | Key::First)))
                };
                let is_even = row.position.board().disc_count().is_multiple_of(2);
                let [first, first_default] = &mut self.state.sample_rows;
                first.get_or_insert_with(|| fields.clone());
                if first_default.is_none() && (row.game.is_some() || is_even) && !states_turn() {
                    *first_default = Some(fields.clone());
                }
            }
            Err(kind) => self.check_titles(&fields, own_facts, kind)?,
        }
        (self.handler)(location, row)
    }

    fn read_row(
        &self,
        fields: &Arc<[Field]>,
        own_facts: Facts,
        shared_facts: Facts,
    ) -> Result<Row, ErrorKind> {
        let facts = position::collect_facts(fields, own_facts)?.or(shared_facts);
        position::read_row(self.collection, fields, &self.state.shared_fields, facts)
    }

    /// If a title has caused the `error` in a row of `fields`, fails for the whole collection.
    fn check_titles(
        &self,
        fields: &Arc<[Field]>,
        own_facts: Facts,
        error: &ErrorKind,
    ) -> Result<(), Error> {
        use ReadErrorKind::{UnclearSize, UnclearTurn, ZeroBased};
        let ErrorKind::Notation { error: notation_error, .. } = error else { return Ok(()) };
        let cause @ (UnclearTurn | UnclearSize(_) | ZeroBased) = notation_error.kind() else {
            return Ok(());
        };
        let causes_error =
            |facts: Facts| self.read_row(fields, own_facts, facts).err().as_ref() == Some(error);
        if causes_error(Facts::default()) {
            return Ok(());
        }
        let title = self.state.titles.iter().find(|(.., facts)| causes_error(*facts));
        title.map_or(Ok(()), |(location, text, _)| {
            Err(ErrorKind::Title { text: text.clone(), cause }.at(*location))
        })
    }

    /// Adds a title or a comment, which applies to every row. `heading` is the name by which a
    /// mapping can make it a note.
    pub fn add_title(
        &mut self,
        location: Location,
        heading: &str,
        text: &str,
    ) -> Result<(), Error> {
        let text =
            text.trim_matches(|symbol: char| symbol.is_whitespace() || "#,;|".contains(symbol));
        if text.is_empty() {
            return Ok(());
        }
        self.state.visit_heading(heading, None, Role::InertNote);
        if self.collection.find_mapping(heading, None).is_some() {
            return Ok(());
        } else if let Some(field) = parse_condition(text).filter(is_shareable) {
            let shared = Arc::make_mut(&mut self.state.shared_fields);
            shared.retain(|earlier| earlier.role != field.role);
            shared.push(field);
            return Ok(());
        }
        let to_error = |cause| ErrorKind::Title { text: text.into(), cause }.at(location);
        let (earlier, mut facts) = (self.state.shared_facts, Facts::default());
        facts.add_title(text).map_err(to_error)?;
        if facts == Facts::default() {
            return Ok(());
        } else if self.state.titles.len() < MAX_KEPT_COUNT
            && !self.state.titles.iter().any(|title| title.2 == facts)
        {
            self.state.titles.push((location, text.into(), facts));
        }
        if !self.state.has_rows {
            return self.state.shared_facts.add_title(text).map(drop).map_err(to_error);
        }
        // A claim may head a section of the file. Any other statement applies to earlier rows too.
        let merged = facts.or(earlier);
        if !merged.has_same_position_facts(&earlier) {
            return Err(ErrorKind::LateStatement.at(location));
        }
        self.state.shared_facts = merged;
        for fields in self.state.sample_rows.iter().flatten() {
            if let Err(error) = self.read_row(fields, Facts::default(), merged) {
                self.check_titles(fields, Facts::default(), &error)?;
            }
        }
        Ok(())
    }

    /// Adds `fields` that apply to every row that lacks its own.
    pub fn add_shared_fields(
        &mut self,
        location: Location,
        fields: Vec<Field>,
    ) -> Result<(), Error> {
        let (names, fields): (Vec<_>, Vec<_>) =
            fields.into_iter().partition(|field| field.key() == Some(Key::Name));
        names.iter().try_for_each(|name| self.add_title(location, &name.heading, &name.text))?;
        fields.iter().for_each(|field| self.state.visit_heading(&field.heading, None, field.role));
        self.state.shared_facts = position::collect_facts(&fields, self.state.shared_facts)?;
        Arc::make_mut(&mut self.state.shared_fields).extend(fields);
        Ok(())
    }
}

/// The field of a comment such as `unique: true`, whose key is not one that a statement gives.
pub(super) fn parse_condition(comment: &str) -> Option<Field> {
    let (heading, value) = comment.split_once([':', '='])?;
    let key = Key::from_heading(heading)?;
    let field = Field::new(heading.trim(), Role::Key(key), value, Syntax::Cell);
    (is_shareable(&field) || matches!(key, Key::Name | Key::KeyMoves | Key::Solution | Key::Line))
        .then_some(field)
}

fn is_shareable(field: &Field) -> bool {
    matches!(
        field.key(),
        Some(Key::Unique | Key::OnlyMove | Key::NoDuals | Key::Composed | Key::Budget)
    )
}
