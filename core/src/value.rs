//! Keys and values, whether they were written in TOML or as the tokens of a macro.

/// A key and its value.
pub type Field = (String, Value);

/// A value, with as much structure as a position or a puzzle needs.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A string.
    Text(String),
    /// A whole number.
    Integer(i64),
    /// A number with a fraction or an exponent.
    Float(f64),
    /// `true` or `false`.
    Boolean(bool),
    /// Values in order.
    List(Vec<Self>),
    /// Keys and values.
    Table(Vec<Field>),
    /// Anything else.
    Other,
}
