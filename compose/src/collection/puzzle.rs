//! The puzzle of a row: its claim, its conditions and its notes.

use std::collections::HashSet;

use connect4::Claim;
use connect4::notation::{Facts, Form, Key, ReadErrorKind, column_letter};
use connect4::puzzle::{Draft, Meta};

use super::field::{Field, Syntax};
use super::position::{has_zero_column, is_digit_columns, split_columns};
use super::schema::Role;
use super::{Collection, ErrorKind, Row};

/// The puzzle of one row.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Imported {
    /// The name in its row, which another row may have too.
    pub name: Option<String>,
    /// What the row states, true or not.
    pub draft: Draft,
    /// Whether the row states a claim. If not, the draft's claim is a placeholder.
    pub has_claim: bool,
}

pub(super) fn parse_puzzle(collection: &Collection, row: &Row) -> Result<Imported, ErrorKind> {
    let mover = row.position.turn().ok_or(ErrorKind::GameOver)?;
    let claim = row.facts.claim(mover).map_err(|_| ErrorKind::ClaimsDiffer)?;
    let mut draft = match row.game {
        Some(game) => Draft::from_game(game, claim.unwrap_or(Claim::Wins)),
        None => Draft::new(row.position, claim.unwrap_or(Claim::Wins)),
    };

    let own_fields =
        row.fields.iter().filter(|field| !field.is_blank() || field.role == Role::ExportedNote);
    let is_overridden = |shared: &Field| {
        own_fields.clone().any(|own| {
            own.role == shared.role && (own.key().is_some() || own.heading == shared.heading)
        })
    };
    let shared_fields =
        row.shared_fields.iter().filter(|field| !field.is_blank() && !is_overridden(field));
    let (mut name, mut notes, mut seen_keys) = (None, Vec::new(), Vec::new());
    for field in own_fields.clone().chain(shared_fields) {
        let (key, value) = match field.key() {
            Some(Key::Name) if name.is_none() => {
                name = Some(field.text.clone());
                continue;
            }
            None | Some(Key::Name) => {
                notes.push(field);
                continue;
            }
            Some(key) => match parse_value(collection, row, &draft, key, field)? {
                Some(condition) => condition,
                None => continue,
            },
        };
        // Only a repeated key needs the earlier value, to compare the two.
        let earlier = seen_keys.contains(&key).then(|| draft.clone());
        let to_error = |cause| ErrorKind::Condition { heading: field.heading.to_string(), cause };
        draft.set(key.name(), value).map_err(to_error)?;
        if earlier.is_some_and(|earlier| earlier != draft) {
            return Err(field.to_error(ReadErrorKind::Contradiction));
        }
        seen_keys.push(key);
    }
    draft.meta = collect_meta(&notes);
    Ok(Imported { name, draft, has_claim: claim.is_some() || seen_keys.contains(&Key::Claim) })
}

/// The key and the value that a puzzle file would have for `field`, unless the position or the
/// row's facts have them already.
fn parse_value(
    collection: &Collection,
    row: &Row,
    draft: &Draft,
    key: Key,
    field: &Field,
) -> Result<Option<(Key, Meta<String>)>, ErrorKind> {
    let invalid = || field.to_error(ReadErrorKind::InvalidValue(key.name()));
    Ok(Some(match key {
        Key::Claim | Key::WinsIn => {
            let mut facts = Facts::default();
            let claim = facts.add_field(key, &field.text).ok().and(row.position.turn());
            match claim.and_then(|mover| facts.claim(mover).ok()?) {
                Some(_) => return Ok(None),
                None if key == Key::WinsIn => return Err(invalid()),
                // The draft's own parser words the error.
                None => (key, Meta::Text(field.text.clone())),
            }
        }
        Key::KeyMoves | Key::Line => {
            (key, Meta::Text(normalize_columns(collection, row, key, field)?))
        }
        Key::Solution => {
            let value = Meta::Text(normalize_columns(collection, row, key, field)?);
            let Some((key, _)) = draft.parse_meta_entry(key.name(), &value) else {
                let (heading, value) = (field.heading.to_string(), field.text.clone());
                return Err(ErrorKind::InvalidSolution { heading, value });
            };
            (key, value)
        }
        Key::Budget => {
            let digits = field.text.replace(['_', ',', ' '], "");
            (key, Meta::Integer(digits.parse().map_err(|_| invalid())?))
        }
        Key::Unique | Key::OnlyMove | Key::NoDuals | Key::Composed => {
            (key, Meta::Boolean(field.to_meta().to_boolean().ok_or_else(invalid)?))
        }
        _ => return Ok(None),
    }))
}

/// The key moves or the line in `field`, in letters if its digits need converting.
fn normalize_columns(
    collection: &Collection,
    row: &Row,
    key: Key,
    field: &Field,
) -> Result<String, ErrorKind> {
    let is_filler = |word: &str| match &*word.to_lowercase() {
        "column" | "col" => true,
        "or" => key != Key::Line,
        _ => false,
    };
    let words = split_columns(&field.text).filter(|word| !is_filler(word));
    let (form, heading) = (collection.reader.form(), || field.heading.to_string());
    let is_zero_based = form == Some(Form::Moves0)
        || collection.mappings.iter().any(|mapping| mapping.is_zero_based);
    if !is_zero_based && form != Some(Form::Moves) && words.clone().any(is_digit_columns) {
        if row.is_zero_based || has_zero_column(&field.text) {
            let key = if key == Key::Line { key } else { Key::KeyMoves };
            return Err(ErrorKind::ZeroBased { heading: heading(), key });
        } else if key == Key::Solution && words.clone().all(is_digit_columns) {
            return Err(ErrorKind::AmbiguousDigits { heading: heading() });
        }
    }
    let to_letter = |digit: char| {
        let column =
            digit.to_digit(10).and_then(|number| number.checked_sub(u32::from(!is_zero_based)));
        column.map_or(digit, |column| column_letter(column as usize))
    };
    let convert = |word: &str| match word {
        "10" if !is_zero_based => word.to_owned(),
        _ if is_digit_columns(word) && (is_zero_based || key == Key::Solution) => {
            word.chars().map(to_letter).collect()
        }
        _ => word.to_owned(),
    };
    let mut words: Vec<_> = words.map(convert).collect();
    // Alternatives may come in any order, but a solution lists key moves in alphabetical order.
    if key == Key::Solution && field.text.to_lowercase().contains(" or ") {
        words.sort_by_key(|word| word.to_lowercase());
    }
    Ok(words.join(" "))
}

/// The `notes`, each under a name of its own.
fn collect_meta(notes: &[&Field]) -> Vec<(String, Meta<String>)> {
    let mut names = HashSet::new();
    let to_entry = |&field: &&Field| {
        let (mut name, mut value) = (field.heading.to_lowercase(), field.to_meta());
        match name.as_str() {
            _ if field.role == Role::ExportedNote => name = field.heading.to_string(),
            "difficulty" => value = Field::new("", field.role, &field.text, Syntax::Cell).to_meta(),
            "themes" if let Ok(themes) = serde_json::from_str::<Vec<String>>(&field.text) => {
                value = Meta::Text(themes.join(", "));
            }
            "title" => {}
            // Under its own name it would take effect in the puzzle file.
            _ if name == "strict"
                || Key::from_heading(&name).is_some_and(|key| key != Key::First) =>
            {
                name += " (note)";
            }
            _ if is_digit_columns(&name) => name = format!("field {name}"),
            _ => {}
        }
        while !names.insert(name.clone()) {
            name += &format!(" ({})", names.len() + 1);
        }
        (name, value)
    };
    notes.iter().map(to_entry).collect()
}
