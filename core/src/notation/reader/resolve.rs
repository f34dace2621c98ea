//! Combines a board or a game with the stated facts: who started, and whose turn it is.

use super::cells::Alphabet;
use super::{Facts, Kind, ParseResult, Parser, Reading, SliceError, moves};
use crate::notation::statement::set_once;
use crate::rules::Colour::{self, Red, Yellow};
use crate::rules::{Board, MoveList, Position, ReachError, Record, Setup, Size, Square, Status};

/// Adds the turn and the first player to a board as drawn. Discs in the `alphabet` of `x` and `o`,
/// or of 1 and 2, are yellow and red in `setup`, and get their real colours here.
pub(super) fn resolve_board<'a>(
    parser: &mut Parser<'a>,
    mut setup: Setup,
    alphabet: Option<Alphabet>,
) -> ParseResult<'a, Reading> {
    let options = parser.options;
    let (yellow_count, red_count) = (setup.board.discs(Yellow).len(), setup.board.discs(Red).len());
    let is_symbolic = alphabet.is_some_and(|alphabet| alphabet != Alphabet::Colours);
    let is_in_progress = matches!(setup.status(), Ok(Status::Next(_)));
    if !options.is_stored {
        check_title_sizes(parser, setup.board.size(), true)?;
    }
    moves::add_history(parser, &setup.board)?;
    let marked_square = setup.last;
    if let Some(square) = find_last_square(parser, &setup.board)? {
        set_once(&mut setup.last, square).map_err(|kind| parser.locate_statement(kind))?;
    }
    let game_starter = match parser.facts.game {
        Some(game) => Some(
            match_game(&game, &setup.board).ok_or(parser.locate_statement(Kind::GameMismatch))?,
        ),
        None => None,
    };
    apply_symbol_facts(&mut parser.facts, alphabet)
        .map_err(|kind| parser.locate_statement(kind))?;

    let are_counts_equal = yellow_count == red_count;
    let is_open =
        are_counts_equal && is_in_progress && setup.last.is_none() && game_starter.is_none();
    if is_open && !has_stated_turn(&parser.facts) {
        let is_forced = || {
            let [yellow, red] = [Yellow, Red].map(|first| can_start(setup, first));
            !options.is_composed && yellow.zip(red).is_some_and(|(yellow, red)| yellow != red)
        };
        apply_prompt(parser, is_forced)?;
    }
    let facts = parser.facts;
    let stated_starter = facts.find_starter(yellow_count + red_count);
    let is_open = is_open && stated_starter.is_none();

    // The first player, among the colours as drawn.
    let default = facts.x_colour.unwrap_or(Yellow.other_if(options.lacks_yellow));
    let default = if is_symbolic { Yellow } else { default };
    let starter = match facts.is_x_next.or(facts.is_x_first) {
        _ if game_starter.is_some() => game_starter,
        _ if options.is_composed => Some(default),
        _ if !are_counts_equal => Some(Yellow.other_if(red_count == yellow_count + 1)),
        Some(is_x_first) if is_symbolic => Some(Red.other_if(is_x_first)),
        _ if is_symbolic || is_open => search_starter(setup, default),
        _ => Some(default),
    };
    // The checker searches for a stored puzzle's game, so there a wrong default cannot pass.
    let starter = starter.or((!is_open || options.is_stored).then_some(default));
    let starter = starter.ok_or(SliceError(Kind::UnclearTurn, &parser.text[..0]))?;

    let mut x_colour = facts.x_colour.or(stated_starter).unwrap_or(starter);
    setup.first = facts.first.or((is_open && starter == Red).then_some(Red));
    if is_symbolic {
        x_colour =
            facts.x_colour.unwrap_or(Yellow.other_if(stated_starter == Some(starter.other())));
        setup.board = if x_colour == Red { setup.board.swapped() } else { setup.board };
        setup.first = stated_starter.or(Some(x_colour.other_if(starter == Red)));
    }
    setup.turn = facts.turn.or(facts.is_x_next.map(|is_x_next| x_colour.other_if(!is_x_next)));
    let last_player = setup.last.and_then(|square| setup.board.get(square));
    let starter = if is_symbolic { x_colour.other_if(starter == Red) } else { starter };

    if options.is_stored && marked_square.is_none() {
        // A certificate is made for the board and the turn, so only the turn may be added.
        let game_turn = game_starter.map(|_| starter.other_if(!are_counts_equal));
        for turn in last_player.map(Colour::other).into_iter().chain(game_turn) {
            set_once(&mut setup.turn, turn).map_err(|kind| parser.locate_statement(kind))?;
        }
        return Ok(Setup { last: None, ..setup }.into());
    }
    let is_decided = game_starter.is_some() || yellow_count.abs_diff(red_count) == 1;
    let is_first_wrong = match facts.first {
        Some(first) if is_decided => {
            (facts.is_first_stated || game_starter.is_some()) && first != starter
        }
        Some(first) => are_counts_equal && is_in_progress && setup.turn == Some(first.other()),
        None => is_symbolic && is_decided && facts.is_x_first == Some(starter != x_colour),
    };
    let is_last_wrong = facts.last_move.is_some() && is_in_progress && setup.turn == last_player;
    if (is_first_wrong && !options.is_stored) || is_last_wrong {
        return Err(parser.locate_statement(Kind::Contradiction));
    }
    let Some(game) = facts.game.and_then(|game| replay(&game, setup.board.size(), starter)) else {
        return Ok(setup.into());
    };
    let is_turn_wrong = setup.turn.is_some_and(|turn| game.position().turn() == Some(turn.other()));
    if is_turn_wrong || setup.last.is_some_and(|square| game.last_square() != Some(square)) {
        return Err(parser.locate_statement(Kind::Contradiction));
    }
    Ok(game.into())
}

