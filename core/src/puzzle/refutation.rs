use core::fmt;

use super::{Claim, Draft, ValueId};
use crate::rules::{Colour, Columns, MoveError, MoveList, letter};

/// Why a puzzle is false. It prints the reason in plain words, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub(super) mover: Colour,
    pub(super) claim: Claim,
    pub(super) flaw: Box<Flaw>,
    pub(super) false_value: ValueId,
    pub(super) correction: Option<Correction>,
}

/// What is true of a refuted puzzle's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// The author's claim if that was true, and otherwise the exact one.
    pub claim: Claim,
    /// Its key moves.
    pub keys: Columns,
    /// Best play, if the claim or the author's line needs it and the budget allowed.
    pub line: Option<MoveList>,
    /// Whether the author set `unique`, and it holds of `claim`.
    pub unique: bool,
    /// Whether the author set `only-move`, and a search within the budget shows that it holds.
    pub only_move: bool,
    /// Whether the author set `no-duals`, and a search within the budget shows that it holds.
    pub no_duals: bool,
}

/// The evidence. Where an item is optional, the budget may have run out before it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// No move is as good as the claim says. Each is listed with the reply that shows it.
    Overclaimed { answers: Vec<(usize, usize)> },
    /// This move is better than the claim says.
    Underclaimed { column: Option<usize> },
    /// The keys differ from those `stated`. Each false one is listed with the reply that shows it.
    WrongKey { stated: Columns, keys: Columns, answers: Vec<(usize, usize)> },
    /// There is more than one key.
    NotUnique { keys: Columns },
    /// Each of the `rivals` ends like the `key`: all win, or else all lose.
    NotOnlyMove { key: Columns, rivals: Columns, is_win: bool },
    /// `after` these best moves, each of `moves` is a fastest win.
    Dual { after: MoveList, moves: Columns },
    /// `after` these moves, the line plays `column`, which is not among the `best`.
    WeakMove { after: MoveList, column: usize, best: Option<Columns> },
    /// `after` these moves, the line's next is illegal.
    IllegalMove { after: MoveList, error: MoveError },
    /// The line stops before the game does.
    Unfinished,
}

impl Flaw {
    /// The value of `draft` that this flaw shows to be false.
    pub(super) fn find_false_value(&self, draft: &Draft) -> ValueId {
        match self {
            Self::Overclaimed { .. } | Self::Underclaimed { .. } => ValueId::Claim,
            Self::WrongKey { .. } => ValueId::Key,
            Self::NotUnique { .. } if draft.unique => ValueId::Unique,
            Self::NotUnique { .. } | Self::NotOnlyMove { .. } => ValueId::OnlyMove,
            Self::Dual { .. } => ValueId::NoDuals,
            Self::WeakMove { .. } | Self::IllegalMove { .. } | Self::Unfinished => ValueId::Line,
        }
    }
}

impl Refutation {
    /// A claim that is true of the position, with its keys and line, if the budget allowed.
    pub fn correction(&self) -> Option<Correction> {
        self.correction
    }

    /// What is so, where the claim says too much or too little.
    fn contrary(&self, is_overclaimed: bool) -> String {
        let (mover, enemy) = (self.mover, self.mover.other());
        match (self.claim, is_overclaimed) {
            (Claim::WinsIn(moves) | Claim::WinsWithin(moves), true) => {
                format!("{mover} cannot force a win within {moves}")
            }
            (Claim::Wins, true) => format!("{mover} cannot force a win"),
            (Claim::Draws, true) => format!("{mover} cannot hold the draw"),
            (Claim::LosesIn(moves), true) => format!("{enemy} wins in fewer than {moves}"),
            (Claim::Survives(moves), true) => format!("{enemy} wins within {moves}"),
            (Claim::LosesIn(moves), _) => format!("{mover} does better than to lose in {moves}"),
            (Claim::Draws, _) => format!("{mover} can force a win"),
            _ => format!("{mover} has a faster win"),
        }
    }

    /// A line that says what the position is worth, if the budget allowed.
    fn truth(&self) -> String {
        let Some(Correction { claim, line, .. }) = self.correction else { return String::new() };
        let line = line.map_or(String::new(), |line| format!(": best play is {line}"));
        format!("\nin fact {} {claim}{line}", self.mover)
    }

    /// A line with the reply to each move, if there are any.
    fn replies(&self, answers: &[(usize, usize)]) -> String {
        let answer = |&(column, reply): &_| format!("{} with {}", letter(column), letter(reply));
        let list = answers.iter().map(answer).collect::<Vec<_>>().join(", ");
        if list.is_empty() { list } else { format!("\n{} answers {list}", self.mover.other()) }
    }
}

impl fmt::Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mover, claim, .. } = *self;
        match *self.flaw {
            Flaw::Overclaimed { ref answers } => {
                let (contrary, replies) = (self.contrary(true), self.replies(answers));
                write!(f, "the claim is \"{claim}\", but {contrary}{replies}{}", self.truth())
            }
            Flaw::Underclaimed { column } => {
                write!(f, "the claim is \"{claim}\", but {}", self.contrary(false))?;
                column.map_or(Ok(()), |column| write!(f, ", with {}", letter(column)))?;
                f.write_str(&self.truth())
            }
            Flaw::WrongKey { stated, keys, ref answers } => {
                let verb = if keys.len() == 1 { "key is" } else { "keys are" };
                write!(f, "`key` says {}, but the {verb} {}", list(stated), list(keys))?;
                if stated.iter().all(|key| keys.contains(key)) {
                    let missed = keys.iter().filter(|&key| !stated.contains(key)).collect();
                    write!(f, "\n{mover} also {claim} with {}", list(missed))?;
                }
                f.write_str(&self.replies(answers))
            }
            Flaw::NotUnique { keys } => {
                write!(f, "the key is not unique: {mover} {claim} with each of {}", list(keys))
            }
            Flaw::NotOnlyMove { key, rivals, is_win } => {
                let fate =
                    if is_win { "also wins, more slowly," } else { "loses in the end with it, as" };
                write!(f, "{key} is not the only move: {mover} {fate} with {}", list(rivals))
            }
            Flaw::Dual { after, moves } => {
                let (place, moves) = (place(&after), list(moves));
                write!(f, "there is a dual: {place}, {mover} wins equally fast with {moves}")
            }
            Flaw::WeakMove { after, column, best } => {
                let (mover, column) = (mover.other_if(after.len() % 2 == 1), letter(column));
                write!(f, "the line is not best play: {}, {mover} plays {column}", place(&after))?;
                best.map_or(Ok(()), |best| write!(f, ", but does better with {}", list(best)))
            }
            Flaw::IllegalMove { after, error } => {
                write!(f, "the line cannot be played: {}, {error}", place(&after))
            }
            Flaw::Unfinished => f.write_str("the line stops before the game is over"),
        }
    }
}

fn place(after: &MoveList) -> String {
    if after.is_empty() { "at the first move".into() } else { format!("after {after}") }
}

/// `b`, `b and d`, or `b, d and f`.
fn list(columns: Columns) -> String {
    let mut text = columns.iter().map(|it| String::from(letter(it))).collect::<Vec<_>>().join(", ");
    if let Some(at) = text.rfind(',') {
        text.replace_range(at..=at, " and");
    }
    text
}
