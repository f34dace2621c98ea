//! Everything that takes a search, as values that can be compared and sent to a thread.

use connect4::puzzle::{Attempt, Response, Trainer};
use connect4::solver::{Decision, Level, Player, Progress, SolveError, Solver};
use connect4::{Claim, Position, Size};

use crate::Effort;

/// The nodes for each column's forecast, on boards that have no book: about half a second.
const FORECAST_BUDGET: u64 = 3_000_000;

/// A search that a session or its front end needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchRequest {
    /// The computer's move, at a level and with a seed.
    Move(Position, Level, u64),
    /// The best move in a game.
    Hint(Position),
    /// A right move in a puzzle.
    PuzzleHint(Attempt),
    /// Whether a legal move is right.
    Judge(Attempt, usize),
    /// Where a legal move leads.
    Forecast(Position, usize),
}

/// What a [`SearchRequest`] found.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum SearchResult {
    /// The computer's move.
    Move(Decision),
    /// A good move.
    Hint {
        /// The move.
        column: usize,
        /// Whether the search saw to the end, and was not cut short by a budget.
        is_sure: bool,
    },
    /// What the trainer makes of a move.
    Judged(Response),
    /// A column, and what it does for the side that plays it: `wins in N`, `draws` or `loses in N`.
    /// `None` if the budget ran out.
    Forecast(usize, Option<Claim>),
    /// The search has no answer.
    Failed(SolveError),
}

/// A search that has yet to run.
type Search = Box<dyn FnOnce() -> SearchResult + Send>;

impl SearchRequest {
    /// Searches on this thread.
    pub fn run(self, effort: Effort) -> SearchResult {
        self.prepare(effort).1()
    }

    /// A handle that stops the search, and the search itself, for another thread to run.
    pub fn prepare(self, effort: Effort) -> (Progress, Search) {
        let new_player = |level, seed| {
            Player::new(level, seed).with_threads(effort.threads).with_memory(effort.bytes())
        };
        match self {
            Self::Move(position, level, seed) => {
                let mut player = new_player(level, seed);
                search(player.progress(), move || player.choose(&position).map(SearchResult::Move))
            }
            Self::Hint(position) => {
                let mut player = new_player(Level::Perfect, 0);
                search(player.progress(), move || {
                    let Decision { column, budgeted, .. } = player.choose(&position)?;
                    Ok(SearchResult::Hint { column, is_sure: !budgeted })
                })
            }
            Self::PuzzleHint(attempt) => {
                let mut trainer = Trainer::new().with_memory(effort.bytes());
                search(trainer.progress(), move || {
                    Ok(SearchResult::Hint { column: trainer.hint(&attempt)?, is_sure: true })
                })
            }
            Self::Judge(attempt, column) => {
                let mut trainer = Trainer::new().with_memory(effort.bytes());
                search(trainer.progress(), move || {
                    trainer.respond(&attempt, column).map(SearchResult::Judged)
                })
            }
            Self::Forecast(position, column) => {
                let mut solver = effort.solver();
                if effort.budget.is_none() && position.size() != Size::STANDARD {
                    solver = solver.with_budget(FORECAST_BUDGET);
                }
                search(solver.progress(), move || {
                    Ok(SearchResult::Forecast(column, forecast(&mut solver, &position, column)))
                })
            }
        }
    }
}

fn search(
    progress: Progress,
    run: impl FnOnce() -> Result<SearchResult, SolveError> + Send + 'static,
) -> (Progress, Search) {
    (progress, Box::new(|| run().unwrap_or_else(SearchResult::Failed)))
}

fn forecast(solver: &mut Solver, position: &Position, column: usize) -> Option<Claim> {
    let next = position.play(column).ok()?;
    if next.is_over() {
        return Some(if next.winner().is_some() { Claim::WinsIn(1) } else { Claim::Draws });
    }
    Some(match solver.score(&next).ok()?.into() {
        Claim::WinsIn(moves) => Claim::LosesIn(moves),
        Claim::LosesIn(moves) => Claim::WinsIn(moves + 1),
        draws => draws,
    })
}
