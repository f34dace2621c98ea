//! The grammar of statements: the closed set of phrases that are read beside a position.
//!
//! A statement is a whole line or value, or a whole clause of one between punctuation. The rest of
//! a line is a title, which `title` checks for tokens that could change the result. [`Facts`]
//! accumulates both. `docs/statements.md` has the same table for users.

mod facts;
mod lexer;
mod pattern;
mod stored;
mod title;

pub use facts::Facts;
pub(super) use facts::{Player, set_once};

use lexer::{find_clause_end, is_punctuation, tokenize};
use pattern::{Captures, match_pattern};
pub(super) use title::find_games;

use super::Key;

/// Each form of statement. The first row that matches is used, and `pattern` defines the syntax.
/// A row with a key matches the value of that key or an alias, as in `to move: red`.
#[rustfmt::skip]
const GRAMMAR: &[(Rule, Option<Key>, &str)] = &[
    (Rule::Turn,         None, "it? is|s? PLAYER is? to move|play|go|survive|hold next|now?"),
    (Rule::Turn,         None, "it? is|s? PLAYER ,|:? s|on|your turn|move now?"),
    (Rule::Turn,         None, "PLAYER plays|moves|goes|is next"),
    (Rule::Turn,         None, "turn|next|state|current PLAYER"),
    (Rule::Turn,         None, "to move|play PLAYER"),
    (Rule::Turn,         None, "it? is|s? PLAYER to? play|plays|move|moves and CLAIM"),
    (Rule::Turn,         None, "it? is|s? PLAYER to CLAIM"),
    (Rule::Turn,         Some(Key::Turn), "PLAYER"),
    (Rule::TurnNumber,   Some(Key::Turn), "DISC"),
    (Rule::GameOver,     Some(Key::Turn), "PLAYER won|wins"),
    (Rule::GameOver,     Some(Key::Turn), "draw"),
    (Rule::Prompt,       None, "PLAYER ,|:? please? pick|choose|select|enter|drop|place|make ..."),
    (Rule::LastPlayer,   None, "PLAYER has? just moved|played"),
    (Rule::LastPlayer,   None, "PLAYER moved|played last"),
    (Rule::LastPlayer,   None, "last move|player PLAYER"),
    (Rule::LastPlayer,   Some(Key::LastMove), "PLAYER"),
    (Rule::LastMove,     Some(Key::LastMove), "MOVE"),
    (Rule::First,        None, "PLAYER always? starts|started|begins|began"),
    (Rule::First,        None, "PLAYER plays|played|moves|moved|goes|went first"),
    (Rule::First,        None, "first|starting player PLAYER"),
    (Rule::First,        Some(Key::First), "PLAYER"),
    (Rule::First,        Some(Key::First), "DISC"),
    (Rule::Legend,       None, "and|vs|v? COLOUR is|as|plays|:|=|(? SYMBOL )?"),
    (Rule::Legend,       None, "and|vs|v? SYMBOL is|as|plays|:|=|(? COLOUR )?"),
    (Rule::Size,         None, "size NUMBER x|by NUMBER"),
    (Rule::Size,         Some(Key::Size), "NUMBER x|by NUMBER"),
    (Rule::Width,        Some(Key::Width), "NUMBER"),
    (Rule::Height,       Some(Key::Height), "NUMBER"),
    (Rule::InARow,       Some(Key::InARow), "NUMBER"),
    (Rule::OtherRules,   None, "connect 3|5|6|three|five|six"),
    (Rule::OtherRules,   None, "5|6|five|six in a row"),
    (Rule::ZeroBased,    None, "columns|moves? are? 0|zero based|indexed"),
    (Rule::ZeroBased,    None, "columns|moves are? count|counted|numbered|start from|at 0|zero"),
    (Rule::ZeroBased,    None, "columns 0 to? NUMBER"),
    (Rule::Claim,        None, "PLAYER? COUNTED_CLAIM"),
    (Rule::Claim,        Some(Key::Claim), "PLAYER? CLAIM"),
    (Rule::WinsIn,       Some(Key::WinsIn), "NUMBER"),
];

/// What a statement gives.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rule {
    /// The side to move, and perhaps a claim.
    Turn,
    /// The side to move, as the number that a board has for its discs.
    TurnNumber,
    /// Nothing: the discs show that the game is over.
    GameOver,
    /// The side to move, unless something else determines it. A prompt may be an old one.
    Prompt,
    LastPlayer,
    LastMove,
    First,
    /// The colour of `x` or `o`.
    Legend,
    Size,
    Width,
    Height,
    InARow,
    OtherRules,
    /// That column numbers count from 0.
    ZeroBased,
    Claim,
    WinsIn,
}

