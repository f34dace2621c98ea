//! Builds a lemma from a plan, and makes its pattern as general as the plan allows.

use super::rules::{LEFTOVER, Rules, cells_of, column_of, each};
use super::{Answer, Citation, Lemma, Pattern, Plan};
use crate::solver::bitboard::{BOTTOM_ROW, STRIDE, above, threats};

/// One of the [replies](Rules::replies) to a pattern, and its answer.
pub type Exchange = (u128, Answer);

impl Rules {
    /// `pattern`, less what its `plan` does not need: each cell becomes given if it can, or else
    /// neutral. The cells `first` have the first chance. `lemma` gives the pattern of a lemma.
    pub fn generalised(
        &self,
        pattern: &Pattern,
        plan: &[Exchange],
        first: u128,
        mut lemma: impl FnMut(usize) -> Pattern,
    ) -> Pattern {
        // These cells must still complete three held cells, and these moves still block every line.
        let forced = if pattern.wins() == 0 { 0 } else { plan[0].0 };
        let (mut completing, mut blocking, mut cited) = (pattern.stops | forced, vec![], vec![]);
        for &(reply, answer) in plan {
            match answer.parts(&pattern.after_reply(reply)) {
                (_, Some(Citation::Cite(number))) => cited.push(lemma(number)),
                (_, Some(Citation::Mirror(number))) => cited.push(lemma(number).mirrored()),
                (cell, Some(Citation::Blocked)) => blocking.push(cell),
                (cell, None) => completing |= cell,
            }
        }
        let givable = cited.iter().fold(!above(pattern.stops), |cells, it| cells & it.given);
        let spare = cited.iter().fold(pattern.held | givable, |cells, it| cells & !it.held);
        let spare = spare & self.cells & !(pattern.given | pattern.stops | pattern.empty);
        let by_rows = |cells| (0..STRIDE).flat_map(move |row| each(cells & BOTTOM_ROW << row));
        by_rows(spare & first).chain(by_rows(spare & !first)).fold(*pattern, |general, cell| {
            let neutral = Pattern { held: general.held & !cell, ..general };
            let given = Pattern { given: general.given | cell & givable, ..neutral };
            let blocks = |&cell: &u128| self.is_blocked(&neutral.after_move(cell));
            match threats(neutral.held, completing) == completing && blocking.iter().all(blocks) {
                true if given.is_safe() => given,
                true => neutral,
                false => general,
            }
        })
    }
}

impl Lemma {
    /// The lemma whose plan has these `exchanges`, from the left.
    pub fn new(pattern: Pattern, exchanges: &[Exchange]) -> Self {
        let mut answers: Vec<_> = exchanges.iter().map(|it| (column_of(it.0), it.1)).collect();
        let pass = answers.pop_if(|last| last.0 == column_of(LEFTOVER)).map(|last| last.1);
        match pattern.wins() {
            0 => Self { pattern, plan: Plan::Replies { answers, pass } },
            _ => Self { pattern, plan: Plan::Force(answers[0].0, answers[0].1) },
        }
    }
}

impl Answer {
    /// One of the holder's [moves](Rules::moves), and then `citation`.
    pub fn new(cell: u128, citation: Citation) -> Self {
        if cell == LEFTOVER { Self::Wait(citation) } else { Self::Move(column_of(cell), citation) }
    }

    /// Its move in `pattern`, and its citation unless it wins.
    pub fn parts(self, pattern: &Pattern) -> (u128, Option<Citation>) {
        match self {
            Self::Win(column) => (pattern.playable_cells() & cells_of(column), None),
            Self::Move(column, next) => (pattern.playable_cells() & cells_of(column), Some(next)),
            Self::Wait(next) => (LEFTOVER, Some(next)),
            Self::Blocked => (LEFTOVER, Some(Citation::Blocked)),
        }
    }
}
