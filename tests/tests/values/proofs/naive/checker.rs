//! The steps of "A certificate", in the page's own words. A step that fails gives `None`.

use std::collections::{HashMap, HashSet};

use connect4::puzzle::Draft;
use connect4::{Claim, Position};
use connect4_tests::oracle::Grid;

use super::pairing::{completes_four, holder_scores_at_least, other};

/// A draft, and the last move that it gives. A draft does not show that.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub draft: Draft,
    pub last_move: Option<usize>,
}

/// What a good certificate tells of its puzzle.
#[derive(Debug, PartialEq)]
pub struct Answers {
    pub keys: Vec<usize>,
    pub line: Option<Vec<usize>>,
}

pub fn check_win(position: &Position, certificate: &[u8]) -> Option<()> {
    require(!position.is_over())?;
    let mut check = Check::start(certificate)?;
    check.at_least(&Grid::of(position), 1)?;
    check.finish()
}

pub fn check_puzzle(Puzzle { draft, last_move }: &Puzzle, certificate: &[u8]) -> Option<Answers> {
    require(!draft.position.is_over())?;
    require(!draft.no_duals || matches!(draft.claim, Claim::WinsIn(_)))?;
    let grid = &Grid::of(&draft.position);
    let (low, high) = range(draft.claim, room(grid))?;
    let mut check = Check::start(certificate)?;

    if !draft.composed {
        check.game(grid, *last_move)?;
    }
    let (keys, others) = check.read_moves(grid)?;
    require(if draft.unique || draft.only_move { keys.len() == 1 } else { !keys.is_empty() })?;
    require(draft.keys.is_none_or(|given| Vec::from_iter(given) == keys))?;
    check.moves_miss(grid, &others, if draft.only_move { low.min(1) } else { low })?;
    if draft.no_duals {
        check.no_duals(grid, low)?;
    }
    let has_line = draft.line.is_some()
        || matches!(draft.claim, Claim::WinsIn(_) | Claim::WinsWithin(_) | Claim::LosesIn(_));
    let line = if has_line { Some(check.line(grid, draft.line.as_deref())?.0) } else { None };
    let must_not_lose = draft.only_move && !others.is_empty();
    check.moves_reach(grid, &keys, if must_not_lose { low.max(0) } else { low })?;
    check.at_most(grid, high)?;
    check.finish()?;
    Some(Answers { keys, line })
}

/// The least and the most that `claim` allows the score to be.
fn range(claim: Claim, room: i64) -> Option<(i64, i64)> {
    let (win, loss) = ((room + 3) / 2, -((room + 2) / 2));
    let number = |moves: usize| (moves != 0).then_some(moves.min(255) as i64);
    Some(match claim {
        Claim::WinsIn(n) => ((win - number(n)?).max(1), win - number(n)?),
        Claim::WinsWithin(n) => ((win - number(n)?).max(1), win),
        Claim::Wins => (1, win),
        Claim::Draws => (0, 0),
        Claim::LosesIn(n) => (loss + number(n)?, (loss + number(n)?).min(-1)),
        Claim::Survives(n) => ((loss + number(n)? + 1).min(0), win),
        _ => unreachable!("the page has no such claim"),
    })
}

/// One reading of a certificate.
#[derive(Default)]
struct Check<'a> {
    bytes: &'a [u8],
    bits_read: usize,
    notes_left: usize,
    uses_pairing: bool,
    is_terse: bool,
    scores_at_most: HashMap<Grid, i64>,
    visited: HashSet<Grid>,
}

impl<'a> Check<'a> {
    fn start(bytes: &'a [u8]) -> Option<Self> {
        let mut check = Self { bytes, ..Self::default() };
        check.notes_left = check.read(21)?;
        check.uses_pairing = check.read(1)? == 1;
        check.is_terse = check.read(1)? == 1;
        (check.read(1)? == 0).then_some(check)
    }

    fn finish(mut self) -> Option<()> {
        let unread = 8 * self.bytes.len() - self.bits_read;
        require(self.notes_left == 0 && unread < 8 && self.read(unread)? == 0)
    }

    fn read(&mut self, bits: usize) -> Option<usize> {
        let mut number = 0;
        for place in 0..bits {
            let bit = (self.bytes.get(self.bits_read / 8)? >> (self.bits_read % 8)) & 1;
            number += usize::from(bit) << place;
            self.bits_read += 1;
        }
        Some(number)
    }

    /// A column, which must be legal.
    fn read_column(&mut self, grid: &Grid) -> Option<usize> {
        let column = self.read(if grid.columns.len() > 8 { 4 } else { 3 })?;
        legal(grid).contains(&column).then_some(column)
    }

    /// A set of moves, and the other legal moves.
    fn read_moves(&mut self, grid: &Grid) -> Option<(Vec<usize>, Vec<usize>)> {
        let mut named = Vec::new();
        for column in 0..grid.columns.len() {
            if self.read(1)? == 1 {
                require(legal(grid).contains(&column))?;
                named.push(column);
            }
        }
        Some(legal(grid).into_iter().partition(|column| named.contains(column)))
    }

    fn is_closed(&self, grid: &Grid, s: i64) -> bool {
        let is_noted = |grid| self.scores_at_most.get(grid).is_some_and(|&most| most <= s);
        floor_and_ceiling(grid).1 <= s
            || self.uses_pairing && holder_scores_at_least(grid).is_some_and(|least| least >= -s)
            || [grid, &mirror(grid)].into_iter().any(is_noted)
    }

