//! Each rule that closes a branch, against the oracle, on every position of a small board.

use std::collections::{HashMap, HashSet};

use connect4::Colour;
use connect4_proof::{Board, narrow, wide};
use connect4_tests::oracle::{Grid, Minimax};

#[derive(Default)]
struct Census {
    minimax: Minimax,
    seen: HashSet<u128>,
    /// The score of each position, under the key that it shares with its mirror image.
    scores: HashMap<u128, i32>,
    /// That key, under the other integer's.
    twins: HashMap<u128, u128>,
    /// How many positions the pairing rule shows to be lost, with an even room and with an odd one.
    paired: [usize; 2],
}

impl Census {
    /// `twin` is the same position on the other integer, and must say all the same of it.
    fn visit(&mut self, position: &narrow::Position, twin: &wide::Position, grid: &Grid) {
        if position.room == 0 || !self.seen.insert(position.keys().0) {
            return;
        }
        let score = self.minimax.score(grid);
        assert!((position.least..=position.most).contains(&score), "{grid:?}");
        assert!(!position.is_paired(score - 1), "{grid:?}");
        assert_eq!(*self.scores.entry(position.key()).or_insert(score), score, "{grid:?}");
        assert_eq!((twin.least, twin.most), (position.least, position.most));
        assert!(!twin.is_paired(score - 1) && twin.is_paired(score) == position.is_paired(score));
        assert_eq!(*self.twins.entry(twin.key()).or_insert(position.key()), position.key());
        self.paired[grid.room() % 2] += usize::from(position.is_paired(-1));

        let is_open = |grid: &Grid, column: usize| grid.columns[column].len() < grid.height;
        for column in 0..position.width {
            let cell = position.move_in(column);
            assert_eq!(cell != 0, is_open(grid, column));
            assert_eq!(cell & position.wins != 0, cell != 0 && grid.wins_with(column), "{grid:?}");
            if cell & !position.wins != 0 {
                let next = grid.play(column);
                let loses = (0..position.width).any(|at| is_open(&next, at) && next.wins_with(at));
                assert_eq!(cell & position.safe == 0, loses, "{grid:?}");
                assert_eq!(twin.move_in(column) & twin.safe == 0, loses, "{grid:?}");
                self.visit(&position.play(cell), &twin.play(twin.move_in(column)), &next);
            }
        }
    }
}

/// Checks every unfinished position, and counts them.
fn assert_rules(width: usize, height: usize) -> usize {
    let board = Board { width, height, mover: 0, other: 0 };
    let (start, twin) =
        (narrow::Position::new(&board).unwrap(), wide::Position::new(&board).unwrap());
    let mut census = Census::default();
    census.visit(&start, &twin, &Grid::new(width, height, Colour::Yellow));
    println!("{width}x{height}: {} positions, {:?} paired", census.seen.len(), census.paired);
    assert!(census.paired.iter().all(|&count| count > 0));
    census.seen.len()
}

/// The unfinished positions that the oracle reaches. If two shared a key, the census would count fewer.
fn unfinished(width: usize, height: usize) -> usize {
    let (mut layer, mut count) = (HashSet::from([Grid::new(width, height, Colour::Yellow)]), 0);
    for _ in 0..width * height {
        count += layer.len();
        let mut next = HashSet::new();
        for grid in &layer {
            let open = (0..width).filter(|&column| grid.columns[column].len() < height);
            next.extend(open.filter(|&at| !grid.wins_with(at)).map(|at| grid.play(at)));
        }
        layer = next;
    }
    count
}

#[test]
fn every_rule_holds_on_all_of_4x4_and_5x3() {
    assert_eq!(assert_rules(4, 4), unfinished(4, 4));
    assert_eq!(assert_rules(5, 3), unfinished(5, 3));
}

#[test]
#[ignore = "takes a minute and over 1 GB"]
fn every_rule_holds_on_all_of_5x4() {
    assert_eq!(assert_rules(5, 4), unfinished(5, 4));
}
