//! A player that follows a proof by patterns, on the oracle's grid.
//!
//! It is the reference for `PlayAgainst`. To play it against every defence also checks a proof, by
//! the rules of the game alone: it shares no rule with the trait solver's checker or with Lean's.

use std::collections::HashSet;

use connect4::Colour;
use connect4_core::patterns::{Answer, Cell, Citation, Goal, Plan, Proof, Root};

use crate::oracle::Grid;

/// What the player remembers between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum State {
    /// The holder moves first, by the answer at the root.
    Opening,
    Following {
        lemma: usize,
        is_mirrored: bool,
    },
    Blocked,
}

/// The rule that chose a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rule {
    /// The reply makes four.
    Win,
    /// The defender can no longer win, so any column will do.
    Blocked,
    /// The plan names the column.
    Move,
    /// The reply is the upper cell of a pair.
    FollowUp,
    /// The reply is a leftover, after a move in a live column.
    Wait,
    /// The defender took a leftover, and the plan has an answer to that.
    AnsweredPass,
    /// The defender took a leftover, and the reply is another.
    BalancedPass,
}

/// The holder of a proof, in the middle of a game.
#[derive(Clone, Copy, Debug)]
pub struct ProofPlayer<'a> {
    proof: &'a Proof,
    state: State,
}

impl<'a> ProofPlayer<'a> {
    /// The player at the position that `proof` is for.
    pub fn new(proof: &'a Proof) -> Self {
        let state = match proof.root {
            Root::Answer(_) => State::Opening,
            Root::Citation(citation) => follow_citation(citation, false),
        };
        Self { proof, state }
    }

    /// Chooses the holder's move on `grid`, where the defender has just played `last`, if it has.
    ///
    /// # Panics
    ///
    /// If the proof has no reply, which makes it false.
    pub fn choose_reply(&mut self, grid: &Grid, last: Option<usize>) -> (usize, Rule) {
        if let Some(column) = list_open_columns(grid).find(|&column| grid.wins_with(column)) {
            return (column, Rule::Win);
        }
        let (lemma, is_mirrored) = match (self.state, self.proof.root) {
            (State::Following { lemma, is_mirrored }, _) => (lemma, is_mirrored),
            (State::Opening, Root::Answer(answer)) => return self.apply_answer(answer, grid, last),
            _ => return self.apply_answer(Answer::Blocked, grid, last),
        };
        let column = last.expect("the defender has moved");
        let stated_column = Some(self.orient(column));
        let plan = &self.proof.lemmas[lemma].plan;
        if let Some((_, answer)) = plan.answers().find(|&(column, _)| column == stated_column) {
            return self.apply_answer(answer, grid, last);
        }
        let Plan::Replies { pass, .. } = plan else {
            panic!("lemma {lemma} (mirrored: {is_mirrored}) forces a cell that does not win");
        };
        if self.is_unpaired(grid, column) {
            return (column, Rule::FollowUp);
        }
        let answer = pass.unwrap_or(Answer::Wait(Citation::Cite(lemma)));
        let rule = if pass.is_some() { Rule::AnsweredPass } else { Rule::BalancedPass };
        (self.apply_answer(answer, grid, last).0, rule)
    }

    fn apply_answer(&mut self, answer: Answer, grid: &Grid, last: Option<usize>) -> (usize, Rule) {
        let (column, citation, rule) = match answer {
            Answer::Win(column) => {
                panic!("the proof wins in column {column}, but the board does not")
            }
            Answer::Move(column, citation) => (Some(self.orient(column)), citation, Rule::Move),
            Answer::Wait(citation) => {
                let mut others = list_open_columns(grid).filter(|&column| Some(column) != last);
                (others.find(|&column| self.is_unpaired(grid, column)), citation, Rule::Wait)
            }
            Answer::Blocked => {
                let distance_from_centre =
                    |column: &usize| (2 * column + 1).abs_diff(grid.columns.len());
                let column = list_open_columns(grid).min_by_key(distance_from_centre);
                (column, Citation::Blocked, Rule::Blocked)
            }
        };
        self.state = follow_citation(citation, self.is_mirrored());
        (column.expect("the answer has a column"), rule)
    }

