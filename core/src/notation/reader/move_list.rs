//! The syntax of a move list: letters, digits or squares, with move numbers and players' names.

use super::chars::{first_char, is_digit, is_move_gap, offset_of, split_words, take_until};
use super::{Kind, ParseResult, SliceError, lines};
use crate::notation::plain::{column_named, column_of};
use crate::notation::statement::Player;
use crate::rules::{Position, Record};

/// The length from which a word may be a whole game.
const MIN_GAME_LENGTH: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct Move<'a> {
    pub column: usize,
    /// The row as written, from 1.
    pub row: Option<usize>,
    /// The player that the move names.
    pub(super) player: Option<Player>,
    pub(super) text: &'a str,
}

/// The moves in `text`, which need not be a game, on a board of this `width`.
pub(crate) fn parse_columns(text: &str, width: usize) -> Option<Vec<Move<'_>>> {
    let moves = parse_moves(&split_move_words(&[text]).ok()?, 1, width).ok()?;
    moves.iter().all(|parsed| parsed.player.is_none()).then_some(moves)
}

/// The moves of one game in `words`. The number `origin` is the leftmost column.
pub(super) fn parse_game<'a>(
    words: &[&'a str],
    origin: usize,
    width: usize,
) -> ParseResult<'a, Vec<Move<'a>>> {
    // Solvers write a game and then its score.
    if let [game, score] = *words
        && is_whole_game(game)
        && score.len() < MIN_GAME_LENGTH
        && score.parse::<u8>().is_ok()
    {
        return Err(SliceError(Kind::AfterMoves, score));
    }
    let moves = parse_moves(words, origin, width)?;
    let mut expected = moves.first().and_then(|first| first.player);
    for (number, parsed) in (1..).zip(&moves) {
        if parsed.player != expected {
            let is_named = parsed.player.is_some() && expected.is_some();
            let kind = if is_named { Kind::WrongPlayer { number } } else { Kind::MixedMoves };
            return Err(SliceError(kind, parsed.text));
        }
        expected = expected.map(Player::opponent);
    }
    Ok(moves)
}

/// Plays `moves` from `start`, and checks the row of each square.
pub(super) fn play_moves<'a>(start: Position, moves: &[Move<'a>]) -> ParseResult<'a, Record> {
    let mut game = Record::new(start);
    for (number, &Move { column, row, text, .. }) in (1..).zip(moves) {
        game = game
            .play(column)
            .map_err(|error| SliceError(Kind::IllegalMove { number, error }, text))?;
        let lands = game.last_square().expect("a move has been played");
        if row.is_some_and(|row| row != lands.row() + 1) {
            return Err(SliceError(Kind::WrongRow { number, lands }, text));
        }
    }
    Ok(game)
}

/// If `word` is one move that names its player, such as `D_Red`, `red_4` or `x3`, its two parts.
pub(super) fn split_player(word: &str) -> Option<(Player, &str)> {
    let parse_player = |name: &str| match name {
        "x" | "X" | "o" | "O" => Some(Player::Symbol { is_x: name.eq_ignore_ascii_case("x") }),
        _ => name.parse().ok().map(Player::Colour),
    };
    let is_move = |text: &str| match text.as_bytes() {
        [b'0'..=b'9'] | b"10" => true,
        [letter, row @ ..] => {
            matches!(letter.to_ascii_lowercase(), b'a'..=b'j') && row.iter().all(u8::is_ascii_digit)
        }
        [] => false,
    };
    let parse = |name, text| Some((parse_player(name)?, is_move(text).then_some(text)?));
    match word.split_once('_') {
        Some((left, right)) => parse(right, left).or_else(|| parse(left, right)),
        // Without a digit it may be a row or a word, such as `ob` or `of`.
        None if word.ends_with(is_digit) => {
            let (name, text) = word.split_at(first_char(word).1.len());
            parse(name, text)
        }
        None => None,
    }
}

