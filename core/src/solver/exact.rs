use super::points::Target;
use super::searcher::{After, Searcher, after, thread_count};
use super::{Limits, Outcome, Progress, Score, SolveError};
use crate::rules::{Columns, MoveList, Position};

/// A perfect solver for every size of board.
///
/// Each question starts from an empty table and a full budget, so no answer depends on an earlier
/// one. Keep a solver for many questions all the same: it holds on to its memory, which grows with
/// the search to at most 130 MB by default, and 2 MB for each further thread.
///
/// ```
/// # use connect4_core::{rules::Position, solver::Solver};
/// let trap = Position::from_moves("dgca")?;
/// let mut solver = Solver::new();
/// assert_eq!(solver.score(&trap)?.to_string(), "wins in 2");
/// assert_eq!(solver.best_moves(&trap)?.to_string(), "e");
/// assert!(!solver.wins_within(&trap, 1)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    searcher: Searcher,
    budget: Option<u64>,
    threads: usize,
    recalls: bool,
}

impl Solver {
    /// The most bytes for a search's tables, unless [`with_memory`](Self::with_memory) says otherwise.
    pub const DEFAULT_MEMORY: usize = Limits::DEFAULT_MEMORY;

    /// A solver on one thread, with the opening book and no budget.
    pub fn new() -> Self {
        Self { searcher: Searcher::new(), budget: None, threads: 1, recalls: false }
    }

    /// Spends at most `nodes` on each question. So that it runs out at the same place on every
    /// machine with the memory, a solver with a budget stays on one thread.
    #[must_use]
    pub fn with_budget(self, nodes: u64) -> Self {
        Self { budget: Some(nodes), ..self }
    }

    /// Puts this many threads to work on each hard question, up to 256. 0 means one for each core.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: thread_count(threads), ..self }
    }

    /// Whether to use the opening book, which has every 7×6 game up to its eighth disc.
    #[must_use]
    pub fn with_book(mut self, use_book: bool) -> Self {
        self.searcher.use_book = use_book;
        self
    }

    /// Keeps the search's tables within so many `bytes`. With less than a hard position could use,
    /// or if the system refuses some, the search is slower and its answer is the same.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.searcher.set_memory(bytes);
        self
    }

    /// Whether to keep the table from one question to the next, which is much faster for the
    /// positions of one game or one puzzle. The answers are the same, but how far a budget reaches
    /// then depends on what was asked before.
    #[must_use]
    pub fn with_recall(self, recalls: bool) -> Self {
        Self { recalls, ..self }
    }

    /// A handle with which another thread can watch or stop this solver.
    pub fn progress(&self) -> Progress {
        self.searcher.limits.progress.clone()
    }

    /// The exact score.
    ///
    /// # Errors
    ///
    /// If the game is over, the budget runs out, or the solver is stopped.
    pub fn score(&mut self, position: &Position) -> Result<Score, SolveError> {
        Ok(Score::new(position, self.begin(position)?.score(position)?))
    }

    /// The exact score of each column, for the side to move. A full column has none.
    ///
    /// # Errors
    ///
    /// As [`score`](Self::score).
    pub fn column_scores(&mut self, position: &Position) -> Result<Vec<Option<Score>>, SolveError> {
        let searcher = self.begin(position)?;
        let mut scores = vec![None; position.size().width()];
        for column in position.legal_moves() {
            let points = match after(position, column) {
                After::Ends(points) => points,
                After::GoesOn(next) => -searcher.score(&next)?,
            };
            scores[column] = Some(Score::new(position, points));
        }
        Ok(scores)
    }

    /// The moves that win fastest, keep the draw, or hold out longest.
    ///
    /// # Errors
    ///
    /// As [`score`](Self::score).
    pub fn best_moves(&mut self, position: &Position) -> Result<Columns, SolveError> {
        let searcher = self.begin(position)?;
        let score = searcher.score(position)?;
        searcher.moves_reaching(position, Target(score))
    }

    /// Best play by both sides, to the end of the game. Of equal moves it takes one that blocks
    /// a threat, and otherwise the most central.
    ///
    /// # Errors
    ///
    /// As [`score`](Self::score).
    pub fn best_line(&mut self, position: &Position) -> Result<MoveList, SolveError> {
        let searcher = self.begin(position)?;
        let score = searcher.score(position)?;
        searcher.line(position, score)
    }

    /// Win, draw or loss, however long it takes. This is cheaper than the score.
    ///
    /// # Errors
    ///
    /// As [`score`](Self::score).
    pub fn outcome(&mut self, position: &Position) -> Result<Outcome, SolveError> {
        self.begin(position)?.outcome(position)
    }

    /// Whether the side to move can force a win in at most `moves` moves of its own. It looks no
    /// deeper than that, so a short win is cheap on any board.
    ///
    /// # Errors
    ///
    /// As [`score`](Self::score).
    pub fn wins_within(&mut self, position: &Position, moves: usize) -> Result<bool, SolveError> {
        self.begin(position)?.reaches(position, Target::win_within(position, moves))
    }

    /// The searcher, ready for a new question.
    pub(crate) fn begin(&mut self, position: &Position) -> Result<&mut Searcher, SolveError> {
        if position.is_over() {
            return Err(SolveError::Finished);
        }
        self.searcher.limits.threads = if self.budget.is_some() { 1 } else { self.threads };
        self.searcher.limits.nodes = self.budget.unwrap_or(u64::MAX);
        if !self.recalls {
            self.searcher.forget();
        }
        Ok(&mut self.searcher)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
