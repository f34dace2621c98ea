//! What the tests of the command share.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::path::{Path, PathBuf};

use serde_json::Value;
use snapbox::cmd::{Command, OutputAssert, cargo_bin};

pub fn connect4(args: &[&str], stdin: impl AsRef<[u8]>) -> OutputAssert {
    Command::new(cargo_bin!("connect4")).args(args).stdin(stdin.as_ref()).assert()
}

pub fn stdout(run: &OutputAssert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A file of the outside test data. A test that reads one is `#[ignore]`d, as a clone has none.
pub fn shared_data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data").join(name)
}
