//! The role of each field, which its heading determines. A value never does.

use std::str::FromStr;

use connect4::notation::Key;

use super::Collection;
use super::notes::{is_note_heading, split_heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Key(Key),
    /// It goes to `meta`, and its statements are used.
    Note,
    /// It goes to `meta`, and is not read.
    InertNote,
    /// The same, under its exact name: it is from the `meta` of our own export.
    ExportedNote,
    Unknown,
}

impl Role {
    pub fn key(self) -> Option<Key> {
        if let Self::Key(key) = self { Some(key) } else { None }
    }

    pub fn is_position(self) -> bool {
        matches!(self, Self::Key(Key::Position | Key::Moves | Key::Board))
    }
}

/// The role of one heading. It is written `KEY=HEADING`, such as `key=Best move`.
///
/// `KEY` is the name of a [`Key`], or `meta` for a note. `key0` and `line0` are `key` and `line` in
/// digits that count from 0. `HEADING` may be the number of a field, from 1, and `meta=*` makes a
/// note of every heading that has no other role.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mapping {
    pub(super) role: Role,
    pub(super) heading: String,
    pub(super) is_zero_based: bool,
}

/// A text is not a [`Mapping`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error(
    "expected KEY=HEADING, where KEY is {}, key0, line0 or meta",
    Key::ALL.iter().map(|key| key.name()).collect::<Vec<_>>().join(", ")
)]
pub struct MappingError;

impl FromStr for Mapping {
    type Err = MappingError;

    fn from_str(text: &str) -> Result<Self, MappingError> {
        let (name, heading) = text.split_once('=').ok_or(MappingError)?;
        let (role, is_zero_based) = match &*name.trim().to_ascii_lowercase() {
            "meta" => (Role::InertNote, false),
            "key0" => (Role::Key(Key::KeyMoves), true),
            "line0" => (Role::Key(Key::Line), true),
            name => (Role::Key(Key::from_heading(name).ok_or(MappingError)?), false),
        };
        let mapping = Self { role, heading: heading.trim().into(), is_zero_based };
        if mapping.is_wildcard() && role != Role::InertNote {
            Err(MappingError)
        } else {
            Ok(mapping)
        }
    }
}

impl Mapping {
    pub(super) fn is_wildcard(&self) -> bool {
        self.heading == "*"
    }

    /// The number of the field that it maps, from 1.
    pub(super) fn field_number(&self) -> Option<usize> {
        self.heading.parse().ok()
    }

    /// Whether it names `heading`. Letter case, spaces and punctuation are ignored.
    pub(super) fn matches(&self, heading: &str) -> bool {
        let letters = |text: &str| split_heading(text).concat();
        !self.is_wildcard() && letters(&self.heading) == letters(heading)
    }
}

/// What besides its heading determines the role of a field.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Context {
    /// The number of a sheet's column, from 1.
    pub field_number: Option<usize>,
    /// Whether the value is a JSON list.
    pub is_list: bool,
    /// Whether the value is a JSON string.
    pub is_string: bool,
    /// Whether another heading is `second player` or `second`.
    pub has_second_player: bool,
}

/// Whether `heading` makes `first player` beside it the name of a person.
pub(super) fn is_second_player(heading: &str) -> bool {
    heading.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("second"))
        && matches!(&*split_heading(heading).concat(), "second" | "secondplayer")
}

impl Collection {
    pub(super) fn find_mapping(
        &self,
        heading: &str,
        field_number: Option<usize>,
    ) -> Option<&Mapping> {
        let has_number =
            |mapping: &Mapping| field_number.is_some() && mapping.field_number() == field_number;
        self.mappings.iter().rfind(|mapping| has_number(mapping) || mapping.matches(heading))
    }

    pub(super) fn find_role(&self, heading: &str, context: Context) -> Role {
        if let Some(mapping) = self.find_mapping(heading, context.field_number) {
            return mapping.role;
        }
        let is_named = |name: &str| heading.trim().eq_ignore_ascii_case(name);
        let key = match Key::from_heading(heading) {
            Some(_) if is_named("rows") && (context.is_list || context.is_string) => {
                Some(Key::Board)
            }
            Some(_) if is_named("state") && context.is_list => Some(Key::Board),
            Some(Key::First) if context.has_second_player => return Role::Note,
            key => key,
        };
        match key {
            Some(key) if self.is_mapped(key) => Role::InertNote,
            Some(key) => Role::Key(key),
            // A program that writes a sheet leaves only its index column without a heading.
            None if heading.trim().is_empty() && context.field_number > Some(1) => {
                self.default_role()
            }
            None if is_note_heading(heading) || is_second_player(heading) => Role::Note,
            None => self.default_role(),
        }
    }

    /// The role of a heading that is in no table.
    pub(super) fn default_role(&self) -> Role {
        if self.mappings.iter().any(Mapping::is_wildcard) { Role::Note } else { Role::Unknown }
    }

    /// Whether a mapping has taken `key` from its usual headings.
    fn is_mapped(&self, key: Key) -> bool {
        let key = if key == Key::Solution { Key::KeyMoves } else { key };
        self.mappings.iter().any(|mapping| mapping.role == Role::Key(key))
    }
}
