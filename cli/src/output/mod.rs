//! Writes to standard output, standard error and files. A closed pipe is never a panic.

mod atomic_file;

use std::{
    fmt::Display,
    io::{ErrorKind, Write},
    sync::atomic::{AtomicBool, Ordering},
};

use crate::message_format::{self, MessageFormat};
use crate::{failure::Failure, progress};
pub use atomic_file::{replace_file, update_file};

static CLOSED: AtomicBool = AtomicBool::new(false);

/// Prints a result and a line end. Styles are dropped unless a terminal shows them.
///
/// A closed pipe is no failure, so the exit status still gives the answer.
pub fn print(result: impl Display) -> Result<(), Failure> {
    let text = format!("{result}\n");
    match progress::LINE.suspend(|| anstream::stdout().write_all(text.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            CLOSED.store(true, Ordering::Relaxed);
            Ok(())
        }
        result => result.map_err(|error| Failure::new(format!("cannot write the result: {error}"))),
    }
}

/// Prints a line of totals or a notice. With `--message-format`, it goes to standard error, so that
/// standard output has only the errors and warnings.
pub fn print_status(line: String) -> Result<(), Failure> {
    if message_format::get_format() == MessageFormat::Human {
        return print(line);
    }
    print_to_stderr(message_format::escape_commands(line));
    Ok(())
}

/// Prints `text` and a line end to standard error.
pub fn print_to_stderr(text: impl Display) {
    // If standard error is closed, the failure cannot be reported.
    let _ = progress::LINE.suspend(|| writeln!(anstream::stderr(), "{text}"));
}

/// Whether nobody reads the results any more, so that a long job can stop.
pub fn is_closed() -> bool {
    CLOSED.load(Ordering::Relaxed)
}
