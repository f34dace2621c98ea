//! Reviews, against the oracle.

use connect4::solver::{Outcome, Solver};
use connect4::{Claim, Colour, Position, Record, Size};
use connect4_compose::review::{Move, Review};
use connect4_tests::games::{ending, random_game};
use connect4_tests::oracle::{Ending, Grid, Minimax};
use fastrand::Rng;

fn review(game: Record, solver: Solver) -> Vec<Move> {
    let (mut review, mut solver) = (Review::new(game), solver.with_recall(true));
    while review.step(&mut solver).is_some() {}
    review.moves().to_vec()
}

#[test]
fn every_move_is_judged_as_the_oracle_judges_it() {
    let (mut rng, mut mistakes) = (Rng::with_seed(17), 0);
    for (width, height) in [(4, 3), (4, 4), (5, 4), (4, 5), (6, 5), (7, 6)].repeat(15) {
        let Some(start) = ending(&mut rng, Size::new(width, height).unwrap(), 11) else { continue };
        let game = random_game(&mut rng, start);
        let (moves, mut grid, mut oracle) =
            (review(game, Solver::new()), Grid::of(&start), Minimax::default());
        assert_eq!(moves.len(), game.moves().len());
        for ((number, column), judged) in (1..).zip(game.moves().iter()).zip(moves) {
            let (before, after) = (oracle.score(&grid), oracle.score_of_move(&grid, column));
            let value = |score| match Ending::of(score, grid.room()) {
                Ending::WinsIn(moves) => Some(Claim::WinsIn(moves)),
                Ending::Draws => Some(Claim::Draws),
                Ending::LosesIn(moves) => Some(Claim::LosesIn(moves)),
            };
            let is_mistake = after.signum() < before.signum();
            assert_eq!((judged.number, judged.column), (number, column));
            assert_eq!(Grid::of(&judged.position), grid);
            assert_eq!((judged.before, judged.after), (value(before), value(after)));
            assert_eq!((judged.mistake, judged.why.is_some()), (Some(is_mistake), is_mistake));
            assert_eq!(oracle.score_of_move(&grid, judged.best.unwrap()), before);
            mistakes += usize::from(is_mistake);
            grid = grid.play(column);
        }
    }
    assert!(mistakes > 50, "{mistakes}");
}

#[test]
fn what_is_out_of_reach_is_not_guessed() {
    let start = Record::new(Position::new(Size::new(10, 10).unwrap(), Colour::Yellow));
    let moves = review(start.play_moves("ejfadcg").unwrap(), Solver::new().with_budget(1_000));
    let mistakes = Vec::from_iter(moves.iter().map(|step| step.mistake));
    assert_eq!(mistakes, [None, None, None, None, Some(false), Some(false), Some(false)]);
    assert_eq!((moves[0].outcome(), moves[3].outcome()), (None, Some(Outcome::Loss)));
    assert_eq!(
        moves[3].why.as_deref().unwrap(),
        "Now yellow plays d and wins in 2 by a double threat (dgc). \
         Whether another move would have held is out of reach."
    );
}

#[test]
fn best_move_is_not_reported_as_a_possible_mistake() {
    let (mut rng, mut unknown_count) = (Rng::with_seed(5), 0);
    for budget in [10, 20, 40, 80].repeat(25) {
        let Some(start) = ending(&mut rng, Size::new(5, 4).unwrap(), 12) else { continue };
        let mut oracle = Minimax::default();
        for reviewed in review(random_game(&mut rng, start), Solver::new().with_budget(budget)) {
            let grid = Grid::of(&reviewed.position);
            let is_best = oracle.score_of_move(&grid, reviewed.column) == oracle.score(&grid);
            let explanation = reviewed.why.unwrap_or_default();
            assert!(!(is_best && explanation.contains("Better was")), "{explanation}");
            unknown_count += usize::from(reviewed.mistake.is_none());
        }
    }
    assert!(unknown_count > 50, "{unknown_count}");
}
