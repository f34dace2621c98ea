//! `--message-format`: errors and warnings as lines that an editor or GitHub Actions can parse.

use std::sync::OnceLock;

use connect4::puzzle::{Location, printable};

/// The flag of the commands that check puzzle files.
#[derive(clap::Args)]
pub struct MessageFormatFlag {
    /// How to print errors and warnings
    #[arg(long, value_name = "FORMAT", default_value = "human", ignore_case = true)]
    message_format: MessageFormat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum MessageFormat {
    /// Full reports, with the board
    #[default]
    Human,
    /// One line each, as `FILE:LINE:COLUMN: error: MESSAGE`
    Short,
    /// One annotation each, for GitHub Actions
    Github,
}

/// Where messages go in a format other than [`MessageFormat::Human`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    /// For a run whose standard output is JSON or a document, which a message would corrupt.
    #[default]
    Stderr,
}

#[derive(Clone, Copy, Debug)]
pub enum Severity {
    Error,
    Warning,
}

static SELECTION: OnceLock<(MessageFormat, Stream)> = OnceLock::new();

impl MessageFormatFlag {
    /// Selects the format for the rest of the run. If `is_stdout_reserved`, messages go to standard
    /// error.
    pub fn select(&self, is_stdout_reserved: bool) {
        let stream = if is_stdout_reserved { Stream::Stderr } else { Stream::Stdout };
        SELECTION.set((self.message_format, stream)).expect("a run selects one format");
    }
}

pub fn get_format() -> MessageFormat {
    SELECTION.get().copied().unwrap_or_default().0
}

pub fn get_stream() -> Stream {
    SELECTION.get().copied().unwrap_or_default().1
}

/// `FILE:LINE:COLUMN: error: MESSAGE`.
pub fn format_short(severity: Severity, file: Option<(&str, Location)>, message: &str) -> String {
    let prefix = file.map(|(path, location)| format!("{path}:{location}: ")).unwrap_or_default();
    let message = message.trim_end().replace('\n', "; ");
    printable(&format!("{prefix}{}: {message}", severity.as_str()))
}

/// `::error file=FILE,line=LINE,col=COLUMN::MESSAGE`, which is a workflow command.
pub fn format_github(severity: Severity, file: Option<(&str, Location)>, message: &str) -> String {
    let properties = file.map(|(path, location)| {
        let path = escape_property(path.strip_prefix("./").unwrap_or(path));
        format!(" file={path},line={},col={}", location.line(), location.column())
    });
    let (properties, message) = (properties.unwrap_or_default(), escape_data(message.trim_end()));
    printable(&format!("::{}{properties}::{message}", severity.as_str()))
}

/// Escapes a `line` that is not an annotation, so that GitHub cannot take a path or a puzzle's name
/// in it for a workflow command. In the other formats, `line` is unchanged.
pub fn escape_commands(line: String) -> String {
    if get_format() == MessageFormat::Github {
        line.replace("::", r":\u{3a}").replace("##[", r"##\u{5b}")
    } else {
        line
    }
}

fn escape_data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn escape_property(text: &str) -> String {
    escape_data(text).replace(':', "%3A").replace(',', "%2C")
}

impl Severity {
    fn as_str(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}
