//! The position of a row.

use std::sync::Arc;

use connect4::notation::ReadErrorKind::{self, FlatList, Sideways, UpsideDown, ZeroColumn};
use connect4::notation::{Facts, Form, Key, ReadError, Reader, Reading, to_rows};
use connect4::{Colour, Position, Record};

use super::field::{Field, Syntax};
use super::notes::split_heading;
use super::schema::Role;
use super::{Collection, ErrorKind};

/// The position of one row.
#[derive(Clone, Debug)]
pub struct Row {
    /// It may be a game that is over.
    pub position: Position,
    /// The game that leads there, if the row has one.
    pub game: Option<Record>,
    pub(super) fields: Arc<[Field]>,
    /// The fields that the file gives to every row.
    pub(super) shared_fields: Arc<Vec<Field>>,
    pub(super) facts: Facts,
    /// Whether a title, or a game beside the board, shows that column numbers count from 0.
    pub(super) is_zero_based: bool,
}

impl Row {
    /// The position as one word: the moves, as written if that was one word, or a board's rows.
    pub fn to_word(&self) -> String {
        let Some(game) = self.game else { return to_rows(self.position.board()).join("/") };
        let is_word = |field: &&Field| {
            matches!(field.key(), Some(Key::Moves | Key::Position))
                && field.text.len() == game.moves().len()
        };
        self.fields
            .iter()
            .find(is_word)
            .map_or_else(|| game.moves().to_string(), |field| field.text.clone())
    }
}

/// Adds to `facts` what `fields` state, other than a game or a board.
pub(super) fn collect_facts(fields: &[Field], mut facts: Facts) -> Result<Facts, ErrorKind> {
    let mut name_facts = Facts::default();
    for field in fields.iter().filter(|field| !field.is_blank()) {
        let result = match field.role {
            Role::Key(Key::Turn) if let Some(turn) = parse_boolean_turn(field) => {
                facts.add_field(Key::Turn, &turn.to_string())
            }
            Role::Key(
                key @ (Key::Turn
                | Key::LastMove
                | Key::First
                | Key::Size
                | Key::Width
                | Key::Height
                | Key::InARow),
            ) => facts.add_field(key, &field.text),
            // A claim may name the side to move. Only a puzzle needs it to be valid.
            Role::Key(key @ (Key::Claim | Key::WinsIn)) => {
                match facts.add_field(key, &field.text) {
                    Err(ReadErrorKind::InvalidValue(_)) => Ok(()),
                    result => result,
                }
            }
            Role::Key(Key::Name) => name_facts.add_note(&field.text),
            Role::Note => facts.add_note(&field.text),
            _ => Ok(()),
        };
        result.map_err(|cause| field.to_error(cause))?;
    }
    Ok(facts.or(name_facts))
}

/// The side to move, by a boolean under a heading such as `red_to_move`.
fn parse_boolean_turn(field: &Field) -> Option<Colour> {
    let is_next = field.to_meta().to_boolean()?;
    let words = split_heading(&field.heading);
    let colour: Colour =
        words.iter().filter(|word| word.len() > 1).find_map(|word| word.parse().ok())?;
    Some(if is_next { colour } else { colour.other() })
}

pub(super) fn read_row(
    collection: &Collection,
    fields: &Arc<[Field]>,
    shared_fields: &Arc<Vec<Field>>,
    facts: Facts,
) -> Result<Row, ErrorKind> {
    let ParsedPosition { reading, is_zero_based } = read_position(collection, fields, facts)?;
    let position = reading.setup.position().map_err(ErrorKind::Position)?;
    let (fields, shared_fields) = (Arc::clone(fields), Arc::clone(shared_fields));
    Ok(Row { position, game: reading.record, fields, shared_fields, facts, is_zero_based })
}

pub(super) struct ParsedPosition {
    pub reading: Reading,
    is_zero_based: bool,
}