/// Interprets the facts whose meaning depends on the `alphabet` of the discs.
fn apply_symbol_facts(facts: &mut Facts, alphabet: Option<Alphabet>) -> Result<(), Kind> {
    if alphabet != Some(Alphabet::Colours) {
        return facts.is_one_next.map_or(Ok(()), |is_next| set_once(&mut facts.is_x_next, is_next));
    }
    facts.has_unclear_turn |= facts.is_one_next.is_some();
    // Without a legend, `X starts` only repeats the default, which the discs may overrule.
    if let Some(is_x_first) = facts.is_x_first.take()
        && (facts.x_colour.is_some() || !is_x_first)
    {
        facts.first.get_or_insert(facts.x_colour.unwrap_or(Yellow).other_if(!is_x_first));
    }
    Ok(())
}

/// The colour of the first of `move_count` moves.
pub(super) fn find_first_player<'a>(
    parser: &mut Parser<'a>,
    move_count: usize,
) -> ParseResult<'a, Colour> {
    let is_odd = move_count % 2 == 1;
    if let Some(prompt) = parser.facts.prompt.filter(|_| !has_stated_turn(&parser.facts)) {
        parser.facts.set_turn(prompt).map_err(|kind| parser.locate_statement(kind))?;
    }
    let facts = &parser.facts;
    let mut is_x_first = facts.is_x_first;
    let mut first = facts.find_starter(move_count);
    let mut combine = || {
        facts
            .is_x_next
            .map_or(Ok(()), |is_x_next| set_once(&mut is_x_first, is_x_next != is_odd))?;
        let by_legend = facts.x_colour.zip(is_x_first).map(|(colour, is_x)| colour.other_if(!is_x));
        by_legend.map_or(Ok(()), |colour| set_once(&mut first, colour))
    };
    combine().map_err(|kind| parser.locate_statement(kind))?;
    Ok(first.or(facts.x_colour).unwrap_or(Yellow.other_if(is_x_first == Some(false))))
}

