//! The ten examples of the TypeScript challenge, with the answers that it gives.

use connect4_core::rules::Colour::{Red, Yellow};
use connect4_core::rules::Setup;
use connect4_core::rules::Status::{self, Draw, Next, Won};

use crate::spell::{self, Case, case};

/// The lowest rows of a board, top first, and its state.
type Example = (&'static str, Status);

/// `NewGame`, then `Move01` to `Move06`.
const OPENING: [Example; 7] = [
    (".......", Next(Yellow)),
    ("y......", Next(Red)),
    ("r....../y......", Next(Yellow)),
    ("y....../r....../y......", Next(Red)),
    ("y....../r....../yr.....", Next(Yellow)),
    ("y....../r....../yry....", Next(Red)),
    ("y....../rr...../yry....", Next(Yellow)),
];
const OPENING_MOVES: [usize; 6] = [0, 0, 0, 1, 2, 1];

const ENDINGS: [(Example, usize, Example); 4] = [
    (
        ("y....../y....../rrr..../yryy...", Next(Red)),
        3,
        ("y....../y....../rrrr.../yryy...", Won(Red)),
    ),
    (
        ("r....../y....../r.rr.../y.yy...", Next(Yellow)),
        1,
        ("r....../y....../r.rr.../yyyy...", Won(Yellow)),
    ),
    (
        ("..yr.../ryrr.../yryy...", Next(Yellow)),
        3,
        ("...y.../..yr.../ryrr.../yryy...", Won(Yellow)),
    ),
    (
        ("yrryyr./ryyrryr/yrryyry/ryyrryr/yrryyry/ryyrryr", Next(Yellow)),
        6,
        ("yrryyry/ryyrryr/yrryyry/ryyrryr/yrryyry/ryyrryr", Draw),
    ),
];

pub fn cases() -> Vec<Case> {
    let opening = (0..6).map(|turn| (OPENING[turn], OPENING_MOVES[turn], OPENING[turn + 1]));
    let spell = |(before, column, after)| case(&[game(before), spell::peano(column)], game(after));
    opening.chain(ENDINGS).map(spell).collect()
}

fn game((rows, status): Example) -> String {
    let grid = "......./".repeat(6 - rows.split('/').count()) + rows;
    spell::game(&Setup::from_grid(&grid).expect("the examples are boards").board, status)
}
