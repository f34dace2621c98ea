//! `SumWindows` and `Threats` against nested loops, on seeded boards.

use connect4::{Colour, Position, Size, Square};
use connect4_tests::games::random_game;
use connect4_tests::spelling::{game, list};
use connect4_tests::windows::list_windows;
use fastrand::Rng;

use crate::rustc::{BOTH, assert_compiles};

/// `Checksum` is not linear, and depends on the order of the cells, so a wrong window changes the sum.
const DEFINITIONS: &str = "
use connect4::Game;
use connect4::types::prelude::*;

struct AppendDigit;
impl Step for AppendDigit {
    type Next<Code: Value, Cell: Value> =
        Plus<Times<U3, AsNumber<Code>>, Total<tarr![Is<Cell, Yellow>, Is<Cell, Red>, Is<Cell, Red>]>>;
}
struct Checksum;
impl Function for Checksum {
    type Of<Window: Value> = Half<Half<AsNumber<Fold<AsList<Window>, U1, AppendDigit>>>>;
}
";

fn sum_checksums(position: &Position) -> usize {
    let append_digit = |code: usize, square: &Square| match position.board().get(*square) {
        None => 3 * code,
        Some(Colour::Yellow) => 3 * code + 1,
        Some(Colour::Red) => 3 * code + 2,
    };
    let windows = list_windows(position.size());
    windows.iter().map(|window| window.iter().fold(1, append_digit) / 4).sum()
}

fn list_threats(position: &Position, colour: Colour) -> Vec<(usize, usize)> {
    let mut threats = Vec::new();
    for window in list_windows(position.size()) {
        let others = window.iter().filter(|&&square| position.board().get(square) != Some(colour));
        if let [&square] = Vec::from_iter(others)[..]
            && position.board().get(square).is_none()
        {
            threats.push((square.column(), square.row()));
        }
    }
    threats.sort_unstable();
    threats.dedup();
    threats
}

/// The type of a number. typenum's constants end at 1,024.
fn format_number(number: usize) -> String {
    match number {
        0..=1024 => format!("U{number}"),
        _ => format!("connect4::typenum::UInt<{}, B{}>", format_number(number / 2), number % 2),
    }
}

#[test]
fn standard_board_has_69_windows() {
    assert_eq!(list_windows(Size::STANDARD).len(), 69);
}

#[test]
fn windows_and_threats_agree_with_rust_on_many_sizes() {
    let mut rng = Rng::with_seed(36);
    let (mut source, mut threat_count) = (DEFINITIONS.to_owned(), 0);
    let mut sums = Vec::new();
    let sizes = (1..=10).flat_map(|width| (1..=10).map(move |height| (width, height)));
    // These 40 sizes have each width and each height at least three times.
    for (width, height) in
        sizes.filter(|(width, height)| (width + height) % 3 == 1 || width == height)
    {
        let start = Position::new(Size::new(width, height).unwrap(), Colour::Yellow);
        // The longest of several games reaches the upper rows.
        let records = (0..20).map(|_| random_game(&mut rng, start));
        let record = records.max_by_key(|record| record.moves().len()).unwrap();
        let position = if rng.bool() { record } else { record.undo().unwrap() }.position();

        let name = format!("Game{width}x{height}");
        source += &format!("type {name} = {};\n", game(&position));
        sums.push((
            format!("SumWindows<{name}, Checksum>"),
            format_number(sum_checksums(&position)),
        ));
        for colour in [Colour::Yellow, Colour::Red] {
            let threats = list_threats(&position, colour);
            threat_count += threats.len();
            let expected = list(threats.iter().map(|(column, row)| format!("(U{column}, U{row})")));
            source += &format!("assert_value_eq!(Threats<{name}, {colour:?}>, {expected});\n");
        }
    }
    // The compiler caches each window's checksum within one item, so one item takes many boards.
    for chunk in sums.chunks(25) {
        let (calls, expected): (Vec<_>, Vec<_>) = chunk.iter().cloned().unzip();
        source += &format!("assert_value_eq!({}, {});\n", list(calls), list(expected));
    }
    assert!(threat_count > 50, "{threat_count}");
    for solver in BOTH {
        assert_compiles(&source, solver);
    }
}
