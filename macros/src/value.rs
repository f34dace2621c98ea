//! A macro's input: `key: value` lists of literals, arrays and nested groups, with their spans.

use connect4_core::__private::reading::{Field, Value as Plain};
use proc_macro::{Delimiter, Span, TokenStream, TokenTree};

use crate::error::{Error, Result};

/// A value, and where it was written.
pub(crate) struct Value {
    pub(crate) plain: Plain,
    pub(crate) span: Span,
    /// The items, if it is an array.
    pub(crate) items: Vec<Self>,
    /// The span of each value, if it is a `{ … }`.
    #[cfg_attr(not(feature = "puzzles"), expect(dead_code))]
    pub(crate) field_spans: Vec<Span>,
}

impl Value {
    /// Reads `tokens` as one value. If there are none, the error is at `before`.
    pub(crate) fn parse(tokens: &[TokenTree], before: Span) -> Result<Self> {
        let (token, rest, sign) = match tokens {
            [] => return Err(Error::new(before, "expected a value after this")),
            [minus, token @ TokenTree::Literal(_), rest @ ..] if is(minus, '-') => {
                (token, rest, -1)
            }
            [token, rest @ ..] => (token, rest, 1),
        };
        let (span, mut items, mut field_spans) = (token.span(), Vec::new(), Vec::new());
        let plain = match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket => {
                for item in &split_at_commas(group.stream())? {
                    items.push(Self::parse(item, span)?);
                }
                Plain::List(items.iter().map(|item| item.plain.clone()).collect())
            }
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                let fields = Fields::parse(group.stream())?;
                field_spans = fields.values.iter().map(|value| value.span).collect();
                Plain::Table(fields.plain)
            }
            _ => literal(token, sign)?,
        };
        match rest.first() {
            Some(extra) => Err(Error::new(extra.span(), "expected `,` before this")),
            None => Ok(Self { plain, span, items, field_spans }),
        }
    }

    /// The string or char. Otherwise the error is "expected `wanted`".
    pub(crate) fn text(&self, wanted: &str) -> Result<&str> {
        match &self.plain {
            Plain::Text(text) => Ok(text),
            _ => Err(self.expected(wanted)),
        }
    }

    /// The error for a value of the wrong kind.
    pub(crate) fn expected(&self, wanted: &str) -> Error {
        let found = match &self.plain {
            Plain::Text(_) => "a string".to_owned(),
            Plain::Integer(number) => format!("`{number}`"),
            Plain::Float(number) => format!("`{number:?}`"),
            Plain::Boolean(truth) => format!("`{truth}`"),
            Plain::List(_) => "an array".to_owned(),
            Plain::Table(fields) if fields.is_empty() => "`{}`".to_owned(),
            Plain::Table(_) | Plain::Other => "`{ … }`".to_owned(),
        };
        Error::new(self.span, format!("expected {wanted}, found {found}"))
    }
}

fn literal(token: &TokenTree, sign: i128) -> Result<Plain> {
    let error = |message| Err(Error::new(token.span(), message));
    // The compiler hands on a literal that it has refused, and litrs panics if asked to convert one.
    match litrs::Literal::parse(token.to_string()) {
        Ok(litrs::Literal::Integer(number)) => {
            match number.value::<i128>().map(|it| (sign * it).try_into()) {
                Some(Ok(number)) => Ok(Plain::Integer(number)),
                _ => error("this number is too large"),
            }
        }
        Ok(litrs::Literal::Float(number)) => {
            match number.number_part().replace('_', "").parse::<f64>() {
                Ok(number) => Ok(Plain::Float(if sign < 0 { -number } else { number })),
                Err(_) => error("expected a number"),
            }
        }
        Ok(literal) if sign < 0 || !literal.suffix().is_empty() => {
            error("expected a plain string, char or whole number")
        }
        Ok(litrs::Literal::String(text)) => Ok(Plain::Text(text.value().to_owned())),
        Ok(litrs::Literal::Char(symbol)) => Ok(Plain::Text(symbol.value().to_string())),
        Ok(litrs::Literal::Bool(truth)) => Ok(Plain::Boolean(truth.value())),
        Ok(_) => error("expected a plain string, char or whole number"),
        Err(_) if matches!(token, TokenTree::Literal(_)) => error(
            "this literal is malformed: in a string, write `\\` as `\\\\`, or in a path as `/`",
        ),
        Err(_) => {
            error("expected a literal: a macro cannot see what a name or an expression holds")
        }
    }
}

/// `key: value, …` in the order written, with no key twice.
#[derive(Default)]
pub(crate) struct Fields {
    pub(crate) plain: Vec<Field>,
    pub(crate) key_spans: Vec<Span>,
    pub(crate) values: Vec<Value>,
}

impl Fields {
    pub(crate) fn parse(input: TokenStream) -> Result<Self> {
        let mut fields = Self::default();
        for tokens in &split_at_commas(input)? {
            let (key, value) = match &tokens[..] {
                [TokenTree::Ident(key), colon, value @ ..] if is(colon, ':') => {
                    (key, Value::parse(value, colon.span())?)
                }
                [TokenTree::Ident(one), hyphen, TokenTree::Ident(other), ..] if is(hyphen, '-') => {
                    let message = format!("a key in Rust has no hyphen: write `{one}_{other}`");
                    return Err(Error::new(hyphen.span(), message));
                }
                _ => return Err(Error::new(tokens[0].span(), "expected `key: value`")),
            };
            // `r#type` is the key `type`.
            let name = key.to_string().trim_start_matches("r#").to_owned();
            if fields.get(&name).is_some() {
                return Err(Error::new(key.span(), format!("`{name}` is given twice")));
            }
            fields.plain.push((name, value.plain.clone()));
            fields.key_spans.push(key.span());
            fields.values.push(value);
        }
        Ok(fields)
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Value> {
        Some(&self.values[self.plain.iter().position(|field| field.0 == key)?])
    }

    /// Refuses the first key that is not among `keys`.
    pub(crate) fn allow_only(&self, keys: &[&str]) -> Result<()> {
        let Some(index) = self.plain.iter().position(|field| !keys.contains(&&*field.0)) else {
            return Ok(());
        };
        let (key, keys) = (&self.plain[index].0, keys.join("`, `"));
        Err(Error::new(
            self.key_spans[index],
            format!("unknown key `{key}`: the keys are `{keys}`"),
        ))
    }
}

/// The tokens between commas, none of them empty. A comma may end the list.
pub(crate) fn split_at_commas(input: TokenStream) -> Result<Vec<Vec<TokenTree>>> {
    let mut items = Vec::new();
    let mut item = Vec::new();
    for token in flatten(input) {
        if !is(&token, ',') {
            item.push(token);
        } else if item.is_empty() {
            return Err(Error::new(token.span(), "expected something before this `,`"));
        } else {
            items.push(std::mem::take(&mut item));
        }
    }
    if !item.is_empty() {
        items.push(item);
    }
    Ok(items)
}

/// Opens the invisible groups that `macro_rules!` puts round an `$expr` or a `$literal`.
pub(crate) fn flatten(input: TokenStream) -> Vec<TokenTree> {
    let mut tokens = Vec::new();
    for token in input {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                tokens.extend(flatten(group.stream()));
            }
            token => tokens.push(token),
        }
    }
    tokens
}

pub(crate) fn is(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if *punct == symbol)
}
