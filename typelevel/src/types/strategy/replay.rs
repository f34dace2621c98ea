//! Finds the line of play in which a strategy by hand fails, for the error message.
//!
//! A bound only holds or fails. So when it fails, a `const fn` replays the strategy by the run-time
//! rules.

use connect4_core::rules::{Position, Status};

use super::steps::Tree;
use crate::text::Text;

/// The most moves, of both sides, that are replayed. Many more would trigger the lint
/// `long_running_const_eval`, which a macro cannot allow in a crate that forbids it.
const MAX_MOVE_COUNT: usize = 40_000;

/// Stops the build at the first error in `tree`, with the moves and the board added to `text`. It
/// returns if there is none within [`MAX_MOVE_COUNT`] moves.
#[track_caller]
pub(super) const fn report_first_error(
    text: &mut Text,
    start: &Position,
    tree: Tree,
    must_win: bool,
) {
    Replay { text, line: [0; 101], move_count: 0, must_win }.check_answer(start, tree, 0);
}

/// A depth-first traversal of a strategy.
struct Replay<'a> {
    text: &'a mut Text,
    /// The line of play so far, which may end with an illegal move.
    line: [usize; 101],
    move_count: usize,
    must_win: bool,
}

impl Replay<'_> {
    /// Follows `tree` from `position`, which `depth` moves have led to.
    #[track_caller]
    const fn check_answer(&mut self, position: &Position, tree: Tree, depth: usize) {
        self.line[depth] = tree.column;
        self.move_count += 1;
        let width = position.size().width();
        let next = match position.play(tree.column) {
            Ok(next) if next.winner().is_some() || self.has_ended(&next, depth + 1) => return,
            Ok(next) => next,
            Err(_) if tree.column < width => {
                self.fail(position, depth + 1, "the last move is into a full column")
            }
            Err(_) => {
                let cause = "the last move is into a column that the board does not have";
                self.fail(position, depth + 1, cause)
            }
        };
        let has_arms = !matches!(
            tree.arms,
            [None, None, None, None, None, None, None, None, None, None, None]
        );
        if self.must_win && !has_arms {
            self.fail(&next, depth + 1, "the last move does not win, and nothing follows it");
        }
        let [.., default] = *tree.arms;
        let mut reply = 0;
        while reply < width && self.move_count < MAX_MOVE_COUNT {
            self.line[depth + 1] = reply;
            self.move_count += 1;
            match (next.play(reply), tree.arms[reply], default) {
                (Err(_), ..) => {}
                (Ok(after), ..) if self.has_ended(&after, depth + 2) => {}
                (Ok(after), Some(answer), _) | (Ok(after), None, Some(answer)) => {
                    self.check_answer(&after, answer, depth + 2);
                }
                (Ok(after), ..) => self.fail(&after, depth + 2, "the last reply has no answer"),
            }
            reply += 1;
        }
    }

    /// Whether a game that the holder has not won is over. Only a draw may be, and only in a hold.
    #[track_caller]
    const fn has_ended(&mut self, position: &Position, depth: usize) -> bool {
        match position.status() {
            Status::Next(_) => false,
            Status::Draw if !self.must_win => true,
            Status::Draw => self.fail(position, depth, "the board is full, and the game is drawn"),
            Status::Won(_) => self.fail(position, depth, "the opponent has won first"),
        }
    }

    #[track_caller]
    const fn fail(&mut self, position: &Position, depth: usize, cause: &str) -> ! {
        let mut index = 0;
        while index < depth {
            self.text.push(if index == 0 { ": after " } else { ", " });
            self.text.push_number(self.line[index]);
            index += 1;
        }
        self.text.push(": ").push(cause).push_boards(&[position.board()]).fail()
    }
}