    fn at_most(&mut self, grid: &Grid, s: i64) -> Option<()> {
        if self.is_closed(grid, s) {
            return Some(());
        }
        require(floor_and_ceiling(grid).0 <= s)?;
        self.notes_left = self.notes_left.checked_sub(1)?;
        self.scores_at_most.insert(grid.clone(), s);
        safe(grid).try_for_each(|column| self.at_least(&grid.play(column), -s))
    }

    fn at_least(&mut self, grid: &Grid, s: i64) -> Option<()> {
        let (floor, ceiling) = floor_and_ceiling(grid);
        if floor >= s {
            return Some(());
        }
        require(ceiling >= s)?;
        let safe: Vec<_> = safe(grid).collect();
        let closes = |&column: &usize| self.is_closed(&grid.play(column), -s);
        let column = match safe[..] {
            [only] => only,
            _ if self.is_terse && safe.iter().any(closes) => return Some(()),
            _ => self.read_column(grid).filter(|column| safe.contains(column))?,
        };
        self.at_most(&grid.play(column), -s)
    }

    fn moves_miss(&mut self, grid: &Grid, moves: &[usize], s: i64) -> Option<()> {
        for &column in moves {
            require(!grid.wins_with(column))?;
            self.at_least(&grid.play(column), 1 - s)?;
        }
        Some(())
    }

    fn moves_reach(&mut self, grid: &Grid, moves: &[usize], s: i64) -> Option<()> {
        for &column in moves {
            if grid.wins_with(column) {
                require((room(grid) + 1) / 2 >= s)?;
            } else {
                self.at_most(&grid.play(column), -s)?;
            }
        }
        Some(())
    }

    /// Reads a game that leads to `goal`.
    fn game(&mut self, goal: &Grid, last_move: Option<usize>) -> Option<()> {
        let discs = goal.columns.concat().len();
        let first = if discs.is_multiple_of(2) { goal.mover } else { other(goal.mover) };
        let (mut grid, mut last) = (Grid::new(goal.columns.len(), goal.height, first), None);
        for _ in 0..discs {
            let column = self.read_column(&grid)?;
            require(!grid.wins_with(column))?;
            (grid, last) = (grid.play(column), Some(column));
        }
        require(grid == *goal && (last_move.is_none() || last_move == last))
    }

    fn no_duals(&mut self, grid: &Grid, low: i64) -> Option<()> {
        if can_win(grid) || self.visited.contains(grid) || self.visited.contains(&mirror(grid)) {
            return Some(());
        }
        self.notes_left = self.notes_left.checked_sub(1)?;
        self.visited.insert(grid.clone());
        let column = self.read_column(grid)?;
        let others: Vec<_> = legal(grid).into_iter().filter(|&other| other != column).collect();
        self.moves_miss(grid, &others, low)?;
        let next = &grid.play(column);
        require(!can_win(next))?;
        let (defences, others) = self.read_moves(next)?;
        self.moves_miss(next, &others, -low)?;
        defences.into_iter().try_for_each(|defence| self.no_duals(&next.play(defence), low))
    }

    /// The line from `grid` and its score. `given` is what is left of the puzzle's own line.
    fn line(&mut self, grid: &Grid, given: Option<&[usize]>) -> Option<(Vec<usize>, i64)> {
        let column = match given {
            Some(moves) => *moves.first().filter(|column| legal(grid).contains(column))?,
            None => self.read_column(grid)?,
        };
        let rest = given.map(|moves| &moves[1..]);
        let (mut line, s) = if grid.wins_with(column) || room(grid) == 1 {
            require(rest.is_none_or(<[_]>::is_empty))?;
            (Vec::new(), floor_and_ceiling(grid).0)
        } else {
            let (line, score) = self.line(&grid.play(column), rest)?;
            (line, -score)
        };
        if given.is_none() {
            let mut preferred = legal(grid);
            preferred.retain(|&other| rank(grid, other) < rank(grid, column));
            self.moves_miss(grid, &preferred, s)?;
        }
        self.at_most(grid, s)?;
        line.insert(0, column);
        Some((line, s))
    }
}

fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}

fn room(grid: &Grid) -> i64 {
    grid.room() as i64
}

fn mirror(grid: &Grid) -> Grid {
    Grid { columns: grid.columns.iter().rev().cloned().collect(), ..*grid }
}

/// The columns that are not full. No step plays on after a win, so these are the legal moves.
fn legal(grid: &Grid) -> Vec<usize> {
    (0..grid.columns.len()).filter(|&column| grid.columns[column].len() < grid.height).collect()
}

fn can_win(grid: &Grid) -> bool {
    legal(grid).into_iter().any(|column| grid.wins_with(column))
}

fn safe(grid: &Grid) -> impl Iterator<Item = usize> {
    legal(grid).into_iter().filter(|&column| !can_win(&grid.play(column)))
}

fn floor_and_ceiling(grid: &Grid) -> (i64, i64) {
    let room = room(grid);
    if can_win(grid) {
        ((room + 1) / 2, (room + 1) / 2)
    } else if safe(grid).next().is_none() {
        (-(room / 2), -(room / 2))
    } else {
        (-((room - 2) / 2), (room - 1) / 2)
    }
}

/// A line prefers the move of lower rank.
fn rank(grid: &Grid, column: usize) -> (bool, usize, usize) {
    let blocks = completes_four(grid, other(grid.mover), (column, grid.columns[column].len()));
    (!blocks, (2 * column).abs_diff(grid.columns.len() - 1), column)
}
