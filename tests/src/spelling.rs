//! Games as Rust source, for the trait solver to check.

use connect4::{Claim, Colour, Position, Record, Size, Square, Status};

/// What every generated file starts with. Just past the recursion limit, the next trait solver only
/// warns, so that warning is denied.
pub const PRELUDE: &str = "#![allow(unused_imports)]
#![deny(recursion_depth_exceeding_limit)]

use connect4::types::*;
use connect4::typenum::{False, True, consts::*, tarr};
use connect4::*;
use static_assertions::assert_type_eq_all;
";

/// The cells of each row, top first, with `empty` where there is no disc.
pub fn rows(position: &Position, empty: char) -> Vec<Vec<char>> {
    let (width, height) = (position.size().width(), position.size().height());
    let cell = |column, row| position.board().get(Square::new(column, row));
    let row =
        |row| (0..width).map(|column| cell(column, row).map_or(empty, Colour::emoji)).collect();
    (0..height).rev().map(row).collect()
}

/// The rows as an array of strings.
pub fn board(position: &Position) -> String {
    format!("{:?}", Vec::from_iter(rows(position, '⚪').into_iter().map(String::from_iter)))
}

/// The state, in the challenge's words.
pub fn state(position: &Position) -> String {
    match position.status() {
        Status::Next(turn) => turn.emoji().to_string(),
        Status::Won(winner) => format!("{} Won", winner.emoji()),
        Status::Draw => "Draw".to_owned(),
    }
}

/// `Game! { … }`
pub fn game(position: &Position) -> String {
    let size = match position.size() {
        Size::STANDARD => String::new(),
        size => format!("size: \"{size}\", "),
    };
    format!("Game! {{ {size}board: {}, state: {:?} }}", board(position), state(position))
}

/// An assertion that two types are the same.
pub fn same(left: &str, right: &str) -> String {
    format!("assert_type_eq_all!({left}, {right});\n")
}

/// An alias for each move of `record`, and the name of the last. TypeScript reads them too.
pub fn aliases(name: &str, record: &Record) -> (String, String) {
    let (mut source, mut previous) = (String::new(), start(record));
    for (number, column) in (1..).zip(record.moves().iter()) {
        let next = format!("{name}Move{number}");
        source += &format!("type {next} = Connect4<{previous}, {column}>;\n");
        previous = next;
    }
    (source, previous)
}

/// `PlayAll<NewGame, Moves![…]>`
pub fn play_all(record: &Record) -> String {
    format!("PlayAll<{}, Moves!{:?}>", start(record), Vec::from_iter(record.moves().iter()))
}

/// Asserts that `record`, as a chain of aliases, ends where core says it does.
pub fn check_aliases(name: &str, record: &Record) -> String {
    let (source, last) = aliases(name, record);
    source + &same(&last, &game(&record.position()))
}

/// Asserts that `record`, through `PlayAll`, ends where core says it does.
pub fn check_play_all(record: &Record) -> String {
    same(&play_all(record), &game(&record.position()))
}

/// Asserts that `WinsWithin` gives `wins`.
pub fn check_search(position: &Position, depth: usize, wins: bool) -> String {
    same(&format!("WinsWithin<{}, {depth}>", game(position)), truth(wins))
}

/// Asserts through `assert_claim!` that `claim` is true of `position`, or else that it is false.
pub fn check_claim(position: &Position, claim: Claim, is_true: bool) -> String {
    let claim = match is_true {
        true => claim.to_string(),
        false => format!("question::Not<question::{}>", claim_type(claim, "")),
    };
    format!("assert_claim!({}, {claim});\n", game(position))
}

/// `WinsIn<{game} 3>`, and so on.
pub fn claim_type(claim: Claim, game: &str) -> String {
    let name = format!("{claim:?}");
    match name.trim_end_matches(')').split_once('(') {
        Some((name, moves)) => format!("{name}<{game} {moves}>"),
        None => format!("{name}<{game}>"),
    }
}

/// `tarr![…]`
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("tarr![{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

/// typenum's name for a number.
pub fn number(value: usize) -> String {
    format!("U{value}")
}

/// typenum's name for a `bool`.
pub fn truth(value: bool) -> &'static str {
    if value { "True" } else { "False" }
}

fn start(record: &Record) -> String {
    let size = record.start().size();
    match record.start() {
        start if start == Position::START => "NewGame".to_owned(),
        start if start == Position::new(Default::default(), Colour::Red) => "RedFirst".to_owned(),
        start if start == Position::new(size, Colour::Yellow) => {
            format!("NewGameOn<{}, {}>", size.width(), size.height())
        }
        start => game(&start),
    }
}