/// Checks `game` against the facts. `is_in_digits` says whether its columns were numbers.
pub(super) fn resolve_game<'a>(
    parser: &mut Parser<'a>,
    game: Record,
    is_in_digits: bool,
) -> ParseResult<'a, Reading> {
    let (facts, position) = (parser.facts, game.position());
    let is_even = game.moves().len().is_multiple_of(2);
    check_title_sizes(parser, position.size(), parser.options.is_stored)?;
    if facts.is_zero_based() && is_in_digits && parser.options.form.is_none() {
        return Err(parser.locate_title(Kind::ZeroBased, Facts::is_zero_based));
    } else if facts.game.is_some_and(|other| match_game(&other, position.board()).is_none()) {
        return Err(parser.locate_statement(Kind::GameMismatch));
    }
    let last_square = find_last_square(parser, position.board())?;
    let is_wrong = last_square.is_some_and(|square| game.last_square() != Some(square))
        || facts.turn.is_some_and(|turn| position.turn() == Some(turn.other()))
        || (facts.is_one_next == Some(!is_even) && !position.is_over());
    if is_wrong {
        return Err(parser.locate_statement(Kind::Contradiction));
    }
    let is_checked = !position.is_over() && (is_even || !parser.options.is_stored);
    if is_checked && !has_stated_turn(&facts) {
        apply_prompt(parser, || false)?;
    }
    Ok(game.into())
}

fn has_stated_turn(facts: &Facts) -> bool {
    facts.turn.or(facts.first).is_some() || facts.is_x_next.or(facts.is_x_first).is_some()
}

/// Where nothing states the turn, takes it from a prompt. Without one, a title that names a player
/// is an error, unless the discs alone determine the turn, as `is_forced` reports.
fn apply_prompt<'a>(parser: &mut Parser<'a>, is_forced: impl Fn() -> bool) -> ParseResult<'a> {
    if let Some(player) = parser.facts.prompt {
        return parser.facts.set_turn(player).map_err(|kind| parser.locate_statement(kind));
    } else if parser.facts.has_unclear_turn && !is_forced() {
        let is_cause = |facts: &Facts| facts.has_unclear_turn || facts.is_one_next.is_some();
        return Err(parser.locate_title(Kind::UnclearTurn, is_cause));
    }
    Ok(())
}

/// Refuses a size in a title that is not `size`, unless the size is stated.
fn check_title_sizes<'a>(
    parser: &Parser<'a>,
    size: Size,
    allows_transposed: bool,
) -> ParseResult<'a> {
    let is_transposed =
        |other: Size| (other.height(), other.width()) == (size.width(), size.height());
    let is_different =
        |&other: &Size| other != size && !(allows_transposed && is_transposed(other));
    match parser.facts.title_sizes.into_iter().flatten().find(is_different) {
        Some(other) if parser.facts.size.is_none() => {
            let is_cause = |facts: &Facts| facts.title_sizes.contains(&Some(other));
            Err(parser.locate_title(Kind::UnclearSize(other), is_cause))
        }
        _ => Ok(()),
    }
}

/// The square of the stated last move, which must be the top disc of its column on `board`.
fn find_last_square<'a>(parser: &Parser<'a>, board: &Board) -> ParseResult<'a, Option<Square>> {
    let Some((column, row)) = parser.facts.last_move else { return Ok(None) };
    let height = if column < board.size().width() { board.column_height(column) } else { 0 };
    if height == 0 || row.is_some_and(|row| row != height) {
        return Err(parser.locate_title(Kind::Contradiction, |facts| facts.last_move.is_some()));
    }
    Ok(Some(Square::new(column, height - 1)))
}

/// The colour that must start for `moves` to lead to `board`, if they can.
pub(super) fn match_game(moves: &MoveList, board: &Board) -> Option<Colour> {
    let played = *replay(moves, board.size(), Yellow)?.position().board();
    (played == *board).then_some(Yellow).or((played.swapped() == *board).then_some(Red))
}

fn replay(moves: &MoveList, size: Size, first: Colour) -> Option<Record> {
    let start = Record::new(Position::new(size, first));
    moves.iter().try_fold(start, |game, column| game.play(column).ok())
}

/// The `default` first player, unless only the other can have started. `None` if the search fails.
fn search_starter(setup: Setup, default: Colour) -> Option<Colour> {
    let is_other = !can_start(setup, default)? && can_start(setup, default.other()) != Some(false);
    Some(default.other_if(is_other))
}

/// Whether a game that `first` starts leads to `setup`. `None` if the search exceeds its budget.
fn can_start(setup: Setup, first: Colour) -> Option<bool> {
    match (Setup { first: Some(first), ..setup }).find_game() {
        Err(ReachError::OutOfBudget { .. }) => None,
        game => Some(game.is_ok()),
    }
}
