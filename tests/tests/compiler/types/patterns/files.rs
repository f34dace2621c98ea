//! The trait solver accepts the files that the optimiser writes, with the oracle's results.

use connect4::solver::StrategyFinder;
use connect4::{Position, position};
use connect4_tests::oracle::{Grid, Minimax};
use connect4_tests::scratch::UserCrate;
use connect4_tests::spelling::game;
use fastrand::Rng;

use super::{SCRATCH, any_ending};

#[test]
fn optimised_file_proves_oracle_result_in_types() {
    let (mut rng, mut oracle) = (Rng::with_seed(38), Minimax::default());
    let get_result =
        |position: Position| (position, (oracle.score(&Grid::of(&position)).signum() + 1) as usize);
    let mut cases: Vec<_> = (0..30).map(|_| any_ending(&mut rng, 10)).map(get_result).collect();
    assert!((0..3).all(|result| cases.iter().any(|case| case.1 == result)));
    // Yellow has three discs in column d, so the root of this proof wins at once.
    cases.push((position!("dadada"), 2));

    let user = UserCrate::new(SCRATCH, "optimised_files");
    let mut items = String::from("use connect4::*;\n");
    for (index, (position, result)) in cases.into_iter().enumerate() {
        let path = format!("proofs/{index}.txt");
        let file = StrategyFinder::new().find_strategy(&position, |_| {}).unwrap();
        user.write(&path, file.to_string());
        let assertion = ["assert_loses_by", "assert_draws_by", "assert_wins_by"][result];
        items += &format!("strategy! {{ Read{index} = read {{ file: {path:?} }} }}\n");
        items += &format!("{assertion}!({}, Read{index});\n", game(&position));
    }
    user.write("src/lib.rs", items);
    user.cargo("check").unwrap();
}

#[test]
fn misused_file_is_compile_error() {
    let user = UserCrate::new(SCRATCH, "misused_files");
    for (path, position) in [("win.txt", position!("dgca")), ("loss.txt", position!("dgcae"))] {
        let file = StrategyFinder::new().find_strategy(&position, |_| {}).unwrap();
        user.write(path, file.to_string());
    }
    let lemmas = (0..60_001).map(|number| format!("{number} . force a: win a\n"));
    user.write(
        "large.txt",
        format!("size 1x1\ngoal win\nroot cite 0\n{}", String::from_iter(lemmas)),
    );
    for (files, assertion, expected) in [
        (r#""large.txt""#, "", "has 60001 moves, but `read` takes at most 60000"),
        (r#"["win.txt", "loss.txt"]"#, "", "an earlier file has another starting position"),
        (r#"["win.txt", "win.txt"]"#, "", "a second proof for the same side"),
        (r#""win.txt""#, "assert_wins_by!(NewGame, Read);", "`Read` does not win"),
    ] {
        let strategy = format!("strategy! {{ Read = read {{ file: {files} }} }}");
        user.write("src/lib.rs", format!("use connect4::*;\n{strategy}\n{assertion}"));
        let errors = user.cargo("check").unwrap_err();
        assert!(errors.contains(expected), "{errors}");
    }
}
