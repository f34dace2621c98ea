//! The reader of boards and move lists as people write them.
//!
//! `rewrite` prepares the text, `pieces` splits it, and `parser` passes each title to the grammar of
//! statements. Moves go to `moves`. Rows lose their titles in `skipped`, and become cells in `rows`
//! and a board in `board`. `resolve` then decides whose turn it is. An ambiguous text is an error.

mod board;
mod cells;
mod chars;
mod lines;
mod move_list;
mod moves;
mod parser;
mod pieces;
mod resolve;
mod rewrite;
mod rows;
mod skipped;
mod symbols;

use cells::Alphabet;
pub(crate) use move_list::{Move, parse_columns};
use parser::{ParseResult, Parser, SliceError};
use pieces::{Binding, Piece, Shape};
use rewrite::MappedText;
pub use symbols::{Symbols, SymbolsError};

use super::{Facts, ReadError, ReadErrorKind as Kind};
use crate::rules::{Colour, Position, ReachError, Record, Setup, Size};

/// The longest text, in bytes.
const MAX_TEXT_LENGTH: usize = 1 << 20;

/// What a text lists, and in which order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// Moves, as letters, squares or digits from 1.
    Moves,
    /// Moves, as numbers from 0.
    Moves0,
    /// Cells, top row first.
    Rows,
    /// Cells, bottom row first.
    RowsUp,
    /// Cells, column by column from the bottom left.
    Columns,
}

/// Reads a board or a move list in any notation.
///
/// ```
/// # use connect4_core::{notation::{Form, Reader}, rules::Colour};
/// let drawn = Reader::new().read("| | |O| |\n| |O|X|X|")?;
/// let listed = Reader::new().with_form(Form::RowsUp).read("[[0, 2, 1, 1], [0, 0, 2, 0]]")?;
/// assert_eq!(drawn.setup.board, listed.setup.board);
///
/// let game = Reader::new().with_first(Colour::Red).read("1. d1 d2 2. e1")?;
/// assert_eq!(game.setup.position()?.turn(), Some(Colour::Yellow));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Reader {
    pub(crate) options: Options,
    facts: Facts,
    symbols: Symbols,
}

/// What a [`Reader`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board, and what is known about the order of play.
    pub setup: Setup,
    /// The game, if the text was a move list or had one beside its board.
    pub record: Option<Record>,
}

/// How to read a text, apart from the facts about its position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Options {
    form: Option<Form>,
    is_for_search: bool,
    has_symbols: bool,
    /// Whether the symbols name yellow's discs and not red's, as for a set of red and blue.
    lacks_yellow: bool,
    /// Whether the text is from a puzzle, where a board is as large as it is drawn.
    pub is_stored: bool,
    /// Whether no game need lead to the board, which then does not show who started.
    pub is_composed: bool,
}

impl Reader {
    /// A reader that detects the form and the size.
    pub fn new() -> Self {
        Self::default()
    }

    /// States who started: the colour of the first move and, unless only the other can have
    /// started, of `x` or `1`.
    pub fn with_first(mut self, first: impl Into<Option<Colour>>) -> Self {
        self.facts.first = first.into();
        self
    }

    /// States the side to move. Who started follows from it, unless that is stated too.
    pub fn with_turn(mut self, turn: impl Into<Option<Colour>>) -> Self {
        self.facts.turn = turn.into();
        self
    }

    /// States the size. Moves and flat lists are otherwise on 7×6, and rows are as drawn.
    pub fn with_size(mut self, size: impl Into<Option<Size>>) -> Self {
        self.facts.size = size.into();
        self
    }

    /// States `facts`, which take precedence over the first player, the turn and the size that were
    /// stated before.
    pub fn with_facts(mut self, facts: Facts) -> Self {
        self.facts = facts.or(self.facts);
        self
    }

    /// All that has been stated to this reader.
    pub fn facts(&self) -> Facts {
        self.facts
    }

    /// The form that has been stated.
    pub fn form(&self) -> Option<Form> {
        self.options.form
    }

