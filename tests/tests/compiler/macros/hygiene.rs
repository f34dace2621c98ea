//! The macros in crates that are unlike ours, and their warnings.

use connect4_tests::puzzles::TRAP;
use connect4_tests::scratch::UserCrate;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

#[test]
fn a_users_lints_and_names_do_not_reach_the_expansion() {
    let user = UserCrate::new(SCRATCH, "wary");
    user.write("puzzles.toml", format!("[[puzzle]]\n{TRAP}meta = {{ weight = 0.5 }}"));
    user.write(
        "src/main.rs",
        r#"#![forbid(unused_imports, unused_qualifications)]
        #![allow(non_camel_case_types, dead_code)]
        struct f64; struct u8; struct Puzzle; struct Colour; mod core {}
        fn main() {
            let puzzle = connect4::puzzles!("puzzles.toml")[0];
            assert_eq!(puzzle.position(), connect4::position!("dgca"));
            print!("{:?} {}", puzzle.meta(), connect4::position! { board: ["y"] }.status());
        }"#,
    );
    assert_eq!(user.cargo("run"), Ok(r#"[("weight", Float(0.5))] Draw"#.into()));
}

#[test]
fn macros_need_no_prelude_and_allow_no_lint() {
    let source = r#"#![no_implicit_prelude]
        #![forbid(warnings, unused, long_running_const_eval, unused_qualifications, missing_docs)]
        //! A strict crate.
        use ::connect4::types::question::GoesOn;
        use ::connect4::{Game, Moves, NewGame, NewGameOn, PlayAll, Position, position, strategy};

        /// It shadows the primitive type.
        pub use ::core::primitive::u8 as str;
        /// A position.
        pub const TRAP: Position = position!("dgca");
        const LAST: usize = 6;
        type Trap = PlayAll<NewGame, Moves![3, LAST, 2, 0]>;

        ::connect4::assert_legal!(Trap);
        ::connect4::assert_game_eq!(NewGameOn<2, 1>, Game! { size: "2x1", board: [".."], state: "🟡" });
        ::connect4::assert_value_eq!(Trap, Trap);
        ::connect4::assert_claim!(Trap, wins in 2);
        ::connect4::assert_claim!(Trap, wins);
        ::connect4::assert_claim!(Trap, GoesOn);
        ::connect4::assert_puzzle! { moves: "dgca", claim: "wins in 2", key: "e" }

        strategy! { ByHand = 4 { 1 => 5, _ => 1 } }
        strategy! { Lost = search { moves: "dgcae" } }
        strategy! { Drawn = search { size: "4x2", moves: "" } }
        strategy! { FromFile = read { file: "proof.txt" } }
        ::connect4::assert_wins_by!(Trap, ByHand);
        ::connect4::assert_loses_by!(::connect4::Connect4<Trap, 4>, Lost);
        ::connect4::assert_draws_by!(NewGameOn<4, 2>, Drawn);
        ::connect4::assert_holds_by!(NewGameOn<3, 3>, FromFile);"#;
    let user = UserCrate::new(SCRATCH, "strict");
    user.write("proof.txt", "size 3x3\ngoal hold\nroot blocked\n");
    user.write("src/lib.rs", source);
    assert_eq!(user.warnings(), "");
}

#[test]
fn edition_2015_gets_the_same_errors() {
    let user = UserCrate::new(SCRATCH, "old").with_edition("2015");
    user.write("puzzles.toml", "[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins in 1'");
    user.write(
        "src/main.rs",
        r#"connect4::assert_puzzle! { moves: "dgca", claim: "wins in 3" }
        fn main() {
            let _ = (connect4::puzzles!("puzzles.toml"), connect4::position!("dz"));
        }"#,
    );
    let errors = user.cargo("check").unwrap_err();
    for cause in ["has a faster win", "cannot force a win within 1", "`z` is not a column"] {
        assert!(errors.contains(cause) && !errors.contains("cannot find"), "{errors}");
    }
}

#[test]
fn a_backslash_in_a_path_gets_advice() {
    let user = UserCrate::new(SCRATCH, "backslash");
    for path in [r"data\puzzles.toml", r"data\new.toml", r"data\\puzzles.toml"] {
        user.write("src/main.rs", format!("fn main() {{ connect4::puzzles!(\"{path}\"); }}"));
        let errors = user.cargo("check").unwrap_err();
        assert!(errors.contains("`/`") && !errors.contains("panicked"), "{errors}");
    }
}

#[test]
fn a_build_script_can_write_the_file() {
    let user = UserCrate::new(SCRATCH, "scripted");
    let text = format!("[[puzzle]]\n{TRAP}");
    let path = r#"std::env::var("OUT_DIR").unwrap() + "/made.toml""#;
    user.write("build.rs", format!("fn main() {{ std::fs::write({path}, {text:?}).unwrap() }}"));
    let print = r#"print!("{}", connect4::puzzles!("$OUT_DIR/made.toml")[0].keys())"#;
    user.write("src/main.rs", format!("fn main() {{ {print} }}"));
    assert_eq!(user.cargo("run"), Ok("e".into()));
}

#[test]
fn a_note_under_a_puzzles_key_is_a_warning_unless_the_file_is_strict() {
    let user = UserCrate::new(SCRATCH, "warned");
    let puzzle = format!("[[puzzle]]\n{TRAP}[puzzle.meta]\nkey = 'C major'\n");
    user.write("puzzles.toml", &puzzle);
    user.write(
        "src/main.rs",
        r#"connect4::assert_puzzle! { moves: "ddcc", claim: "wins in 2", meta: { unique: "very" } }
        fn main() { let _ = connect4::puzzles!("puzzles.toml"); }"#,
    );
    let warnings = user.warnings();
    assert!(warnings.contains("(puzzles.toml:1): `key` is in its `meta`"), "{warnings}");
    assert!(warnings.contains("`unique` is in its `meta`"), "{warnings}");

    user.write("puzzles.toml", format!("strict = true\n{puzzle}[[puzzle]]\n{TRAP}"));
    let errors = user.cargo("check").unwrap_err();
    assert!(errors.contains("is invalid: `key` is in its `meta`"), "{errors}");
    assert!(errors.contains("is invalid: it is a duplicate of \"puzzle 1\""), "{errors}");
}
