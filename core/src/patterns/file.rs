//! The file that `strategy!` reads. `docs/strategy-format.md` specifies it.

use core::{fmt, str::FromStr};

use super::text::{Line, Section, parse_section};
use super::{Found, Goal, Proof, Root, TextError};
use crate::rules::{Position, Setup, Size};
use crate::solver::Outcome;

/// The contents of a strategy file: a starting position, and the proof by patterns of its result.
///
/// It prints as the text that `strategy! { S = read { file: "…" } }` takes, and parses from it.
/// Parsing checks the syntax alone, so a file that parses may be false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrategyFile {
    pub(super) start: Option<Position>,
    /// One proof, or for a draw that of the side to move and then its opponent's.
    pub(super) proofs: Vec<Proof>,
}

impl StrategyFile {
    /// The most moves that `read` accepts for one strategy, over both proofs of a draw.
    pub const MAX_MOVE_COUNT: usize = 60_000;
    /// The most moves that `read` accepts in one proof.
    pub const MAX_PROOF_MOVE_COUNT: usize = 40_000;

    /// The file for what a search of `start` has `found`.
    pub fn new(start: Position, found: Found) -> Self {
        let proofs = match found {
            Found::Win(proof) | Found::Loss(proof) => vec![proof],
            Found::Draw { mover, opponent } => vec![mover, opponent],
        };
        Self { start: Some(start), proofs }
    }

    /// The position that the proofs start from, if the file states it.
    pub fn start(&self) -> Option<Position> {
        self.start
    }

    /// The result that it claims for the side to move. A single proof of not losing claims none.
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.proofs[..] {
            [Proof { goal: Goal::Win, root: Root::Answer(_), .. }] => Some(Outcome::Win),
            [Proof { goal: Goal::Win, .. }] => Some(Outcome::Loss),
            [_, _] => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// The number of lemmas in all its proofs.
    pub fn lemma_count(&self) -> usize {
        self.proofs.iter().map(|proof| proof.lemmas.len()).sum()
    }

    /// The number of moves in all its proofs. The time to check it is about proportional.
    pub fn move_count(&self) -> usize {
        self.proofs.iter().map(Proof::moves).sum()
    }

    /// Whether it has few enough moves for `read`, in all and in each proof.
    pub fn is_within_read_limit(&self) -> bool {
        self.move_count() <= Self::MAX_MOVE_COUNT
            && self.proofs.iter().all(|proof| proof.moves() <= Self::MAX_PROOF_MOVE_COUNT)
    }

    /// Its one proof, or for a draw that of the side to move and then its opponent's.
    pub fn into_proofs(self) -> Vec<Proof> {
        self.proofs
    }
}

impl FromStr for StrategyFile {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let lines = (1..).zip(text.lines()).map(|(number, text)| Line::new(number, text));
        let lines: Vec<_> = lines.filter(Line::has_content).collect();

        let size_line = Line::get_or_end(&lines, 0, 0);
        let size = size_line.get_value("size").and_then(|size| size.parse().ok());
        let size = size.ok_or(size_line.expect("`size`, from `1x1` to `10x10`"))?;
        let start = parse_start(&lines, size)?;

        let header_length = if start.is_some() { 3 } else { 1 };
        let (header, body) = lines.split_at(header_length);
        let mut sections = body.chunk_by(|_, next| next.get_value("goal").is_none());
        let first = sections.next().unwrap_or_default();
        let mut proofs = vec![parse_section(first, size, header[header_length - 1].number)?];
        for section in sections {
            proofs.push(parse_section(section, size, 0)?);
            if proofs.len() > 2 || proofs.iter().any(|proof| proof.goal == Goal::Win) {
                return Err(section[0].expect("one proof, or two with `goal hold` for a draw"));
            }
        }
        Ok(Self { start, proofs })
    }
}

/// The position on the `board` and `turn` lines, which may follow the first of `lines`.
fn parse_start(lines: &[Line<'_>], size: Size) -> Result<Option<Position>, TextError> {
    let (board_line, turn_line) = (Line::get_or_end(lines, 1, 0), Line::get_or_end(lines, 2, 0));
    let Some(rows) = board_line.get_value("board") else { return Ok(None) };
    let setup = Setup::from_grid(rows).ok().filter(|setup| setup.board.size() == size);
    let setup = setup.ok_or(board_line.expect("rows of `.`, `y` and `r` that match `size`"))?;
    if !setup.position().is_ok_and(|position| !position.is_over()) {
        return Err(board_line.expect("a legal position of a game that is not over"));
    }
    let turn = turn_line.get_value("turn").and_then(|turn| turn.parse().ok());
    let turn = turn.ok_or(turn_line.expect("`turn yellow` or `turn red`"))?;
    let position = Setup { turn: Some(turn), ..setup }.position();
    position.map(Some).map_err(|_| turn_line.expect("the turn of the colour with fewer discs"))
}

impl fmt::Display for StrategyFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "size {}", self.proofs[0].size)?;
        if let Some(start) = self.start
            && let Some(turn) = start.turn()
        {
            let board = start.board();
            let rows = board.rows().map(|row| row.map(|square| board.ascii(square)).collect());
            writeln!(f, "board {}\nturn {turn}", rows.collect::<Vec<String>>().join("/"))?;
        }
        self.proofs.iter().try_for_each(|proof| Section(proof).fmt(f))
    }
}

/// A file of one proof, with no starting position.
impl From<Proof> for StrategyFile {
    fn from(proof: Proof) -> Self {
        Self { start: None, proofs: vec![proof] }
    }
}
