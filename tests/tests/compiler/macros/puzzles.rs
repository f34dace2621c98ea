//! `assert_puzzle!` and `puzzles!`, as a user's build meets them.

use std::fs;

use connect4::puzzle::{Checker, PuzzleFile, Verdict};
use connect4_tests::SHIPPED_PUZZLES;
use connect4_tests::scratch::{UserCrate, shared_data};

// The solution of the game, as a build step.
connect4::assert_puzzle! { moves: "", claim: "wins in 21", key: "d" }

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const PRINT_PUZZLES: &str = r#"
static PUZZLES: &[connect4::Puzzle] = connect4::puzzles!("puzzles.toml");

fn main() {
    for puzzle in PUZZLES {
        println!("{} {} {:?}", puzzle.name(), puzzle.keys(), puzzle.meta());
    }
}
"#;

#[test]
fn each_fault_gives_its_error() {
    trybuild::TestCases::new().compile_fail("ui/puzzles/*.rs");
}

#[test]
fn the_program_gets_what_the_checker_found() {
    let file = PuzzleFile::load("../cli/puzzles.toml").unwrap();
    let verdicts = file.check(&mut Checker::new());
    assert_eq!(SHIPPED_PUZZLES.len(), verdicts.len());
    for ((puzzle, entry), verdict) in SHIPPED_PUZZLES.iter().zip(file.entries()).zip(verdicts) {
        let (Ok(draft), Verdict::Proved(proof)) = (&entry.draft, verdict) else { panic!() };
        assert_eq!(
            (puzzle.name(), puzzle.position(), puzzle.claim()),
            (&*entry.name, draft.position, draft.claim)
        );
        assert_eq!((puzzle.keys(), puzzle.line()), (proof.keys, proof.line));
        assert!(format!("{puzzle:?}").contains(&format!("keys: {:?}", proof.keys)));
    }
}

#[test]
fn a_change_to_the_file_alone_fails_the_next_check_with_every_bad_puzzle() {
    let puzzle = |name, key| {
        format!("[[puzzle]]\nname = '{name}'\nmoves = 'dgca'\nclaim = 'wins in 2'\nkey = '{key}'\n")
    };
    let user = UserCrate::new(SCRATCH, "edited");
    user.write("src/main.rs", PRINT_PUZZLES);
    user.write("puzzles.toml", puzzle("One", "e") + &puzzle("Two", "e"));
    assert_eq!(user.cargo("check"), Ok(String::new()));

    user.write("puzzles.toml", puzzle("One", "e") + &puzzle("Two", "b") + &puzzle("Three", "z"));
    let errors = user.cargo("check").unwrap_err();
    let headlines = Vec::from_iter(errors.lines().filter(|line| line.starts_with("error")));
    assert_eq!(headlines.len(), 3, "{errors}");
    assert_eq!(
        headlines[0],
        "error: \"Two\" (puzzles.toml:10:7) is refuted: `key` says b, but the key is e"
    );
    assert!(
        headlines[1].starts_with("error: \"Three\" (puzzles.toml:15:7) is invalid"),
        "{errors}"
    );
    assert!(errors.contains("🔴⚪🟡🟡⚪⚪🔴"));

    user.write("puzzles.toml", "format = 2");
    assert!(
        user.cargo("check")
            .unwrap_err()
            .starts_with("error: puzzles.toml:1:1: the file is in format 2")
    );
    user.write("src/main.rs", PRINT_PUZZLES.replace("puzzles.toml", "missing.toml"));
    assert!(
        user.cargo("check")
            .unwrap_err()
            .contains("the path is relative to the directory of Cargo.toml")
    );
}

#[test]
fn an_authors_text_stays_text() {
    let user = UserCrate::new(SCRATCH, "quoted");
    user.write("src/main.rs", format!("#![deny(warnings)]\n{PRINT_PUZZLES}"));
    user.write(
        "puzzles.toml",
        r#"[[puzzle]]
           name = '"), panic!("{} \ é'
           moves = "dgca"
           claim = "wins in 2"
           meta = { '"*/' = "\u202e\n", low = -9223372036854775808, far = -inf }"#,
    );
    let meta = r#"[("\"*/", Text("\u{202e}\n")), ("low", Integer(-9223372036854775808)), ("far", Float(-inf))]"#;
    assert_eq!(user.cargo("run"), Ok(format!("\"), panic!(\"{{}} \\ é e {meta}\n")));
}

