//! Errors and warnings, in rustc's style.

use std::{fmt::Display, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use connect4::puzzle::{Entry, Location, Verdict, printable};

use crate::message_format::{self, MessageFormat, Severity, Stream};
use crate::{exit::Exit, output};

/// The maximum number of bytes of a line that are quoted after the start of the error.
const MAX_QUOTED_BYTES: usize = 100;
/// The maximum number of warnings of one kind that are shown to a person.
const MAX_WARNING_COUNT: usize = 10;

/// Why a command stops, or what it warns of.
#[derive(Debug)]
#[must_use]
pub struct Failure {
    exit: Exit,
    message: String,
    excerpt: Option<Box<Excerpt>>,
    annotation: Option<Box<Annotation>>,
    help: Option<String>,
}

/// One line of the input, and the span of the error in it.
#[derive(Debug)]
struct Excerpt {
    origin: String,
    number: usize,
    line: String,
    span: Range<usize>,
}

/// The failure as `--message-format` prints it, with its location apart from its message.
#[derive(Debug)]
struct Annotation {
    path: String,
    location: Location,
    message: String,
}

impl Failure {
    /// A failure with the status [`Exit::BadInput`].
    pub fn new(message: impl Display) -> Self {
        let message = message.to_string();
        Self { exit: Exit::BadInput, message, excerpt: None, annotation: None, help: None }
    }

    /// The report on `entry`, which is in the file at `path` and is not proved.
    pub fn from_verdict(path: &str, entry: &Entry, verdict: &Verdict) -> Self {
        let report = entry.report(path, verdict);
        let message = match message_format::get_format() {
            MessageFormat::Human => return Self::new(format!("{report}\n")),
            MessageFormat::Short => report.without_location().summary(),
            MessageFormat::Github => report.without_location().to_string(),
        };
        Self::new(&message).with_location(path, entry.locate_error(verdict), &message)
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    /// Sets the file and the location for `--message-format`, and the `message` to print after them.
    pub fn with_location(self, path: &str, location: Location, message: &str) -> Self {
        let annotation = Annotation { path: path.into(), location, message: message.into() };
        Self { annotation: Some(Box::new(annotation)), ..self }
    }

    /// The same, for a failure that is about the whole file at `path`.
    pub fn in_file(self, path: &str) -> Self {
        let message = self.message.clone();
        self.with_location(path, Location::START, &message)
    }

    pub fn exit(self, exit: Exit) -> Self {
        Self { exit, ..self }
    }

    pub fn help(self, help: impl Display) -> Self {
        Self { help: Some(help.to_string()), ..self }
    }

    /// Points at the bytes `span` of `text`, which came from `origin`.
    pub fn at(self, origin: &str, text: &str, span: Range<usize>) -> Self {
        let Some((before, rest)) = text.split_at_checked(span.start) else { return self };
        let number = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let before = before.rsplit(['\n', '\r']).next().unwrap_or(before);
        let ends_quote =
            |&(at, symbol): &(usize, char)| at >= MAX_QUOTED_BYTES || "\n\r".contains(symbol);
        let end = rest.char_indices().find(ends_quote).map_or(rest.len(), |(at, _)| at);
        let more = if end < rest.len() && end >= MAX_QUOTED_BYTES { "..." } else { "" };
        let excerpt = Excerpt {
            origin: printable(origin),
            number,
            line: format!("{before}{}{more}", &rest[..end]),
            span: before.len()..before.len() + span.len().min(end),
        };
        Self { excerpt: Some(Box::new(excerpt)), ..self }
    }

    /// Gives it another message, and its excerpt the number of its `line` in a longer input. With no
    /// such line it loses its excerpt.
    pub fn reworded(self, message: String, line: Option<usize>) -> Self {
        let excerpt = self
            .excerpt
            .zip(line)
            .map(|(excerpt, number)| Box::new(Excerpt { number, ..*excerpt }));
        Self { message, excerpt, ..self }
    }

    /// Prints it as an error, and returns its exit status.
    pub fn report(&self) -> Exit {
        self.print(Severity::Error);
        self.exit
    }

    /// Prints `warnings`. For a person, it prints the first few and counts the rest.
    pub fn warn_all(warnings: impl IntoIterator<Item = Self>) {
        let is_human = message_format::get_format() == MessageFormat::Human;
        let limit = if is_human { MAX_WARNING_COUNT } else { usize::MAX };
        let mut warnings = warnings.into_iter().fuse();
        warnings.by_ref().take(limit).for_each(|warning| warning.warn());
        if let omitted_count @ 1.. = warnings.count() {
            Self::new(format!("there are {omitted_count} more warnings of this kind")).warn();
        }
    }

    /// Prints it as a warning.
    pub fn warn(&self) {
        self.print(Severity::Warning);
    }

    fn print(&self, severity: Severity) {
        let format_line = match message_format::get_format() {
            MessageFormat::Human => return output::print_to_stderr(self.render(severity)),
            MessageFormat::Short => message_format::format_short,
            MessageFormat::Github => message_format::format_github,
        };
        let annotation = self.annotation.as_deref();
        let file = annotation.map(|annotation| (&*annotation.path, annotation.location));
        let message = annotation.map_or(&self.message, |annotation| &annotation.message);
        let help = self.help.as_ref().map(|help| format!("\nhelp: {help}")).unwrap_or_default();
        let line = format_line(severity, file, &format!("{message}{help}"));
        if message_format::get_stream() == Stream::Stderr || output::print(&line).is_err() {
            output::print_to_stderr(line);
        }
    }

    fn render(&self, severity: Severity) -> String {
        let level = match severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let snippet = self.excerpt.as_deref().map(|excerpt| {
            Snippet::source(&excerpt.line)
                .path(&excerpt.origin)
                .line_start(excerpt.number)
                .annotation(AnnotationKind::Primary.span(excerpt.span.clone()))
        });
        let report = Group::with_title(level.primary_title(&self.message))
            .elements(snippet)
            .elements(self.help.as_ref().map(|help| Level::HELP.message(help)));
        Renderer::styled().render(&[report])
    }
}
