//! "The file, format 1".

use connect4::Claim;
use connect4_tests::oracle::Grid;

use super::checker::Puzzle;

const FIRST_LINE: &[u8] = b"connect4 proofs, format 1\n";

/// The fingerprint and the certificate of each record that is whole, in the file's order.
pub fn records(file: &[u8]) -> Option<Vec<(u64, &[u8])>> {
    let mut rest = file.strip_prefix(FIRST_LINE)?;
    let mut records = Vec::new();
    while let Some((fingerprint, certificate, stated_hash)) = take_record(&mut rest) {
        if hash(certificate) == stated_hash {
            records.push((fingerprint, certificate));
        }
    }
    Some(records)
}

fn take_record<'a>(rest: &mut &'a [u8]) -> Option<(u64, &'a [u8], u64)> {
    let number = |bytes: &[u8]| bytes.iter().rfold(0, |high, &byte| high * 256 + u64::from(byte));
    let fingerprint = number(rest.split_off(..8)?);
    let length = number(rest.split_off(..4)?);
    Some((fingerprint, rest.split_off(..length as usize)?, number(rest.split_off(..8)?)))
}

pub fn fingerprint(Puzzle { draft, last_move }: &Puzzle) -> u64 {
    let grid = Grid::of(&draft.position);
    let mut bytes = vec![grid.columns.len() as u8, grid.height as u8];
    bytes.push(if draft.composed { 0 } else { last_move.map_or(1, |column| 2 + column as u8) });
    let (kind, number) = match draft.claim {
        Claim::WinsIn(n) => (0, n),
        Claim::WinsWithin(n) => (1, n),
        Claim::Wins => (2, 0),
        Claim::Draws => (3, 0),
        Claim::LosesIn(n) => (4, n),
        Claim::Survives(n) => (5, n),
        _ => unreachable!("the page has no such claim"),
    };
    bytes.extend([kind, number.min(255) as u8]);
    bytes.extend([draft.unique, draft.only_move, draft.no_duals].map(u8::from));
    let (mut movers, mut others) = (0_u128, 0_u128);
    for (column, discs) in grid.columns.iter().enumerate() {
        for (row, &disc) in discs.iter().enumerate() {
            let side = if disc == grid.mover { &mut movers } else { &mut others };
            *side += 1 << (11 * column + row);
        }
    }
    bytes.extend(movers.to_le_bytes());
    bytes.extend(others.to_le_bytes());
    let keys: u16 = draft.keys.into_iter().flatten().map(|column| 1 << column).sum();
    bytes.extend(keys.to_le_bytes());
    bytes.extend(draft.line.iter().flatten().map(|&column| column as u8));
    hash(&bytes)
}

/// FNV-1a, of 64 bits.
fn hash(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}
