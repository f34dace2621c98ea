//! The other side of a puzzle, for a person who is solving it.
//!
//! A score says when the game ends, so the claim's target holds unchanged at every later move. A
//! move is right if it reaches that target. Only the analysis of a wrong move looks further ahead.
//!
//! A puzzle's *line* is its published answer: the author's, or else best play with the most natural
//! move at each turn. While the person keeps to it, so do the hints and the replies.

mod mistake;

pub use mistake::Mistake;

use super::{Claim, Draft, Puzzle};
use crate::rules::{Colour, Columns, MoveError, MoveList, Position, Record};
use crate::solver::points::{Points, Target};
use crate::solver::searcher::{Answer, Searcher, blocks, off_centre};
use crate::solver::{Progress, SolveError};

/// How far a person has got with a puzzle: their right moves so far, and the replies.
///
/// It starts from a [`Puzzle`], or from a [`Draft`] that has been proved, and a [`Trainer`] takes
/// it forward. It is a plain value, so keeping an earlier one is all that going back takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    game: Record,
    claim: Claim,
    budget: u64,
    stated_line: Option<MoveList>,
    /// How many of the game's first moves are those of the line.
    kept: usize,
}

impl From<&Draft> for Attempt {
    fn from(draft: &Draft) -> Self {
        let start = Self::new(draft.position, draft.claim);
        let play = |line: &[usize]| line.iter().try_fold(start.game, |game, &next| game.play(next));
        let stated_line = draft.line.as_deref().and_then(|line| Some(*play(line).ok()?.moves()));
        Self { budget: draft.budget, stated_line, ..start }
    }
}

impl From<&Puzzle> for Attempt {
    fn from(puzzle: &Puzzle) -> Self {
        Self { stated_line: puzzle.line(), ..Self::new(puzzle.position(), puzzle.claim()) }
    }
}

impl Attempt {
    /// The start of a puzzle with the default budget. If `claim` is false, the trainer's
    /// judgements mean nothing.
    pub fn new(position: Position, claim: Claim) -> Self {
        let game = Record::new(position);
        Self { game, claim, budget: Draft::DEFAULT_BUDGET, stated_line: None, kept: 0 }
    }

    /// The moves from the puzzle's position.
    pub fn game(&self) -> Record {
        self.game
    }

    /// What the puzzle says of its first position.
    pub fn claim(&self) -> Claim {
        self.claim
    }

    /// The side that the person plays.
    pub fn colour(&self) -> Colour {
        self.game.start().turn().unwrap_or(Colour::Yellow)
    }

    /// Whether the claim has been made good.
    pub fn is_solved(&self) -> bool {
        let made = self.game.moves().len().div_ceil(2);
        self.game.position().is_over() || matches!(self.claim, Claim::Survives(n) if made >= n)
    }

    /// The attempt before the person's last move, if there was one.
    pub fn undo(&self) -> Option<Self> {
        let game = self.game.undo()?;
        let game = if game.position().turn() == Some(self.colour()) { game } else { game.undo()? };
        Some(Self { game, kept: self.kept.min(game.moves().len()), ..*self })
    }

    fn is_on_line(&self) -> bool {
        self.kept == self.game.moves().len()
    }

    fn stated_move(&self) -> Option<usize> {
        self.stated_line.filter(|_| self.is_on_line())?.get(self.kept)
    }

    fn target(&self) -> Target {
        self.claim.target(&self.game.start())
    }

    fn then(&self, column: usize) -> Self {
        Self { game: self.game.play(column).expect("the move is legal"), ..*self }
    }
}

/// What the trainer makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// The attempt after the move and, unless that solved the puzzle, the best reply.
    Right(Attempt),
    /// The move falls short of the claim.
    Wrong(Mistake),
    /// The move cannot be played, or the puzzle is already solved.
    Illegal(MoveError),
}

/// Plays the other side of a puzzle: it judges each move of an [`Attempt`], and answers it.
///
/// ```
/// # use connect4_core::{puzzle::{Attempt, Claim, Response, Trainer}, rules::Position};
/// let mut trainer = Trainer::new();
/// let mut attempt = Attempt::new(Position::from_moves("dgca")?, Claim::WinsIn(2));
/// assert!(matches!(trainer.respond(&attempt, 0)?, Response::Wrong(_)));
///
/// while !attempt.is_solved() {
///     let column = trainer.hint(&attempt)?;
///     let Response::Right(next) = trainer.respond(&attempt, column)? else { panic!() };
///     attempt = next;
/// }
/// assert_eq!(attempt.game().moves().to_string(), "ebf");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Trainer {
    searcher: Searcher,
}

impl Trainer {
    /// A trainer on one thread. Each question has the budget of its puzzle.
    pub fn new() -> Self {
        Self { searcher: Searcher::new() }
    }

