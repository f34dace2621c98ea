//! Remakes `src/proof/solution.bin`, the certificate that the first player wins on 7×6.
//!
//! `cargo run --release --example make_solution` does so, and gives the same bytes on any machine.
//! The library's prover would make a longer one in seconds. This spends a minute on shortening it.

mod graph;

use std::collections::HashSet;
use std::error::Error;

use connect4_core::proof::{check_win, scratch_len};
use connect4_core::rules::Position;
use connect4_proof::{Header, narrow};
use graph::{Graph, Place, is_won_by_rule, moves};

/// For each pass over the strategy, the most that a part may cost if its rivals are to be improved
/// before they are compared with it.
const PASSES: [usize; 8] = [0, 1_000, 10_000, 200_000, 200_000, 200_000, 200_000, 1_000];

fn main() -> Result<(), Box<dyn Error>> {
    let mut graph = Graph::new();
    let mut certificate = Vec::new();
    for thoroughness in PASSES {
        graph.pass(thoroughness);
        certificate = encode(&graph);
        check_win(&Position::START, &certificate, &mut vec![0; scratch_len(&certificate)])?;
        println!("{} bytes", certificate.len());
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/proof/solution.bin");
    Ok(std::fs::write(path, certificate)?)
}

/// The terse certificate of the strategy, with the pairing rule.
fn encode(graph: &Graph) -> Vec<u8> {
    let (mut noted, mut columns) = (HashSet::new(), Vec::new());
    walk(graph, &Place::start().bits, &mut noted, &mut columns);
    let header = noted.len() | 0b11 << Header::COUNT_BITS;
    let bits: Vec<_> = [(header, 24)]
        .into_iter()
        .chain(columns.into_iter().map(|column| (column, 3)))
        .flat_map(|(number, bits)| (0..bits).map(move |bit| (number >> bit & 1) as u8))
        .collect();
    bits.chunks(8).map(|byte| byte.iter().rfold(0, |high, bit| high << 1 | bit)).collect()
}

/// Takes the checker's steps from a position with the winner to move.
fn walk(
    graph: &Graph,
    position: &narrow::Position,
    noted: &mut HashSet<u128>,
    columns: &mut Vec<usize>,
) {
    let is_closed = |next| is_won_by_rule(&next) || noted.contains(&next.key());
    if moves(position).map(|(_, next)| next).any(is_closed) {
        return;
    }
    let chosen = moves(position).find(|(_, next)| graph.is_in_use(next));
    let (column, next) = chosen.expect("the strategy has an answer");
    columns.extend((position.safe.count_ones() > 1).then_some(column));
    noted.insert(next.key());
    moves(&next).for_each(|(_, after)| walk(graph, &after, noted, columns));
}
