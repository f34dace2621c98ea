//! Building the course, and other code against it.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use connect4_tests::artifacts::{find_libraries, parse_json_lines};
use serde_json::Value;

use crate::course;

/// The crates that an exercise can name.
const LIBRARIES: [&str; 4] = ["course", "connect4", "static_assertions", "typenum"];

/// The flag that previews Rust's next trait solver.
pub const NEXT_SOLVER: &str = "-Znext-solver=globally";

pub fn target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("course")
}

/// A command to run in the course's folder. Some exercises run cargo, which must find the same
/// settings as built them.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.env("CARGO_INCREMENTAL", "0").env("CARGO_TARGET_DIR", target()).current_dir(course());
    command
}

/// Compiles `file` against the course's libraries, into its own folder, or gives the errors.
pub fn rustc(file: &Path, arguments: &[&str]) -> Result<(), String> {
    let output = command("rustc")
        .args([file, Path::new("--out-dir"), file.parent().unwrap()])
        .args(["--edition=2024", "--cap-lints=allow"])
        .args(&BUILD.libraries)
        .args(arguments)
        .envs(arguments.contains(&NEXT_SOLVER).then_some(("RUSTC_BOOTSTRAP", "1")))
        .output()
        .expect("rustc runs");
    if output.status.success() {
        Ok(())
    } else {
        Err(String::from_utf8_lossy(&output.stderr).into())
    }
}

/// What came of building every starter and solution, by the name of each binary.
pub struct Build {
    pub programs: HashMap<String, PathBuf>,
    pub first_errors: HashMap<String, Value>,
    /// The arguments that tell rustc where each library is.
    libraries: Vec<String>,
    log: String,
}

/// One run of cargo serves all the tests.
pub static BUILD: LazyLock<Build> = LazyLock::new(|| {
    let output = command(env!("CARGO"))
        .args(["build", "--lib", "--bins", "--keep-going", "--message-format=json"])
        .output()
        .expect("cargo runs");
    let (mut programs, mut first_errors) = (HashMap::new(), HashMap::new());
    let messages = String::from_utf8_lossy(&output.stdout);
    for mut event in parse_json_lines(&messages) {
        let Some(name) = event["target"]["name"].as_str().map(str::to_owned) else { continue };
        if let Some(program) = event["executable"].as_str() {
            programs.insert(name, program.into());
        } else if event["message"]["level"] == "error" {
            first_errors.entry(name).or_insert_with(|| event["message"].take());
        }
    }
    let libraries = find_libraries(&messages, &LIBRARIES);
    let log = String::from_utf8_lossy(&output.stderr).into_owned();
    Build { programs, first_errors, libraries, log }
});

impl Build {
    /// Why `binary` was not built.
    pub fn complaint(&self, binary: &str) -> &str {
        let error = self.first_errors.get(binary).or_else(|| self.first_errors.get("course"));
        error.and_then(|error| error["rendered"].as_str()).unwrap_or(&self.log)
    }
}
