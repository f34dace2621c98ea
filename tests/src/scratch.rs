//! A user's crate, outside the workspace, built by a real cargo with the default profiles.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// One of the compiler's two trait solvers.
#[derive(Clone, Copy, Debug)]
pub enum TraitSolver {
    /// The default up to Rust 1.101.
    Current,
    /// The default from Rust 1.102.
    Next,
}

impl TraitSolver {
    /// The environment variables with which Cargo selects this solver.
    pub fn environment(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Current => &[],
            Self::Next => &[("RUSTC_BOOTSTRAP", "1"), ("RUSTFLAGS", "-Znext-solver=globally")],
        }
    }
}

/// Both trait solvers.
pub const BOTH: [TraitSolver; 2] = [TraitSolver::Current, TraitSolver::Next];

/// A crate that depends on `connect4`. All such crates share a target directory for each solver.
#[derive(Debug)]
pub struct UserCrate {
    folder: PathBuf,
    solver: TraitSolver,
}

impl UserCrate {
    /// A fresh crate called `name` under `scratch`, with no source yet.
    pub fn new(scratch: &str, name: &str) -> Self {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let this = Self {
            folder: Path::new(scratch).join("users").join(name),
            solver: TraitSolver::Current,
        };
        let library = workspace.join("typelevel");
        this.write(
            "Cargo.toml",
            format!(
                "[package]\nname = \"{name}\"\nedition = \"2024\"\n\n[workspace]\n\n\
                 [dependencies]\nconnect4 = {{ path = {library:?} }}\n"
            ),
        );
        // The same versions as the workspace, so that nothing need be fetched.
        this.write(
            "Cargo.lock",
            fs::read(workspace.join("Cargo.lock")).expect("there is a lock file"),
        );
        this
    }

    /// The same crate, in another edition of Rust.
    #[must_use]
    pub fn with_edition(self, edition: &str) -> Self {
        let manifest = fs::read_to_string(self.folder.join("Cargo.toml")).expect("it was written");
        self.write("Cargo.toml", manifest.replacen("\"2024\"", &format!("{edition:?}"), 1));
        self
    }

    /// The same crate, which `solver` compiles together with its dependencies.
    #[must_use]
    pub fn with_solver(self, solver: TraitSolver) -> Self {
        Self { solver, ..self }
    }

    /// The same crate, with one more line under `[dependencies]`.
    #[must_use]
    pub fn with(self, dependency: &str) -> Self {
        let manifest = fs::read_to_string(self.folder.join("Cargo.toml")).expect("it was written");
        self.write("Cargo.toml", format!("{manifest}{dependency}\n"));
        self
    }

    /// The same crate, which also depends on `connect4-solution`.
    #[must_use]
    pub fn with_solution(self) -> Self {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../solution");
        self.with(&format!("connect4-solution.path = {path:?}"))
    }

    /// Writes a file, at a path from the crate's folder.
    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.folder.join(path);
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, content));
        written.expect("the target folder can be written");
    }

    /// Runs a cargo command, such as `check`. It gives what the program printed, or else the errors.
    ///
    /// # Errors
    ///
    /// If cargo fails.
    pub fn cargo(&self, command: &str) -> Result<String, String> {
        let (has_passed, stdout, stderr) = self.run(command);
        if has_passed { Ok(stdout) } else { Err(stderr) }
    }

    /// The warnings of `cargo check`, which must pass.
    pub fn warnings(&self) -> String {
        let (has_passed, _, stderr) = self.run("check");
        assert!(has_passed, "{stderr}");
        stderr
    }

    /// Runs a cargo command, and returns whether it passed, its standard output and its standard error.
    pub fn run(&self, command: &str) -> (bool, String, String) {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(command.split(' ')).args(["--quiet", "--offline", "--color=never"]);
        // CI turns incremental builds off, but users have them.
        cargo.env_remove("CARGO_INCREMENTAL").current_dir(&self.folder);
        let target = self.folder.with_file_name(format!("target-{:?}", self.solver));
        cargo.env("CARGO_TARGET_DIR", target).envs(self.solver.environment().iter().copied());
        let Output { status, stdout, stderr } = cargo.output().expect("cargo runs");
        let text = |bytes| String::from_utf8(bytes).expect("cargo writes UTF-8");
        (status.success(), text(stdout), text(stderr))
    }
}

/// A file of the outside test data. A test that reads one is `#[ignore]`d, as a clone has none.
pub fn shared_data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data").join(name)
}
