//! Matches one pattern of the grammar against tokens.
//!
//! A pattern is a list of elements with spaces between them. `a|b` is either token, a trailing `?`
//! makes an element optional, and `...` is the rest of the clause. An element in capitals is a
//! slot, which [`match_slot`] defines. Matching is greedy and never backtracks.

use super::Player;
use super::lexer::find_clause_end;
use crate::notation::column_named;
use crate::puzzle::Claim;
use crate::rules::Colour;

/// The most words that `...` matches. A limit keeps the time linear in the length of a line.
const MAX_CLAUSE_LENGTH: usize = 32;

/// The values of a pattern's slots.
#[derive(Clone, Copy, Default)]
pub(super) struct Captures {
    pub colour: Option<Colour>,
    /// Whether the symbol is `x` and not `o`. With a colour too, the two are a legend.
    pub is_x: Option<bool>,
    pub numbers: [Option<usize>; 2],
    /// A column index, and a row number from 1 if the move is a square.
    pub last_move: Option<(usize, Option<usize>)>,
    pub claim: Option<Claim>,
}

impl Captures {
    pub(super) fn player(&self) -> Option<Player> {
        self.colour.map(Player::Colour).or(self.is_x.map(|is_x| Player::Symbol { is_x }))
    }
}

/// If `pattern` matches the start of `tokens`, its captures and the tokens after it.
pub(super) fn match_pattern<'t, 'a>(
    pattern: &str,
    mut tokens: &'t [&'a str],
) -> Option<(Captures, &'t [&'a str])> {
    let mut captures = Captures::default();
    for element in pattern.split_ascii_whitespace() {
        let required = element.strip_suffix('?');
        let (element, is_optional) = (required.unwrap_or(element), required.is_some());
        let length = if element == "..." {
            Some(find_clause_end(&tokens[..tokens.len().min(MAX_CLAUSE_LENGTH)]))
        } else if element.as_bytes()[0].is_ascii_uppercase() {
            match_slot(element, tokens, &mut captures)
        } else {
            let is_listed = |token: &&&str| element.split('|').any(|choice| choice == **token);
            tokens.first().filter(is_listed).map(|_| 1)
        };
        tokens = &tokens[length.or(is_optional.then_some(0))?..];
    }
    Some((captures, tokens))
}

/// Stores the value of the slot `name` in `captures`, and returns how many `tokens` it takes.
fn match_slot(name: &str, tokens: &[&str], captures: &mut Captures) -> Option<usize> {
    let first = *tokens.first()?;
    match name {
        // A colour or a symbol, perhaps with the other in brackets: `Player 1 (red)`.
        "PLAYER" => {
            let length = match_player(tokens, captures)?;
            let mut with_legend = *captures;
            if let ["(", inside @ ..] = &tokens[length..]
                && let Some(inside_length) = match_player(inside, &mut with_legend)
                && inside.get(inside_length) == Some(&")")
            {
                *captures = with_legend;
                return Some(length + inside_length + 2);
            }
            return Some(length);
        }
        // Beside a symbol, a lone `r` or `y` is more likely a cell or a variable.
        "COLOUR" => captures.colour = Some(first.parse().ok().filter(|_| first.len() > 1)?),
        "SYMBOL" => return match_symbol(tokens, captures),
        "DISC" if matches!(first, "1" | "2" | "-1") => captures.is_x = Some(first == "1"),
        "NUMBER" => {
            let index = usize::from(captures.numbers[0].is_some());
            captures.numbers[index] = Some(parse_number(first)?);
        }
        "MOVE" => captures.last_move = Some(parse_move(first)?),
        "SQUARE" => captures.last_move = Some(parse_move(first).filter(|(_, row)| row.is_some())?),
        "CLAIM" | "COUNTED_CLAIM" => {
            let (claim, length) = match_claim(tokens)?;
            // A bare `win` or `draw` may be the result of a game.
            let is_counted = !matches!(claim, Claim::Wins | Claim::Draws);
            captures.claim = Some((is_counted || name == "CLAIM").then_some(claim)?);
            return Some(length);
        }
        _ => return None,
    }
    Some(1)
}

fn match_player(tokens: &[&str], captures: &mut Captures) -> Option<usize> {
    let start = usize::from(tokens.first() == Some(&"player"));
    let Ok(colour) = tokens.get(start)?.parse() else { return match_symbol(tokens, captures) };
    captures.colour = Some(colour);
    Some(start + 1)
}

fn match_symbol(tokens: &[&str], captures: &mut Captures) -> Option<usize> {
    let (is_x, length) = match *tokens {
        [symbol @ ("x" | "o" | "p1" | "p2"), ..] => (matches!(symbol, "x" | "p1"), 1),
        ["player", symbol @ ("x" | "o" | "1" | "2"), ..] => (matches!(symbol, "x" | "1"), 2),
        _ => return None,
    };
    captures.is_x = Some(is_x);
    Some(length)
}

/// The longest claim that starts `tokens`, and its length. `mate` means `win`.
fn match_claim(tokens: &[&str]) -> Option<(Claim, usize)> {
    /// As in `hold out for 3 moves`.
    const MAX_WORD_COUNT: usize = 5;
    let verb = if matches!(tokens[0], "mate" | "mates") { "win" } else { tokens[0] };
    ["win", "draw", "lose", "survive", "hold"]
        .contains(&verb.trim_end_matches('s'))
        .then_some(())?;
    (1..=find_clause_end(&tokens[..tokens.len().min(MAX_WORD_COUNT)])).rev().find_map(|length| {
        let to_digits =
            |word: &&str| parse_number(word).map_or(word.to_string(), |n| n.to_string());
        let rest: Vec<_> = tokens[1..length].iter().map(to_digits).collect();
        Some((format!("{verb} {}", rest.join(" ")).parse().ok()?, length))
    })
}

/// A number below 256 in digits, or one up to ten as a word.
fn parse_number(token: &str) -> Option<usize> {
    const WORDS: [&str; 11] =
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    token.parse::<u8>().ok().map(usize::from).or(WORDS.iter().position(|word| *word == token))
}

/// A column letter or a square. A digit is neither, because it might count from 0.
fn parse_move(token: &str) -> Option<(usize, Option<usize>)> {
    let (letter, digits) = token.split_at_checked(1)?;
    let column = column_named(letter).filter(|_| letter.contains(char::is_alphabetic))?;
    let row = digits.parse().ok().filter(|row| (1..=10).contains(row));
    (digits.is_empty() || row.is_some()).then_some((column, row))
}
