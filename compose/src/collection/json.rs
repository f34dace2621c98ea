//! JSON and JSON Lines, our own export among them.

use std::collections::HashSet;
use std::fmt;

use connect4::notation::{Facts, Key, ReadErrorKind};
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::{Value, from_str, value::RawValue};

use super::field::{Field, Syntax};
use super::scanner::{Scanner, State};
use super::schema::{Context, Role, is_second_player};
use super::{Collection, Error, ErrorKind, Location, lines};

/// The deepest object whose members become fields of their row.
const MAX_DEPTH: usize = 4;
/// Bounds the memory for a file in which every row has new names.
const MAX_CACHED_ROLE_COUNT: usize = 1000;

/// The members of an object, in order and with any repeats. Their values stay text, which keeps
/// every digit of a number, and takes a fraction of the memory of a parsed value.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

impl<'a> Members<'a> {
    fn parse(text: &'a str) -> Result<Self, ErrorKind> {
        let members: Self = from_str(text).map_err(to_error)?;
        let mut names = HashSet::new();
        match members.0.iter().find(|(name, _)| !names.insert(name)) {
            Some((name, _)) => Err(ErrorKind::RepeatedMember { name: name.clone() }),
            None => Ok(members),
        }
    }

    fn contains(&self, name: &str) -> bool {
        self.0.iter().any(|member| member.0 == name)
    }

    fn remove(&mut self, name: &str) -> Option<&'a str> {
        let index = self.0.iter().position(|member| member.0 == name)?;
        Some(self.0.remove(index).1.get())
    }
}

fn to_error(error: serde_json::Error) -> ErrorKind {
    ErrorKind::Json { message: error.to_string() }
}

pub(super) fn is_object(text: &str) -> bool {
    text.starts_with('{') && from_str::<&RawValue>(text).is_ok()
}

/// Whether the `first_line` of `text` opens JSON, as no title of a sheet does, and leaves it open.
pub(super) fn is_document(text: &str, first_line: &str) -> bool {
    let symbols = lines::iter_content(text).flat_map(|(_, line)| line.chars());
    let mut symbols = symbols.filter(|symbol| !symbol.is_whitespace());
    matches!(
        (symbols.next(), symbols.next()),
        (Some('{'), Some('"' | '}')) | (Some('['), Some('{' | '"' | '[' | ']'))
    ) && from_str::<&RawValue>(first_line).is_err_and(|error| error.is_eof())
}

/// Whether `text` is an object or a list of records. A list of cells, rows or moves is neither.
pub(super) fn has_records(collection: &Collection, text: &str) -> bool {
    if !text.starts_with('[') || text[1..].trim_start().starts_with('{') {
        return text.starts_with(['{', '[']);
    }
    let Ok(items) = from_str::<Vec<&RawValue>>(text) else { return false };
    let is_cell =
        |item: &&RawValue| item.get().trim_matches('"').len() <= 2 || item.get() == "null";
    let is_one_position = || {
        let reading = collection.reader.read(text);
        reading.is_ok_and(|reading| {
            reading.record.is_none_or(|game| game.moves().len() == items.len())
        })
    };
    let has_named_moves = || {
        items.iter().all(|item| {
            item.get().starts_with('"') && item.get().contains('_') && item.get().len() <= 12
        })
    };
    items.is_empty() || !(items.iter().all(is_cell) || is_one_position() || has_named_moves())
}

pub(super) fn scan_document(scanner: &mut Scanner, text: &str) -> Result<(), Error> {
    // Comments are blanked and not removed, so that the other lines keep their numbers.
    let mut json = String::new();
    for (number, line) in (1..).zip(text.lines()) {
        match lines::parse_comment(line) {
            Some(comment) => scanner.add_title(Location::Line(number), "comment", comment)?,
            None => json += line.trim_start_matches('\u{feff}'),
        }
        json.push('\n');
    }
    let values = serde_json::Deserializer::from_str(&json).into_iter::<&RawValue>();
    (1..).zip(values).try_for_each(|(number, value)| {
        scan_value(scanner, value.map_err(to_error)?.get(), Location::Row(number))
    })
}

