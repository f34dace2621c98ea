//! `PlayAgainst` against the oracle's player, on both trait solvers at the default recursion limit.

use std::collections::BTreeSet;

use connect4::solver::StrategyFile;
use connect4::types::{LastRound, Replied};
use connect4::{Colour, Moves, NewGame, PlayAgainst, PlayAll, Position, Size, typenum::U3};
use connect4_core::patterns::{self, Found, Proof};
use connect4_solution::Solution;
use connect4_tests::games::ending;
use connect4_tests::proof_games::{ProofGame, play_random_defence};
use connect4_tests::proof_player::Rule;
use connect4_tests::scratch::{BOTH, UserCrate};
use connect4_tests::spelling::{PRELUDE, board, game};
use fastrand::Rng;
use static_assertions::assert_type_eq_all;

// The only winning first move is the centre, by Allen's and Allis's solutions.
assert_type_eq_all!(PlayAgainst<Solution, Moves![]>, PlayAll<NewGame, Moves![3]>);
assert_type_eq_all!(LastRound<Solution, Moves![]>, Replied<PlayAll<NewGame, Moves![3]>, U3>);

// A draw in the released format, which has a file for each side and no position.
connect4::strategy! {
    Stored = read { file: ["promises/5x4-first-holds.txt", "promises/5x4-second-holds.txt"] }
}
connect4::assert_draws_by!(connect4::NewGameOn<5, 4>, Stored);
connect4::assert_game_eq!(PlayAgainst<Stored, Moves![], connect4::types::Red>, connect4::NewGameOn<5, 4>);

const ALL_RULES: [Rule; 7] = [
    Rule::Win,
    Rule::Blocked,
    Rule::Move,
    Rule::FollowUp,
    Rule::Wait,
    Rule::AnsweredPass,
    Rule::BalancedPass,
];

/// A crate of assertions, and the rules that its games have used.
#[derive(Default)]
struct Cases {
    source: String,
    game_count: usize,
    rules: BTreeSet<Rule>,
}

impl Cases {
    /// Asserts that `strategy` ends on the oracle's board. `arguments` follow the list of moves.
    fn add_game(&mut self, strategy: &str, arguments: &str, played: &ProofGame) {
        let (moves, end) = (&played.defence, game(&played.record.position()));
        self.source += &format!(
            "assert_game_eq!(PlayAgainst<{strategy}, Moves!{moves:?}{arguments}>, {end});\n"
        );
        self.game_count += 1;
        self.rules.extend(&played.rules);
    }

    /// Adds `count` random games against a shipped proof, and up to `count / 8` more for each rule.
    fn add_shipped(&mut self, rng: &mut Rng, name: &str, text: &str, holder: Colour, count: usize) {
        let proof = text.parse::<StrategyFile>().unwrap().into_proofs().remove(0);
        let start = Position::new(proof.size, Colour::Yellow);
        let games =
            Vec::from_iter((0..2000).map(|_| play_random_defence(rng, &proof, start, holder)));
        let (random, rest) = games.split_at(count);
        let by_rule = ALL_RULES.iter().flat_map(|rule| {
            rest.iter().filter(move |game| game.rules.contains(rule)).take(count / 8)
        });
        for played in random.iter().chain(by_rule) {
            self.add_game(&format!("connect4_solution::{name}"), "", played);
        }
    }

    /// Adds a `search` of `start`, and `count` games against each side that it has a proof for.
    fn add_search(&mut self, rng: &mut Rng, start: Position, count: usize) {
        let (name, mover) = (format!("Found{}", self.game_count), start.turn().unwrap());
        let keys =
            format!("size: \"{}\", board: {}, turn: \"{mover}\"", start.size(), board(&start));
        self.source += &format!("strategy! {{ {name} = search {{ {keys} }} }}\n");
        let sides: Vec<(Proof, Colour)> = match patterns::search(&start).unwrap() {
            Found::Win(proof) => vec![(proof, mover)],
            Found::Loss(proof) => vec![(proof, mover.other())],
            Found::Draw { mover: ours, opponent } => vec![(ours, mover), (opponent, mover.other())],
        };
        for (index, (proof, holder)) in sides.iter().enumerate() {
            let arguments = if index == 0 { String::new() } else { format!(", {holder:?}") };
            for _ in 0..count {
                self.add_game(&name, &arguments, &play_random_defence(rng, proof, start, *holder));
            }
        }
    }
}

