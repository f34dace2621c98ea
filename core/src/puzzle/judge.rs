//! The searches that prove or refute one well-formed puzzle.
//!
//! Every claim says that the score lies in some range, and its keys are the moves that reach the
//! low end. A target far from a draw makes a shallow search, so none goes deeper than the claim.

use core::ops::ControlFlow::{self, Break, Continue};
use std::collections::HashSet;

use super::refutation::Flaw;
use super::{Claim, Correction, Draft, Proof};
use crate::rules::{Columns, MoveList, Position, Record};
use crate::solver::points::{Points, Target, is_open};
use crate::solver::searcher::{After, Answer, Searcher, after};
use crate::solver::{Score, SolveError, Solver};

impl Claim {
    /// Every first move that makes good this claim. There is none if the claim is false.
    ///
    /// The search goes no deeper than the claim. Unlike a [`Checker`](super::Checker), it spends
    /// nothing on explaining a false one.
    ///
    /// ```
    /// # use connect4_core::{puzzle::Claim, rules::Position, solver::Solver};
    /// let (trap, mut solver) = (Position::from_moves("dgca")?, Solver::new());
    /// assert_eq!(Claim::WinsIn(2).keys(&trap, &mut solver)?.to_string(), "e");
    /// assert!(Claim::WinsIn(3).keys(&trap, &mut solver)?.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over, the budget runs out, or the solver is stopped.
    pub fn keys(self, position: &Position, solver: &mut Solver) -> Result<Columns, SolveError> {
        let searcher = solver.begin(position)?;
        match self.flaw(position, searcher)? {
            Some(_) => Ok(Columns::NONE),
            None => searcher.moves_reaching(position, self.target(position)),
        }
    }

    /// The target that a key meets, and the highest score that leaves the claim true. If the board
    /// is full before the claim's number of moves, the highest falls short of the target.
    pub(crate) fn range(self, position: &Position) -> (Target, Points) {
        let at_once = Points::win_in(position, 1);
        match self {
            Self::WinsIn(moves) => (
                Target::win_within(position, moves),
                Points::win_in(position, moves).max(Points::DRAW),
            ),
            Self::WinsWithin(moves) => (Target::win_within(position, moves), at_once),
            Self::Wins => (Target::WIN, at_once),
            Self::Draws => (Target::DRAW, Points::DRAW),
            Self::LosesIn(moves) => {
                let loss = Points::loss_in(position, moves);
                (Target(loss).min(Target::DRAW), loss.min(Points::SLOWEST_LOSS))
            }
            Self::Survives(moves) => (Target::survive(position, moves), at_once),
        }
    }

    /// The target that a key meets.
    pub(crate) fn target(self, position: &Position) -> Target {
        self.range(position).0
    }

    /// On which side of the claim the truth lies, if the claim is false.
    fn flaw(self, position: &Position, searcher: &mut Searcher) -> Answer<Option<Flaw>> {
        let (target, highest) = self.range(position);
        Ok(if !searcher.reaches(position, target)? {
            Some(Flaw::Overclaimed { answers: Vec::new() })
        } else if searcher.reaches(position, Target::above(highest))? {
            Some(Flaw::Underclaimed { column: None })
        } else {
            None
        })
    }
}

/// One puzzle, and the budget and table for it.
pub(super) struct Judge<'a> {
    pub searcher: &'a mut Searcher,
    pub draft: &'a Draft,
}