/// Reads the games and the boards among `fields`, which must all agree with each other and `facts`.
pub(super) fn read_position(
    collection: &Collection,
    fields: &[Field],
    facts: Facts,
) -> Result<ParsedPosition, ErrorKind> {
    let mut sources: Vec<_> = fields
        .iter()
        .filter(|field| field.role.is_position() || find_game_in_note(field).is_some())
        .collect();
    // The other sources are the history of the first, so a board comes before any game.
    let rank = |key| {
        [Key::Board, Key::Position, Key::Moves].iter().position(|ranked| Some(*ranked) == key)
    };
    sources.sort_by_key(|field| (field.is_blank(), rank(field.key()).unwrap_or(usize::MAX)));
    let [main, others @ ..] = &sources[..] else {
        return Err(ErrorKind::NoPosition { candidate: None });
    };
    sources.iter().try_for_each(|field| check_syntax(field))?;

    let form = collection.reader.form();
    let read = |history_form| read_sources(collection, main, others, facts, history_form);
    let (reading, is_history_zero_based) = match read(form) {
        // A board shows whether its game counts from 0.
        Err(error) if !others.is_empty() && form != Some(Form::Moves) => {
            (read(Some(Form::Moves0)).map_err(|_| error)?, true)
        }
        reading => (reading?, false),
    };

    let is_digits = main.key() != Some(Key::Board) && !main.text.contains(char::is_alphabetic);
    if reading.record.is_some_and(|game| !game.moves().is_empty()) && is_digits && form.is_none() {
        let is_mapped = |field: &Field| {
            collection
                .find_mapping(&field.heading, None)
                .is_some_and(|mapping| mapping.is_zero_based)
        };
        let mut answers = fields
            .iter()
            .filter(|field| matches!(field.key(), Some(Key::KeyMoves | Key::Solution | Key::Line)));
        if let Some(field) = answers.find(|field| has_zero_column(&field.text) || is_mapped(field))
        {
            return Err(ErrorKind::ZeroBased {
                heading: field.heading.to_string(),
                key: Key::Moves,
            });
        }
    }
    Ok(ParsedPosition { reading, is_zero_based: is_history_zero_based || facts.is_zero_based() })
}

fn read_sources(
    collection: &Collection,
    main: &Field,
    others: &[&Field],
    mut facts: Facts,
    history_form: Option<Form>,
) -> Result<Reading, ErrorKind> {
    let differs = |field: &Field| ErrorKind::PositionsDiffer {
        heading: field.heading.to_string(),
        other: main.heading.to_string(),
    };
    let (mut boards, mut history) = (Vec::new(), None);
    for &field in others.iter().filter(|field| !field.is_blank()) {
        let text = find_game_in_note(field).unwrap_or(&field.text);
        let added = (field.key() != Some(Key::Board)).then(|| facts.add_game(text, history_form));
        match added {
            Some(Ok(())) => history = Some(field),
            Some(Err(error)) if field.key() != Some(Key::Position) => {
                return Err(field.to_error(error.kind()));
            }
            _ => boards.push(field),
        }
    }
    let reader = collection.reader.clone().with_facts(facts);
    let reading = read_field(&reader, main).map_err(|error| match (&error, history) {
        (ErrorKind::Notation { error, .. }, Some(field))
            if error.kind() == ReadErrorKind::GameMismatch =>
        {
            differs(field)
        }
        _ => error,
    })?;
    for field in boards {
        if read_field(&reader, field)?.setup.board != reading.setup.board {
            return Err(differs(field));
        }
    }
    Ok(reading)
}

/// The game of a note that is a link with moves, or a statement such as `moves: 4453`.
fn find_game_in_note(field: &Field) -> Option<&str> {
    let text = field.text.trim();
    let (name, value) = text.split_once([':', '=']).filter(|_| field.role == Role::Note)?;
    // A shorter value is more likely a number of moves.
    let is_statement = Key::from_heading(name) == Some(Key::Moves) && value.trim().len() > 2;
    let game = if is_statement { value } else { text };
    let mut facts = Facts::default();
    let is_game = (is_statement || text.contains('=')) && facts.add_game(game, None).is_ok();
    (is_game && facts != Facts::default()).then_some(game)
}

/// Refuses a field whose text the reader would misinterpret.
fn check_syntax(field: &Field) -> Result<(), ErrorKind> {
    let (text, heading) = (field.text.trim(), || field.heading.to_string());
    // In `4.453` or `4.45E+15` the reader would see a move number.
    let has_point = text.split_once('.').is_some_and(|(whole, _)| whole.parse::<u64>().is_ok());
    let has_exponent =
        text.starts_with(|symbol: char| symbol.is_ascii_digit()) && text.contains(['e', 'E']);
    let is_number = (has_point || has_exponent) && text.replace('.', "").parse::<f64>().is_ok();
    if field.key() != Some(Key::Board) && is_number {
        Err(ErrorKind::GameAsNumber { heading: heading() })
    } else if text.starts_with("[{") || text.starts_with('{') {
        Err(ErrorKind::ObjectAsPosition { heading: heading() })
    } else {
        Ok(())
    }
}