fn is_whole_game(word: &str) -> bool {
    word.len() >= MIN_GAME_LENGTH && split_player(word).is_none()
}

fn parse_moves<'a>(
    words: &[&'a str],
    origin: usize,
    width: usize,
) -> ParseResult<'a, Vec<Move<'a>>> {
    let mut moves = Vec::new();
    for &word in words {
        let named = split_player(word);
        let (player, mut rest) = (named.map(|named| named.0), named.map_or(word, |named| named.1));
        if let Some(column) = column_named(rest).filter(|_| origin == 1 && width == 10) {
            moves.push(Move { column, row: None, player, text: rest });
            continue;
        }
        while !rest.is_empty() {
            let (symbol, text) = first_char(rest);
            let kind = if symbol == '0' { Kind::ZeroColumn } else { Kind::UnknownColumn(symbol) };
            let column = column_of(rest.as_bytes()[0], origin).ok_or(SliceError(kind, text))?;
            // Digits after a letter are its row.
            let after = if symbol.is_alphabetic() { &rest[1..] } else { "" };
            let digits = take_until(after, |next| !is_digit(next));
            let row = (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX));
            moves.push(Move { column, row, player, text: &rest[..=digits.len()] });
            rest = &rest[digits.len() + 1..];
        }
    }
    let is_number = |parsed: &Move| parsed.text.starts_with(is_digit);
    match moves.iter().find(|parsed| is_number(parsed) != is_number(&moves[0])) {
        Some(different) => Err(SliceError(Kind::MixedMoves, different.text)),
        None => Ok(moves),
    }
}

/// The runs of moves in `move_lines`, without gaps and move numbers.
pub(super) fn split_move_words<'a>(move_lines: &[&'a str]) -> ParseResult<'a, Vec<&'a str>> {
    let (mut words, mut number_count, mut unused_number) = (Vec::<&str>::new(), 0, None);
    // Before letters, a move number needs no dot.
    let mut opening = split_words(move_lines.first().unwrap_or(&""), char::is_whitespace);
    let has_bare_numbers = opening.next() == Some("1")
        && opening.next().is_some_and(|word| word.starts_with(char::is_alphabetic));
    for (index, &line) in move_lines.iter().enumerate() {
        let line =
            if index + 1 == move_lines.len() { lines::strip_trailing_dots(line) } else { line };
        let mut rest = line.trim_start_matches(is_move_gap);
        while !rest.is_empty() {
            let stem =
                take_until(rest, |symbol| is_move_gap(symbol) || matches!(symbol, '.' | ')'));
            let has_dot = rest[stem.len()..].starts_with(['.', ')']);
            let (start, word) = (offset_of(line, rest), &rest[..stem.len() + usize::from(has_dot)]);
            rest = rest[word.len()..].trim_start_matches(is_move_gap);
            // A dash that joins no two moves is a minus sign.
            let before_dash = line[..start].strip_suffix('-');
            let is_negative =
                before_dash.is_some_and(|before| !before.ends_with(char::is_alphanumeric));
            if let (Ok(number), true) = (stem.parse::<u8>(), has_dot || has_bare_numbers) {
                number_count += 1;
                if usize::from(number) != number_count || unused_number.replace(word).is_some() {
                    return Err(SliceError(Kind::MoveNumber, word));
                }
            } else if is_negative {
                let kind = words.first().map_or(Kind::UnknownColumn('-'), |_| Kind::AfterMoves);
                return Err(SliceError(kind, &line[start - 1..start + word.len()]));
            } else if index > 0 && words.first().is_some_and(|first| is_whole_game(first)) {
                return Err(SliceError(Kind::AfterMoves, word));
            } else {
                unused_number = None;
                words.push(word);
            }
        }
    }
    unused_number.map_or(Ok(words), |number| Err(SliceError(Kind::MoveNumber, number)))
}
