use core::fmt;

/// One of the author's own values, from `[puzzle.meta]`.
///
/// Its text is a `&'static str` in a [`Puzzle`](super::Puzzle), and a `String` in a `Draft`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Meta<Text = &'static str> {
    /// A string.
    Text(Text),
    /// A whole number.
    Integer(i64),
    /// A number with a fraction or an exponent.
    Float(f64),
    /// `true` or `false`.
    Boolean(bool),
}

impl<Text: AsRef<str>> Meta<Text> {
    /// The value as a boolean, if it is `true`, `yes`, `y` or 1, or `false`, `no`, `n` or 0.
    ///
    /// ```
    /// # use connect4_core::puzzle::Meta;
    /// assert_eq!(Meta::Text("Yes").to_boolean(), Some(true));
    /// assert_eq!(Meta::Text("perhaps").to_boolean(), None);
    /// ```
    pub fn to_boolean(&self) -> Option<bool> {
        match self {
            Self::Boolean(value) => Some(*value),
            Self::Integer(number @ (0 | 1)) => Some(*number == 1),
            Self::Text(text) => {
                let is_text = |word: &&str| word.eq_ignore_ascii_case(text.as_ref().trim());
                let is_true = ["true", "yes", "y", "1"].iter().any(is_text);
                (is_true || ["false", "no", "n", "0"].iter().any(is_text)).then_some(is_true)
            }
            _ => None,
        }
    }
}

impl<Text: fmt::Display> fmt::Display for Meta<Text> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Integer(number) => number.fmt(f),
            Self::Float(number) => number.fmt(f),
            Self::Boolean(truth) => truth.fmt(f),
        }
    }
}
