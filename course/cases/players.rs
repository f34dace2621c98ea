//! What a careful player chooses, by the run-time rules.

use connect4_core::rules::{Colour, Position, Square};
use connect4_core::solver::forced_win;

use crate::games::Games;
use crate::spell::{Case, case, library_game, truth};

const CENTRE_FIRST: [usize; 7] = [3, 2, 4, 1, 5, 0, 6];

/// The most central column after which `test` is true.
fn central(position: &Position, test: fn(&Position) -> bool) -> Option<usize> {
    CENTRE_FIRST.into_iter().find(|&column| position.play(column).is_ok_and(|next| test(&next)))
}

fn winning(position: &Position) -> Option<usize> {
    central(position, |next| next.winner().is_some())
}

/// How many cells of the bottom row belong to the side that is not to move.
fn footing(position: &Position) -> usize {
    let last_mover = position.turn().map(Colour::other).or(position.winner());
    let cell = |column| position.board().get(Square::new(column, 0));
    (0..7).filter_map(cell).filter(|&colour| Some(colour) == last_mover).count()
}

fn safe(position: &Position) -> Option<usize> {
    central(position, |next| winning(next).is_none())
}

/// The column that `Careful` plays.
fn choice(position: &Position) -> Option<usize> {
    let score = |column: usize| {
        let next = position.play(column).ok()?;
        Some((column, winning(&next).is_none().then(|| footing(&next))))
    };
    // Of equals `max_by_key` takes the last, so the centre goes last.
    let best = CENTRE_FIRST.into_iter().rev().filter_map(score).max_by_key(|&(_, score)| score);
    winning(position).or(best.map(|(column, _)| column))
}

/// Whether `Careful` walks into a trap that a player who looks two moves ahead would avoid.
fn is_trapped(position: &Position) -> bool {
    let is_sound = |next: &Position| forced_win(next, 2).is_none();
    let next = choice(position).and_then(|column| position.play(column).ok());
    next.is_some_and(|next| !is_sound(&next)) && central(position, is_sound).is_some()
}

/// Positions with a win in one, and without.
pub fn safety(games: &mut Games) -> Vec<Case> {
    let spell = |is_safe| {
        let position = games.find(|position| {
            position.board().disc_count() > 8 && winning(position).is_none() == is_safe
        });
        case(&[library_game(&position)], format!("typenum::{}", truth(is_safe)))
    };
    [true, false].repeat(3).into_iter().map(spell).collect()
}

/// Positions with each count of the last mover's discs in the bottom row.
pub fn footings(games: &mut Games) -> Vec<Case> {
    let spell = |count| {
        let position = games.find(|position| !position.is_over() && footing(position) == count);
        case(&[library_game(&position)], format!("typenum::U{count}"))
    };
    (0..=5).chain(1..=4).map(spell).collect()
}

/// Positions in which each rule decides. In the last two kinds the library's players differ.
pub fn careful(games: &mut Games) -> Vec<Case> {
    let kinds: [fn(&Position) -> bool; 5] = [
        |position| winning(position).is_some() && winning(position) != safe(position),
        |position| winning(position).or(safe(position)).is_none() && !position.is_over(),
        |position| {
            // The bottom row has room, but the safe move is elsewhere.
            let is_low = |column| position.board().column_height(column) == 0;
            winning(position).is_none()
                && (0..7).any(is_low)
                && safe(position).and(choice(position)).is_some_and(|column| !is_low(column))
        },
        |position| {
            winning(position).is_none()
                && safe(position).is_some_and(|it| Some(it) != choice(position))
        },
        is_trapped,
    ];
    let spell = |kind| {
        let position = games.find(kind);
        case(&[library_game(&position)], choice(&position).map(|it| format!("typenum::U{it}")))
    };
    kinds.repeat(2).into_iter().map(spell).collect()
}
