//! `puzzles!` on a directory, and the paths that it takes.

use std::fs;
use std::path::Path;

use connect4_tests::puzzles::TRAP;
use connect4_tests::scratch::UserCrate;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// A crate with no files from an earlier run, whose program prints the names in `puzzles!(path)`.
fn create_user(name: &str, path: &str) -> UserCrate {
    let _ = fs::remove_dir_all(Path::new(SCRATCH).join("users").join(name));
    let user = UserCrate::new(SCRATCH, name);
    let body = format!(
        r#"for puzzle in connect4::puzzles!("{path}") {{ println!("{{}}", puzzle.name()) }}"#
    );
    user.write("src/main.rs", format!("fn main() {{ {body} }}"));
    user
}

#[test]
fn directory_requires_the_line_that_its_error_gives() {
    let user = create_user("untracked", "my {puzzles}");
    user.write("my {puzzles}/a.toml", format!("[[puzzle]]\n{TRAP}"));
    assert!(user.cargo("check").unwrap_err().contains("create build.rs beside Cargo.toml"));

    user.write("build.rs", r#"fn main() { println!("cargo::rerun-if-changed=build.rs"); }"#);
    let errors = user.cargo("check").unwrap_err();
    let line = errors.lines().find(|line| line.contains("println!(\"cargo")).expect(&errors);
    user.write("build.rs", format!("fn main() {{ {line} }}"));
    assert_eq!(user.cargo("run").unwrap(), "puzzle 1 of a\n");

    user.write("my {puzzles}/0/b.toml", format!("[[puzzle]]\nname = 'New'\n{TRAP}"));
    assert_eq!(user.cargo("run").unwrap(), "New\npuzzle 1 of a\n");
}

#[test]
fn every_bad_file_of_a_directory_gets_its_error() {
    let user = create_user("bad_files", "data/puzzles");
    user.write("build.rs", r#"fn main() { println!("cargo:rerun-if-changed=data/"); }"#);
    user.write("data/puzzles/notes.txt", "");
    assert!(user.cargo("check").unwrap_err().contains("data/puzzles: there is no `.toml` file"));

    for name in ["a", "b"] {
        user.write(
            &format!("data/puzzles/{name}.toml"),
            format!("[[puzzle]]\nname = 'Same'\n{TRAP}"),
        );
    }
    user.write("data/puzzles/c.toml", "format = 2");
    user.write("data/puzzles/d.toml", format!("[[puzzle]]\n{TRAP}line = 'e'"));
    let errors = user.cargo("check").unwrap_err();
    for expected in [
        "(data/puzzles/b.toml:2:8) is invalid: the puzzle on line 1 of a.toml has the same name",
        "data/puzzles/c.toml:1:1: the file is in format 2",
        "(data/puzzles/d.toml:4:8) is refuted",
    ] {
        assert!(errors.contains(expected), "{errors}");
    }
}

#[test]
fn build_script_can_write_the_directory() {
    let user = create_user("generated_directory", "$OUT_DIR");
    let (path, text) =
        (r#"std::env::var("OUT_DIR").unwrap() + "/a.toml""#, format!("[[puzzle]]\n{TRAP}"));
    user.write("build.rs", format!("fn main() {{ std::fs::write({path}, {text:?}).unwrap() }}"));
    assert_eq!(user.cargo("run").unwrap(), "puzzle 1 of a\n");
}