    /// Keeps the search's tables within so many `bytes`, as
    /// [`Solver::with_memory`](crate::solver::Solver::with_memory) does.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.searcher.set_memory(bytes);
        self
    }

    /// A handle with which another thread can watch or stop this trainer.
    pub fn progress(&self) -> Progress {
        self.searcher.limits.progress.clone()
    }

    /// A right move: the line's, or else the fastest win if the claim is a win.
    ///
    /// # Errors
    ///
    /// If the game is over, the budget runs out, or the trainer is stopped.
    pub fn hint(&mut self, attempt: &Attempt) -> Result<usize, SolveError> {
        if let Some(column) = attempt.stated_move() {
            return Ok(column);
        }
        self.fastest_move(attempt).or_else(|_| {
            // A slower win may be within reach where the fastest is not.
            self.searcher.restart(attempt.budget);
            self.searcher.move_reaching(&attempt.game.position(), attempt.target())
        })
    }

    /// Judges a move, and answers it as the line does, or else with the hardest best reply.
    ///
    /// # Errors
    ///
    /// If the budget runs out, or the trainer is stopped.
    pub fn respond(&mut self, attempt: &Attempt, column: usize) -> Result<Response, SolveError> {
        self.searcher.restart(attempt.budget);
        let moved = match attempt.game.play(column) {
            _ if attempt.is_solved() => return Ok(Response::Illegal(MoveError::GameOver)),
            Ok(game) => Attempt { game, ..*attempt },
            Err(error) => return Ok(Response::Illegal(error)),
        };
        // A move that ends the game is a win, or else the only move.
        if moved.game.position().is_over() {
            return Ok(Response::Right(moved));
        }
        let is_stated = attempt.stated_move() == Some(column);
        let position = attempt.game.position();
        if !is_stated && !self.searcher.move_reaches(&position, column, attempt.target())? {
            return Mistake::analyse(moved, &mut self.searcher).map(Response::Wrong);
        }
        if moved.is_solved() {
            return Ok(Response::Right(moved));
        }
        let keeps_to_line = match (attempt.stated_line, attempt.claim) {
            (Some(_), _) => is_stated,
            // The line of such a puzzle is made from the trainer's hardest replies.
            (None, Claim::Draws | Claim::Survives(_)) => false,
            (None, _) => attempt.is_on_line() && self.fastest_move(attempt) == Ok(column),
        };
        let step = usize::from(keeps_to_line);
        let moved = Attempt { kept: moved.kept + step, ..moved };
        let reply = moved.stated_move().unwrap_or_else(|| self.reply(&moved));
        Ok(Response::Right(Attempt { kept: moved.kept + step, ..moved.then(reply) }))
    }

    /// The most natural of the fastest wins. A claim short of a win looks only for one at hand,
    /// and otherwise takes the most natural right move.
    fn fastest_move(&mut self, attempt: &Attempt) -> Answer<usize> {
        self.searcher.restart(attempt.budget);
        let (position, target) = (attempt.game.position(), attempt.target());
        let Target(Points(at_once)) = Target::win_within(&position, 1);
        let slowest = if target >= Target::WIN { target.0.0 + 1 } else { at_once };
        for win in (slowest..=at_once).rev().map(|score| Target(Points(score))) {
            if self.searcher.reaches(&position, win)? {
                return self.searcher.move_reaching(&position, win);
            }
        }
        self.searcher.move_reaching(&position, target)
    }

    /// Of the best replies, a block if there is one. Next, off the line, whichever leaves the fewest
    /// right moves, and then the most central. If the budget runs out, it is the best found so far.
    fn reply(&mut self, moved: &Attempt) -> usize {
        self.searcher.limits.nodes = moved.budget;
        let (position, target) = (moved.game.position(), moved.target());
        // A right move holds the opponent to this score. The search for its best starts from below.
        let (worst, limit) = (Points::loss_in(&position, 1), -target.0);
        let (Points(lowest), Points(highest)) = match moved.claim {
            Claim::Draws | Claim::LosesIn(_) => (limit, limit),
            Claim::Survives(_) => (worst, target.0),
            _ => (worst, limit),
        };
        let mut replies = position.legal_moves();
        for score in lowest..=highest {
            match self.searcher.moves_reaching(&position, Target(Points(score))) {
                Ok(better) if !better.is_empty() => replies = better,
                _ => break,
            }
        }
        let blocks = blocks(&position);
        let ease = |&column: &usize| {
            let next = moved.then(column).game.position();
            let right = (!moved.is_on_line()).then(|| self.searcher.moves_reaching(&next, target));
            let right_moves = right.map(|right| right.map_or(usize::MAX, Columns::len));
            (!blocks.contains(column), right_moves, off_centre(position.size(), column))
        };
        replies.iter().min_by_key(ease).expect("the game goes on")
    }
}

impl Default for Trainer {
    fn default() -> Self {
        Self::new()
    }
}
