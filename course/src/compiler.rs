//! Checks that run the compiler, for what no type can see: an error's wording and place, the
//! recursion limit, and what a macro expands to. Each ends the program if it fails.

use std::fmt::Display;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};

use serde_json::{Deserializer, Value};

const COURSE: &str = env!("CARGO_MANIFEST_DIR");
/// The crates that an exercise can name.
const LIBRARIES: [&str; 4] = ["course", "connect4", "static_assertions", "typenum"];

/// Compiles small crates that use one exercise.
pub struct Compiler {
    exercise: PathBuf,
    /// Where this exercise's crates are built.
    directory: PathBuf,
    /// The arguments that tell rustc where each library is.
    libraries: Vec<String>,
}

impl Compiler {
    /// A compiler for the exercise in `file`, which is `file!()`.
    pub fn new(file: &str) -> Self {
        let directory = Path::new(env!("OUT_DIR")).join(file.replace(['/', '\\', ':'], "-"));
        fs::create_dir_all(&directory).expect("the target directory can be written");
        let compiler =
            Self { exercise: Path::new(COURSE).join(file), directory, libraries: find_libraries() };
        // A broken setup must not be reported as a mistake in the exercise.
        if let Some(error) = compiler.error(&format!("use {{{}}};", LIBRARIES.join(", "))) {
            fail(format!(
                "rustc cannot load the course's libraries. Your code is not the cause.\n\n{error}"
            ));
        }
        compiler
    }

    /// Builds the exercise as a procedural macro crate, which later checks know as `yours`.
    pub fn with_macro_crate(mut self) -> Self {
        let arguments = ["--crate-type=proc-macro", "--crate-name=yours"];
        if let Err(error) = self.compile(&self.source(), &arguments) {
            fail(format!("This does not build as a macro crate.\n\n{error}"));
        }
        self.libraries.extend([format!("-L{}", self.directory.display()), "--extern=yours".into()]);
        self
    }

    /// The first error in the crate `code`, if it has one.
    pub fn error(&self, code: &str) -> Option<String> {
        // Some constants are evaluated only when machine code is made.
        self.compile(code, &["--crate-type=lib", "--emit=obj"]).err()
    }

    /// The crate `code` builds.
    pub fn assert_accepts(&self, code: &str) {
        if let Some(error) = self.error(code) {
            fail(format!("This should build, and does not.\n\n{error}"));
        }
    }

    /// The first error in the crate `code` is on `line`, from 1, and its message has `words` in it.
    pub fn assert_refuses_line(&self, code: &str, line: usize, words: &str) {
        let error = expect_error(self.error(code), code, words);
        if !error.contains(&format!("--> <anon>:{line}:")) {
            fail(format!("This error should point at line {line}.\n\n{code}\n\n{error}"));
        }
    }

    /// With `code` added, the exercise fails to build, and the message has `words` in it.
    pub fn assert_refuses(&self, code: &str, words: &str) {
        expect_error(self.error(&format!("{}\n{code}", self.source())), code, words);
    }

    /// The exercise builds inside another crate, where its own `#![recursion_limit]` is ignored.
    pub fn assert_builds_at_the_default_limit(&self) {
        if let Some(error) = self.error(&format!("#[path = {:?}] mod yours;", self.exercise)) {
            let message = error.lines().next().unwrap_or_default();
            fail(format!("This must build at the default limit, as for a user.\n\n{message}"));
        }
    }

    /// Once its macros are expanded, the `usize` called `expression` calls no function.
    pub fn assert_calls_no_function(&self, expression: &str) {
        let code = format!("{}\nfn expanded() -> usize {{ {expression} }}", self.source());
        let mir = self.compile(&code, &["--emit=mir=-"]).unwrap_or_else(|error| fail(error));
        // MIR is the compiler's own form of a program. It gives each call a block to return to,
        // and names the items inside a function after that function.
        let mut items = mir.split("\n}\n").filter(|item| item.contains(" expanded"));
        if items.any(|item| item.contains("-> [return:")) {
            fail(format!("`{expression}` calls a function. Let the macro write out the sum."));
        }
    }

    fn source(&self) -> String {
        fs::read_to_string(&self.exercise).expect("the exercise can be read")
    }

    /// What rustc prints for the crate `code`, or else its first error.
    fn compile(&self, code: &str, arguments: &[&str]) -> Result<String, String> {
        let mut rustc = Command::new(env!("RUSTC"))
            .args(["-", "--edition=2024", "--cap-lints=allow", "--out-dir"])
            .arg(&self.directory)
            // The flags that built the exercise, which may choose the trait solver.
            .args(env!("RUSTC_FLAGS").split_terminator('\x1f'))
            .args(&self.libraries)
            .args(arguments)
            // An exercise finds its modules from here.
            .current_dir(self.exercise.parent().expect("a file is in a directory"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .expect("rustc runs");
        let mut input = rustc.stdin.take().expect("the input is piped");
        input.write_all(code.as_bytes()).expect("rustc reads its input");
        drop(input);
        let output = rustc.wait_with_output().expect("rustc ends");
        if output.status.success() {
            return Ok(String::from_utf8_lossy(&output.stdout).into());
        }
        let errors = String::from_utf8_lossy(&output.stderr);
        Err(errors.split_once("\n\nerror").map_or(&*errors, |(first, _)| first).into())
    }
}

/// The arguments that tell rustc where each library is. Only Cargo knows the paths.
fn find_libraries() -> Vec<String> {
    let output = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--lib", "--message-format=json"])
        .current_dir(COURSE)
        .stderr(Stdio::inherit())
        .output()
        .expect("cargo runs");
    assert!(output.status.success(), "the course's libraries build");

    let mut arguments = Vec::new();
    for artifact in Deserializer::from_slice(&output.stdout).into_iter::<Value>() {
        let artifact = artifact.expect("cargo prints JSON");
        let name = artifact["target"]["name"].as_str().filter(|name| LIBRARIES.contains(name));
        for file in artifact["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str)
        {
            let directory = Path::new(file).parent().expect("a file is in a directory");
            arguments.push(format!("-Ldependency={}", directory.display()));
            arguments.extend(name.map(|name| format!("--extern={name}={file}")));
        }
    }
    arguments
}

/// The error that `code` gave, if there is one and its message has `words` in it.
fn expect_error(error: Option<String>, code: &str, words: &str) -> String {
    let Some(error) = error else { fail(format!("This builds, and should not.\n\n{code}")) };
    if !error.lines().any(|line| line.starts_with("error") && line.contains(words)) {
        fail(format!("The first line of this error should say \"{words}\".\n\n{error}"));
    }
    error
}

fn fail(message: impl Display) -> ! {
    eprintln!("{message}");
    process::exit(1)
}