#[derive(Clone, Copy)]
struct Statement {
    rule: Rule,
    captures: Captures,
}

impl Statement {
    fn has_legend(&self) -> bool {
        self.captures.colour.is_some() && self.captures.is_x.is_some()
    }
}

/// Splits `tokens` into the statements and the title, which is all the other tokens.
fn parse_clauses<'a>(mut tokens: &[&'a str]) -> (Vec<Statement>, Vec<&'a str>) {
    let (mut statements, mut title) = (Vec::new(), Vec::new());
    while let [first, ..] = tokens {
        let is_whole = |statement: &Statement, rest: &[&str]| ends_clause(statement, tokens, rest);
        let found = if is_punctuation(first) { None } else { match_statement(tokens, &is_whole) };
        if let Some((statement, rest)) = found {
            // A legend in a longer clause, such as `Red (X) has lost a tempo`, names a player too.
            let continues = rest.first().is_some_and(|next| !is_punctuation(next));
            if statement.rule == Rule::Legend && continues && !starts_with_legend(rest) {
                title.extend_from_slice(&tokens[..tokens.len() - rest.len()]);
            }
            statements.push(statement);
            tokens = rest;
        } else {
            let (clause, rest) = tokens.split_at(find_clause_end(tokens).max(1));
            title.extend_from_slice(clause);
            tokens = rest;
        }
    }
    (statements, title)
}

/// Whether `statement`, which starts `tokens` and is followed by `rest`, is a whole clause.
fn ends_clause(statement: &Statement, tokens: &[&str], rest: &[&str]) -> bool {
    let last_token = tokens[tokens.len() - rest.len() - 1];
    let is_assignment = tokens[..tokens.len() - rest.len()].iter().any(|token| is_assign(token));
    match rest {
        [":" | "=" | "?", "no" | "false" | "0", ..] => false,
        // A prompt that is followed by its reply is no longer open.
        [.., reply] if statement.rule == Rule::Prompt && reply.parse::<u8>().is_ok() => false,
        [] => true,
        [next, ..] if is_punctuation(next) || is_punctuation(last_token) => true,
        [_, separator, ..] if is_assignment && is_assign(separator) => true,
        _ => statement.rule == Rule::Legend && starts_with_legend(rest),
    }
}

fn starts_with_legend(tokens: &[&str]) -> bool {
    match_row(tokens, None, &|statement, _| statement.rule == Rule::Legend).is_some()
}

/// Decides whether a statement that is followed by the given tokens is accepted.
type Filter<'f> = &'f dyn Fn(&Statement, &[&str]) -> bool;

/// The statement that starts `tokens`, and the tokens after it.
fn match_statement<'t, 'a>(
    tokens: &'t [&'a str],
    filter: Filter,
) -> Option<(Statement, &'t [&'a str])> {
    let field = split_field(tokens).and_then(|(key, value)| match_row(value, Some(key), filter));
    field.or_else(|| match_row(tokens, None, filter))
}

/// The first row of the grammar that has this `key` and matches the start of `tokens`.
fn match_row<'t, 'a>(
    tokens: &'t [&'a str],
    key: Option<Key>,
    filter: Filter,
) -> Option<(Statement, &'t [&'a str])> {
    GRAMMAR.iter().filter(|row| row.1 == key).find_map(|&(rule, _, pattern)| {
        let (captures, rest) = match_pattern(pattern, tokens)?;
        let statement = Statement { rule, captures };
        filter(&statement, rest).then_some((statement, rest))
    })
}

/// If `tokens` start with `KEY:` or `KEY =`, the key and the tokens after that.
fn split_field<'t, 'a>(tokens: &'t [&'a str]) -> Option<(Key, &'t [&'a str])> {
    /// No alias has more words.
    const MAX_WORD_COUNT: usize = 3;
    let end = tokens.iter().take(MAX_WORD_COUNT + 1).position(|token| is_punctuation(token))?;
    let key = is_assign(tokens[end]).then(|| Key::from_heading(&tokens[..end].concat()))??;
    Some((key, &tokens[end + 1..]))
}

fn is_assign(token: &str) -> bool {
    matches!(token, ":" | "=")
}

/// Whether `line` has only legends, such as `Red (X)`. With so few words it resembles a row.
pub(super) fn is_legend(line: &str) -> bool {
    if !line.contains([':', '=', '(']) {
        return false;
    }
    let normalized = lexer::normalize(line);
    let (statements, title) = parse_clauses(&tokenize(&normalized));
    !statements.is_empty()
        && statements.iter().all(|statement| statement.rule == Rule::Legend)
        && title.iter().all(|token| is_punctuation(token))
}