#[test]
fn keys_in_all_ten_columns_reach_the_program() {
    let user = UserCrate::new(SCRATCH, "wide");
    user.write("src/main.rs", PRINT_PUZZLES);
    user.write("puzzles.toml", "[[puzzle]]\nmoves = ''\nsize = '10x10'\nclaim = 'survives 1'");
    assert_eq!(user.cargo("run"), Ok("puzzle 1 abcdefghij []\n".into()));
}

#[test]
#[ignore = "needs the outside test data"]
fn the_outside_puzzles_get_their_verdicts() {
    let folder = shared_data("puzzles");
    let user = UserCrate::new(SCRATCH, "outside");
    user.write("src/main.rs", PRINT_PUZZLES);
    for name in ["tactics.toml", "mixed.toml"] {
        user.write("puzzles.toml", fs::read(folder.join(name)).unwrap());
        assert_eq!(user.cargo("check"), Ok(String::new()), "{name}");
    }
    user.write("puzzles.toml", fs::read(folder.join("flawed.toml")).unwrap());
    let errors = user.cargo("check").unwrap_err();
    for entry in PuzzleFile::load(folder.join("flawed.toml")).unwrap().entries() {
        assert!(errors.contains(&format!("error: \"{}\"", entry.name)), "{}", entry.name);
    }
}

#[test]
fn puzzle_macros_need_no_prelude_and_allow_no_lint() {
    let user = UserCrate::new(SCRATCH, "no_prelude");
    user.write("puzzles.toml", fs::read("puzzles.toml").unwrap());
    user.write("puzzles.proofs", fs::read("puzzles.proofs").unwrap());
    user.write(
        "all/a.toml",
        "[[puzzle]]\nmoves = ''\nclaim = 'wins'\nmeta = { a = 0.5, key = '?' }",
    );
    user.write("build.rs", r#"fn main() { println!("cargo::rerun-if-changed=all"); }"#);
    let source = r#"#![no_implicit_prelude]
        #![forbid(long_running_const_eval)]
        ::connect4::assert_puzzle! { moves: "dgca", claim: "wins in 2", meta: { unique: "very" } }
        ::connect4::assert_solution!();
        pub static ALL: &[::connect4::Puzzle] = ::connect4::puzzles!("all");
        pub static CERTIFIED: &[::connect4::Puzzle] =
            ::connect4::puzzles!("puzzles.toml", proofs = "puzzles.proofs");
        fn main() {}"#;
    user.write("src/main.rs", source);
    user.cargo("check").unwrap();

    user.write("src/main.rs", source.replace("in 2", "in 3").replace("\"all\"", "\"none\""));
    let errors = user.cargo("check").unwrap_err();
    let headlines = Vec::from_iter(errors.lines().filter(|line| line.starts_with("error")));
    assert_eq!(headlines.len(), 3, "{errors}");
    assert!(errors.contains("has a faster win") && errors.contains("error: none: "), "{errors}");
}

#[test]
fn array_of_several_chunks_has_every_puzzle_in_order() {
    let user = UserCrate::new(SCRATCH, "chunked");
    user.write("src/main.rs", format!("#![forbid(long_running_const_eval)]\n{PRINT_PUZZLES}"));
    let names = Vec::from_iter((0..200).map(|index| format!("{index:03000}")));
    let format_puzzle = |name| format!("[[puzzle]]\nname = '{name}'\nmoves = ''\nclaim = 'wins'\n");
    user.write("puzzles.toml", String::from_iter(names.iter().map(format_puzzle)));
    let printed = user.cargo("run").unwrap();
    assert!(printed.lines().eq(names.iter().map(|name| format!("{name} d []"))));
}
