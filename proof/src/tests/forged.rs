//! Certificates that are right in all but one thing.

use super::*;
use crate::{Rejection::*, check_win};

fn check_trap_win(certificate: &[u8]) -> Result<(), Rejection> {
    check_win(&board(7, 6, "dgca"), certificate, &mut [0; 8])
}

/// `dgca` wins in 2 with e, and the line is `ebf`.
fn trap(origin: Origin, game: &str, line: &str) -> Result<Answers, Rejection> {
    let spelt = |moves| columns(moves).into_iter().map(|column| (column, 3)).collect();
    let numbers: [Vec<_>; 3] = [spelt(game), vec![(set("e"), 7)], spelt(line)];
    let trap = Puzzle { origin, ..puzzle(board(7, 6, "dgca"), Claim::WinsIn(2)) };
    check(&trap, &certificate(0, &numbers.concat()))
}

#[test]
fn a_certificate_holds_just_what_is_read() {
    assert_eq!(check_trap_win(&[0, 0, 0, 4]), Ok(()));
    let wrong: [&[u8]; 7] = [
        &[0, 0, 0, 3],
        &[0, 0, 0, 7],
        &[0, 0, 0, 4 + 8],
        &[0, 0, 0, 4, 0],
        &[1, 0, 0, 4],
        &[0, 0, 128, 4],
        &[],
    ];
    for certificate in wrong {
        assert_eq!(check_trap_win(certificate), Err(Unproved), "{certificate:?}");
    }
    assert_eq!(check_trap_win(&[5, 0, 0, 4]), Err(ShortScratch));

    // A win at once needs no move, but still a header.
    let three = board(7, 6, "ababab");
    assert_eq!(check_win(&three, &[0, 0, 0], &mut [0]), Ok(()));
    assert_eq!(check_win(&three, &[0, 0], &mut [0]), Err(Unproved));
    assert_eq!(check_win(&board(7, 6, "abababa"), &[0, 0, 0], &mut [0]), Err(Invalid));

    let one_move = puzzle(board(1, 1, ""), Claim::Draws);
    assert!(check(&one_move, &[0, 0, 0, 1]).is_ok());
    assert_eq!(check(&one_move, &[0, 0, 0, 1, 0]).err(), Some(Unproved));
    assert_eq!(check_puzzle(&one_move, &[0, 0, 0, 1], &mut []).err(), Some(ShortScratch));
}

#[test]
fn the_game_leads_to_the_position() {
    assert!(trap(Origin::Game, "dgca", "ebf").is_ok());
    assert!(trap(Origin::GameEndingIn(6), "cadg", "ebf").is_ok());
    assert!(trap(Origin::GameEndingIn(6), "dgca", "ebf").is_err());
    for game in ["gdac", "daeg", "dgcb", "dgch"] {
        assert!(trap(Origin::Game, game, "ebf").is_err(), "{game}");
    }
}

#[test]
fn the_line_is_best_play_to_the_end() {
    assert!(trap(Origin::Composed, "", "ebf").is_ok());
    // Each is best play, but a line prefers another move.
    for line in ["efb", "edb"] {
        assert!(trap(Origin::Composed, "", line).is_err(), "{line}");
    }
    let is_accepted = |line| {
        let trap = puzzle(board(7, 6, "dgca"), Claim::WinsIn(2));
        let line = Some(&columns(line)[..]);
        check(&Puzzle { line, ..trap }, &certificate(0, &[(set("e"), 7)])).is_ok()
    };
    assert!(is_accepted("efb") && is_accepted("edb"));
    for line in ["", "ef", "efba", "ehb", "eaaab"] {
        assert!(!is_accepted(line), "{line}");
    }
}

#[test]
fn the_keys_are_all_of_them_and_no_others() {
    // The winning move is a, and b blocks.
    let is_accepted = |claim, keys| {
        let position = board(3, 4, "ababab");
        check(&puzzle(position, claim), &certificate(0, &[(set(keys), 3)])).is_ok()
    };
    assert!(is_accepted(Claim::Survives(1), "ab"));
    for keys in ["", "a", "b", "abc"] {
        assert!(!is_accepted(Claim::Survives(1), keys), "{keys}");
    }
    assert!(!is_accepted(Claim::Draws, "ab"));

    let full_column = puzzle(board(2, 1, "a"), Claim::Draws);
    assert!(check(&full_column, &certificate(0, &[(set("b"), 2)])).is_ok());
    assert!(check(&full_column, &certificate(0, &[(set("ab"), 2)])).is_err());
}

#[test]
fn a_senseless_puzzle_is_invalid() {
    let rejection = |puzzle| check(&puzzle, &[0, 0, 0, 1]).err();
    let one_move = board(1, 1, "");
    for claim in [Claim::WinsIn(0), Claim::WinsWithin(0), Claim::LosesIn(0), Claim::Survives(0)] {
        assert_eq!(rejection(puzzle(one_move, claim)), Some(Invalid));
    }
    assert_eq!(
        rejection(Puzzle { no_duals: true, ..puzzle(one_move, Claim::Draws) }),
        Some(Invalid)
    );
    assert!(std::format!("{Invalid}").contains("makes no sense"));
}

#[test]
fn no_longest_defence_can_be_left_out_of_the_test_for_duals() {
    let trap = Puzzle { no_duals: true, ..puzzle(board(7, 6, "dgca"), Claim::WinsIn(2)) };
    let is_accepted = |defences| {
        // The key, the winner's move, the defences, and the line `ebf`.
        let numbers = [(set("e"), 7), (4, 3), (set(defences), 7), (4, 3), (1, 3), (5, 3)];
        check(&trap, &certificate(1, &numbers)).is_ok()
    };
    assert!(is_accepted("abcdefg"));
    assert!(!is_accepted("abcdef"));
}
