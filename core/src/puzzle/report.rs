use core::fmt;

use super::{Draft, Fault, Location, Verdict};
use crate::text::{abridged, printable};

/// The message for one puzzle: its verdict, the reason, the board, the evidence and the correct
/// values. It prints what the macros and the command print.
#[derive(Clone, Copy, Debug)]
pub struct Report<'a> {
    pub(crate) name: Option<&'a str>,
    pub(crate) path_and_location: Option<(&'a str, Location)>,
    /// The syntax in which to print the correct values.
    pub(crate) syntax: Syntax,
    /// The puzzle, if it could be parsed.
    pub(crate) draft: Option<&'a Draft>,
    pub(crate) verdict: &'a Verdict,
}

/// The language in which a puzzle is written.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Syntax {
    #[cfg(feature = "toml")]
    Toml,
    Rust,
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_verdict(f)?;
        let Some(reason) = self.verdict.reason() else { return Ok(()) };
        let (headline, evidence) = reason.split_once('\n').unwrap_or((&reason, ""));
        write!(f, ": {headline}")?;

        match (self.verdict, self.draft) {
            (Verdict::Invalid(Fault { picture: Some(picture), .. }), _) => {
                write!(f, "\n\n{picture}")?;
            }
            (_, Some(draft)) => write!(f, "\n\n{}", draft.position)?,
            (_, None) => {}
        }
        if !evidence.is_empty() {
            write!(f, "\n\n{evidence}")?;
        }
        self.write_correction(f)
    }
}

impl Report<'_> {
    /// The same report without its path and location, for a caller that prints them itself.
    #[must_use]
    pub fn without_location(self) -> Self {
        Self { path_and_location: None, ..self }
    }

    /// The verdict, the reason and the evidence on one line, without the board.
    pub fn summary(&self) -> String {
        let verdict = fmt::from_fn(|f| self.write_verdict(f));
        match self.verdict.reason() {
            Some(reason) => format!("{verdict}: {}", reason.replace('\n', "; ")),
            None => verdict.to_string(),
        }
    }

    fn write_verdict(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.name {
            Some(name) => write!(f, "\"{}\"", abridged(name))?,
            None => f.write_str("this puzzle")?,
        }
        if let Some((path, location)) = self.path_and_location {
            write!(f, " ({}:{location})", printable(path))?;
        }
        write!(f, " is {}", self.verdict)
    }

    fn write_correction(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Verdict::Refuted(refutation), Some(draft)) = (self.verdict, self.draft) else {
            return Ok(());
        };
        let Some(correction) = refutation.correction() else { return Ok(()) };
        let (hyphen, equals, end) = match self.syntax {
            #[cfg(feature = "toml")]
            Syntax::Toml => ("-", " =", ""),
            Syntax::Rust => ("_", ":", ","),
        };
        write!(f, "\n\nwhat is true:\n    claim{equals} \"{}\"{end}", correction.claim)?;
        write!(f, "\n    key{equals} \"{}\"{end}", correction.keys)?;
        if let (Some(line), Some(_)) = (correction.line, &draft.line) {
            write!(f, "\n    line{equals} \"{line}\"{end}")?;
        }
        for (key, is_stated, is_true) in [
            ("unique", draft.unique, correction.unique),
            ("only-move", draft.only_move, correction.only_move),
            ("no-duals", draft.no_duals, correction.no_duals),
        ] {
            if is_stated && !is_true {
                write!(f, "\n    {}{equals} false{end}", key.replace('-', hyphen))?;
            }
        }
        Ok(())
    }
}
