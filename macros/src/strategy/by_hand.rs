//! A strategy that a user wrote, such as `4 { 1 => 5, _ => 1 }`.

use connect4_core::__private::reading::Value as Plain;
use proc_macro::{Delimiter, Group, Span, TokenTree};

use crate::error::{Error, Result};
use crate::value::{Value, is, split_at_commas};

/// The most moves of the holder's in one line of play: as many as the compiler's recursion limit
/// has room for.
const LONGEST_LINE: usize = 21;

/// The most bytes that a strategy's type may take to spell: some 40,000 moves. An arm such as
/// `1 | 2` is spelled twice, so a short strategy can have a long type.
const LONGEST_TYPE: usize = 1_000_000;

const A_COLUMN: &str = "a column from 0 to 9";

/// The type of the strategy that `tokens` hold.
pub(super) fn spell(tokens: &[TokenTree]) -> Result<String> {
    let mut parser = Parser { tokens, last: Span::call_site() };
    let answer = parser.answer(1)?;
    match parser.tokens.first() {
        Some(extra) => Err(Error::new(extra.span(), "expected the end of the strategy")),
        None => Ok(answer),
    }
}

struct Parser<'a> {
    tokens: &'a [TokenTree],
    /// The last token read, which is blamed if the next is missing.
    last: Span,
}

impl<'a> Parser<'a> {
    fn next_if(&mut self, is_wanted: &dyn Fn(&TokenTree) -> bool) -> Option<&'a TokenTree> {
        let (first, rest) = self.tokens.split_first().filter(|(first, _)| is_wanted(first))?;
        (self.tokens, self.last) = (rest, first.span());
        Some(first)
    }

    fn expected(&self, wanted: &str) -> Error {
        match self.tokens.first() {
            Some(found) => Error::new(found.span(), format!("expected {wanted}")),
            None => Error::new(self.last, format!("expected {wanted} after this")),
        }
    }

    fn column(&mut self) -> Result<usize> {
        let literal = self.next_if(&|token| matches!(token, TokenTree::Literal(_)));
        let literal = literal.ok_or_else(|| self.expected(A_COLUMN))?;
        let value = Value::parse(std::slice::from_ref(literal), self.last)?;
        match value.plain {
            Plain::Integer(column @ 0..=9) => Ok(column as usize),
            _ => Err(value.expected(A_COLUMN)),
        }
    }

    /// `column`, or `column { arms }`. It is move number `depth` of its line.
    fn answer(&mut self, depth: usize) -> Result<String> {
        let column = self.column()?;
        if depth > LONGEST_LINE {
            let message =
                format!("a line that is written by hand has at most {LONGEST_LINE} moves");
            return Err(Error::new(self.last, message + ": `search` finds longer ones"));
        }
        let is_braced = |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
        Ok(match self.next_if(&is_braced) {
            Some(TokenTree::Group(arms)) => format!("Move<{column}, {}>", replies(arms, depth)?),
            _ => format!("Move<{column}>"),
        })
    }

    /// `_ =>` or `1 | 2 =>`, as places in `Replies`: 0 for the default, and then each column.
    fn pattern(&mut self) -> Result<Vec<(usize, Span)>> {
        let mut places = Vec::new();
        while places.is_empty() || self.next_if(&|token| is(token, '|')).is_some() {
            let is_default = self.next_if(&|token| token.to_string() == "_").is_some();
            places.push((if is_default { 0 } else { self.column()? + 1 }, self.last));
        }
        for &symbol in &['=', '>'] {
            self.next_if(&|token| is(token, symbol)).ok_or_else(|| self.expected("`=>`"))?;
        }
        Ok(places)
    }
}

/// `Replies<default, answer to 0, answer to 1, …>`
fn replies(arms: &Group, depth: usize) -> Result<String> {
    // The default, and then the answer in each column. One that is not given is blank.
    let mut answers = [const { String::new() }; 11];
    for tokens in &split_at_commas(arms.stream())? {
        // As in a `match`, an arm that ends with a brace needs no comma.
        let mut parser = Parser { tokens, last: arms.span() };
        while !parser.tokens.is_empty() {
            let (places, answer) = (parser.pattern()?, parser.answer(depth + 1)?);
            for &(place, span) in &places {
                if !answers[0].is_empty() || !answers[place].is_empty() {
                    return Err(Error::new(span, "an earlier arm already answers this reply"));
                }
                answers[place] += &answer;
            }
        }
    }
    let mut spelled = String::from(if answers[0].is_empty() { "Unanswered" } else { &answers[0] });
    let last = answers.iter().rposition(|answer| !answer.is_empty()).unwrap_or(0);
    for answer in &answers[1..last + 1] {
        spelled = spelled + ", " + if answer.is_empty() { "Otherwise" } else { answer };
    }
    if spelled.len() > LONGEST_TYPE {
        return Err(Error::new(arms.span_open(), "this strategy is too large to check in types"));
    }
    Ok(format!("Replies<{spelled}>"))
}
