//! Running each compiler on a program, and measuring it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use connect4_tests::scratch::TraitSolver;
use connect4_tests::spelling::PRELUDE;
use wait4::Wait4;

/// What a process and its children used.
#[derive(Clone, Copy)]
pub struct Cost {
    /// CPU time, user and system.
    pub seconds: f64,
    /// Peak resident memory.
    pub megabytes: u64,
}

impl Cost {
    pub const WORST: Self = Self { seconds: f64::INFINITY, megabytes: u64::MAX };

    pub fn min(self, other: Self) -> Self {
        let megabytes = self.megabytes.min(other.megabytes);
        Self { seconds: self.seconds.min(other.seconds), megabytes }
    }
}

/// Runs `command`, which must succeed: a program that is refused has not been checked to its end.
fn measure(command: &mut Command) -> io::Result<Cost> {
    let failed =
        |cause: String, command: &Command| io::Error::other(format!("{command:?}: {cause}"));
    let used = command.spawn().map_err(|error| failed(error.to_string(), command))?.wait4()?;
    if !used.status.success() {
        return Err(failed(used.status.to_string(), command));
    }
    let seconds = (used.rusage.utime + used.rusage.stime).as_secs_f64();
    Ok(Cost { seconds, megabytes: used.rusage.maxrss / 1_000_000 })
}

/// A user's crate, outside the workspace, so the macros are built as they are for users.
pub struct Rust {
    directory: PathBuf,
    solver: TraitSolver,
}

impl Rust {
    /// Makes the crate, and builds its dependencies.
    pub fn new(directory: &Path, solver: TraitSolver) -> io::Result<Self> {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let manifest = format!(
            "[workspace]\n\n[lints.cargo]\nunused_dependencies = \"allow\"\n\n\
             [package]\nname = \"games\"\nedition = \"2024\"\n\n\
             [dependencies]\nconnect4.path = {:?}\nconnect4-solution.path = {:?}\n\
             static_assertions = \"1\"\n",
            workspace.join("typelevel"),
            workspace.join("solution"),
        );
        let rust = Self { directory: directory.join(format!("{solver:?}")), solver };
        fs::create_dir_all(rust.directory.join("src"))?;
        fs::write(rust.directory.join("Cargo.toml"), manifest)?;
        fs::copy(workspace.join("Cargo.lock"), rust.directory.join("Cargo.lock"))?;
        rust.check("")?;
        Ok(rust)
    }

    /// `cargo check`, with nothing kept from the last run.
    pub fn check(&self, items: &str) -> io::Result<Cost> {
        fs::write(self.directory.join("src/lib.rs"), format!("{PRELUDE}{items}"))?;
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["check", "--quiet", "--offline", "--target-dir", "target"]);
        cargo.envs(self.solver.environment().iter().copied());
        measure(cargo.env("CARGO_INCREMENTAL", "0").current_dir(&self.directory))
    }
}

/// The native TypeScript compiler.
pub struct TypeScript {
    compiler: PathBuf,
    program: PathBuf,
}

impl TypeScript {
    /// Installs it under `folder`, unless it is there.
    pub fn new(folder: &Path) -> io::Result<Self> {
        let folder = folder.join("typescript");
        let platforms = folder.join("node_modules/@typescript");
        if !platforms.exists() {
            fs::create_dir_all(&folder)?;
            let install = ["install", "--silent", "--no-audit", "typescript@7", "--prefix"];
            measure(Command::new("npm").args(install).arg(&folder))?;
        }
        // The `tsc` command is a Node script that starts this program. Node's time is left out.
        let platform = fs::read_dir(platforms)?.next().ok_or(io::ErrorKind::NotFound)??.path();
        let compiler = platform.join("lib/tsc").with_extension(env::consts::EXE_EXTENSION);
        Ok(Self { compiler, program: folder.join("games.ts") })
    }

    /// Checks `source` on one thread, with the smallest standard library: the baseline at its best.
    pub fn check(&self, source: &str) -> io::Result<Cost> {
        fs::write(&self.program, source)?;
        let flags = ["--noEmit", "--strict", "--singleThreaded", "--skipLibCheck", "--lib", "es5"];
        measure(Command::new(&self.compiler).args(flags).arg(&self.program))
    }
}
