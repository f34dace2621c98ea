use super::Pattern;
use crate::rules::Size;

/// A proof that one player, the holder, reaches a goal. It does not say from which position.
///
/// A [`StrategyFile`](super::StrategyFile) adds the position, and converts it to and from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The size of every pattern.
    pub size: Size,
    /// What the holder claims.
    pub goal: Goal,
    /// How the claim follows from the lemmas.
    pub root: Root,
    /// The lemmas, which are cited by their index.
    pub lemmas: Vec<Lemma>,
}

/// What the holder claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To win.
    Win,
    /// Not to lose.
    Hold,
}

/// The first step of a proof, from the real position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    /// The holder is to move.
    Answer(Answer),
    /// The defender is to move. The text `root blocked` parses as this, whoever is to move.
    Citation(Citation),
}

/// The statement that the holder reaches the goal from a pattern, with the defender to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lemma {
    /// The boards that it is about.
    pub pattern: Pattern,
    /// Why it is true.
    pub plan: Plan,
}

/// How the holder meets the defender's next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// The holder could win in this column, so only the move there needs an answer.
    Force(usize, Answer),
    /// Every move has an answer.
    Replies {
        /// Each live column from the left, and the answer to a move there.
        answers: Vec<(usize, Answer)>,
        /// The answer to a pass, which only a pattern that is not balanced has.
        pass: Option<Answer>,
    },
}

/// What the holder does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It makes four in this column.
    Win(usize),
    /// It moves in this column.
    Move(usize, Citation),
    /// It takes a leftover, which does not change the pattern.
    Wait(Citation),
    /// Every line has a held cell, so any move holds.
    Blocked,
}

/// Why the holder reaches the goal, with the defender to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Citation {
    /// The pattern covers that of this lemma.
    Cite(usize),
    /// Its mirror image does.
    Mirror(usize),
    /// Every line has a held cell.
    Blocked,
}

impl Proof {
    /// How many answers its lemmas have. The time to check it is about proportional.
    pub fn moves(&self) -> usize {
        self.lemmas.iter().map(|lemma| lemma.plan.answers().count()).sum()
    }
}

impl Plan {
    /// Each answer, with the column of the defender's move, or `None` for the pass.
    pub fn answers(&self) -> impl Iterator<Item = (Option<usize>, Answer)> {
        let (moves, last) = match self {
            Self::Force(column, answer) => (&[][..], Some((Some(*column), *answer))),
            Self::Replies { answers, pass } => (&answers[..], pass.map(|answer| (None, answer))),
        };
        moves.iter().map(|&(column, answer)| (Some(column), answer)).chain(last)
    }
}
