//! Makes certificates. It takes a puzzle's steps in the checker's order.

use connect4_proof::Header;
use connect4_proof::wide::{self as checker, Cells};

use super::writer::{Writer, Written};
use super::{board, check_draft, draft::check_variant};
use crate::patterns::rules::{column_of, each};
use crate::puzzle::checker::{find_game, search, search_variant};
use crate::puzzle::{Checker, Draft, Obstacle, Proof, Verdict};
use crate::rules::{MoveList, Position};
use crate::solver::points::{Points, Target};
use crate::solver::searcher::Searcher;
use crate::solver::{SolveError, Solver};

/// How many times its own budget a true puzzle may spend on its certificate.
const BUDGET_FACTOR: u64 = 20;

/// Makes certificates. The same question gives the same bytes on any machine, within one release.
///
/// ```
/// # use connect4_core::{proof::*, rules::Position, solver::Solver};
/// let trap = Position::from_moves("dgca")?;
/// let certificate = Prover::new().prove_win(&trap, &mut Solver::new())?;
/// check_win(&trap, &certificate, &mut vec![0; scratch_len(&certificate)])?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Prover {
    uses_pairing: bool,
}

error_table! {
    /// Why [`Prover::prove_win`] made no certificate.
    ProveError {
        NoWin => "the side to move cannot force a win";
        /// The certificate would have more than [`Prover::MOST_POSITIONS`].
        TooLarge => "the proof would be too large";
        /// The solver gave no answer.
        Solve(error: SolveError) => "{error}";
    }
}

impl Prover {
    /// The most positions that a certificate may have the checker remember. That is about 2 MB.
    pub const MOST_POSITIONS: usize = (1 << Header::COUNT_BITS) - 1;

    /// A prover that uses the pairing rule.
    pub const fn new() -> Self {
        Self { uses_pairing: true }
    }

    /// Whether the pairing rule may close a branch. The solver has that rule too, so a certificate
    /// without it shares less with the solver. It can be twenty times as large.
    #[must_use]
    pub const fn with_pairing(self, uses_pairing: bool) -> Self {
        Self { uses_pairing }
    }

    /// A certificate of all that `draft` says, for [`check_draft`] or [`check`](super::check).
    ///
    /// `checker` searches for the verdict as usual. The certificate may then take 20 times the
    /// puzzle's budget.
    ///
    /// # Errors
    ///
    /// The verdict, if it is not `proved`, or if the certificate has an [`Obstacle`].
    pub fn prove(&self, draft: &Draft, checker: &mut Checker) -> Result<Vec<u8>, Box<Verdict>> {
        let searcher = &mut checker.searchers()[0];
        let (certificate, _) = self.certify(draft, searcher)?;
        match check_draft(draft, &certificate) {
            Verdict::Proved(_) => Ok(certificate),
            // A condition under `meta` is false, or needs a certificate of its own.
            uncertified => Err(Box::new(match search(searcher, draft) {
                Verdict::Proved(_) => uncertified,
                failure => failure,
            })),
        }
    }

    /// The certificate of `draft` without the conditions in its `meta`, and the verdict that the
    /// independent checker draws from it.
    pub(super) fn certify(
        &self,
        draft: &Draft,
        searcher: &mut Searcher,
    ) -> Result<(Vec<u8>, Verdict), Box<Verdict>> {
        let verdict = search_variant(searcher, draft, draft.budget);
        let Verdict::Proved(proof) = verdict else { return Err(verdict.into()) };
        let game = find_game(draft)?.map_or(MoveList::EMPTY, |game| *game.moves());

        searcher.limits.nodes = draft.budget.saturating_mul(BUDGET_FACTOR);
        let mut writer = Writer::new(searcher, self.uses_pairing, false);
        writer.puzzle(draft, &game, &proof).map_err(|error| {
            let obstacle = match error {
                ProveError::TooLarge => Obstacle::CertificateTooLarge,
                ProveError::Solve(SolveError::OutOfMemory) => Obstacle::Memory,
                _ => Obstacle::Budget,
            };
            Verdict::Undecided { budget: draft.budget, obstacle, is_true: true }
        })?;
        let certificate = writer.finish();
        match check_variant(draft, &certificate) {
            verdict @ Verdict::Proved(_) => Ok((certificate, verdict)),
            verdict => Err(verdict.into()),
        }
    }

