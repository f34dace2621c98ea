//! Where generated source goes: under the target folder, and never into the repository.

use std::fs;
use std::path::{Path, PathBuf};

use crate::spelling::PRELUDE;

/// Writes a program of `items` and the body of `main` into `folder`, and returns its path.
///
/// # Panics
///
/// If the file cannot be written.
pub fn program(folder: &str, name: &str, items: &str, main: &str) -> PathBuf {
    let folder = Path::new(folder).join("generated");
    let path = folder.join(name).with_extension("rs");
    fs::create_dir_all(&folder).expect("the target folder can be written");
    fs::write(&path, format!("{PRELUDE}\n{items}\nfn main() {{\n{main}}}\n"))
        .expect("the target folder can be written");
    path
}
