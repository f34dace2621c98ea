//! The TOML keys that stand above the first puzzle of a file.

use super::FileError;
use super::syntax::Document;
use crate::fields::{Value, unknown_key};
use crate::puzzle::keys::read_budget;

/// The newest format that this version reads.
const FORMAT: i64 = 1;

/// The top-level TOML keys of a puzzle file.
pub(super) const FILE_KEYS: [&str; 4] = ["format", "budget", "strict", "puzzle"];

/// What a file says of all its puzzles.
#[derive(Default)]
pub(super) struct Settings {
    pub budget: Option<u64>,
    pub is_strict: bool,
}

impl Settings {
    /// Validates and stores the fields of `document` that are outside its puzzles.
    pub fn parse_head(&mut self, document: &Document) -> Result<(), FileError> {
        let fields = document.head.fields.iter().zip(&document.head.spans);
        // A newer format may have other keys, so its number is checked first.
        let format = fields.clone().find(|((key, _), _)| key == "format");
        for ((key, value), span) in format.into_iter().chain(fields) {
            self.parse_field(key, value).map_err(|message| FileError {
                location: Some(document.section.locate(span.key_offset)),
                message,
            })?;
        }
        Ok(())
    }

    fn parse_field(&mut self, key: &str, value: &Value) -> Result<(), String> {
        match (key, value) {
            ("format", Value::Integer(FORMAT)) => Ok(()),
            ("format", Value::Integer(format @ FORMAT..)) => Err(format!(
                "the file is in format {format}, and this version of connect4 reads format \
                 {FORMAT}: update connect4"
            )),
            ("format", _) => Err(format!("`format` is the number {FORMAT}")),
            ("budget", _) => match self.budget.replace(read_budget(value)?) {
                Some(_) => Err("`budget` is given twice".into()),
                None => Ok(()),
            },
            ("strict", Value::Boolean(is_strict)) => {
                self.is_strict |= is_strict;
                Ok(())
            }
            ("strict", _) => Err("`strict` is `true` or `false`, with no quotes".into()),
            ("puzzle", _) => {
                Err("each puzzle starts with a line `[[puzzle]]`, with two brackets".into())
            }
            ("meta", _) => Err("a puzzle's own keys go under `[puzzle.meta]`".into()),
            _ => {
                let help = "only `format`, `budget` and `strict` stand outside a `[[puzzle]]`";
                Err(unknown_key(key, &FILE_KEYS, help))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use serde_json::Value;

    use super::FILE_KEYS;
    use crate::puzzle::keys::KEYS;

    #[test]
    fn schema_has_the_keys_of_the_parser() {
        let text = std::fs::read_to_string("../docs/puzzle.schema.json").unwrap();
        let schema: Value = serde_json::from_str(&text).unwrap();
        for (object, expected) in
            [(&schema, &FILE_KEYS[..]), (&schema["definitions"]["puzzle"], &KEYS)]
        {
            let properties = object["properties"].as_object().unwrap();
            let keys: BTreeSet<_> = properties.keys().map(String::as_str).collect();
            assert_eq!(keys, expected.iter().copied().collect());
            assert_eq!(object["additionalProperties"], false);
            for (key, property) in properties {
                assert!(property["description"].is_string(), "`{key}` has no description");
            }
        }
    }
}
