//! A temporary directory in which the command runs.

use std::fs;
use std::path::PathBuf;

use snapbox::cmd::{Command, OutputAssert, cargo_bin};
use tempfile::TempDir;

pub struct Sandbox(TempDir);

impl Sandbox {
    /// A directory with these `files`, each of which is a relative path and its contents.
    pub fn new(files: &[(&str, &str)]) -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(path, contents)| sandbox.write(path, contents));
        sandbox
    }

    pub fn join(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        fs::read(self.join(path)).unwrap()
    }

    pub fn read_text(&self, path: &str) -> String {
        String::from_utf8(self.read(path)).unwrap()
    }

    /// The sorted names in the directory `path`.
    pub fn list_directory(&self, path: &str) -> Vec<String> {
        let entries = fs::read_dir(self.join(path)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs `connect4` with `arguments`, which are separated by spaces.
    pub fn run(&self, arguments: &str) -> OutputAssert {
        Command::new(cargo_bin!("connect4"))
            .args(arguments.split(' '))
            .current_dir(&self.0)
            .assert()
    }
}

/// A true puzzle on four lines, with the `name` on the second. Each `index` below 3 gives another
/// position.
pub fn make_puzzle(name: &str, index: usize) -> String {
    let moves = ["dgca", "ddcc", "dgcg"][index];
    format!("[[puzzle]]\nname = '{name}'\nmoves = '{moves}'\nclaim = 'wins in 2'\n")
}