impl Judge<'_> {
    /// The proof, or the first flaw, as yet without the evidence that costs more searches.
    pub fn decide(&mut self) -> Answer<Result<Proof, Flaw>> {
        let Draft { position, claim, keys: stated, unique, only_move, no_duals, line, .. } =
            self.draft;
        if let Some(flaw) = claim.flaw(position, self.searcher)? {
            return Ok(Err(flaw));
        }
        let target = claim.target(position);
        let keys = self.searcher.moves_reaching(position, target)?;
        if let Some(stated) = stated.filter(|&stated| stated != keys) {
            return Ok(Err(Flaw::WrongKey { stated, keys, answers: Vec::new() }));
        }
        if (*unique || *only_move) && keys.len() > 1 {
            return Ok(Err(Flaw::NotUnique { keys }));
        }
        if *only_move && let Some(flaw) = self.find_rivals(keys)? {
            return Ok(Err(flaw));
        }
        if *no_duals
            && let Break(dual) =
                self.find_dual(Record::new(*position), target.0, &mut HashSet::new())?
        {
            return Ok(Err(dual));
        }
        Ok(match line {
            Some(line) => self.follow(line)?.map(|line| Proof { keys, line: Some(line) }),
            None if matches!(claim, Claim::Wins | Claim::Draws | Claim::Survives(_)) => {
                Ok(Proof { keys, line: None })
            }
            None => Ok(Proof { keys, line: Some(self.best_line()?) }),
        })
    }

    /// The exact score, given that the claim is true.
    fn score(&mut self) -> Answer<Points> {
        let Draft { position, claim, .. } = self.draft;
        let (Target(lowest), highest) = claim.range(position);
        self.searcher.score_within(position, lowest, highest)
    }

    fn best_line(&mut self) -> Answer<MoveList> {
        let score = self.score()?;
        self.searcher.line(&self.draft.position, score)
    }

    /// Looks for rivals of the one `key`: other moves that end in as good a result.
    fn find_rivals(&mut self, key: Columns) -> Answer<Option<Flaw>> {
        let Draft { position, claim, .. } = self.draft;
        let others = position.legal_moves().iter().filter(|&column| !key.contains(column));
        let mut rivals: Columns = others.collect();
        let is_win = claim.target(position) >= Target::WIN;
        if is_win {
            for column in rivals {
                if !self.searcher.move_reaches(position, column, Target::WIN)? {
                    rivals = rivals.without(column);
                }
            }
        // Short of a win, every move that misses the claim loses. So the key must not.
        } else if rivals.is_empty() || self.searcher.reaches(position, Target::DRAW)? {
            return Ok(None);
        }
        Ok((!rivals.is_empty()).then_some(Flaw::NotOnlyMove { key, rivals, is_win }))
    }

    /// Walks the winner's fastest moves against every longest defence.
    fn find_dual(
        &mut self,
        game: Record,
        score: Points,
        seen: &mut HashSet<Position>,
    ) -> Answer<ControlFlow<Flaw>> {
        let position = game.position();
        if score == Points::win_in(&position, 1) || !seen.insert(position) {
            return Ok(Continue(()));
        }
        let moves = self.searcher.moves_reaching(&position, Target(score))?;
        if moves.len() > 1 {
            return Ok(Break(Flaw::Dual { after: *game.moves(), moves }));
        }
        for attack in continuations(game, moves) {
            let defences = self.searcher.moves_reaching(&attack.position(), Target(-score))?;
            for defence in continuations(attack, defences) {
                if let dual @ Break(_) = self.find_dual(defence, score, seen)? {
                    return Ok(dual);
                }
            }
        }
        Ok(Continue(()))
    }

    /// Checks the author's line.
    fn follow(&mut self, line: &[usize]) -> Answer<Result<MoveList, Flaw>> {
        let (mut game, mut score) = (Record::new(self.draft.position), self.score()?);
        for &column in line {
            let after = *game.moves();
            let next = match game.play(column) {
                Ok(next) => next,
                Err(error) => return Ok(Err(Flaw::IllegalMove { after, error })),
            };
            if !self.searcher.move_reaches(&game.position(), column, Target(score))? {
                let best = self.searcher.moves_reaching(&game.position(), Target(score)).ok();
                return Ok(Err(Flaw::WeakMove { after, column, best }));
            }
            (game, score) = (next, -score);
        }
        Ok(if game.position().is_over() { Ok(*game.moves()) } else { Err(Flaw::Unfinished) })
    }

    /// Spends what is left of the budget on the evidence for `flaw`, and on what is true instead.
    pub fn explain(&mut self, flaw: &mut Flaw) -> Option<Correction> {
        let Draft { position, claim, .. } = self.draft;
        // An exact score is seldom in reach on a board this open, and the author is waiting.
        if is_open(position) {
            self.searcher.limits.nodes /= 20;
        }
        let (target, highest) = claim.range(position);
        let truth = match flaw {
            Flaw::Overclaimed { answers } => {
                *answers = self.answers(position.legal_moves(), target).unwrap_or_default();
                self.exact_claim().ok()
            }
            Flaw::Underclaimed { column } => {
                let better = self.searcher.move_reaching(position, Target::above(highest)).ok();
                let truth = self.exact_claim().ok();
                // The report goes on to show best play, so name the same move if there is one.
                *column = truth.and_then(|(.., line)| line?.get(0)).or(better);
                truth
            }
            Flaw::WrongKey { stated, keys, answers } => {
                let is_false = |&key: &usize| stated.contains(key) && !keys.contains(key);
                let false_keys = position.legal_moves().iter().filter(is_false).collect();
                *answers = self.answers(false_keys, target).unwrap_or_default();
                Some((*claim, *keys, self.mended_line()))
            }
            _ => {
                let keys = self.searcher.moves_reaching(position, target).ok()?;
                Some((*claim, keys, self.mended_line()))
            }
        };
        truth.map(|(claim, keys, line)| self.correction(claim, keys, line))
    }

    /// Keeps each of the author's conditions that holds of the true `claim`, and drops those that
    /// do not, or that the budget leaves in doubt.
    fn correction(&mut self, claim: Claim, keys: Columns, line: Option<MoveList>) -> Correction {
        let (draft, has_one_key) = (&Draft { claim, ..self.draft.clone() }, keys.len() == 1);
        let mut judge = Judge { searcher: self.searcher, draft };
        let (game, Target(score)) = (Record::new(draft.position), claim.target(&draft.position));
        let no_duals = draft.no_duals
            && matches!(claim, Claim::WinsIn(_))
            && judge.find_dual(game, score, &mut HashSet::new()) == Ok(Continue(()));
        let only_move = draft.only_move && has_one_key && judge.find_rivals(keys) == Ok(None);
        Correction { claim, keys, line, unique: draft.unique && has_one_key, only_move, no_duals }
    }

    /// For each of `moves` that falls short of `target`, a reply that keeps it so.
    fn answers(&mut self, moves: Columns, target: Target) -> Answer<Vec<(usize, usize)>> {
        let mut answers = Vec::new();
        for column in moves {
            if let After::GoesOn(next) = after(&self.draft.position, column)
                && self.searcher.reaches(&next, target.opposed())?
            {
                answers.push((column, self.searcher.move_reaching(&next, target.opposed())?));
            }
        }
        Ok(answers)
    }

    /// The exact claim that is true of the position, with its keys and a line.
    fn exact_claim(&mut self) -> Answer<(Claim, Columns, Option<MoveList>)> {
        let position = &self.draft.position;
        let score = self.searcher.score(position)?;
        let keys = self.searcher.moves_reaching(position, Target(score))?;
        Ok((Score::new(position, score).into(), keys, self.searcher.line(position, score).ok()))
    }

    /// Best play, if the author gave a line that may need replacing.
    fn mended_line(&mut self) -> Option<MoveList> {
        self.draft.line.as_ref().and_then(|_| self.best_line().ok())
    }
}

impl From<Score> for Claim {
    /// The exact claim: `wins in N`, `draws` or `loses in N`.
    fn from(score: Score) -> Self {
        match score.moves_to_win() {
            Some(moves) if score.value() > 0 => Self::WinsIn(moves),
            Some(moves) => Self::LosesIn(moves),
            None => Self::Draws,
        }
    }
}

fn continuations(game: Record, moves: Columns) -> impl Iterator<Item = Record> {
    moves.iter().filter_map(move |column| game.play(column).ok())
}
