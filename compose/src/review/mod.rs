//! Where a game turned: each move that threw away a win or a draw.

mod reason;

use std::mem;

use connect4::notation::column_letter;
use connect4::solver::{Outcome, Solver};
use connect4::{Claim, Colour, Columns, Position, Record};

use crate::rate::line::{Lean, most_natural};

/// The nodes for each search of a [budgeted](Review::with_budgets) review.
const BUDGET: u64 = 20_000_000;
/// The same, before a position that was out of reach. There only a short win can still be found.
const GLANCE: u64 = 200_000;

/// One move of a game, as perfect play judges it. `None` stands for what was out of reach.
///
/// Values are for the player who moves, and count from before the move. So a best move has the
/// same one `before` and `after`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Its place in the game, from 1. The moves of both sides count.
    pub number: usize,
    /// The position in which it was played.
    pub position: Position,
    /// The column that was played.
    pub column: usize,
    /// A best move: this one, if none is better.
    pub best: Option<usize>,
    /// The value of the position: `wins in N`, `draws` or `loses in N`.
    pub before: Option<Claim>,
    /// The value of the move.
    pub after: Option<Claim>,
    /// Whether it made the result (win, draw or loss) worse.
    pub mistake: Option<bool>,
    /// What was wrong with it and what was better, in sentences. A mistake has them, and so does a
    /// move that let a forced win go or walked into one, where the rest is out of reach.
    pub why: Option<String>,
}

impl Move {
    /// How the game ends for this move's player, with perfect play after it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.after.map(outcome)
    }

    /// Such as `Move 7: yellow's c turns a win into a loss.`, for a move that has a `why`.
    pub fn headline(&self) -> Option<String> {
        let mover = self.why.as_ref().and(self.position.turn())?;
        let what = match (self.mistake, self.before, self.outcome()) {
            (None, ..) => "may be a mistake",
            (_, Some(Claim::Draws), _) => "turns a draw into a loss",
            (.., Some(Outcome::Draw)) => "turns a win into a draw",
            _ => "turns a win into a loss",
        };
        Some(format!("Move {}: {mover}'s {} {what}.", self.number, column_letter(self.column)))
    }
}

/// The review of a game. It goes a move at a time, so that a caller can show progress, and from
/// the last move back, so that a solver [with recall](Solver::with_recall) builds on its work.
///
/// ```
/// use connect4::{Position, Record, solver::Solver};
/// use connect4_compose::review::Review;
///
/// let mut review = Review::new(Record::new(Position::START).play_moves("cd")?);
/// let mut solver = Solver::new().with_recall(true);
/// while review.step(&mut solver).is_some() {}
///
/// let first = &review.moves()[0];
/// assert_eq!((first.mistake, first.best), (Some(true), Some(3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    game: Record,
    /// The part of the game that has yet to be judged.
    rest: Record,
    moves: Vec<Move>,
    is_budgeted: bool,
}

impl Review {
    /// A review of `game`, which need not be over, with no move judged yet.
    pub fn new(game: Record) -> Self {
        Self { game, rest: game, moves: Vec::new(), is_budgeted: false }
    }

    /// If `is_budgeted`, each step sets the solver's budget: 20 million nodes, or 200,000 once a
    /// position has been out of reach.
    #[must_use]
    pub fn with_budgets(self, is_budgeted: bool) -> Self {
        Self { is_budgeted, ..self }
    }

    /// Judges the latest move that is not yet judged. `None` once there is none.
    ///
    /// Have a budget unless the board is 7×6, or small: an early move may take years.
    pub fn step(&mut self, solver: &mut Solver) -> Option<&Move> {
        let (column, earlier) = (self.rest.last_square()?.column(), self.rest.undo()?);
        let (position, next) = (earlier.position(), self.rest.position());
        if self.is_budgeted {
            let is_beyond = self.moves.iter().any(|later| later.before.is_none());
            *solver = mem::take(solver).with_budget(if is_beyond { GLANCE } else { BUDGET });
        }
        let mut value = |position| solver.score(position).ok().map(Claim::from);
        let after = match self.moves.first() {
            Some(reply) => reply.before.map(for_the_last_mover),
            None if next.winner().is_some() => Some(Claim::WinsIn(1)),
            None if next.is_over() => Some(Claim::Draws),
            None => value(&next).map(for_the_last_mover),
        };
        let before = value(&position);
        let best_moves = match before {
            Some(_) if after == before => Some(Columns::NONE.with(column)),
            _ => before.and_then(|before| before.keys(&position, solver).ok()),
        };
        // Proving that a move is best takes fewer nodes than scoring it, so `after` may be `None`.
        let (after, best) = match best_moves {
            Some(moves) if moves.contains(column) => (before, Some(column)),
            _ => (after, best_moves.and_then(|moves| most_natural(&position, moves, Lean::Left))),
        };
        let mistake = match (before.map(outcome), after.map(outcome)) {
            (Some(before), Some(after)) => Some(after < before),
            (Some(Outcome::Loss), _) | (_, Some(Outcome::Win)) => Some(false),
            _ => None,
        };

        let number = self.rest.moves().len();
        let mut judged = Move { number, position, column, best, before, after, mistake, why: None };
        judged.why = reason::explain(&judged, &next, solver);
        self.rest = earlier;
        self.moves.insert(0, judged);
        self.moves.first()
    }

    /// The moves that are judged so far, in the order of play.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The game's status, each side's mistakes so far, and how many moves were out of reach.
    pub fn summary(&self) -> String {
        let [yellow, red] = [Colour::Yellow, Colour::Red].map(|colour| {
            let own = self.moves.iter().filter(|step| step.position.turn() == Some(colour));
            own.filter(|step| step.mistake == Some(true)).count()
        });
        let (status, all) = (self.game.position().status(), self.game.moves().len());
        let summary = format!("{status}. Mistakes: {yellow} by yellow, {red} by red.");
        match self.moves.iter().filter(|step| step.mistake.is_none()).count() {
            0 => summary,
            unknown => format!("{summary} Out of reach: {unknown} of the {all} moves."),
        }
    }
}

fn best_move(position: &Position, value: Claim, solver: &mut Solver) -> Option<usize> {
    most_natural(position, value.keys(position, solver).ok()?, Lean::Left)
}

/// The value of a move, from that of the position which it leads to.
fn for_the_last_mover(value: Claim) -> Claim {
    match value {
        Claim::WinsIn(moves) => Claim::LosesIn(moves),
        Claim::LosesIn(moves) => Claim::WinsIn(moves + 1),
        draws => draws,
    }
}

fn outcome(value: Claim) -> Outcome {
    match value {
        Claim::WinsIn(_) => Outcome::Win,
        Claim::LosesIn(_) => Outcome::Loss,
        _ => Outcome::Draw,
    }
}
