//! From keys and values to a position, whether they were written in TOML or in Rust.

mod board;
mod fault;
mod spelling;

use core::fmt::Display;
use core::str::FromStr;

use crate::notation::{Form, Reader, Reading};
pub use crate::value::{Field, Value};
use crate::{rules::Position, text::abridged};
use board::{read_board, read_position, validate_board};
pub use fault::{Fault, FieldFault};
pub use spelling::unknown_key;

/// The fields of one puzzle or position.
#[derive(Clone, Copy, Debug)]
pub struct Fields<'a> {
    /// The fields, as written.
    pub all: &'a [Field],
    /// What joins the words of a key: `"-"` in a file, and `"_"` in Rust.
    pub hyphen: &'static str,
}

pub(crate) type Result<T> = core::result::Result<T, FieldFault>;

impl<'a> Fields<'a> {
    pub(crate) fn check_keys(&self, known: &[&str], advice: &str) -> Result<()> {
        for (index, (key, _)) in self.all.iter().enumerate() {
            let message = if key == "first" {
                "there is no key `first`: give the side to move as `turn`".into()
            } else if key == "strict" {
                "`strict` is for a whole file, and stands above its first puzzle".into()
            } else if !known.contains(&key.as_str())
                && !known.contains(&&*key.replace(self.hyphen, "-"))
            {
                let spelt: Vec<_> = known.iter().map(|key| key.replace("-", self.hyphen)).collect();
                unknown_key(key, &spelt, advice)
            } else if self.index(key) != Some(index) {
                format!("`{key}` is given twice")
            } else {
                continue;
            };
            let fault = FieldFault::new(Fault::new(message));
            return Err(FieldFault { field: Some(index), is_in_key: true, ..fault });
        }
        Ok(())
    }

    pub(crate) fn read_position(&self) -> Result<(Position, Reading)> {
        let mut reader =
            Reader::new().with_turn(self.parsed("turn")?).with_size(self.parsed("size")?);
        reader.options.is_composed = matches!(self.value("composed"), Some(Value::Boolean(true)));
        let (key, reading) = match (self.text("moves")?, self.value("board")) {
            (Some(moves), None) => ("moves", read_position(reader.with_form(Form::Moves), moves)),
            (None, Some(board)) => ("board", read_board(reader.with_form(Form::Rows), board)),
            (Some(_), Some(_)) => {
                return Err(self.fault("board", "give `moves` or `board`, not both"));
            }
            (None, None) => {
                return Err(self.fault("moves", "there is no position: give `moves` or `board`"));
            }
        };
        let position = |reading: Reading| Ok((validate_board(&reading.setup)?, reading));
        reading.and_then(position).map_err(|fault| FieldFault { field: self.index(key), ..fault })
    }

    fn parsed<T: FromStr<Err: Display>>(&self, key: &str) -> Result<Option<T>> {
        let Some(text) = self.text(key)? else { return Ok(None) };
        let misread = |why| format!("`{key}` cannot be \"{}\": {why}", abridged(text));
        text.parse().map(Some).map_err(|why| self.fault(key, misread(why)))
    }

    pub(crate) fn text(&self, key: &str) -> Result<Option<&'a str>> {
        match self.value(key) {
            None => Ok(None),
            Some(Value::Text(text)) => Ok(Some(text)),
            Some(_) => Err(self.fault(key, format!("`{key}` is a string, in quotes"))),
        }
    }

    fn index(&self, key: &str) -> Option<usize> {
        self.all.iter().position(|field| field.0 == key)
    }

    pub(crate) fn value(&self, key: &str) -> Option<&'a Value> {
        self.index(key).map(|index| &self.all[index].1)
    }

    pub(crate) fn fault(&self, key: &str, message: impl Display) -> FieldFault {
        FieldFault { field: self.index(key), ..FieldFault::new(Fault::new(message)) }
    }
}
