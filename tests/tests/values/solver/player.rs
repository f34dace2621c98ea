//! The computer player and the puzzle trainer, against the oracle's minimax and each other.

use connect4::puzzle::{Attempt, Response, Trainer};
use connect4::puzzle::{Checker, Draft};
use connect4::solver::{Level, Outcome, Player, Score, SolveError};
use connect4::{Claim, Colour, Position, Size, Status};
use connect4_tests::games::{quiet_game, random_game};
use connect4_tests::oracle::{Ending, Grid, Minimax};
use fastrand::Rng;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect];

fn empty(width: usize, height: usize) -> Position {
    Position::new(Size::new(width, height).unwrap(), Colour::Yellow)
}

/// Positions with few enough empty cells for the minimax, on narrow and wide bitboards.
fn endgames(count: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(7);
    let starts = [empty(7, 6), empty(5, 4), empty(6, 5), empty(8, 8)].into_iter().cycle();
    let game = |start: Position| {
        let room = rng.usize(5..=10);
        quiet_game(&mut rng, start, start.size().cells() - room)
    };
    starts.filter_map(game).map(|game| game.position()).take(count).collect()
}

/// The last position of a game in which `levels[0]` plays yellow, and starts.
fn play_out(levels: [Level; 2], seed: u64) -> Position {
    let mut players = [Player::new(levels[0], 2 * seed), Player::new(levels[1], 2 * seed + 1)];
    let mut position = Position::START;
    while let Some(mover) = position.turn() {
        let choice = players[usize::from(mover == Colour::Red)].choose(&position).unwrap();
        assert!(!choice.budgeted);
        position = position.play(choice.column).unwrap();
    }
    position
}

#[test]
fn perfect_takes_the_fastest_win_and_the_longest_defence() {
    let (mut minimax, mut slower_wins, mut shorter_defences) = (Minimax::default(), 0, 0);
    for (seed, position) in (0..).zip(endgames(300)) {
        let grid = Grid::of(&position);
        let choice = Player::new(Level::Perfect, seed).choose(&position).unwrap();
        let best = minimax.score(&grid);
        assert_eq!(minimax.score_of_move(&grid, choice.column), best, "{position}");
        assert!(!choice.budgeted);

        let mut scores = grid.legal_moves().into_iter().map(|m| minimax.score_of_move(&grid, m));
        if scores.any(|score| score != best && score.signum() == best.signum()) {
            *(if best > 0 { &mut slower_wins } else { &mut shorter_defences }) += 1;
        }
    }
    assert!(slower_wins >= 10 && shorter_defences >= 10, "{slower_wins}, {shorter_defences}");
}

#[test]
fn every_level_takes_a_win_in_one() {
    let mut rng = Rng::with_seed(1);
    for start in [empty(7, 6), empty(4, 5), empty(10, 10)].repeat(15) {
        let game = random_game(&mut rng, start);
        let Some(winner) = game.position().winner() else { continue };
        let position = game.undo().unwrap().position();
        for level in LEVELS {
            let column = Player::new(level, rng.u64(..)).choose(&position).unwrap().column;
            assert_eq!(Grid::of(&position).play(column).status(), Status::Won(winner), "{level:?}");
        }
    }
}