    fn is_mirrored(&self) -> bool {
        matches!(self.state, State::Following { is_mirrored: true, .. })
    }

    /// Converts between a real column and the lemma's.
    fn orient(&self, column: usize) -> usize {
        if self.is_mirrored() { self.proof.size.width() - 1 - column } else { column }
    }

    /// Whether the parity of the empty cells in the real `column` differs from the lemma's.
    fn is_unpaired(&self, grid: &Grid, column: usize) -> bool {
        let State::Following { lemma, .. } = self.state else { return false };
        let pattern = &self.proof.lemmas[lemma].pattern;
        let top = (0..grid.height).find_map(|row| match pattern.get(self.orient(column), row) {
            Cell::Empty => Some(row),
            Cell::Stop => Some(row + 1),
            _ => None,
        });
        top.unwrap_or(grid.height) % 2 != grid.columns[column].len() % 2
    }
}

fn follow_citation(citation: Citation, is_mirrored: bool) -> State {
    match citation {
        Citation::Cite(lemma) => State::Following { lemma, is_mirrored },
        Citation::Mirror(lemma) => State::Following { lemma, is_mirrored: !is_mirrored },
        Citation::Blocked => State::Blocked,
    }
}

fn list_open_columns(grid: &Grid) -> impl Iterator<Item = usize> {
    (0..grid.columns.len()).filter(|&column| grid.columns[column].len() < grid.height)
}

/// Plays `proof` as `holder` against every defence from `start`, and returns the number of distinct
/// pairs of a board and a state that the defender faced.
///
/// # Errors
///
/// The first grid on which the holder fails to reach the proof's goal.
pub fn play_every_defence(proof: &Proof, start: &Grid, holder: Colour) -> Result<usize, Grid> {
    let mut search = DefenceSearch { visited: HashSet::new(), must_win: proof.goal == Goal::Win };
    let player = ProofPlayer::new(proof);
    if start.mover == holder {
        search.visit_holder(start, player, None)?;
    } else {
        search.visit_defender(start, player)?;
    }
    Ok(search.visited.len())
}

struct DefenceSearch {
    visited: HashSet<(u128, State)>,
    must_win: bool,
}

impl DefenceSearch {
    fn visit_holder(
        &mut self,
        grid: &Grid,
        mut player: ProofPlayer<'_>,
        last: Option<usize>,
    ) -> Result<(), Grid> {
        if grid.room() == 0 {
            return self.check_draw(grid);
        }
        let (column, _) = player.choose_reply(grid, last);
        if grid.columns[column].len() == grid.height {
            Err(grid.clone())
        } else if grid.wins_with(column) {
            Ok(())
        } else {
            self.visit_defender(&grid.play(column), player)
        }
    }

    fn visit_defender(&mut self, grid: &Grid, player: ProofPlayer<'_>) -> Result<(), Grid> {
        if grid.room() == 0 {
            return self.check_draw(grid);
        }
        if !self.visited.insert((encode_grid(grid), player.state)) {
            return Ok(());
        }
        list_open_columns(grid).try_for_each(|column| match grid.play(column) {
            next if grid.wins_with(column) => Err(next),
            next => self.visit_holder(&next, player, Some(column)),
        })
    }

    fn check_draw(&self, grid: &Grid) -> Result<(), Grid> {
        if self.must_win { Err(grid.clone()) } else { Ok(()) }
    }
}

/// Eleven bits for each column: a 1, and then a bit for each disc.
fn encode_grid(grid: &Grid) -> u128 {
    grid.columns.iter().fold(0, |key, discs| {
        key << 11 | discs.iter().fold(1, |bits, &disc| bits << 1 | u128::from(disc == Colour::Red))
    })
}
