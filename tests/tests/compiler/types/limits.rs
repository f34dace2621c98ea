//! Macros and assertions at their documented limits, through Cargo's default profile.
//!
//! That profile is incremental, which bare rustc and trybuild are not. A cost that is exponential in
//! the input makes one of these tests run out of memory.

use connect4::{Colour, Position, Size};
use connect4_tests::scratch::{BOTH, UserCrate};
use connect4_tests::spelling::{PRELUDE, aliases, game, play_all};
use connect4_tests::type_cases::long_game;
use fastrand::Rng;

/// Runs `cargo check` on `items` with each trait solver.
fn check_with_cargo(name: &str, items: &str) -> [Result<String, String>; 2] {
    BOTH.map(|solver| {
        let user = UserCrate::new(env!("CARGO_TARGET_TMPDIR"), name).with_solver(solver);
        let user = user.with("static_assertions = '1'");
        user.write("src/lib.rs", format!("{PRELUDE}{items}"));
        user.cargo("check")
    })
}

/// Asserts that `items` has exactly one error on each solver, which contains `expected`.
#[track_caller]
fn assert_one_error(name: &str, items: &str, expected: &str) {
    for result in check_with_cargo(name, items) {
        let errors = result.unwrap_err();
        assert!(errors.contains(expected) && errors.contains("to 1 previous error"), "{errors}");
    }
}

/// A strategy that plays `column` whatever the replies, for `move_count` moves.
fn nest_default_arms(column: usize, move_count: usize) -> String {
    (1..move_count).fold(column.to_string(), |inner, _| format!("{column} {{ _ => {inner} }}"))
}

const TRAP: &str = "PlayAll<NewGame, Moves![3, 6, 2, 0]>";

#[test]
fn true_strategy_with_21_nested_default_arms_compiles() {
    let (left, right) = (nest_default_arms(1, 20), nest_default_arms(5, 20));
    let items = format!(
        "strategy! {{ S = 4 {{ 1 => {right}, _ => {left} }} }} assert_wins_by!({TRAP}, S);"
    );
    assert_eq!(check_with_cargo("deep_true", &items), [const { Ok(String::new()) }; 2]);
}

#[test]
fn false_strategy_with_21_nested_default_arms_names_its_moves() {
    let strategy = nest_default_arms(0, 21);
    let items = format!("strategy! {{ S = {strategy} }} assert_wins_by!(NewGame, S);");
    assert_one_error(
        "deep_false",
        &items,
        "after 0, 0, 0, 0, 0, 0, 0: the last move is into a full",
    );
}

#[test]
fn search_past_the_limit_on_empty_cells_names_strategy() {
    for claim in ["wins", "draws"] {
        assert_one_error("open_board", &format!("assert_claim!(NewGame, {claim});"), "`strategy!`");
    }
    for items in
        ["show!(Draws<NewGame>);", "assert_claim!(NewGame, question::Not<question::Wins>);"]
    {
        assert_one_error("open_board", items, "Above30EmptyCellsUseStrategyMacro");
    }
}

#[test]
fn short_search_settles_claims_past_the_limit_on_empty_cells() {
    let items = format!(
        "assert_claim!({TRAP}, wins);
        assert_value_eq!((Draws<{TRAP}>, Wins<Connect4<{TRAP}, 4>>), (False, False));
        pub fn is_won<G: AnyGame>() -> bool {{ <Wins<G> as typenum::Bit>::BOOL }}"
    );
    assert_eq!(check_with_cargo("settled", &items), [const { Ok(String::new()) }; 2]);
}

#[test]
fn longest_game_compiles_as_a_list_and_as_aliases() {
    let start = Position::new(Size::new(10, 10).unwrap(), Colour::Yellow);
    let record = long_game(&mut Rng::with_seed(32), start, 100);
    let ((chain, last), expected) = (aliases("Long", &record), game(&record.position()));
    let items = format!(
        "{chain} assert_game_eq!({last}, {expected}); assert_game_eq!({}, {expected});",
        play_all(&record)
    );
    assert_eq!(check_with_cargo("longest_game", &items), [const { Ok(String::new()) }; 2]);
}
