//! Positions and the memory, each by itself.

use super::*;
use crate::memory::Memory;

#[test]
fn only_a_stacked_and_unfinished_board_is_a_position() {
    let is_position = |board| Position::new(&board).is_some();
    let empty = |width, height| board(width, height, "");
    assert!(is_position(empty(1, 1)) && is_position(empty(10, 10)));
    for (width, height) in [(0, 1), (1, 0), (11, 1), (1, 11), (usize::MAX, usize::MAX)] {
        assert!(!is_position(empty(width, height)));
    }
    // Two discs in a cell, a floating disc, and one beside the board.
    for (mover, other) in [(1, 1), (2, 0), (0, 2), (1 << 77, 0)] {
        assert!(!is_position(Board { mover, other, ..empty(7, 6) }));
    }
    for moves in ["abababa", "abababac", "aabbccd", "abbccdcdadd", "dccbbabadaa"] {
        assert!(!is_position(board(7, 6, moves)), "{moves}");
    }
    assert!(!is_position(board(2, 1, "ab")));
}

#[test]
fn a_mirror_image_has_the_keys_in_the_other_order() {
    for width in 1..=10 {
        for column in 0..width {
            let tower = |column: usize| {
                let top: u128 = 0x1ff << (11 * column);
                let mover: u128 = 0x155 << (11 * column);
                Position::new(&Board { width, height: 10, mover, other: top ^ mover }).unwrap()
            };
            let (position, mirrored) = (tower(column), tower(width - 1 - column));
            assert_eq!(position.keys(), (mirrored.keys().1, mirrored.keys().0));
            assert_eq!(position.key(), position.keys().0.min(mirrored.keys().0));
            assert_eq!(position.visit_key() >> 110, 1);
        }
    }
}

#[test]
fn a_line_prefers_a_block_then_the_middle_then_the_left() {
    let threatened = position(10, 4, "jajaj");
    let mut earlier = 0;
    for column in columns("jefdgchbia") {
        assert_eq!(threatened.preferred_to(column), earlier, "{column}");
        earlier |= threatened.move_in(column);
    }
}

#[test]
fn a_bound_is_known_only_for_its_own_key_and_no_tighter() {
    let mut scratch = [0; 4];
    let mut memory = Memory::new(&mut scratch, 2).unwrap();
    for (key, most) in [(0, -50), (1 << 110, 50)] {
        assert!(!memory.knows(memory.find(key), 50));
        assert!(memory.note(memory.find(key), key, most));
        assert!(memory.knows(memory.find(key), most) && !memory.knows(memory.find(key), most - 1));
    }
    assert!(!memory.note(memory.find(2), 2, 0));
}

#[test]
fn keys_that_crowd_one_slot_are_refused() {
    let (mut scratch, mut unused) = ([0; 256], [0; 256]);
    let empty = Memory::new(&mut unused, 128).unwrap();
    let mut memory = Memory::new(&mut scratch, 128).unwrap();
    let crowd = (0..100_000).filter(|&key| empty.find(key) == Some(0));
    assert_eq!(crowd.take_while(|&key| memory.note(memory.find(key), key, 0)).count(), 64);
}

#[test]
fn a_claim_has_the_scores_of_the_usual_scale() {
    // On 7×6, a win with the winner's nth disc scores 22 − n, and either side has 21 discs.
    let scores = |claim| puzzle(board(7, 6, ""), claim).scores(42);
    assert_eq!(scores(Claim::WinsIn(4)), (18, 18));
    assert_eq!(scores(Claim::WinsIn(22)), (1, 0));
    assert_eq!(scores(Claim::WinsWithin(4)).0, 18);
    assert_eq!(scores(Claim::LosesIn(4)), (-18, -18));
    assert_eq!(scores(Claim::LosesIn(22)), (0, -1));
    assert_eq!(scores(Claim::Survives(4)).0, -17);
}

#[test]
fn a_glance_bounds_the_score() {
    // On 7×6, a win with the winner's nth disc scores 22 − n.
    for (moves, bounds) in
        [("ababab", (18, 18)), ("dgcae", (-18, -18)), ("", (-20, 20)), ("d", (-19, 20))]
    {
        let position = position(7, 6, moves);
        assert_eq!((position.least, position.most), bounds, "{moves}");
    }
}
