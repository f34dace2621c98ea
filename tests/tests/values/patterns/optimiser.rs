//! An optimised proof follows the rules, is smaller, and depends only on the position and effort.

use connect4::solver::{FinderStage, Outcome, SearchError, StrategyFile, StrategyFinder};
use connect4::{Colour, Position, Size, position};
use connect4_tests::games::ending;
use fastrand::Rng;

use super::{ask_oracle, check_file};

fn create_start(size: &str) -> Position {
    Position::new(size.parse().unwrap(), Colour::Yellow)
}

fn find_strategy(finder: StrategyFinder, position: &Position) -> StrategyFile {
    finder.find_strategy(position, |_| {}).unwrap()
}

#[test]
fn optimised_endings_of_every_size_prove_oracle_result() {
    let mut rng = Rng::with_seed(38);
    let mut lemma_count = 0;
    for (width, height) in (1..=10).flat_map(|width| (1..=10).map(move |height| (width, height))) {
        for empty_cell_count in [1, 4, 9, 12] {
            let size = Size::new(width, height).unwrap();
            let Some(position) = ending(&mut rng, size, empty_cell_count) else { continue };
            let file = find_strategy(StrategyFinder::new().with_effort(4), &position);
            assert_eq!(check_file(&file), ask_oracle(&position), "{position:?}");
            lemma_count += file.lemma_count();
        }
    }
    assert!(lemma_count > 300, "only {lemma_count} lemmas were checked");
}

/// The results are John Tromp's.
#[test]
fn optimiser_shrinks_proofs_of_empty_boards() {
    for (size, expected) in [("5x4", Outcome::Draw), ("4x5", Outcome::Draw), ("6x4", Outcome::Loss)]
    {
        let start = create_start(size);
        let draft = find_strategy(StrategyFinder::new().with_effort(0), &start);
        let optimised = find_strategy(StrategyFinder::new(), &start);
        assert_eq!((check_file(&draft), check_file(&optimised)), (expected, expected), "{size}");
        assert!(optimised.move_count() < draft.move_count(), "{size}");
    }
}

/// A board wider or taller than 7 uses the other layout of bits.
#[test]
fn optimiser_shrinks_proofs_on_large_boards() {
    let mut rng = Rng::with_seed(39);
    let mut move_counts = [0, 0];
    for size in ["8x5", "5x8", "9x7", "10x4"].repeat(5) {
        let Some(position) = ending(&mut rng, size.parse().unwrap(), 22) else { continue };
        let files = [0, 6]
            .map(|effort| find_strategy(StrategyFinder::new().with_effort(effort), &position));
        assert_eq!(check_file(&files[0]), check_file(&files[1]));
        move_counts = [0, 1].map(|index| move_counts[index] + files[index].move_count());
    }
    assert!(move_counts[1] < move_counts[0], "{move_counts:?}");
}

#[test]
fn short_win_on_open_board_is_proved_from_both_sides() {
    let play = |position: Position, column| position.play(column).unwrap();
    let trap = [4, 0, 5, 0].into_iter().fold(create_start("10x10"), play);
    for (position, expected) in [(trap, Outcome::Win), (play(trap, 6), Outcome::Loss)] {
        assert_eq!(check_file(&find_strategy(StrategyFinder::new(), &position)), expected);
    }
}

#[test]
fn proof_is_independent_of_threads_budget_and_memory() {
    let start = create_start("6x4");
    let expected = find_strategy(StrategyFinder::new(), &start);
    for finder in [
        StrategyFinder::new().with_threads(2),
        StrategyFinder::new().with_threads(7),
        StrategyFinder::new().with_budget(5_000_000).with_memory(64 << 20),
    ] {
        assert_eq!(find_strategy(finder, &start), expected);
    }
}

#[test]
fn any_budget_gives_same_proof_or_error() {
    let (start, finder) = (create_start("4x4"), StrategyFinder::new().with_effort(0));
    let expected = Ok(find_strategy(finder.clone(), &start));
    let results: Vec<_> = (0..40)
        .map(|step| finder.clone().with_budget(step * step * 50).find_strategy(&start, |_| {}))
        .collect();
    let error = Err(SearchError::OutOfBudget);
    assert!(results.iter().all(|result| *result == expected || *result == error));
    assert_eq!((&results[0], &results[39]), (&error, &expected));
}

#[test]
fn finished_game_and_small_memory_are_errors() {
    let result = StrategyFinder::new().find_strategy(&position!("dadadad"), |_| {});
    assert_eq!(result, Err(SearchError::Finished));
    let finder = StrategyFinder::new().with_memory(100 << 10);
    assert_eq!(finder.find_strategy(&create_start("6x4"), |_| {}), Err(SearchError::OutOfMemory));
}

#[test]
fn stages_count_passes_over_both_proofs_of_draw() {
    let mut passes = Vec::new();
    let record_stage = |stage| {
        if let FinderStage::Optimising { pass_number, pass_count, .. } = stage {
            passes.push((pass_number, pass_count));
        }
    };
    StrategyFinder::new().with_effort(2).find_strategy(&create_start("5x4"), record_stage).unwrap();
    assert_eq!(passes, [(1, 4), (2, 4), (3, 4), (4, 4)]);
}

#[test]
fn improving_shrinks_draft_from_file() {
    for (size, expected) in [("5x4", Outcome::Draw), ("6x4", Outcome::Loss)] {
        let start = create_start(size);
        let draft = find_strategy(StrategyFinder::new().with_effort(0), &start);
        let finder = StrategyFinder::new().with_effort(3);
        let improved = finder.improve_strategy(&start, draft.clone(), |_| {}).unwrap();
        assert_eq!(check_file(&improved), expected);
        assert!(improved.move_count() < draft.move_count(), "{size}");
    }
}

/// Each mutant has one character of a valid file replaced.
#[test]
fn improving_mutated_file_gives_valid_proof_or_error() {
    let (mut rng, finder) = (Rng::with_seed(40), StrategyFinder::new().with_effort(3));
    let (mut accepted_count, mut rejected_count) = (0, 0);
    while accepted_count < 100 || rejected_count < 300 {
        let size = Size::new(rng.usize(4..=8), rng.usize(4..=6)).unwrap();
        let Some(start) = ending(&mut rng, size, 12) else { continue };
        let (text, expected) =
            (find_strategy(finder.clone(), &start).to_string(), ask_oracle(&start));
        for _ in 0..60 {
            let (mut text, index) = (text.clone(), rng.usize(..text.len()));
            let symbol = rng.choice(b"hngs.abcd012".iter()).unwrap();
            text.replace_range(index..=index, &char::from(*symbol).to_string());
            let Ok(mutant) = text.parse() else { continue };
            match finder.improve_strategy(&start, mutant, |_| {}) {
                Ok(file) => {
                    assert_eq!(check_file(&file), expected, "{text}");
                    accepted_count += 1;
                }
                Err(_) => rejected_count += 1,
            }
        }
    }
}
