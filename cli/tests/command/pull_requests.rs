//! The recipe of docs/puzzles.md for a repository that takes contributions, with git and Cargo.

use std::fs;
use std::path::Path;

use connect4_tests::scratch::UserCrate;
use snapbox::cmd::{Command, cargo_bin};

use crate::sandbox::make_puzzle;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const PAGE: &str = include_str!("../../../docs/puzzles.md");

/// The code block of the page that starts with the comment `// path`.
fn find_source_file(path: &str) -> &'static str {
    let (_, rest) = PAGE.split_once(&format!("```rust,ignore\n// {path}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

#[test]
fn two_contributions_merge_and_a_false_one_fails_the_next_check() {
    let root = Path::new(SCRATCH).join("users/contributed");
    let _ = fs::remove_dir_all(&root);
    let user = UserCrate::new(SCRATCH, "contributed");
    let run_git = |arguments: &str| {
        let identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
        let git = Command::new("git").args(identity).args(arguments.split(' '));
        git.env("GIT_CONFIG_GLOBAL", root.join("none")).current_dir(&root).assert().success();
    };
    let contribute = |name: &str, index| {
        user.write(&format!("puzzles/{name}.toml"), make_puzzle(name, index));
        let prove = Command::new(cargo_bin!("connect4")).args(["prove", "puzzles", "--prune"]);
        prove.current_dir(&root).assert().success();
        run_git("add --all");
        run_git("commit --message Contribute");
    };
    for path in ["src/main.rs", "build.rs"] {
        user.write(path, find_source_file(path));
    }
    run_git("init --initial-branch main");
    contribute("first", 0);
    for (branch, index) in [("left", 1), ("right", 2)] {
        run_git(&format!("switch --create {branch} main"));
        contribute(branch, index);
    }
    run_git("switch main");
    run_git("merge --no-edit left");
    run_git("merge --no-edit right");
    assert_eq!(user.cargo("run").unwrap(), "first: e\nleft: be\nright: be\n");
    user.cargo("check").unwrap();

    user.write("puzzles/new/false.toml", make_puzzle("false", 0) + "key = 'a'");
    let errors = user.cargo("check").unwrap_err();
    let expected = "error: \"false\" (puzzles/new/false.toml:5:7) is refuted: `key` says a, but";
    assert!(errors.starts_with(expected), "{errors}");

    user.write("puzzles/new/false.toml", make_puzzle("false", 0));
    let errors = user.cargo("check").unwrap_err();
    assert!(errors.contains("finds it true") && errors.contains("`connect4 prove`"), "{errors}");
}
