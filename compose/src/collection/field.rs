//! One named value of a record.

use std::sync::Arc;

use connect4::notation::{Key, ReadErrorKind};
use connect4::puzzle::Meta;

use super::ErrorKind;
use super::schema::Role;

/// A cell of a sheet, a member of an object or a part of a line.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub heading: Arc<str>,
    pub role: Role,
    pub text: String,
    pub syntax: Syntax,
}

/// How the text of a field was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Syntax {
    /// In a sheet, where nothing distinguishes a number from text.
    Cell,
    /// On a line, where only gaps separate it from the next field.
    Line,
    JsonString,
    /// As any other JSON value.
    Json,
}

impl Field {
    pub fn new(heading: impl Into<Arc<str>>, role: Role, text: &str, syntax: Syntax) -> Self {
        // Spaces at the edge of a drawn board may be cells.
        let is_verbatim = syntax == Syntax::JsonString || text.trim().contains('\n');
        let text = if is_verbatim { text } else { text.trim() };
        Self { heading: heading.into(), role, text: text.into(), syntax }
    }

    pub fn key(&self) -> Option<Key> {
        self.role.key()
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The value, which is a number or a boolean only if nothing is lost by that: `007` is text.
    pub fn to_meta(&self) -> Meta<String> {
        /// An `f64` distinguishes no more digits.
        const MAX_DIGIT_COUNT: usize = 17;
        let text = self.text.as_str();
        let is_exact = |number: &f64| match self.syntax {
            Syntax::Json => {
                let mantissa = text.split(['e', 'E']).next().unwrap_or(text);
                let digits = mantissa.trim_matches(['-', '0', '.']).replace('.', "");
                text.contains(['.', 'e', 'E'])
                    && digits.len() <= MAX_DIGIT_COUNT
                    && (number.is_normal() || digits.is_empty())
            }
            _ => number.is_finite() && format!("{number:?}").eq_ignore_ascii_case(text),
        };
        let integer = text.parse::<i64>().ok().filter(|number| number.to_string() == text);
        let value = (integer.map(Meta::Integer))
            .or_else(|| text.parse().ok().filter(is_exact).map(Meta::Float))
            .or_else(|| text.to_ascii_lowercase().parse().ok().map(Meta::Boolean));
        value
            .filter(|_| self.syntax != Syntax::JsonString)
            .unwrap_or_else(|| Meta::Text(text.into()))
    }

    pub fn to_error(&self, cause: ReadErrorKind) -> ErrorKind {
        ErrorKind::Field {
            heading: self.heading.to_string(),
            value: self.text.clone(),
            cause: cause.into(),
        }
    }
}
