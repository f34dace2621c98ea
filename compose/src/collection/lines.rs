//! A game, a board or a JSON value on each line.

use connect4::Colour;
use connect4::notation::{Facts, Form, Key};

use super::field::{Field, Syntax};
use super::scanner::{Scanner, parse_condition};
use super::schema::Role;
use super::{Collection, Error, ErrorKind, Location, json, position};

/// Far more bytes than any position takes.
pub(super) const MAX_LINE_LENGTH: usize = 1 << 16;

/// The text of `line`, if it is blank, a comment or a Markdown fence.
pub(super) fn parse_comment(line: &str) -> Option<&str> {
    let line = line.trim_start_matches('\u{feff}').trim();
    let text = ["#", "//", "```"].iter().find_map(|mark| line.strip_prefix(mark));
    text.or(line.is_empty().then_some(""))
}

/// The other lines, each with the byte offset at which it starts.
pub(super) fn iter_content(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().filter(|line| parse_comment(line).is_none());
    lines.map(move |line| {
        (line.as_ptr().addr() - text.as_ptr().addr(), line.trim_start_matches('\u{feff}').trim())
    })
}

pub(super) fn scan_line(scanner: &mut Scanner, untrimmed: &str) -> Result<(), Error> {
    scanner.state.line_count += 1;
    let location = Location::Line(scanner.state.line_count);
    let line = untrimmed.trim_start_matches('\u{feff}').trim();
    if json::has_records(scanner.collection, line) {
        return json::scan_value(scanner, line, location);
    } else if line.len() > MAX_LINE_LENGTH {
        return scanner.add_record(location, Err(ErrorKind::LineTooLong), Facts::default());
    } else if let Some(title) = parse_comment(line).or(is_statement(line).then_some(line)) {
        return scanner.add_title(location, "comment", title);
    }
    // A solver writes the empty game as nothing, and then a space and its score.
    if matches!(untrimmed.trim_end(), " -2" | " -1" | " 0" | " 1" | " 2") {
        return scanner.add_record(location, Err(ErrorKind::IndentedNumber), Facts::default());
    }
    let (line, comment) = split_comment(line);
    let mut facts = Facts::default();
    let fields = parse_fields(scanner.collection, line).and_then(|mut fields| {
        let is_inert = scanner.collection.find_mapping("comment", None).is_some();
        if let Some(condition) = parse_condition(comment).filter(|_| !is_inert) {
            fields.push(condition);
        } else if !comment.is_empty() {
            let to_error = |cause| ErrorKind::Title { text: comment.into(), cause };
            if !is_inert {
                facts.add_title(comment).map_err(to_error)?;
            }
            let role = if is_inert { Role::InertNote } else { Role::Note };
            fields.insert(0, Field::new("comment", role, comment, Syntax::Cell));
        }
        Ok(fields)
    });
    scanner.add_record(location, fields, facts)
}

/// Whether `line` consists of statements, such as `size: 6x5`, or has one that is invalid.
fn is_statement(line: &str) -> bool {
    let (line, _) = split_comment(line);
    line.contains(char::is_alphabetic)
        && line.contains([' ', ':', '='])
        && Facts::default().add_title(line) != Ok(false)
}

/// Whether `line` is a row, and neither a title nor a header.
pub(super) fn is_row(collection: &Collection, line: &str) -> bool {
    let has_position = || {
        let fields = parse_fields(collection, split_comment(line).0)?;
        position::read_position(collection, &fields, Facts::default())
    };
    json::has_records(collection, line)
        || (line.len() <= MAX_LINE_LENGTH
            && !is_statement(line)
            && has_position().err().is_none_or(|error| error.concerns_every_row()))
}

/// Whether `text` starts like the header of a sheet: with two or more words between separators.
pub(super) fn starts_with_header(text: &str) -> bool {
    let is_word = |cell: &&str| cell.matches(char::is_alphabetic).count() > 1;
    let is_game = |cell: &str| {
        !cell.contains(|symbol: char| {
            symbol.is_alphabetic() && !matches!(symbol, 'a'..='j' | 'A'..='J')
        })
    };
    iter_content(text).next().is_some_and(|(_, line)| {
        let mut words = line.split([',', ';', '\t', '|']).filter(is_word);
        let is_heading = |first: &str| first.eq_ignore_ascii_case("id") || !is_game(first);
        words.next().is_some_and(is_heading) && words.next().is_some() && !is_statement(line)
    })
}

/// `line` without the comment at its end, and the text of that comment.
fn split_comment(line: &str) -> (&str, &str) {
    let follows_space = |&(index, _): &(usize, &str)| line[..index].ends_with([' ', '\t']);
    let mut marks = line.match_indices(['#', '{', '/']).filter(follows_space);
    let start = marks.find(|&(index, mark)| mark != "/" || line[index..].starts_with("//"));
    let (line, comment) = line.split_at(start.map_or(line.len(), |(index, _)| index));
    (
        line.trim_end(),
        comment.trim_matches(|symbol: char| symbol.is_whitespace() || "#/{}".contains(symbol)),
    )
}

