//! The tokens in a title that could change the result. Nothing else in a title is read.

use super::lexer::{find_clause_end, normalize, tokenize};
use super::pattern::match_pattern;
use super::{Facts, GRAMMAR, Rule, is_assign, split_field};
use crate::notation::{Key, ReadErrorKind};
use crate::rules::Size;

/// A player or a square. The last three patterns name a player by any other word.
const PLAYER_TOKENS: [&str; 6] = [
    "PLAYER",
    "SQUARE",
    "rot|gelb|rouge|rouges|jaune|jaunes|rojo|rojas|amarillo|amarillas|rosso|giallo",
    "to move|play",
    "s turn|move",
    "plays|moves|goes next|first",
];

/// Records in `facts` the tokens of `title`, except those that [`names_player`] finds.
pub(super) fn scan_title(title: &[&str], facts: &mut Facts) -> Result<(), ReadErrorKind> {
    let find_numbers = |pattern| {
        let matches = iter_suffixes(title).filter_map(move |rest| match_pattern(pattern, rest));
        matches.map(|(captures, _)| captures.numbers)
    };
    let width = find_numbers("NUMBER columns|cols|wide").next().and_then(|[width, _]| width);
    let height = find_numbers("NUMBER rows|high|tall").next().and_then(|[height, _]| height);
    for sides in find_numbers("NUMBER x|by NUMBER").chain([[width, height]]) {
        if let [Some(width @ 4..), Some(height @ 4..)] = sides
            && let Ok(size) = Size::new(width, height)
        {
            facts.add_title_size(size);
        }
    }
    let contains_rule = |rule| {
        let mut patterns = GRAMMAR.iter().filter(|row| row.0 == rule).map(|row| row.2);
        patterns.any(|pattern| contains_pattern(title, pattern))
    };
    facts.is_zero_based |= contains_rule(Rule::ZeroBased);
    if contains_rule(Rule::OtherRules) { Err(ReadErrorKind::OtherRules) } else { Ok(()) }
}

/// Whether `title` names a player or a square, or gives the last move in a form that is not read.
pub(super) fn names_player(title: &[&str]) -> bool {
    iter_suffixes(title).any(|rest| match rest {
        // The name of a variable is no player, as in `x = [[…]]`.
        [name, separator, ..] if name.len() == 1 && is_assign(separator) => false,
        [_, "=", ..] | ["x", "4" | "5" | "6" | "7" | "8" | "9" | "10", ..] => false,
        _ => PLAYER_TOKENS.iter().any(|pattern| match_pattern(pattern, rest).is_some()),
    }) || iter_suffixes(title).filter_map(split_field).any(|field| match field {
        (_, [] | ["null" | "none" | "nil", ..]) => false,
        (Key::Turn, [value, ..]) => matches!(*value, "0" | "true" | "false"),
        (key, _) => key == Key::LastMove,
    })
}

/// Whether `title` gives `turn` or `first` one word that is no player, as in `turn: green`.
pub(super) fn has_unknown_player(title: &[&str]) -> bool {
    (0..title.len()).any(|index| {
        let starts_clause = index == 0 || find_clause_end(&title[index - 1..index]) == 0;
        let ["turn" | "first", ":" | "=", rest @ ..] = &title[index..] else { return false };
        let is_one_word = starts_clause && find_clause_end(&rest[..rest.len().min(2)]) == 1;
        // A number above 2 counts the turns.
        let is_count = |word: &str| word.parse::<usize>().is_ok_and(|number| number > 2);
        is_one_word && !matches!(rest[0], "null" | "none" | "nil") && !is_count(rest[0])
    })
}

/// The words of `line` that could be a game: four or more digits, or four or more column letters.
/// A number after `#`, or the value of a name such as `id`, is not one.
pub(in crate::notation) fn find_games(line: &str) -> Vec<String> {
    let normalized = normalize(line);
    let tokens = tokenize(&normalized);
    let is_game = |&(index, word): &(usize, &&str)| {
        let is_label = match tokens[..index] {
            [.., "game" | "position" | "pos", ":" | "="] => false,
            [.., mark] => matches!(mark, "#" | ":" | "=" | "/"),
            [] => false,
        };
        let is_columns = word.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b'a'..=b'j'));
        word.len() >= 4 && is_columns && !is_label
    };
    tokens.iter().enumerate().filter(is_game).map(|(_, word)| word.to_string()).collect()
}

pub(super) fn contains_pattern(tokens: &[&str], pattern: &str) -> bool {
    iter_suffixes(tokens).any(|rest| match_pattern(pattern, rest).is_some())
}

fn iter_suffixes<'t, 'a>(tokens: &'t [&'a str]) -> impl Iterator<Item = &'t [&'a str]> {
    (0..tokens.len()).map(|index| &tokens[index..])
}
