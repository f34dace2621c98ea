//! `cargo check` of one file, on either trait solver, without the cost of a run of Cargo.
//!
//! The build is incremental, as it is in Cargo's default profile.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use connect4_tests::artifacts::{find_libraries, parse_json_lines};
use connect4_tests::scratch::UserCrate;
pub use connect4_tests::scratch::{BOTH, TraitSolver};
use serde_json::Value;

/// One of the compiler's errors.
#[derive(Debug)]
pub struct Error {
    /// As it is printed: `error[E0277]: column 3 is full`.
    pub first_line: String,
    /// The line of the user's file that it points at, if it points at one.
    pub line: Option<usize>,
}

/// The arguments that give rustc the dependencies of a user's crate.
static DEPENDENCIES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let user = UserCrate::new(env!("CARGO_TARGET_TMPDIR"), "bare").with("static_assertions = '1'");
    user.write("src/main.rs", "fn main() {}");
    let messages = user.cargo("check --message-format=json").unwrap();
    find_libraries(&messages, &["connect4", "static_assertions"])
});

/// The errors in `source`, which compiles if there are none.
pub fn check(source: &str, solver: TraitSolver) -> Vec<Error> {
    let output = tempfile::tempdir().unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args([
        "-",
        "--edition=2024",
        "--crate-type=lib",
        "--emit=metadata",
        "--error-format=json",
    ]);
    rustc.args(&*DEPENDENCIES).arg("--out-dir").arg(output.path());
    rustc.arg(format!("-Cincremental={}", output.path().display()));
    if let TraitSolver::Next = solver {
        rustc.env("RUSTC_BOOTSTRAP", "1").arg("-Znext-solver=globally");
    }
    let mut child = rustc.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    let finished = child.wait_with_output().unwrap();
    let printed = String::from_utf8(finished.stderr).unwrap();
    assert!(matches!(finished.status.code(), Some(0 | 1)), "rustc crashed on\n{source}\n{printed}");

    let is_error = |message: &Value| {
        message["level"] == "error" && !message["message"].to_string().contains("aborting due to")
    };
    let errors = Vec::from_iter(parse_json_lines(&printed).filter(is_error).map(|message| Error {
        first_line: message["rendered"].as_str().unwrap().lines().next().unwrap().to_owned(),
        line: message["spans"].as_array().unwrap().iter().find_map(users_line),
    }));
    assert_eq!(errors.is_empty(), finished.status.success(), "{printed}");
    errors
}

/// The line of the call that a span comes from, through any macros.
fn users_line(span: &Value) -> Option<usize> {
    match &span["expansion"] {
        Value::Null if span["file_name"] == "<anon>" => Some(span["line_start"].as_u64()? as usize),
        Value::Null => None,
        expansion => users_line(&expansion["span"]),
    }
}

/// Asserts that `source` compiles, and quotes the first line that does not.
#[track_caller]
pub fn assert_compiles(source: &str, solver: TraitSolver) {
    if let [error, ..] = &check(source, solver)[..] {
        let line = error.line.and_then(|line| source.lines().nth(line - 1));
        panic!("{solver:?}: {}\n{}", error.first_line, line.unwrap_or_default());
    }
}
