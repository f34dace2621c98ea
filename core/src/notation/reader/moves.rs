//! Finds the game in a text: the position itself, or the history of a board.

use super::chars::{is_digit, is_move_gap, is_space, split_words};
use super::move_list::{parse_game, play_moves, split_move_words};
use super::pieces::{Binding, Piece, Shape};
use super::{Facts, Form, Kind, ParseResult, Parser, Reading, SliceError, lines, resolve};
use crate::notation::statement::{find_games, set_once};
use crate::rules::{Board, Colour, Position, Record, Size};

/// Whether `pieces` are moves, rather than rows.
pub(super) fn detect_moves<'a>(pieces: &[Piece<'a>]) -> ParseResult<'a, bool> {
    let is_blank = |piece: &Piece| piece.text.trim().is_empty() && piece.shape != Shape::Quoted;
    let is_prose =
        |text: &str| text.is_empty() || (!lines::is_moves(text) && lines::is_title(text));
    let body: Vec<_> =
        pieces.iter().filter(|piece| !is_blank(piece) && !is_prose(piece.text)).collect();
    let is_row =
        |piece: &&Piece| !lines::is_moves(piece.text) && lines::is_mostly_cells(piece.text);
    let is_numeric = |piece: &&&Piece| {
        (piece.shape == Shape::List || lines::is_numeric_row(piece.text))
            && !lines::is_named_moves(piece.text)
    };
    match body[..] {
        // One line of dashes underlines a title.
        [rule, next]
            if lines::is_dashes(rule.text) && lines::count_column_labels(next.text).is_none() =>
        {
            detect_moves(&[*next])
        }
        [] => Ok(true),
        // Only letters show that a single list is moves.
        [&Piece { text, shape: Shape::List, .. }] => {
            let is_letters = text.contains(char::is_alphabetic) && lines::is_moves(text);
            if is_letters { Ok(true) } else { Err(SliceError(Kind::FlatList, text.trim())) }
        }
        [only] => Ok(only.binding != Some(Binding::Board) && !is_row(&only)),
        _ => Ok(2 * body.iter().filter(is_numeric).count() <= body.len()
            && !body.iter().any(is_row)
            && body.iter().any(|piece| lines::is_moves(piece.text))),
    }
}

/// Plays the moves among `pieces`.
pub(super) fn parse_moves<'a>(
    parser: &mut Parser<'a>,
    pieces: &[Piece<'a>],
) -> ParseResult<'a, Reading> {
    let (mut move_lines, mut prose) = partition_prose(pieces);
    // These two lines follow the empty game that `to_moves` writes.
    prose.retain(|line| !line.trim().starts_with("first:") && !line.trim().starts_with("size:"));
    let has_only_notes = pieces.is_empty() && !parser.text.chars().all(is_space);
    if move_lines.is_empty() && (has_only_notes || !prose.is_empty()) {
        // A single word is a move list with a typo in it.
        let word =
            prose.iter().map(|line| line.trim()).find(|line| !line.contains([' ', ':', '=']));
        let first_line = prose.first().unwrap_or(&parser.text).trim();
        move_lines.push(word.ok_or(SliceError(Kind::NoPosition, first_line))?);
    }
    let words = split_move_words(&move_lines)?;
    let size = parser.facts.size.unwrap_or_default();
    let origin = usize::from(parser.options.form != Some(Form::Moves0));
    let moves = parse_game(&words, origin, size.width())?;
    if let Some(first) = moves.first() {
        let named = first.player.map_or(Ok(()), |player| parser.facts.set_first(player));
        named.map_err(|kind| SliceError(kind, first.text))?;
    }
    let first_player = resolve::find_first_player(parser, moves.len())?;
    let game = play_moves(Position::new(size, first_player), &moves)?;

    let parse_line_number = |line: &&str| {
        let mut words = split_words(line, is_move_gap);
        words.next().filter(|_| words.next().is_some())?.parse().ok()
    };
    let numbers: Vec<_> = move_lines.iter().filter_map(parse_line_number).collect();
    let is_numbered = numbers.len() == move_lines.len().max(2) && lines::is_consecutive(&numbers);
    if is_numbered && words.first() == Some(&"1") {
        return Err(SliceError(Kind::NumberedLines, words[0]));
    }
    if let Some(first_word) = words.first() {
        check_trailing_moves(&prose, first_word)?;
    }
    resolve::resolve_game(
        parser,
        game,
        words.first().is_some_and(|word| word.starts_with(is_digit)),
    )
}