    /// A certificate that the side to move can force a win, for [`check_win`](super::check_win).
    ///
    /// Like the claim `wins`, it can need play to the end of the game, which is seldom in reach early
    /// on a board larger than 7×6.
    ///
    /// # Errors
    ///
    /// If there is no such win, the certificate would be too large, or `solver` gives no answer.
    pub fn prove_win(
        &self,
        position: &Position,
        solver: &mut Solver,
    ) -> Result<Vec<u8>, ProveError> {
        let searcher = solver.begin(position)?;
        if !searcher.reaches(position, Target::WIN)? {
            return Err(ProveError::NoWin);
        }
        let mut writer = Writer::new(searcher, self.uses_pairing, true);
        writer.at_least(&surveyed(position), Points::SLOWEST_WIN.0)?;
        Ok(writer.finish())
    }
}

impl Default for Prover {
    fn default() -> Self {
        Self::new()
    }
}

/// The checker's view of a game that goes on.
fn surveyed(position: &Position) -> checker::Position {
    checker::Position::new(&board(position)).expect("the game goes on")
}

impl Writer<'_> {
    fn puzzle(&mut self, draft: &Draft, game: &MoveList, proof: &Proof) -> Written {
        let (puzzle, position) = (super::draft::puzzle(draft), &surveyed(&draft.position));
        game.iter().for_each(|column| self.column(position, column));
        let keys = proof.keys.iter().map(|column| position.move_in(column)).sum();
        self.columns(position, keys);

        let (lowest, highest) = puzzle.scores(position.room);
        let others = position.moves & !keys;
        let (reached, missed) = puzzle.targets(lowest, others != 0);
        self.all_miss(position, others, missed)?;
        if draft.no_duals {
            self.no_duals(position, lowest)?;
        }
        if let Some(line) = proof.line {
            self.line(position, &line, 0, draft.line.is_some())?;
        }
        for key in each(keys & !position.wins) {
            self.at_most(&position.play(key), -reached)?;
        }
        self.at_most(position, highest)
    }

    fn all_miss(&mut self, position: &checker::Position, moves: Cells, target: i32) -> Written {
        each(moves).try_for_each(|cell| self.at_least(&position.play(cell), 1 - target))
    }

    fn all_reaching(&mut self, position: &checker::Position, target: i32) -> Written<Cells> {
        let mut moves = 0;
        for cell in each(position.moves) {
            moves |= if self.reaches(position, cell, target)? { cell } else { 0 };
        }
        Ok(moves)
    }

    fn no_duals(&mut self, position: &checker::Position, score: i32) -> Written {
        let key = position.visit_key();
        if position.wins != 0 || self.known.contains_key(&key) {
            return Ok(());
        }
        let attack = self.all_reaching(position, score)?;
        self.column(position, column_of(attack));
        self.remember(key, 0)?;
        self.all_miss(position, position.moves & !attack, score)?;

        let next = &position.play(attack);
        let defences = self.all_reaching(next, -score)?;
        self.columns(next, defences);
        self.all_miss(next, next.moves & !defences, -score)?;
        each(defences).try_for_each(|cell| self.no_duals(&next.play(cell), score))
    }

    /// Proves `line` from its move at `index`, and gives the score.
    fn line(
        &mut self,
        position: &checker::Position,
        line: &MoveList,
        index: usize,
        is_stated: bool,
    ) -> Written<i32> {
        let column = line.get(index).expect("the line goes on");
        if !is_stated {
            self.column(position, column);
        }
        let score = if index + 1 == line.len() {
            position.least
        } else {
            -self.line(&position.play(position.move_in(column)), line, index + 1, is_stated)?
        };
        if !is_stated {
            self.all_miss(position, position.preferred_to(column), score)?;
        }
        self.at_most(position, score)?;
        Ok(score)
    }
}

impl From<SolveError> for ProveError {
    fn from(error: SolveError) -> Self {
        Self::Solve(error)
    }
}