/// The position on a line, and what follows it: a label after cells, or else a score and a result.
fn parse_fields(collection: &Collection, line: &str) -> Result<Vec<Field>, ErrorKind> {
    /// As in `Red to play and win in 3 moves`.
    const MAX_RESULT_WORD_COUNT: usize = 8;
    let is_gap = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';');
    let mut words: Vec<_> = line.split(is_gap).filter(|word| !word.is_empty()).collect();
    let mut fields = Vec::new();
    let cell_count = collection.count_cells();
    let text = if is_cells(collection, &words, cell_count) {
        if let Some(label) = words.get(cell_count).filter(|_| words.len() == cell_count + 1) {
            fields.push(Field::new(
                "label",
                Role::Note,
                label.trim_matches(['"', '\'']),
                Syntax::Cell,
            ));
            words.pop();
        }
        format!("[{}]", words.join(","))
    } else {
        let mut starts = words.len().saturating_sub(MAX_RESULT_WORD_COUNT).max(1)..words.len();
        if let Some(start) = starts.find(|&start| is_result(&words[start..])) {
            let result = words.split_off(start).join(" ");
            fields.push(Field::new(
                "result",
                Role::Note,
                result.trim_matches(['"', '\'']),
                Syntax::Cell,
            ));
        }
        if let [.., previous, last] = words[..]
            && last
                .parse::<i8>()
                .is_ok_and(|score| usize::from(score.unsigned_abs()) <= cell_count / 2)
            && !is_another_move(previous, last, words.len())
        {
            if previous.len() + last.len() == 2 && words.len() == 2 && line.contains(',') {
                return Err(ErrorKind::MoveOrScore);
            }
            fields.push(Field::new("score", Role::InertNote, last, Syntax::Cell));
            words.pop();
        }
        let find_end = |last: &&str| last.as_ptr().addr() + last.len() - line.as_ptr().addr();
        line[..words.last().map_or(line.len(), find_end)].into()
    };
    fields.push(Field::new("position", Role::Key(Key::Position), &text, Syntax::Line));
    Ok(fields)
}

impl Collection {
    /// The number of cells on a board of the reader's size.
    pub(super) fn count_cells(&self) -> usize {
        self.reader.facts().size().ok().flatten().unwrap_or_default().cells()
    }
}

/// Whether `words` are the result of a game, a claim, or what `solve --batch` prints for no score.
fn is_result(words: &[&str]) -> bool {
    const OUTCOMES: [&str; 13] = [
        "win",
        "wins",
        "won",
        "loss",
        "lose",
        "loses",
        "lost",
        "draw",
        "draws",
        "drawn",
        "tie",
        "finished",
        "undecided",
    ];
    let is_outcome = |word: &str| {
        let word = word.trim_matches(|symbol: char| symbol.is_ascii_punctuation());
        OUTCOMES.iter().any(|outcome| outcome.eq_ignore_ascii_case(word))
    };
    let is_colour =
        |word: &str| word.len() > 1 && word.trim_matches(['"', '\'']).parse::<Colour>().is_ok();
    match *words {
        [word] => {
            matches!(word.trim_matches('"'), "1-0" | "0-1" | "1/2-1/2" | "½-½" | "0.5-0.5" | "*")
                || is_outcome(word)
        }
        [colour, word] if is_colour(colour) && is_outcome(word) => true,
        [first, ..] => {
            first.len() > 2 && Facts::default().add_field(Key::Claim, &words.join(" ")).is_ok()
        }
        [] => false,
    }
}

/// Whether a line has a word for each cell. A game that is as long has more than three columns.
fn is_cells(collection: &Collection, words: &[&str], cell_count: usize) -> bool {
    let Some(cells) = words.get(..cell_count) else { return false };
    let mut symbols = cells.to_vec();
    symbols.sort_unstable();
    symbols.dedup();
    symbols.len() <= 3
        && !cells[0].starts_with('[')
        && !cells.iter().any(|word| word.contains('/'))
        && !matches!(collection.reader.form(), Some(Form::Moves | Form::Moves0))
}

/// Whether the `last` number is a move, as after `4 4` or `2.`, and not a score, as after `4`.
fn is_another_move(previous: &str, last: &str, word_count: usize) -> bool {
    let is_number = |word: &str| word.parse::<u8>().is_ok();
    let follows_move_number = previous.strip_suffix(['.', ')']).is_some_and(is_number);
    follows_move_number || (word_count > 2 && is_number(previous) && !last.starts_with(['-', '+']))
}
