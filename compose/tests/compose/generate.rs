//! Making new puzzles.

use std::{cell::Cell, collections::HashSet};

use connect4::puzzle::{Checker, Draft, Meta};
use connect4::solver::Solver;
use connect4::{Claim, Colour, Position, Record, Size};
use connect4_compose::generate::{GenerateError, Generator, Request};
use connect4_compose::rate::{Theme, rate};
use connect4_tests::oracle::{Grid, Minimax};

fn request(claim: &str) -> Request {
    let mut request = Request::default();
    (request.claim, request.budget, request.seed) = (claim.parse().ok(), 100_000, 1);
    request
}

fn make(request: &Request, threads: usize, count: usize) -> Vec<Draft> {
    let generator = Generator::new(request.clone()).unwrap().with_threads(threads);
    generator.puzzles(count, || ()).map(Result::unwrap).collect()
}

#[test]
fn puzzles_are_true_past_the_opening_and_differ_between_claims() {
    let claims = "wins in 1,wins in 3,wins within 3,wins,draws,loses in 3,survives 2,none";
    let mut seen = HashSet::new();
    for request in claims.split(',').map(request) {
        for draft in make(&request, 1, 2) {
            assert!(request.claim.is_none_or(|claim| claim == draft.claim));
            assert_eq!(draft.only_move, draft.claim != Claim::LosesIn(3));
            assert_eq!(draft.no_duals, matches!(draft.claim, Claim::WinsIn(_)));
            assert!(draft.position.board().disc_count() >= 12);
            assert!(Checker::new().check(&draft).is_proved() && seen.insert(draft.position));
        }
    }
}

#[test]
fn the_seed_decides_and_the_threads_do_not() {
    let mut request = request("wins in 2");
    let puzzles = make(&request, 1, 6);
    assert_eq!(puzzles, make(&request, 3, 6));
    request.seed = 2;
    assert_ne!(puzzles[..1], make(&request, 1, 1));
}

fn difficulties(puzzles: &[Draft]) -> String {
    puzzles.iter().map(|draft| draft.meta[0].1.to_string()).collect()
}

#[test]
fn with_no_claim_the_difficulties_share_the_set_on_any_threads() {
    let mut request = request("none");
    request.difficulty = Some(1..=3);
    let puzzles = make(&request, 1, 7);
    assert_eq!(difficulties(&puzzles), "1112233");
    let found = Cell::new(0);
    let generator = Generator::new(request).unwrap().with_threads(3);
    let again = generator.puzzles(7, || found.set(found.get() + 1)).map(Result::unwrap);
    assert_eq!(found.get(), 7, "progress is shown before the set is handed over");
    assert!(again.eq(puzzles));
}

#[test]
fn a_difficulty_that_has_no_puzzles_leaves_its_share_to_the_others() {
    let mut request = request("none");
    (request.themes, request.budget) = (vec![Theme::WinAtOnce], 1_000);
    request.size = Size::new(5, 4).unwrap();
    assert_eq!(difficulties(&make(&request, 2, 3)), "111");
}

#[test]
fn the_oracle_finds_one_good_move_and_no_two_puzzles_close() {
    for claim in ["wins in 2", "draws", "survives 2"] {
        let mut request = request(claim);
        (request.size, request.first) = (Size::new(5, 4).unwrap(), Colour::Red);
        request.discs = Some(9..=13);
        let (puzzles, mut oracle) = (make(&request, 2, 6), Minimax::default());
        for draft in &puzzles {
            let (grid, key) = (Grid::of(&draft.position), draft.keys.unwrap().first().unwrap());
            let mut result = |column| oracle.score_of_move(&grid, column).signum();
            let others = grid.legal_moves().into_iter().filter(|&column| column != key);
            assert!(others.map(&mut result).max() < Some(result(key)), "{}", draft.position);

            let next =
                |at: Position| at.legal_moves().iter().map(move |column| at.play(column).unwrap());
            for near in next(draft.position).flat_map(|child| next(child).chain([child])) {
                assert!(puzzles.iter().all(|other| other.position.canonical() != near.canonical()));
            }
        }
    }
}

#[test]
fn filters_hold_and_the_rating_is_written_down() {
    let mut request = request("wins in 3");
    (request.themes, request.difficulty) = (vec![Theme::Quiet], Some(2..=3));
    (request.discs, request.no_duals) = (Some(16..=24), false);
    assert_eq!(request.label(), "wins in 3, duals allowed, quiet, difficulty 2..3, 16..24 discs");
    for draft in make(&request, 2, 2) {
        let rating = rate(&draft.position, draft.claim, draft.keys.unwrap(), &mut Solver::new());
        assert!(rating.themes.contains(&Theme::Quiet) && (2..=3).contains(&rating.difficulty));
        assert!(!draft.no_duals && (16..=24).contains(&draft.position.board().disc_count()));
        assert_eq!(draft.meta[1], ("themes".into(), Meta::Text(rating.theme_names())));
    }
}

#[test]
fn played_games_give_their_moments_once_each_with_the_source() {
    let game = Record::new(Position::START).play_moves("ddecfgdeccdgfddffcceebf").unwrap();
    let games = vec![(game, "the final".into()), (game, "its replay".into())];
    let generator = Generator::new(request("wins in 3")).unwrap().with_games(games);
    let mut puzzles = generator.with_book(false).with_memory(16 << 20).puzzles(2, || ());
    let puzzle = puzzles.next().unwrap().unwrap();
    assert_eq!(puzzle.position, Position::from_moves("ddecfgdeccdgfddffc").unwrap());
    assert_eq!(puzzle.meta[2], ("source".into(), Meta::Text("the final".into())));
    assert_eq!(puzzles.next().unwrap(), Err(GenerateError::NoMoreGames));
}

#[test]
fn themes_that_cannot_go_together_are_refused_at_once() {
    let refusal = |claim, themes: &str| {
        let mut request = request(claim);
        request.themes = themes.split(' ').map(|name| name.parse().unwrap()).collect();
        Generator::new(request).err()
    };
    for (claim, themes) in [
        ("draws", "chain"),
        ("wins", "quiet forcing"),
        ("wins", "sacrifice block"),
        ("wins", "zugzwang double-threat"),
    ] {
        assert_eq!(refusal(claim, themes), Some(GenerateError::ThemesClash), "{themes}");
    }
    assert_eq!([refusal("draws", "block forcing"), refusal("wins", "quiet zugzwang")], [None; 2]);
}

#[test]
fn impossible_requests_are_refused_at_once() {
    let refusal = |claim, discs| {
        let mut request = request(claim);
        request.discs = discs;
        Generator::new(request).err()
    };
    for (claim, discs) in
        [("wins in 22", None), ("loses in 22", None), ("wins in 3", Some(38..=40))]
    {
        assert_eq!(refusal(claim, discs), Some(GenerateError::TooLong));
    }
    for (claim, discs) in
        [("wins in 21", None), ("loses in 21", None), ("wins in 3", Some(37..=40))]
    {
        assert_eq!(refusal(claim, discs), None);
    }
}