/// Scans one value: a record, a list of records, or an object around such a list.
pub(super) fn scan_value(
    scanner: &mut Scanner,
    text: &str,
    location: Location,
) -> Result<(), Error> {
    let collection = scanner.collection;
    if text.starts_with('[') {
        return scan_list(scanner, text, location);
    }
    let members = from_str::<Members>(text).map_or(Vec::new(), |members| members.0);
    let is_list = |(name, value): &&(String, &RawValue)| {
        let items = value.get().strip_prefix('[').map(str::trim_start);
        let is_named =
            || matches!(&*name.to_lowercase(), "puzzles" | "positions" | "games" | "boards");
        items.is_some_and(|items| items.starts_with('{') || is_named())
    };
    let is_position =
        |(name, _): &(String, _)| collection.find_role(name, Context::default()).is_position();
    let is_note = |name: &str| collection.find_mapping(name, None).is_some();
    let mut lists =
        members.iter().filter(is_list).filter(|(name, _)| !is_note(name) || name == "list");
    let Some((name, list)) = lists.next().filter(|_| !members.iter().any(is_position)) else {
        let fields = parse_record(collection, scanner.state, text);
        // An object with no position may open JSON Lines, and state something of those below.
        let is_setting = |field: &Field| {
            matches!(
                field.key(),
                Some(Key::Turn | Key::First | Key::Size | Key::Width | Key::Height | Key::InARow)
            )
        };
        return match fields {
            Ok(fields)
                if !scanner.state.has_rows
                    && fields.iter().any(is_setting)
                    && fields
                        .iter()
                        .all(|field| !field.role.is_position() && field.role != Role::Unknown) =>
            {
                scanner.add_shared_fields(location, fields)
            }
            fields => scanner.add_record(location, fields, Facts::default()),
        };
    };
    let mut members = Members::parse(text)?;
    if let Some((second, _)) = lists.next() {
        return Err(ErrorKind::SeveralLists { first: name.clone(), second: second.clone() }.into());
    }
    members.remove(name);
    let fields = parse_shared_members(collection, name, members)?;

    // What this object states applies to its own list alone.
    let state = &mut *scanner.state;
    let outer =
        (state.shared_facts, state.shared_fields.clone(), std::mem::take(&mut state.has_rows));
    scanner.add_shared_fields(location, fields)?;
    // The name of the list is its title, as `mate_in_3` is.
    scanner.add_title(location, "list", name)?;
    scan_list(scanner, list.get(), location)?;
    (scanner.state.shared_facts, scanner.state.shared_fields) = (outer.0, outer.1);
    scanner.state.has_rows |= outer.2;
    Ok(())
}

fn scan_list(scanner: &mut Scanner, text: &str, location: Location) -> Result<(), Error> {
    let items =
        from_str::<Vec<&RawValue>>(text).ok().filter(|_| has_records(scanner.collection, text));
    let mut add_record = |location, text| {
        let fields = parse_record(scanner.collection, scanner.state, text);
        scanner.add_record(location, fields, Facts::default())
    };
    match items {
        Some(items) => (1..)
            .zip(items)
            .try_for_each(|(number, item)| add_record(Location::Row(number), item.get())),
        None => add_record(location, text),
    }
}

/// The fields for the `members` beside the list `list_name`. Only a scalar can state anything.
fn parse_shared_members(
    collection: &Collection,
    list_name: &str,
    mut members: Members,
) -> Result<Vec<Field>, ErrorKind> {
    if let Some(Ok(format)) =
        members.0.iter().find(|member| member.0 == "format").map(|member| member.1.get().parse())
    {
        if format > 1 {
            return Err(ErrorKind::NewerFormat { format });
        }
        members.remove("format");
    }
    if members.0.iter().map(|(_, value)| value.get().len()).sum::<usize>() > lines::MAX_LINE_LENGTH
    {
        return Err(ErrorKind::SharedMembersTooLarge { list: list_name.into() });
    }
    let to_field = |(name, value): &(String, &RawValue)| {
        let mut role = collection.find_role(name, Context::default());
        if value.get().starts_with(['{', '[']) && role != Role::InertNote {
            if let Role::Key(key) = role {
                let field = Field::new(name.as_str(), role, value.get(), Syntax::Json);
                return Err(field.to_error(ReadErrorKind::InvalidValue(key.name())));
            }
            let mut facts = Facts::default();
            let is_plain_note = role == Role::Note
                && facts.add_note(value.get()).is_ok()
                && facts == Facts::default();
            role = if is_plain_note || collection.default_role() == Role::Note {
                Role::InertNote
            } else {
                Role::Unknown
            };
        }
        create_field(name, role, value.get())
    };
    members.0.iter().map(to_field).collect()
}

