//! The state of one attempt to parse a rewritten text.

use super::pieces::{self, Binding, Piece, Shape};
use super::{Facts, Form, Kind, Options, Reading, board, lines, moves, skipped};
use crate::notation::statement::is_legend;

/// An error whose location is still a slice of the rewritten text.
pub(super) struct SliceError<'a>(pub Kind, pub &'a str);

pub(super) type ParseResult<'a, T = ()> = Result<T, SliceError<'a>>;

pub(super) struct Parser<'a> {
    pub text: &'a str,
    pub options: Options,
    pub facts: Facts,
    /// The lines that were parsed for statements.
    pub titles: Vec<&'a str>,
    /// The pieces that are assigned to `moves`.
    pub history: Vec<&'a str>,
    /// The pieces that are not a part of the position.
    pub skipped: Vec<Piece<'a>>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str, options: Options, facts: Facts) -> Self {
        Self { text, options, facts, titles: Vec::new(), history: Vec::new(), skipped: Vec::new() }
    }

    /// Parses moves or a board. If the text `is_code`, they were picked from among its values.
    pub(super) fn parse(&mut self, is_code: bool) -> ParseResult<'a, Reading> {
        if let Some(index) = self.text.find("\u{1b}[") {
            return Err(SliceError(Kind::TerminalCodes, &self.text[index..index + 2]));
        }
        let mut body = Vec::new();
        for piece in pieces::split_pieces(self.text)? {
            let line = piece.text.trim();
            let is_note = piece.shape == Shape::Note || is_legend(line);
            // The other lists of an object, such as its winning line, are data and not titles.
            let is_data = is_note && matches!(piece.binding, Some(Binding::Name | Binding::Other));
            if piece.binding == Some(Binding::Moves) {
                self.history.push(line);
            }
            let has_text = !line.is_empty() && !is_data;
            if has_text
                && (is_note || (lines::is_title(piece.text) && !lines::is_named_moves(line)))
            {
                self.add_title(line, piece.binding == Some(Binding::Moves))?;
            }
            if is_note { &mut self.skipped } else { &mut body }.push(piece);
        }
        self.resolve_size()?;
        let is_moves = match self.options.form {
            Some(form) => matches!(form, Form::Moves | Form::Moves0),
            None => moves::detect_moves(&body)?,
        };
        let reading = if is_moves {
            moves::parse_moves(self, &body)?
        } else {
            let rows = skipped::skip_titles(self, &body)?;
            board::parse_board(self, rows)?
        };
        if is_code {
            skipped::check_other_values(self)?;
        }
        Ok(reading)
    }

    fn add_title(&mut self, line: &'a str, is_history: bool) -> ParseResult<'a> {
        // The squares of a game are not the tokens of a title.
        if !lines::is_moves(line) && !(is_history && !self.options.is_stored) {
            let added = self.facts.add_line(line, self.options.is_stored);
            added.map_err(|kind| SliceError(kind, line))?;
        }
        self.titles.extend((!is_history).then_some(line));
        Ok(())
    }

    /// Combines a stated width and height into `facts.size`.
    pub(super) fn resolve_size(&mut self) -> ParseResult<'a> {
        self.facts.size = self.facts.size().map_err(|kind| SliceError(kind, &self.text[..0]))?;
        Ok(())
    }

    /// An error at the first title whose own facts satisfy `is_cause`, or else at the start.
    pub(super) fn locate_title(
        &self,
        kind: Kind,
        is_cause: impl Fn(&Facts) -> bool,
    ) -> SliceError<'a> {
        let line = self.titles.iter().find(|line| {
            let mut facts = Facts::default();
            !lines::is_moves(line)
                && facts.add_line(line, self.options.is_stored).is_ok()
                && is_cause(&facts)
        });
        SliceError(kind, line.unwrap_or(&&self.text[..0]))
    }

    /// An error at the first title that states something of the position.
    pub(super) fn locate_statement(&self, kind: Kind) -> SliceError<'a> {
        match self.locate_title(kind, |facts| !facts.has_same_position_facts(&Facts::default())) {
            SliceError(_, "") => SliceError(kind, self.text.trim()),
            error => error,
        }
    }
}
