//! What a front end drives: either kind of play, behind one set of commands.

use std::{error::Error, fmt};

use connect4::notation::column_letter;
use connect4::{MoveError, Record};

use crate::{Contest, SearchRequest, SearchResult, Training, training::Stage};

/// The state of play.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Session {
    /// A game.
    Contest(Contest),
    /// A run of puzzles.
    Training(Training),
}

/// What a person can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Drop a disc into this column.
    Drop(usize),
    /// Go back to one's last turn.
    Undo,
    /// Start the game or the puzzle again.
    Restart,
    /// Open the next puzzle.
    Next,
    /// Open the previous puzzle.
    Previous,
    /// Show a good move. The front end then runs [`Session::hint`].
    Hint,
    /// Show each column's outcome. The front end then runs each [`SearchRequest::Forecast`].
    Analyse,
    /// Leave.
    Quit,
}

/// Why a command changed nothing. It prints as a sentence for the person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Refusal {}

/// News that stops play until the person chooses how to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    /// Such as `Red wins` or `Solved`.
    pub title: String,
    /// A sentence that says how.
    pub text: String,
    /// The ways on, each with its label, the usual one first.
    pub choices: [(&'static str, Command); 2],
}

impl Session {
    /// The game that is on the board.
    pub fn game(&self) -> Record {
        match self {
            Self::Contest(contest) => contest.game,
            Self::Training(training) => training.game(),
        }
    }

    /// What the computer must search for before play goes on.
    pub fn request(&self) -> Option<SearchRequest> {
        match self {
            Self::Contest(contest) => contest.request(),
            Self::Training(training) => training.request(),
        }
    }

    /// The end of the game or of the attempt at a puzzle, once it has come.
    pub fn ending(&self) -> Option<Ending> {
        match self {
            Self::Contest(contest) => contest.ending(),
            Self::Training(training) => training.ending(),
        }
    }

    /// Whether a person is to move.
    pub fn awaits_move(&self) -> bool {
        self.request().is_none() && self.ending().is_none()
    }

    /// The request whose result is a hint, given that a person is to move.
    pub fn hint(&self) -> SearchRequest {
        match self {
            Self::Contest(contest) => SearchRequest::Hint(contest.game.position()),
            Self::Training(training) => SearchRequest::PuzzleHint(training.attempt()),
        }
    }

    /// Carries out a command. Those that leave the game as it is are the front end's job.
    ///
    /// # Errors
    ///
    /// If it makes no sense now, such as a move out of turn or in a full column.
    pub fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        if matches!(command, Command::Drop(_) | Command::Hint) && !self.awaits_move() {
            return Err(match self.ending() {
                Some(ending) => Refusal(format!("Choose {} to play on.", ending.choices[0].0)),
                None => Refusal("One moment: it is not your turn.".into()),
            });
        }
        let no_undo = || Refusal("There is no move to take back.".into());
        let game = self.game();
        match (self, command) {
            (_, Command::Hint | Command::Analyse | Command::Quit) => {}
            (Self::Contest(contest), Command::Drop(column)) => contest.game = play(&game, column)?,
            (Self::Contest(contest), Command::Undo) => contest.undo().ok_or_else(no_undo)?,
            (Self::Contest(contest), Command::Restart) => contest.restart(),
            (Self::Contest(_), Command::Next | Command::Previous) => {
                return Err(Refusal("That is for puzzles.".into()));
            }
            (Self::Training(training), Command::Drop(column)) => {
                training.stage = Stage::Judging(play(&game, column)?);
            }
            (Self::Training(training), Command::Undo) => training.undo().ok_or_else(no_undo)?,
            (Self::Training(training), Command::Restart) => training.step(0),
            (Self::Training(training), Command::Next) => training.step(1),
            (Self::Training(training), Command::Previous) => training.step(-1),
        }
        Ok(())
    }

    /// Takes the result of [`request`](Self::request) or [`hint`](Self::hint), and gives what
    /// there is to say about it.
    pub fn accept(&mut self, result: SearchResult) -> Option<String> {
        match (self, result) {
            (Self::Contest(contest), SearchResult::Move(choice)) => contest.accept(choice),
            (Self::Training(training), SearchResult::Judged(response)) => training.accept(response),
            (_, SearchResult::Hint { column, is_sure }) => {
                let doubt = if is_sure { "" } else { ", the best found within a budget" };
                Some(format!("Hint: play {}{doubt}.", column_letter(column)))
            }
            (session, SearchResult::Failed(error)) => {
                if let Self::Training(training) = session {
                    training.stage = Stage::Open;
                }
                Some(format!("There is no answer: {error}."))
            }
            _ => None,
        }
    }
}

/// The game after a move, or the reason that it cannot be played.
fn play(game: &Record, column: usize) -> Result<Record, Refusal> {
    game.play(column).map_err(|error| {
        let advice =
            if matches!(error, MoveError::ColumnFull { .. }) { " Try another." } else { "" };
        let mut sentence = format!("{error}.{advice}");
        sentence[..1].make_ascii_uppercase();
        Refusal(sentence)
    })
}
