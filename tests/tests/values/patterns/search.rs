//! What the search finds follows the rules, and is what the oracle or a published table says.

use connect4::solver::Outcome::{self, Draw, Loss, Win};
use connect4::{Colour, Position, Size, position};
use connect4_core::patterns::{SearchError, StrategyFile, search};
use connect4_tests::games::{ending, random_game};
use fastrand::Rng;

use super::{ask_oracle, check_file};

/// The result for the side to move that the search proves.
fn prove_outcome(position: &Position) -> Outcome {
    check_file(&StrategyFile::new(*position, search(position).unwrap()))
}

fn empty(size: &str) -> Position {
    Position::new(size.parse().unwrap(), Colour::Yellow)
}

#[test]
fn endings_of_every_size_get_the_oracles_result() {
    let (mut rng, mut results) = (Rng::with_seed(24), Vec::new());
    for (width, height) in (1..=10).flat_map(|width| (1..=10).map(move |height| (width, height))) {
        for room in [1, 2, 5, 8, 9] {
            if let Some(position) = ending(&mut rng, Size::new(width, height).unwrap(), room) {
                let expected = ask_oracle(&position);
                assert_eq!(prove_outcome(&position), expected, "{position:?}");
                results.push(expected);
            }
        }
    }
    for result in [Win, Draw, Loss] {
        assert!(results.iter().filter(|&&it| it == result).count() >= 20, "few are {result:?}");
    }
}

#[test]
fn a_win_at_once_is_proved_on_an_open_board() {
    let mut rng = Rng::with_seed(25);
    for size in ["7x6", "9x7", "10x10"] {
        let (start, game) = (empty(size), random_game(&mut rng, empty(size)));
        let moves = game.moves().iter().take(game.moves().len() - 1);
        let position = moves.fold(start, |position, column| position.play(column).unwrap());
        assert_eq!(prove_outcome(&position), Win);
    }
}

#[test]
fn small_empty_boards_get_john_tromps_results() {
    for size in ["4x4", "5x4", "4x5", "5x5"] {
        assert_eq!(prove_outcome(&empty(size)), Draw, "{size}");
    }
    assert_eq!(prove_outcome(&empty("6x4")), Loss);
}

#[test]
fn an_open_three_is_proved_from_both_sides_on_the_largest_board() {
    let play = |position: Position, column| position.play(column).unwrap();
    let trap = [4, 0, 5, 0].into_iter().fold(empty("10x10"), play);
    assert_eq!(prove_outcome(&trap), Win);
    assert_eq!(prove_outcome(&play(trap, 6)), Loss);
}

#[test]
fn the_same_position_gets_the_same_proof() {
    let position = position!("2416615552");
    assert_eq!(prove_outcome(&position), Win);
    assert_eq!(search(&position), search(&position));
}

#[test]
fn a_finished_game_and_the_start_of_a_large_one_are_refused() {
    assert_eq!(search(&position!("dadadad")), Err(SearchError::Finished));
    for position in [empty("7x6"), position!("d"), empty("8x8"), empty("10x10")] {
        assert_eq!(search(&position), Err(SearchError::TooLarge { max_move_count: 30_000 }));
    }
}
