//! Checks a proof from a file before the optimiser, which assumes that it is valid, changes it.
//!
//! Nothing relies on this for the truth of a result. The trait solver checks every proof again.

use super::rules::{LEFTOVER, Rules, cells_of, each};
use super::{Answer, Citation, Goal, Lemma, Pattern, Plan, Proof, Root, SearchError};
use crate::rules::{Colour, Position};
use crate::solver::bitboard::above;

/// Checks that `proof` shows that `holder` reaches its goal from `position`.
pub(super) fn validate_proof(
    proof: &Proof,
    position: &Position,
    holder: Colour,
) -> Result<(), SearchError> {
    let validator = Validator { proof, rules: Rules::new(position, holder, proof.goal) };
    let (start, holder_starts) = (Pattern::of(position, holder), position.turn() == Some(holder));
    let is_root_valid = proof.size == position.size()
        && match proof.root {
            Root::Answer(answer) => holder_starts && validator.is_valid_answer(&start, answer),
            Root::Citation(citation) => {
                (!holder_starts || citation == Citation::Blocked)
                    && validator.is_valid_citation(&start, citation)
            }
        };
    if !is_root_valid {
        return Err(SearchError::InvalidRoot);
    }
    let invalid = proof.lemmas.iter().position(|lemma| !validator.is_valid_lemma(lemma));
    invalid.map_or(Ok(()), |number| Err(SearchError::InvalidLemma { number }))
}

struct Validator<'a> {
    proof: &'a Proof,
    rules: Rules,
}

impl Validator<'_> {
    fn is_valid_lemma(&self, Lemma { pattern, plan }: &Lemma) -> bool {
        let playable = pattern.playable_cells();
        let get_reply = |column: Option<_>| column.map_or(LEFTOVER, |at| playable & cells_of(at));
        let replies = plan.answers().map(|(column, _)| get_reply(column));
        let pass = if self.rules.is_balanced(pattern) { 0 } else { LEFTOVER };
        let has_all_replies = match *plan {
            Plan::Force(column, _) => pattern.wins() & cells_of(column) != 0,
            Plan::Replies { .. } => replies.eq(each(playable | pass)),
        };
        self.is_valid_pattern(pattern)
            && has_all_replies
            && plan.answers().all(|(column, answer)| {
                self.is_valid_answer(&pattern.after_reply(get_reply(column)), answer)
            })
    }

    fn is_valid_pattern(&self, pattern: &Pattern) -> bool {
        let Pattern { held, stops, empty, .. } = *pattern;
        let is_well_formed = above(empty) & self.rules.cells & !empty == 0
            && above(stops) & (held | stops | empty) == 0;
        let is_unfinished = self.rules.goal == Goal::Hold || empty | stops != 0;
        is_well_formed && is_unfinished && pattern.is_sound()
    }

    fn is_valid_answer(&self, pattern: &Pattern, answer: Answer) -> bool {
        match answer.parts(pattern) {
            (cell, None) => pattern.wins() & cell != 0,
            (0, _) => false,
            _ if matches!(answer, Answer::Wait(_)) && !self.rules.is_balanced(pattern) => false,
            (cell, Some(citation)) => self.is_valid_citation(&pattern.after_move(cell), citation),
        }
    }

    fn is_valid_citation(&self, pattern: &Pattern, citation: Citation) -> bool {
        let cited = match citation {
            Citation::Cite(number) => self.proof.lemmas[number].pattern,
            Citation::Mirror(number) => self.proof.lemmas[number].pattern.mirrored(),
            Citation::Blocked => return self.rules.is_blocked(pattern),
        };
        let has_same_top = |column| {
            cited.playable(column).is_none() || cited.playable(column) == pattern.playable(column)
        };
        (0..pattern.size.width()).all(has_same_top) && self.rules.covers(pattern, &cited)
    }
}
