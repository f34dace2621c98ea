//! Checks that Cargo will notice a new file in a directory.
//!
//! A macro can make Cargo track a file, but only a build script can make it track a directory.

use std::path::Path;
use std::{env, fs};

use connect4_core::text::printable;

use crate::error::{Error, Result};
use crate::file::{File, get_manifest_directory};

/// Where Cargo stores what a build script printed, relative to the parent of `OUT_DIR`, in each of
/// its two layouts of the build directory.
const STDOUT_PATHS: [&str; 2] = ["run/stdout", "output"];

/// Fails unless the crate's build script tells Cargo to track `directory`.
pub(super) fn require_tracking(directory: &File) -> Result<()> {
    let help = match env::var_os("OUT_DIR") {
        Some(out_dir) if is_tracked(directory, Path::new(&out_dir)) => return Ok(()),
        Some(_) => "add this line to `fn main` of the build script",
        None => "create build.rs beside Cargo.toml, with this line in its `fn main`",
    };
    let name = if directory.name.is_empty() { "." } else { &directory.name };
    let format_string = name.replace('{', "{{").replace('}', "}}");
    let instruction = format!("cargo::rerun-if-changed={format_string}");
    let message = format!(
        "Cargo would not notice a new file in the directory `{}`, so a puzzle could go unchecked\n\
         {help}:\n\n    println!({instruction:?});",
        printable(name)
    );
    Err(Error::new(directory.span, message))
}

fn is_tracked(directory: &File, out_dir: &Path) -> bool {
    // Cargo compiles the crate after every run of the script that writes to `OUT_DIR`.
    if directory.is_within(out_dir) {
        return true;
    }
    let read_stdout = |path| fs::read(out_dir.with_file_name(path)).ok();
    // Another build system sets `OUT_DIR` without storing the output, and tracks inputs itself.
    let Some(stdout) = STDOUT_PATHS.into_iter().find_map(read_stdout) else { return true };
    String::from_utf8_lossy(&stdout)
        .lines()
        .filter_map(|line| line.trim().strip_prefix("cargo:"))
        .filter_map(|line| line.trim_start_matches(':').strip_prefix("rerun-if-changed="))
        .any(|path| directory.is_within(&get_manifest_directory().join(path)))
}