#[test]
fn perfect_as_first_player_beats_every_level() {
    for (seed, level) in (0..).zip(LEVELS) {
        let end = play_out([Level::Perfect, level], seed);
        assert_eq!(end.winner(), Some(Colour::Yellow), "{level:?}");
        // The published value of the game: the best defence loses to the 41st disc.
        assert!(level != Level::Perfect || end.board().disc_count() == 41);
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for (pair, games) in LEVELS.windows(2).zip([40, 20, 6]) {
        let (mut wins, mut losses) = (0, 0);
        for seed in 0..games {
            let (levels, stronger) = match seed % 2 {
                0 => ([pair[1], pair[0]], Colour::Yellow),
                _ => ([pair[0], pair[1]], Colour::Red),
            };
            let winner = play_out(levels, seed).winner();
            wins += u64::from(winner == Some(stronger));
            losses += u64::from(winner == Some(stronger.other()));
        }
        println!("{:?} against {:?}: won {wins} and lost {losses} of {games}", pair[1], pair[0]);
        assert!(2 * wins > games, "{pair:?}");
    }
}

#[test]
fn the_seed_decides_the_game() {
    let game = |seed| play_out([Level::Easy, Level::Medium], seed);
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn a_player_says_why_it_has_no_move() {
    let finished = Position::from_moves("abababa").unwrap();
    for level in LEVELS {
        let mut player = Player::new(level, 0);
        assert_eq!(player.choose(&finished), Err(SolveError::Finished));
        player.progress().stop();
        assert_eq!(player.choose(&Position::START), Err(SolveError::Stopped));
    }
}

#[test]
fn perfect_owns_up_to_a_budget_on_a_large_board() {
    assert!(Player::new(Level::Perfect, 0).choose(&empty(8, 7)).unwrap().budgeted);
}

/// The ply, counted from `start`, at which a game with this minimax score is won.
fn last_ply(start: &Grid, score: i32) -> usize {
    let is_last = |ply: &usize| (start.room() + 2 - ply) as i32 / 2 == score.abs();
    (1..=start.room()).filter(|ply| (ply % 2 == 1) == (score > 0)).find(is_last).unwrap()
}

/// Whether a game with this score is good enough for a claim about `start`.
fn makes_good(start: &Grid, claim: Claim, score: i32) -> bool {
    match claim {
        Claim::WinsIn(n) | Claim::WinsWithin(n) => score > 0 && last_ply(start, score) < 2 * n,
        Claim::Wins => score > 0,
        Claim::Draws => score >= 0,
        Claim::LosesIn(n) => score >= 0 || last_ply(start, score) >= 2 * n,
        Claim::Survives(n) => score >= 0 || last_ply(start, score) > 2 * n,
        _ => unreachable!(),
    }
}

/// Tries every move at every turn of an attempt.
fn explore(attempt: Attempt, trainer: &mut Trainer, minimax: &mut Minimax) {
    let (game, claim) = (attempt.game(), attempt.claim());
    let (start, grid) = (Grid::of(&game.start()), Grid::of(&game.position()));
    let context = format!("{claim}, after {}:\n{}", game.moves(), game.start());
    let hint = trainer.hint(&attempt).unwrap();
    assert!(makes_good(&start, claim, minimax.score_of_move(&grid, hint)), "{context}");
    if matches!(claim, Claim::Wins | Claim::WinsWithin(_)) {
        assert_eq!(minimax.score_of_move(&grid, hint), minimax.score(&grid), "{context}");
    }

    for column in grid.legal_moves() {
        let score = minimax.score_of_move(&grid, column);
        let (shown, next) = match trainer.respond(&attempt, column).unwrap() {
            Response::Right(next) => (next.game(), Some(next)),
            Response::Wrong(mistake) => {
                let says_so = mistake.to_string().contains("still wins");
                assert_eq!([mistake.still_wins(), says_so], [score > 0; 2], "{context}");
                assert_eq!(mistake.score().map(Score::value), Some(score), "{context}");
                let own_move_count = game.moves().len() / 2;
                let expected = match Ending::of(score, grid.room()) {
                    Ending::LosesIn(1) => "and wins.".into(),
                    Ending::LosesIn(count) => format!("and wins in {count}."),
                    Ending::Draws => "only a draw.".into(),
                    Ending::WinsIn(count) => format!("{} moves in all.", own_move_count + count),
                };
                assert!(mistake.to_string().ends_with(&expected), "{mistake} in {context}");
                (mistake.game(), None)
            }
            other => panic!("{other:?}"),
        };
        assert_eq!(next.is_some(), makes_good(&start, claim, score), "{column} in {context}");
        if let Some(reply) = shown.moves().get(game.moves().len() + 1) {
            let answered = -minimax.score_of_move(&grid.play(column), reply);
            assert_eq!(next.is_some(), makes_good(&start, claim, answered), "{context}");
            // To survive, the best attack may lie beyond the claim's horizon.
            if next.is_none() || !matches!(claim, Claim::Survives(_)) {
                assert_eq!(answered, score, "{column} {reply} in {context}");
            }
        }
        let Some(next) = next else { continue };
        assert_eq!(next.undo(), Some(attempt));
        let has_survived = claim == Claim::Survives(game.moves().len() / 2 + 1);
        assert_eq!(next.is_solved(), has_survived || shown.position().is_over(), "{context}");
        assert!(matches!(trainer.respond(&next, 10), Ok(Response::Illegal(_))));
        if !next.is_solved() {
            explore(next, trainer, minimax);
        }
    }
}

#[test]
fn the_trainer_accepts_just_the_right_moves_and_answers_best() {
    let (mut trainer, mut checker, mut minimax) =
        (Trainer::new(), Checker::new(), Minimax::default());
    let counted = [Claim::WinsIn, Claim::WinsWithin, Claim::LosesIn, Claim::Survives];
    let counted = counted.into_iter().flat_map(|claim| [2, 3].map(claim));
    let positions = endgames(150);
    for claim in counted.chain([Claim::Wins, Claim::Draws]) {
        let mut drafts = Vec::from_iter(positions.iter().map(|&start| Draft::new(start, claim)));
        drafts.retain_mut(|draft| {
            draft.composed = true;
            checker.check(draft).is_proved()
        });
        assert!(!drafts.is_empty(), "{claim}");
        drafts.iter().for_each(|draft| explore(Attempt::from(draft), &mut trainer, &mut minimax));
    }
}

/// The game in which the person plays each hint.
fn hinted_game(draft: &Draft) -> String {
    let (mut trainer, mut attempt) = (Trainer::new(), Attempt::from(draft));
    while !attempt.is_solved() {
        let hint = trainer.hint(&attempt).unwrap();
        let Ok(Response::Right(next)) = trainer.respond(&attempt, hint) else { panic!("{hint}") };
        attempt = next;
    }
    attempt.game().moves().to_string()
}

#[test]
fn hints_and_replies_keep_to_the_line() {
    let mut solver = connect4::solver::Solver::new();
    for position in endgames(150) {
        let exact = Claim::from(solver.score(&position).unwrap());
        let line = solver.best_line(&position).unwrap().to_string();
        let claims = match exact {
            Claim::WinsIn(moves) => vec![exact, Claim::WinsWithin(moves + 1), Claim::Wins],
            Claim::LosesIn(_) => vec![exact],
            _ => vec![],
        };
        for claim in claims {
            assert_eq!(hinted_game(&Draft::new(position, claim)), line, "{claim}:\n{position}");
        }
    }
    let mut draft = Draft::new(connect4::position! { moves: "ddcc" }, Claim::Wins);
    assert_eq!(hinted_game(&draft).len(), 3);
    draft.line = Some(vec![1, 6, 0]);
    assert_eq!(hinted_game(&draft), "bga");
}

#[test]
fn perfect_takes_the_middle_where_it_cannot_see_the_end() {
    let start = Position::new(Size::new(9, 9).unwrap(), Colour::Yellow);
    let choice = Player::new(Level::Perfect, 4).choose(&start).unwrap();
    assert_eq!((choice.column, choice.budgeted), (4, true));
}

#[test]
fn trainer_search_is_shallow_on_a_large_board() {
    let open_three = connect4::position! { moves: "ejfa", size: "10x10" };
    let quiet = connect4::position! { moves: "ee", size: "10x10" };
    for (position, claim) in [(open_three, Claim::WinsIn(2)), (quiet, Claim::Survives(2))] {
        let (mut trainer, attempt) = (Trainer::new(), Attempt::from(&Draft::new(position, claim)));
        for column in position.legal_moves() {
            trainer.respond(&attempt, column).unwrap();
        }
        // Each of the 10 columns may use the 200,000 nodes of a wrong move's analysis.
        assert!(trainer.progress().nodes() < 2_100_000, "{claim}");
    }
}

#[test]
fn mistake_states_only_what_its_budget_proves() {
    let (mut trainer, mut minimax, mut partial_count) = (Trainer::new(), Minimax::default(), 0);
    for position in endgames(150) {
        let grid = Grid::of(&position);
        let Ending::WinsIn(count) = Ending::of(minimax.score(&grid), grid.room()) else { continue };
        let mut draft = Draft::new(position, Claim::WinsIn(count));
        for (budget, column) in [5, 10, 20, 40]
            .into_iter()
            .flat_map(|budget| position.legal_moves().iter().map(move |column| (budget, column)))
        {
            draft.budget = budget;
            let response = trainer.respond(&Attempt::from(&draft), column);
            let Ok(Response::Wrong(mistake)) = response else { continue };
            let reply = mistake.game().moves().get(1).unwrap();
            let move_score = minimax.score_of_move(&grid, column);
            let reply_score = -minimax.score_of_move(&grid.play(column), reply);
            assert!(!makes_good(&grid, draft.claim, reply_score));
            if let Some(outcome) = mistake.outcome() {
                let sign = outcome.cmp(&Outcome::Draw) as i32;
                assert_eq!([move_score.signum(), reply_score.signum()], [sign; 2]);
            }
            match mistake.score() {
                Some(score) => assert_eq!([move_score, reply_score], [score.value(); 2]),
                None => partial_count += 1,
            }
        }
    }
    assert!(partial_count > 10, "{partial_count}");
}