    /// States the form.
    pub fn with_form(mut self, form: impl Into<Option<Form>>) -> Self {
        self.options.form = form.into();
        self
    }

    /// Names the symbols of a board's cells. They come before the usual ones.
    pub fn with_symbols(mut self, symbols: Symbols) -> Self {
        let names = |colour| symbols.0.iter().any(|symbol| symbol.1 == Some(colour));
        self.options.has_symbols = !symbols.0.is_empty();
        self.options.lacks_yellow = names(Colour::Yellow) && !names(Colour::Red);
        self.symbols = symbols;
        self
    }

    /// Asks for the size of any board that may be 7×6 with empty rows lost, or with empty rows and
    /// columns added, because that would change the result of a search.
    pub fn for_search(mut self) -> Self {
        self.options.is_for_search = true;
        self
    }

    /// Reads `text`. A blank text is a game with no moves.
    ///
    /// # Errors
    ///
    /// If the text is malformed or ambiguous, or lists an illegal move. A board that breaks the
    /// rules is no error: [`Setup::position`] checks that.
    pub fn read(&self, text: &str) -> Result<Reading, ReadError> {
        if text.len() > MAX_TEXT_LENGTH {
            return Err(ReadError::new(Kind::TooLong, 0..0));
        } else if let Some(reading) =
            self.read_plain_moves(text).or_else(|| self.read_plain_board(text))
        {
            return Ok(reading);
        }
        let (text, mut facts) = (MappedText::new(text), self.facts);
        let text = text.apply(&rewrite::decode_escapes(&text.text));
        let links = rewrite::expand_links(&text.text, &mut facts);
        let text = text.apply(&links.map_err(|error| text.locate_error(error))?);
        let parse = |text: &MappedText, symbols: &Symbols, is_code| {
            let text = text.apply(&rewrite::replace_symbols(&text.text, symbols));
            let text = text.apply(&rewrite::remove_row_prefixes(&text.text));
            let reading = Parser::new(&text.text, self.options, facts).parse(is_code);
            reading.map_err(|error| text.locate_error(error))
        };
        parse(&text, &self.symbols, false).or_else(|error| {
            // The position may stand in code, or be moves that the symbols for cells have replaced.
            let code = text.apply(&rewrite::isolate_literals(&text.text));
            let has_position = matches!(
                error.kind(),
                Kind::GameMismatch | Kind::SecondPosition | Kind::UnclearTurn
            );
            if has_position || (code.text == text.text && !self.options.has_symbols) {
                return Err(error);
            }
            parse(&code, &self.symbols, true).or_else(|second_error| {
                let game = parse(&code, &Symbols::default(), true).ok();
                let error = if error.kind() == Kind::NoPosition { second_error } else { error };
                game.filter(|reading| reading.record.is_some()).ok_or(error)
            })
        })
    }

    /// Reads a board from a string for each row, in which a space is an empty cell.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read). The error [names its row](ReadError::row).
    pub fn read_rows(&self, rows: &[&str]) -> Result<Reading, ReadError> {
        let text = rows.iter().map(|row| row.replace('\n', " ")).collect::<Vec<_>>().join("\n");
        if rows.is_empty() || text.len() > MAX_TEXT_LENGTH {
            let kind = if rows.is_empty() { Kind::NoPosition } else { Kind::TooLong };
            return Err(ReadError::new(kind, 0..0));
        } else if let Some(reading) = self.read_plain_board(&text).filter(|_| !text.contains(' ')) {
            return Ok(reading);
        }
        let mapped = MappedText::new(&text);
        let mapped = mapped.apply(&rewrite::replace_symbols(&mapped.text, &self.symbols));
        let to_piece = |text| Piece { text, shape: Shape::Quoted, binding: Some(Binding::Board) };
        let pieces: Vec<_> = mapped.text.split('\n').map(to_piece).collect();
        let mut parser = Parser::new(&mapped.text, self.options, self.facts);
        parser.resolve_size().and_then(|()| board::parse_board(&mut parser, &pieces)).map_err(
            |error| {
                let ReadError { kind, start, end, .. } = mapped.locate_error(error);
                let row_start = text[..start].rfind('\n').map_or(0, |index| index + 1);
                let row_end = text[start..].find('\n').map_or(text.len(), |index| start + index);
                let row = Some(text[..row_start].matches('\n').count());
                ReadError { kind, start: start - row_start, end: end.min(row_end) - row_start, row }
            },
        )
    }

