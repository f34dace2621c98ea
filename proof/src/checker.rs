//! Follows a certificate, to bound a score from below or above.
//!
//! Every method returns whether its statement is proved. One `false` fails the whole certificate.

use super::{Cells, Position, first_cell};
use crate::memory::Memory;
use crate::{Answers, Board, Header, Puzzle, Reader, Rejection};

/// Checks `puzzle`, which is about `board`, or without one, that the side to move wins.
pub(crate) const fn check(
    board: &Board,
    puzzle: Option<&Puzzle<'_>>,
    certificate: &[u8],
    scratch: &mut [u128],
) -> Result<Answers, Rejection> {
    let Some(position) = Position::new(board) else { return Err(Rejection::Invalid) };
    let mut reader = Reader::new(certificate);
    let header = reader.header();
    let Some(memory) = Memory::new(scratch, header.positions) else {
        return Err(Rejection::ShortScratch);
    };
    let (mut checker, mut answers) = (Checker { reader, memory, header, closer: 0 }, Answers::NONE);
    let is_proved = match puzzle {
        Some(puzzle) => checker.puzzle(puzzle, &position, &mut answers),
        None => checker.at_least(&position, 1),
    };
    let is_finished = checker.reader.is_finished() && checker.memory.left == 0;
    if is_proved && is_finished { Ok(answers) } else { Err(Rejection::Unproved) }
}

pub(super) struct Checker<'a> {
    pub reader: Reader<'a>,
    pub memory: Memory<'a>,
    header: Header,
    /// The last move that was found to close a branch. It often closes the next, so it goes first.
    closer: Cells,
}

impl Checker<'_> {
    /// Reads a column.
    #[inline(always)]
    pub const fn column(&mut self, position: &Position) -> usize {
        self.reader.number(position.column_bits())
    }

    /// The score is at least `least`: some move leaves the other side at most its negation.
    pub const fn at_least(&mut self, position: &Position, least: i32) -> bool {
        if position.least >= least || position.most < least {
            return position.least >= least;
        }
        let mut cell = position.safe;
        if cell != first_cell(cell) {
            if self.header.is_terse && self.has_closing_move(position, least) {
                return true;
            }
            cell &= position.move_in(self.column(position));
        }
        cell != 0 && self.at_most(&position.play(cell), -least)
    }

    /// The score is at most `most`: every move leaves the other side at least its negation.
    pub const fn at_most(&mut self, position: &Position, most: i32) -> bool {
        if position.most <= most || position.least > most {
            return position.most <= most;
        }
        if self.header.uses_pairing && position.is_paired(most) {
            return true;
        }
        let key = position.key();
        let slot = self.memory.find(key);
        if self.memory.knows(slot, most) {
            return true;
        }
        // The bound is noted before it is proved. Its proof cannot lean on it, because every
        // position in that proof has more discs.
        if !self.memory.note(slot, key, most) {
            return false;
        }
        // Any other move loses to the next disc. That scores no more than `position.least`.
        let mut moves = position.safe;
        while moves != 0 {
            let cell = first_cell(moves);
            if !self.at_least(&position.play(cell), -most) {
                return false;
            }
            moves &= !cell;
        }
        true
    }

    /// Whether `at_most` would accept some safe move as it stands, by one of its first three tests.
    const fn has_closing_move(&mut self, position: &Position, least: i32) -> bool {
        let (mut moves, most) = (position.safe, -least);
        while moves != 0 {
            let cell = if moves & self.closer != 0 { self.closer } else { first_cell(moves) };
            let next = &position.play(cell);
            if next.most <= most
                || self.header.uses_pairing && next.is_paired(most)
                || self.memory.knows(self.memory.find(next.key()), most)
            {
                self.closer = cell;
                return true;
            }
            moves &= !cell;
        }
        false
    }

    /// Each of these legal `moves` scores at least `target` for the side that makes it.
    pub const fn all_reach(&mut self, position: &Position, mut moves: Cells, target: i32) -> bool {
        while moves != 0 {
            let cell = first_cell(moves);
            let reaches = match cell & position.wins {
                0 => self.at_most(&position.play(cell), -target),
                _ => position.least >= target,
            };
            if !reaches {
                return false;
            }
            moves &= !cell;
        }
        true
    }

    /// None of these legal `moves` wins at once, and each scores less than `target`.
    pub const fn all_miss(&mut self, position: &Position, mut moves: Cells, target: i32) -> bool {
        while moves != 0 {
            let cell = first_cell(moves);
            if cell & position.wins != 0 || !self.at_least(&position.play(cell), 1 - target) {
                return false;
            }
            moves &= !cell;
        }
        true
    }
}
