//! A person's way through a list of puzzles.

use std::collections::BTreeSet;

use connect4::puzzle::{Attempt, Claim, Mistake, Response};
use connect4::{Record, notation::column_letter};

use crate::{Command, Ending, SearchRequest};

/// A person's way through a list of puzzles.
#[derive(Clone, Debug)]
pub struct Training {
    /// Each one's name and start.
    puzzles: Vec<(String, Attempt)>,
    index: usize,
    solved: BTreeSet<usize>,
    attempt: Attempt,
    pub(crate) stage: Stage,
}

#[derive(Clone, Debug)]
pub(crate) enum Stage {
    /// The board shows the attempt.
    Open,
    /// The last move of this game has yet to be judged.
    Judging(Record),
    Refuted(Mistake),
}

impl Training {
    /// Opens the first of `puzzles`, each of which is a name and a start. `None` if there is none.
    pub fn new(puzzles: Vec<(String, Attempt)>) -> Option<Self> {
        let attempt = puzzles.first()?.1;
        Some(Self { puzzles, index: 0, solved: BTreeSet::new(), attempt, stage: Stage::Open })
    }

    /// The name of the open puzzle.
    pub fn name(&self) -> &str {
        &self.puzzles[self.index].0
    }

    /// Such as `Puzzle 3 of 60`.
    pub fn place(&self) -> String {
        format!("Puzzle {} of {}", self.index + 1, self.puzzles.len())
    }

    /// Such as `Solved 2 of 60`.
    pub fn tally(&self) -> String {
        format!("Solved {} of {}", self.solved.len(), self.puzzles.len())
    }

    /// Whether the open puzzle is the last of the list.
    pub fn is_last(&self) -> bool {
        self.index + 1 == self.puzzles.len()
    }

    /// Such as `Red to win in 3`.
    pub fn task(&self) -> String {
        let task = match self.attempt.claim() {
            Claim::WinsIn(moves) => format!("win in {moves}"),
            Claim::WinsWithin(moves) => format!("win within {moves}"),
            Claim::Wins => "win".into(),
            Claim::Draws => "draw".into(),
            Claim::LosesIn(moves) => format!("hold out for {moves}"),
            Claim::Survives(moves) => format!("survive {moves}"),
            claim => format!("show that it {claim}"),
        };
        format!("{:#} to {task}", self.attempt.colour())
    }

    /// The right moves so far in the open puzzle.
    pub fn attempt(&self) -> Attempt {
        self.attempt
    }

    pub(crate) fn game(&self) -> Record {
        match &self.stage {
            Stage::Open => self.attempt.game(),
            Stage::Judging(game) => *game,
            Stage::Refuted(mistake) => mistake.game(),
        }
    }

    pub(crate) fn request(&self) -> Option<SearchRequest> {
        let Stage::Judging(game) = &self.stage else { return None };
        Some(SearchRequest::Judge(self.attempt, game.last_square()?.column()))
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        match &self.stage {
            Stage::Refuted(mistake) => Some(Ending {
                title: "Not that one".into(),
                text: mistake.to_string(),
                choices: [("Retry", Command::Undo), ("Skip", Command::Next)],
            }),
            Stage::Open if self.attempt.is_solved() => Some(Ending {
                title: "Solved".into(),
                text: format!("{}: {}.", self.task(), self.attempt.game().moves()),
                choices: [("Next", Command::Next), ("Restart", Command::Restart)],
            }),
            Stage::Open | Stage::Judging(_) => None,
        }
    }

    pub(crate) fn accept(&mut self, response: Response) -> Option<String> {
        match response {
            Response::Right(attempt) => (self.attempt, self.stage) = (attempt, Stage::Open),
            Response::Wrong(mistake) => self.stage = Stage::Refuted(mistake),
            _ => self.stage = Stage::Open,
        }
        if self.attempt.is_solved() {
            self.solved.insert(self.index);
        }
        let reply = column_letter(self.game().last_square()?.column());
        let enemy = self.attempt.colour().other();
        self.ending().is_none().then(|| format!("Right. {enemy:#} answers {reply}."))
    }

    pub(crate) fn undo(&mut self) -> Option<()> {
        if matches!(self.stage, Stage::Open) {
            self.attempt = self.attempt.undo()?;
        }
        self.stage = Stage::Open;
        Some(())
    }

    /// Opens the puzzle so many places on, going round at the ends.
    pub(crate) fn step(&mut self, places: isize) {
        let count = self.puzzles.len();
        self.index = (self.index + count).wrapping_add_signed(places) % count;
        (self.attempt, self.stage) = (self.puzzles[self.index].1, Stage::Open);
    }
}