/// Refuses a footer that ends in one move, or titles that end in two in all, since those may be a
/// part of the game that starts with `first_word`.
fn check_trailing_moves<'a>(prose: &[&'a str], first_word: &str) -> ParseResult<'a> {
    let shape_of = |word: &str| (word.len(), word.starts_with(is_digit), lines::is_moves(word));
    let is_statement = |line: &str| Facts::default().add_title(line) == Ok(true);
    let mut move_count = 0;
    for &line in prose {
        let words = split_words(line, is_move_gap).rev();
        let count = words.take_while(|word| shape_of(word) == shape_of(first_word)).count();
        if count > 0 && !is_statement(line) {
            move_count += count;
            if move_count > 1 || first_word.as_ptr() < line.as_ptr() {
                return Err(SliceError(Kind::SkippedLine, line));
            }
        }
    }
    Ok(())
}

/// The lines of moves, and the titles and footers around them. A line that has both moves and words
/// counts as moves, so that it is refused and not skipped.
fn partition_prose<'a>(pieces: &[Piece<'a>]) -> (Vec<&'a str>, Vec<&'a str>) {
    let is_list = |piece: &Piece| {
        piece.binding == Some(Binding::Moves)
            || !(lines::is_dashes(piece.text) || lines::is_prose(piece.text))
    };
    let has_moves = |piece: &Piece| is_list(piece) && !piece.text.trim().is_empty();
    let (first, last) = (pieces.iter().position(has_moves), pieces.iter().rposition(has_moves));
    let (mut move_lines, mut prose) = (Vec::new(), Vec::new());
    for (index, piece) in pieces.iter().enumerate() {
        let follows_moves = first.is_some_and(|first| first < index);
        let is_amid_moves = follows_moves && Some(index) < last;
        let is_annotated = lines::is_prose(piece.text)
            && (is_amid_moves || lines::starts_with_moves(piece.text, follows_moves));
        if is_list(piece) || is_annotated { &mut move_lines } else { &mut prose }.push(piece.text);
    }
    (move_lines, prose)
}

/// Adds to `facts` the game in `move_lines`. It is played on the largest board, since the size of
/// the board that it leads to may be unknown.
pub(super) fn add_game<'a>(
    facts: &mut Facts,
    move_lines: &[&'a str],
    origin: usize,
) -> ParseResult<'a, Record> {
    let size = Size::new(Size::MAX_SIDE, Size::MAX_SIDE).expect("the largest size is valid");
    let moves = parse_game(&split_move_words(move_lines)?, origin, size.width())?;
    let game = play_moves(Position::new(size, Colour::Yellow), &moves)?;
    // An empty list means that the history was not recorded.
    if let Some(first) = moves.first() {
        let named = first.player.map_or(Ok(()), |player| facts.set_first(player));
        named.map_err(|kind| SliceError(kind, first.text))?;
        set_once(&mut facts.game, *game.moves())
            .map_err(|_| SliceError(Kind::GameMismatch, first.text))?;
    }
    Ok(game)
}

/// Adds the game that the text states beside `board`, and checks its titles for another game.
pub(super) fn add_history<'a>(parser: &mut Parser<'a>, board: &Board) -> ParseResult<'a> {
    let is_stored = parser.options.is_stored;
    for line in
        parser.titles.iter().filter(|line| !is_stored && lines::count_column_labels(line).is_none())
    {
        for word in find_games(line) {
            let Ok(game) =
                Record::new(Position::new(board.size(), Colour::Yellow)).play_moves(&word)
            else {
                continue;
            };
            if resolve::match_game(game.moves(), board).is_some() {
                parser.facts.has_unclear_turn = true;
            } else if word.starts_with(is_digit) || word.len() >= 8 {
                // Shorter runs of letters are too often words, such as `edge` and `decade`.
                return Err(SliceError(Kind::SecondPosition, line));
            }
        }
    }

    let mut move_lines = parser.history.clone();
    move_lines.dedup_by(|line, previous| line.len() > 3 && line == previous);
    let Some(&first_line) = move_lines.first() else { return Ok(()) };
    let move_count = first_line.trim().parse::<u8>().ok().filter(|_| move_lines.len() == 1);
    if move_count.is_some_and(|count| is_stored || usize::from(count) == board.disc_count()) {
        return Ok(());
    }
    // The board shows whether digits count from 0.
    let mut parsed = [1, 0].map(|origin| {
        let mut facts = parser.facts;
        let game = add_game(&mut facts, &move_lines, origin)?;
        Ok((facts, game.moves().is_empty() || resolve::match_game(game.moves(), board).is_some()))
    });
    parsed.sort_by_key(|result| !matches!(result, Ok((_, true))));
    match parsed {
        [Ok((facts, true)), _] => parser.facts = facts,
        [Ok(_), _] => return Err(SliceError(Kind::GameMismatch, first_line)),
        // A stored board may have other words after `moves:`.
        [Err(_), _] if is_stored => {}
        [Err(error), _] => return Err(error),
    }
    Ok(())
}
