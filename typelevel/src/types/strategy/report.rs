//! From a bound that may fail to an error in words. Nothing here can make a strategy pass.

use core::marker::PhantomData;

use connect4_core::rules::{Colour, Position, Status};

use super::replay::report_first_error;
use super::steps::Arm;
use super::{Strategy, sealed::Reaches};
use crate::assertions::{Asked, IsTrueOf, Operand, fail_unless_same};
use crate::text::Text;
use crate::types::game::{Sketch, same_status};

/// The claim that `S` proves `Result`.
#[derive(Debug)]
pub struct Proves<Result, S>(PhantomData<(Result, S)>);

impl<Result, G: Reaches<Result, S>, S> IsTrueOf<G> for Proves<Result, S> {}

/// That claim, about the game `G`.
pub fn ask_strategy<Result, G, S>(_: Operand<G>) -> Asked<G, Proves<Result, S>> {
    Asked(PhantomData)
}

/// The position for which a strategy was found, if it was, and how best play ends there.
pub type Found = Option<(Position, Status)>;

/// The four results that can be asserted, as values.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each is the type of the same name")]
pub enum Expected {
    ToWin,
    ToHold,
    ToDraw,
    ToLose,
}

/// Stops the build unless the strategy called `name` proves the `expected` result.
#[track_caller]
pub const fn assert_proved<S: Strategy>(
    game: Sketch,
    is_proved: bool,
    expected: Expected,
    name: &str,
) {
    let (position, mut text) = (game.position(), Text::new());
    text.push("`").push(name);
    if let Some((found, _)) = &S::FOUND {
        fail_unless_same(&mut text, "` was found for another game, on the left", found, &position);
    }
    if is_proved {
        return;
    }
    text.push(match expected {
        Expected::ToWin => "` does not win",
        Expected::ToHold => "` does not hold",
        Expected::ToDraw => "` does not show a draw",
        Expected::ToLose => "` does not show a loss",
    });
    let reason = match (position.turn(), S::FOUND, S::Proof::TREE, expected) {
        (None, ..) => "the game was over before the first move",
        (Some(mover), Some((_, end)), ..) if !fits_ending(expected, end, mover) => match end {
            Status::Draw => "the game is drawn, so use `assert_draws_by!`",
            _ if same_status(end, Status::Won(mover)) => {
                "the side to move wins, so use `assert_wins_by!`"
            }
            _ => "the side to move loses, so use `assert_loses_by!`",
        },
        (.., None, _) => "the trait solver does not accept its proof for this game",
        (.., Some(tree), Expected::ToWin | Expected::ToHold) => {
            report_first_error(&mut text, &position, tree, matches!(expected, Expected::ToWin));
            "it fails in a line of play that is too late in the strategy to be reported"
        }
        _ => "a strategy by hand speaks only for the side to move, so use `search`",
    };
    text.push(": ").push(reason).push_boards(&[position.board()]).fail()
}

/// Whether a game that ends with `end` has the `expected` result for `mover`.
const fn fits_ending(expected: Expected, end: Status, mover: Colour) -> bool {
    match expected {
        Expected::ToWin => same_status(end, Status::Won(mover)),
        Expected::ToHold => !same_status(end, Status::Won(mover.other())),
        Expected::ToDraw => same_status(end, Status::Draw),
        Expected::ToLose => same_status(end, Status::Won(mover.other())),
    }
}
