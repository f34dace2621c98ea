//! `connect4 status`: the board at a glance, even if play cannot reach it.

use connect4::notation::{self, Form, ReadErrorKind};

use crate::{exit::Exit, failure::Failure, input::Input, output};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Print the status, the board and the winning line as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let (source, reader) = (args.input.source()?, args.input.flags.reader_as_drawn());
    let reading = args.input.parse(&source, &reader).or_else(|error| match error.kind {
        Some(ReadErrorKind::UpsideDown | ReadErrorKind::Sideways) => {
            error.failure.warn();
            args.input.parse(&source, &reader.with_form(Form::Rows))
        }
        _ => Err(error),
    });
    let setup = reading.map_err(|error| *error.failure)?.setup;
    if args.json {
        output::print(notation::to_json(&setup))?;
    }
    let status = setup.status().map_err(|error| Failure::new(error).exit(Exit::No))?;
    if !args.json {
        output::print(status)?;
    }
    Ok(Exit::Success)
}
