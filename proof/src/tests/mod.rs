//! Quick tests, which `cargo mutants` runs. Those against the oracle are in `tests/`, at the root.

extern crate std;

mod certified;
mod forged;
mod parts;

use std::{vec, vec::Vec};

use crate::wide::Position;
use crate::{Answers, Board, Claim, Origin, Puzzle, Rejection, check_puzzle, scratch_len};

fn columns(letters: &str) -> Vec<usize> {
    letters.bytes().map(|letter| usize::from(letter - b'a')).collect()
}

fn set(letters: &str) -> usize {
    letters.bytes().map(|letter| 1 << (letter - b'a')).sum()
}

/// The board after `moves`, which may make a four.
fn board(width: usize, height: usize, moves: &str) -> Board {
    let (mut mover, mut other, mut heights) = (0, 0, [0; 10]);
    for column in columns(moves) {
        (mover, other) = (other, mover | 1 << (11 * column + heights[column]));
        heights[column] += 1;
    }
    Board { width, height, mover, other }
}

fn position(width: usize, height: usize, moves: &str) -> Position {
    Position::new(&board(width, height, moves)).unwrap()
}

fn puzzle(board: Board, claim: Claim) -> Puzzle<'static> {
    let (unique, only_move, no_duals) = (false, false, false);
    Puzzle {
        board,
        origin: Origin::Composed,
        claim,
        keys: None,
        unique,
        only_move,
        no_duals,
        line: None,
    }
}

/// The scratch space starts full, since the checker must not rely on it.
fn check(puzzle: &Puzzle<'_>, certificate: &[u8]) -> Result<Answers, Rejection> {
    check_puzzle(puzzle, certificate, &mut vec![u128::MAX; scratch_len(certificate)])
}

/// A certificate with no flags, from its count of `positions` and each number with its bits.
fn certificate(positions: usize, numbers: &[(usize, usize)]) -> Vec<u8> {
    let (mut bytes, mut len) = (Vec::new(), 0);
    for (number, bits) in [&[(positions, 24)], numbers].concat() {
        for bit in 0..bits {
            bytes.resize(len / 8 + 1, 0);
            bytes[len / 8] |= ((number >> bit & 1) as u8) << (len % 8);
            len += 1;
        }
    }
    bytes
}
