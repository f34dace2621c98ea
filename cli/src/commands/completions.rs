//! `connect4 completions`.

use clap_complete::Shell;

use crate::{exit::Exit, failure::Failure, output};

#[derive(clap::Args)]
pub struct Args {
    /// The shell to write for
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Result<Exit, Failure> {
    // Not straight to standard output, where a closed pipe would make the generator panic.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "connect4", &mut script);
    output::print(String::from_utf8_lossy(&script).trim_end())?;
    Ok(Exit::Success)
}