/// The fields of one record, which is an object or a bare position.
pub(super) fn parse_record(
    collection: &Collection,
    state: &mut State,
    text: &str,
) -> Result<Vec<Field>, ErrorKind> {
    if !text.starts_with('{') {
        let value = from_str::<&RawValue>(text).map_err(to_error)?;
        return Ok(vec![create_field("position", Role::Key(Key::Position), value.get())?]);
    }
    let (mut members, mut fields) = (Members::parse(text)?, Vec::new());
    // `export` adds a tree, and a line unless the author stated one. Its first version has no
    // `only-move` and no mark for a stated line, so any line in it is kept.
    if ["tree", "no-duals", "composed"].iter().all(|name| members.contains(name)) {
        members.remove("tree");
        if members.remove("line-is-stated").is_none() && members.contains("only-move") {
            members.remove("line");
        }
        for (name, value) in Members::parse(members.remove("meta").unwrap_or("{}"))?.0 {
            fields.push(create_field(&name, Role::ExportedNote, value.get())?);
        }
    }
    add_members(collection, state, &members, 0, &mut fields)?;
    Ok(fields)
}

/// Adds a field for each of `members`. An object gives its own members instead if it is `meta`, or
/// if any of them is a key, as in `"configuration": {"rows": 6}`.
fn add_members(
    collection: &Collection,
    state: &mut State,
    members: &Members,
    depth: usize,
    fields: &mut Vec<Field>,
) -> Result<(), ErrorKind> {
    let has_second_player = members.0.iter().any(|(name, _)| is_second_player(name));
    for (name, value) in &members.0 {
        let text = value.get();
        let (is_list, is_string) = (text.starts_with('['), text.starts_with('"'));
        let context = Context { is_list, is_string, has_second_player, field_number: None };
        if state.role_cache.len() > MAX_CACHED_ROLE_COUNT {
            state.role_cache.clear();
        }
        let entry = state.role_cache.entry((name.clone(), context));
        let role = *entry.or_insert_with(|| collection.find_role(name, context));
        if text.starts_with('{')
            && depth < MAX_DEPTH
            && collection.find_mapping(name, None).is_none()
        {
            let mut nested = Vec::new();
            add_members(collection, state, &Members::parse(text)?, depth + 1, &mut nested)?;
            let is_known = |field: &Field| {
                field.key().is_some_and(|key| key != Key::Name)
                    || collection.find_mapping(&field.heading, None).is_some()
            };
            if name == "meta" {
                nested
                    .iter_mut()
                    .filter(|field| field.role == Role::Unknown)
                    .for_each(|field| field.role = Role::Note);
            }
            if name == "meta" || nested.iter().any(is_known) {
                fields.append(&mut nested);
                continue;
            }
        }
        // A `null` is an absent value, and its name is still a part of the schema.
        if text == "null" {
            state.visit_heading(name, None, if depth == 0 { role } else { Role::Note });
        } else {
            fields.push(create_field(name, role, text)?);
        }
    }
    Ok(())
}

/// A field with the value `json`. A list or an object is kept as its JSON.
fn create_field(name: &str, role: Role, json: &str) -> Result<Field, ErrorKind> {
    Ok(match json.as_bytes().first() {
        Some(b'"') => {
            Field::new(name, role, &from_str::<String>(json).map_err(to_error)?, Syntax::JsonString)
        }
        // The layout of a position is removed, so that its line ends are not taken for rows.
        Some(b'[') if role.is_position() => Field::new(
            name,
            role,
            &from_str::<Value>(json).map_err(to_error)?.to_string(),
            Syntax::Json,
        ),
        _ => Field::new(name, role, if json == "null" { "" } else { json }, Syntax::Json),
    })
}