/// The reader's form applies to the fields that can hold it, and otherwise the key says what a
/// field is. That does not say where a list of numbers counts from, or which way up a board is.
fn read_field(reader: &Reader, field: &Field) -> Result<Reading, ErrorKind> {
    let (text, key) = (field.text.as_str(), field.key().unwrap_or(Key::Position));
    let read = |form| reader.clone().with_form(form).read(text);
    let is_moves = |form: &Form| matches!(form, Form::Moves | Form::Moves0);
    let form =
        reader.form().filter(|form| key == Key::Position || is_moves(form) == (key == Key::Moves));
    let needs_flag = |error: &ReadError| {
        matches!(error.kind(), FlatList | UpsideDown | Sideways | ReadErrorKind::ZeroBased)
    };
    let reading = match read(form) {
        result
            if form.is_some() || key == Key::Position || result.as_ref().is_err_and(needs_flag) =>
        {
            result
        }
        Ok(reading) if reading.record.is_some() == (key == Key::Moves) => Ok(reading),
        _ => read(Some(if key == Key::Moves { Form::Moves } else { Form::Rows })),
    };
    match reading {
        Err(error)
            if error.kind() == ZeroColumn && form.is_none() && read(Some(Form::Moves0)).is_ok() =>
        {
            Err(ErrorKind::ZeroBased { heading: field.heading.to_string(), key: Key::Moves })
        }
        Err(error) => Err(ErrorKind::Notation { text: text.into(), error: error.into() }),
        // Outside a field of its own, a run of moves beside others may be an id or another game.
        Ok(Reading { record: Some(game), .. })
            if key != Key::Board
                && (field.syntax == Syntax::Line || text.starts_with('['))
                && is_split(text, &game) =>
        {
            Err(ErrorKind::SplitGame)
        }
        Ok(reading) => Ok(reading),
    }
}

/// Whether a word of `text` has some of the moves of `game`: more than one, and fewer than all.
fn is_split(text: &str, game: &Record) -> bool {
    let is_run = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_digit()) && word != "10"
            || word.bytes().all(|byte| matches!(byte.to_ascii_lowercase(), b'a'..=b'j'))
    };
    let mut words = text.split(|symbol: char| !symbol.is_alphanumeric() && !".)=".contains(symbol));
    words.any(|word| (2..game.moves().len()).contains(&word.len()) && is_run(word))
}

/// Whether `word` is columns in digits. The digits of a square or of a move number are not.
pub(super) fn is_digit_columns(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The words of a list of columns, without its punctuation.
pub(super) fn split_columns(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|symbol: char| symbol.is_whitespace() || ",/[]\"".contains(symbol))
        .filter(|word| !word.is_empty())
}

pub(super) fn has_zero_column(text: &str) -> bool {
    split_columns(text).any(|word| is_digit_columns(word) && word != "10" && word.contains('0'))
}

/// Whether `text` is a game or a board, even if it needs a flag or has an illegal move.
pub(super) fn is_position(collection: &Collection, text: &str) -> bool {
    let is_syntax_valid = |error: ReadError| {
        matches!(error.kind(), FlatList | UpsideDown | Sideways | ReadErrorKind::ShortBoard(_))
            || (text.len() > 4
                && matches!(error.kind(), ZeroColumn | ReadErrorKind::IllegalMove { .. })
                && text.chars().all(char::is_alphanumeric))
    };
    // A blank, or a statement alone, reads as the empty game.
    let has_content = |reading: Reading| reading.record.is_none_or(|game| !game.moves().is_empty());
    collection.reader.read(text).map_or_else(is_syntax_valid, has_content)
}

/// Among pairs of a heading and a value, the heading of the longest value that is a position.
pub(super) fn find_candidate<'a>(
    collection: &Collection,
    values: impl Iterator<Item = (&'a str, &'a str)>,
) -> Option<String> {
    let is_candidate = |(_, text): &(&str, &str)| {
        text.len() > 2 && (is_position(collection, text) || is_digit_columns(text))
    };
    values
        .filter(is_candidate)
        .max_by_key(|(_, text)| text.len())
        .map(|(heading, _)| heading.trim().into())
}
