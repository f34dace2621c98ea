//! Writes the choices that prove a bound, by taking the same steps as the checker will.
//!
//! The solver only says which moves are good enough. Which of those to take depends on the
//! position and on what is already written, so the bytes are the same on every machine.

use std::collections::HashMap;

use connect4_proof::Header;
use connect4_proof::wide::{Cells, Position, first_cell};

use super::{ProveError, Prover};
use crate::patterns::rules::{column_of, each};
use crate::rules::{self, Colour, Status};
use crate::solver::points::{Points, Target};
use crate::solver::searcher::Searcher;

pub(super) type Written<T = ()> = Result<T, ProveError>;

pub(super) struct Writer<'a> {
    searcher: &'a mut Searcher,
    uses_pairing: bool,
    /// Whether the moves that close a branch are left out, for the checker to find.
    is_terse: bool,
    /// Each number so far, and its bits.
    numbers: Vec<(u16, u8)>,
    /// What the checker's memory will hold.
    pub known: HashMap<u128, i32>,
    /// How many times it will be written to.
    positions: usize,
}

impl<'a> Writer<'a> {
    pub fn new(searcher: &'a mut Searcher, uses_pairing: bool, is_terse: bool) -> Self {
        let (numbers, known) = Default::default();
        Self { searcher, uses_pairing, is_terse, numbers, known, positions: 0 }
    }

    /// The certificate.
    pub fn finish(self) -> Vec<u8> {
        let flags = usize::from(self.uses_pairing) | usize::from(self.is_terse) << 1;
        let header = self.positions | flags << Header::COUNT_BITS;
        let mut bytes = header.to_le_bytes()[..3].to_vec();
        let (mut buffer, mut buffered) = (0, 0);
        for (number, bits) in self.numbers {
            (buffer, buffered) = (buffer | u32::from(number) << buffered, buffered + bits);
            while buffered >= 8 {
                bytes.push(buffer as u8);
                (buffer, buffered) = (buffer >> 8, buffered - 8);
            }
        }
        if buffered > 0 {
            bytes.push(buffer as u8);
        }
        bytes
    }

    pub fn column(&mut self, position: &Position, column: usize) {
        self.numbers.push((column as u16, position.column_bits() as u8));
    }

    /// Writes the set of columns that `moves` are in.
    pub fn columns(&mut self, position: &Position, moves: Cells) {
        let columns = each(moves).map(|cell| 1 << column_of(cell)).sum();
        self.numbers.push((columns, position.width as u8));
    }

    pub fn remember(&mut self, key: u128, most: i32) -> Written {
        self.known.insert(key, most);
        self.positions += 1;
        if self.positions <= Prover::MOST_POSITIONS { Ok(()) } else { Err(ProveError::TooLarge) }
    }

    /// Proves that the score is at least `least`, which must be true.
    pub fn at_least(&mut self, position: &Position, least: i32) -> Written {
        if position.least >= least {
            return Ok(());
        }
        let mut cell = position.safe;
        if cell != first_cell(cell) {
            cell = match self.closing_move(position, least) {
                0 => self.choose(position, least)?,
                _ if self.is_terse => return Ok(()),
                closing => closing,
            };
            self.column(position, column_of(cell));
        }
        self.at_most(&position.play(cell), -least)
    }

    /// Proves that the score is at most `most`, which must be true.
    pub fn at_most(&mut self, position: &Position, most: i32) -> Written {
        if self.is_closed(position, most) {
            return Ok(());
        }
        self.remember(position.key(), most)?;
        for cell in each(position.safe) {
            self.at_least(&position.play(cell), -most)?;
        }
        Ok(())
    }

    /// Whether the checker will accept this bound as it stands.
    #[inline(always)]
    fn is_closed(&self, position: &Position, most: i32) -> bool {
        position.most <= most
            || self.uses_pairing && position.is_paired(most)
            || self.known.get(&position.key()).is_some_and(|&known| known <= most)
    }

    /// A safe move that the checker will accept as it stands, or no cell.
    fn closing_move(&self, position: &Position, least: i32) -> Cells {
        each(position.safe).find(|&cell| self.is_closed(&position.play(cell), -least)).unwrap_or(0)
    }

    /// A move that scores at least `least`, and promises a short proof.
    fn choose(&mut self, position: &Position, least: i32) -> Written<Cells> {
        let mut moves: Vec<_> = each(position.safe).collect();
        moves.sort_by_cached_key(|&cell| self.estimate(position, cell, least));
        // Some move is good, so the last hope needs no search.
        let last = moves.pop().expect("the score is reached");
        for cell in moves {
            if self.reaches(position, cell, least)? {
                return Ok(cell);
            }
        }
        Ok(last)
    }

    /// A guess at the length of the proof after a move: above all, the replies that stay open.
    fn estimate(&self, position: &Position, cell: Cells, least: i32) -> i32 {
        let next = position.play(cell);
        let mut open = 0;
        for reply in each(next.safe) {
            let after = next.play(reply);
            open += i32::from(after.least < least && self.closing_move(&after, least) == 0);
        }
        // Central moves and threats that wait tend to shorten a proof, and a threat spent at once to lengthen it.
        let off_centre = (2 * column_of(cell) + 1).abs_diff(position.width) as i32;
        let waiting_threats = (next.threats & !next.moves).count_ones() as i32;
        let spends_a_threat = i32::from(next.threats & next.moves != 0);
        32 * open + 16 * spends_a_threat + 3 * off_centre - 8 * waiting_threats
    }

    /// Whether a legal move that does not win at once scores at least `least`.
    pub fn reaches(&mut self, position: &Position, cell: Cells, least: i32) -> Written<bool> {
        let next = position.play(cell);
        if next.most <= -least || next.least > -least {
            return Ok(next.most <= -least);
        }
        let Position { width, height, mover, other, .. } = next;
        let turn = Status::Next(Colour::Yellow);
        let next = rules::Position::from_parts((width, height, mover, other, turn));
        Ok(!self.searcher.reaches(&next, Target(Points(least)).opposed())?)
    }
}