    /// The fast path for a plain move list: a macro may have thousands.
    fn read_plain_moves(&self, text: &str) -> Option<Reading> {
        matches!(self.options.form, None | Some(Form::Moves)).then_some(())?;
        let (mut parser, moves) = (Parser::new(text, self.options, self.facts), text.trim_ascii());
        parser.resolve_size().ok()?;
        let first = resolve::find_first_player(&mut parser, moves.len()).ok()?;
        let start = Position::new(parser.facts.size.unwrap_or_default(), first);
        let game = Record::new(start).play_moves(moves).ok()?;
        resolve::resolve_game(&mut parser, game, moves.starts_with(chars::is_digit)).ok()
    }

    /// The fast path for a board of the expected size, in `. y r` or in the standard emoji.
    fn read_plain_board(&self, text: &str) -> Option<Reading> {
        let (is_ascii, mut grid) = (text.is_ascii(), String::new());
        for symbol in text.chars() {
            grid.push(match symbol {
                '.' | 'y' | 'r' if is_ascii => symbol,
                '\n' | '\r' | ' ' => symbol,
                '/' if !text.contains("//") => symbol,
                '⚪' => '.',
                '🟡' => 'y',
                '🔴' => 'r',
                _ => return None,
            });
        }
        let (setup, mut parser) =
            (Setup::from_grid(&grid).ok()?, Parser::new(text, self.options, self.facts));
        parser.resolve_size().ok()?;
        let applies = matches!(self.options.form, None | Some(Form::Rows))
            && !self.options.has_symbols
            && setup.board.size() == parser.facts.size.unwrap_or_default()
            && setup.board.floating().is_empty();
        let alphabet = (setup.board.disc_count() > 0).then_some(Alphabet::Colours);
        resolve::resolve_board(&mut parser, applies.then_some(setup)?, alphabet).ok()
    }
}

impl Facts {
    /// Adds the game that led to the position. `text` is a move list or a link, and its digits count
    /// from 0 if `form` is [`Form::Moves0`].
    ///
    /// # Errors
    ///
    /// If `text` is not a legal game, or another game has been added.
    pub fn add_game(&mut self, text: &str, form: Option<Form>) -> Result<(), ReadError> {
        let mapped = MappedText::new(text);
        let links = rewrite::expand_links(&mapped.text, self);
        let mapped = mapped.apply(&links.map_err(|error| mapped.locate_error(error))?);
        let after_name = mapped.text.split_once("\nmoves=").map(|(_, rest)| rest);
        let moves = after_name.and_then(|rest| rest.lines().next()).unwrap_or(&mapped.text);
        let moves = moves.trim().trim_start_matches('[').trim_end_matches(']');
        let game = moves::add_game(self, &[moves], usize::from(form != Some(Form::Moves0)));
        game.map(drop).map_err(|error| mapped.locate_error(error))
    }
}

impl Reading {
    /// The game that was read or, for a board, one that leads to it.
    ///
    /// # Errors
    ///
    /// As [`Setup::find_game_within`].
    pub fn game_within(&self, budget: u64) -> Result<Record, ReachError> {
        self.record.map_or_else(|| self.setup.find_game_within(budget), Ok)
    }
}

impl From<Setup> for Reading {
    fn from(setup: Setup) -> Self {
        Self { setup, record: None }
    }
}

impl From<Record> for Reading {
    fn from(game: Record) -> Self {
        let first = game.start().turn().filter(|_| game.start().board().disc_count() == 0);
        let setup = Setup { first, last: game.last_square(), ..game.position().into() };
        Self { record: Some(game), ..setup.into() }
    }
}
