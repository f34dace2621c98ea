//! The program builds, which is the check of the library's proofs.

use std::process::Command;

#[test]
fn program_reports_the_solution() {
    let output = Command::new(env!("CARGO_BIN_EXE_connect4-solution")).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("yellow wins"));
}