fn assert_compiles_with_cargo(name: &str, items: &str) {
    for solver in BOTH {
        let user = UserCrate::new(env!("CARGO_TARGET_TMPDIR"), name).with_solver(solver);
        let user = user.with("static_assertions = '1'").with_solution();
        user.write("src/lib.rs", format!("{PRELUDE}{items}"));
        user.cargo("check").unwrap_or_else(|errors| panic!("{solver:?}:\n{errors}"));
    }
}

fn check_games(name: &str, shipped_count: usize, search_count: usize) -> Cases {
    let (mut rng, mut cases) = (Rng::with_seed(35), Cases::default());
    let standard = include_str!("../../../../solution/proofs/7x6-first-wins.txt");
    let small = include_str!("../../../../solution/proofs/6x4-second-wins.txt");
    cases.add_shipped(&mut rng, "Solution", standard, Colour::Yellow, shipped_count);
    cases.add_shipped(&mut rng, "Solution6x4", small, Colour::Red, shipped_count / 4);
    for (width, height) in [(4, 4), (3, 10)] {
        cases.add_search(
            &mut rng,
            Position::new(Size::new(width, height).unwrap(), Colour::Red),
            2,
        );
    }
    // The side to move wins at once, so the strategy has no patterns.
    cases.add_search(&mut rng, connect4::position!("dadada"), 1);
    for _ in 0..search_count {
        let size = Size::new(rng.usize(4..=10), rng.usize(2..=10)).unwrap();
        let empty_cell_count = rng.usize(6..=16);
        if let Some(start) = ending(&mut rng, size, empty_cell_count) {
            cases.add_search(&mut rng, start, 2);
        }
    }
    assert_compiles_with_cargo(name, &cases.source);
    cases
}

#[test]
fn types_and_oracle_end_on_the_same_board() {
    assert_eq!(check_games("opponent", 8, 4).rules, BTreeSet::from(ALL_RULES));
}

#[test]
#[ignore = "the compiler takes half a minute over it"]
fn types_and_oracle_agree_in_200_games() {
    let cases = check_games("opponent_long", 56, 30);
    assert!(cases.game_count >= 200, "{} games", cases.game_count);
}

#[test]
fn false_proof_is_neither_played_nor_marked_as_checked() {
    // The first player loses 6×4, so its lines are not all blocked.
    let routes = [
        (
            "strategy! { S = read { file: \"false.txt\" } } show!(PlayAgainst<S, Moves![]>);",
            "`S` cannot be played",
        ),
        (
            "strategy! { S = checked read { file: \"false.txt\" } }",
            "does not accept the proof of `S`",
        ),
    ];
    for solver in BOTH {
        let user = UserCrate::new(env!("CARGO_TARGET_TMPDIR"), "false_proof").with_solver(solver);
        user.write("false.txt", "size 6x4\ngoal hold\nroot d blocked\n");
        for (items, expected) in routes {
            user.write("src/lib.rs", format!("use connect4::*; {items}"));
            let errors = user.cargo("check").unwrap_err();
            assert!(
                errors.contains(expected) && errors.contains("to 1 previous error"),
                "{errors}"
            );
        }
    }
}

/// A file that names no position is played from the game that is given.
#[test]
fn proof_without_a_position_takes_a_start() {
    let start = connect4::position!("dgca");
    let Ok(Found::Win(proof)) = patterns::search(&start) else { panic!("yellow wins") };
    let played = play_random_defence(&mut Rng::with_seed(1), &proof, start, Colour::Yellow);
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("no_position.txt");
    let text = StrategyFile::new(start, Found::Win(proof)).to_string();
    let is_kept = |line: &&str| !line.starts_with("board") && !line.starts_with("turn");
    std::fs::write(&path, Vec::from_iter(text.lines().filter(is_kept)).join("\n")).unwrap();

    let mut cases = Cases::default();
    cases.add_game("Stored", &format!(", Yellow, {}", game(&start)), &played);
    let items = format!("strategy! {{ Stored = read {{ file: {path:?} }} }}\n{}", cases.source);
    assert_compiles_with_cargo("opponent_start", &items);
}
