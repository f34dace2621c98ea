//! One proof as text, within a strategy file. `docs/strategy-format.md` specifies it.

use core::{error::Error, fmt, iter};

use super::{Answer, Cell, Citation, Goal, Lemma, Pattern, Plan, Proof, Root};
use crate::rules::{Size, letter};

/// Why a text is not a [`StrategyFile`](super::StrategyFile).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextError {
    /// The line of the error, from 1.
    pub line: usize,
    /// What it should have had.
    pub expected: &'static str,
}

/// The kinds of cell in the order of their numbers, and their symbols.
const CELLS: [Cell; 5] = [Cell::Held, Cell::Neutral, Cell::Given, Cell::Stop, Cell::Empty];
const SYMBOLS: &[u8] = b"hngs.";

/// A part of a proof, or else what was expected instead.
type Parsed<T> = Result<T, &'static str>;

/// A line of a file, without its surrounding white space.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// Its number, from 1.
    pub number: usize,
    text: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: &'a str) -> Self {
        Self { number, text: text.trim() }
    }

    /// `lines[index]`, or else an empty line after them. They follow the line `previous_number`.
    pub fn get_or_end(lines: &[Self], index: usize, previous_number: usize) -> Self {
        let end = Self::new(lines.last().map_or(previous_number, |last| last.number) + 1, "");
        *lines.get(index).unwrap_or(&end)
    }

    /// Whether it is neither blank nor a comment.
    pub fn has_content(&self) -> bool {
        !self.text.is_empty() && !self.text.starts_with('#')
    }

    /// The rest of the line, if its first word is `keyword`.
    pub fn get_value(&self, keyword: &str) -> Option<&'a str> {
        let (first, rest) = split_first_word(self.text);
        (first == keyword).then_some(rest.trim())
    }

    /// The error that this line does not have what is `expected`.
    pub fn expect(&self, expected: &'static str) -> TextError {
        TextError { line: self.number, expected }
    }
}

/// Parses one proof from its goal, root and lemmas. The `lines` follow the line `previous_number`.
pub(super) fn parse_section(
    lines: &[Line<'_>],
    size: Size,
    previous_number: usize,
) -> Result<Proof, TextError> {
    let [goal_line, root_line] = [0, 1].map(|at| Line::get_or_end(lines, at, previous_number));
    let goal = match goal_line.get_value("goal") {
        Some("win") => Goal::Win,
        Some("hold") => Goal::Hold,
        _ => return Err(goal_line.expect("`goal win` or `goal hold`")),
    };
    let parser = Parser { size, lemma_count: lines.len().saturating_sub(2) };
    let root = parser.parse_root(root_line.get_value("root").unwrap_or_default());
    let root = root.map_err(|expected| root_line.expect(expected))?;
    let lemmas = lines.iter().skip(2).enumerate().map(|(index, line)| {
        parser.parse_lemma(index, line.text).map_err(|expected| line.expect(expected))
    });
    Ok(Proof { size, goal, root, lemmas: lemmas.collect::<Result<_, _>>()? })
}

/// Parses the parts of a proof.
struct Parser {
    size: Size,
    lemma_count: usize,
}

impl Parser {
    fn parse_root(&self, text: &str) -> Parsed<Root> {
        match split_first_word(text) {
            ("", _) => Err("`root`, then an answer or a citation"),
            ("cite" | "mirror" | "blocked", _) => self.parse_citation(text).map(Root::Citation),
            _ => self.parse_answer(text).map(Root::Answer),
        }
    }

    fn parse_lemma(&self, index: usize, text: &str) -> Parsed<Lemma> {
        let (number, text) = split_first_word(text);
        if number.parse() != Ok(index) {
            return Err("the number of the next lemma");
        }
        let (pattern, plan) = split_first_word(text);
        Ok(Lemma { pattern: self.parse_pattern(pattern)?, plan: self.parse_plan(plan)? })
    }

    fn parse_pattern(&self, text: &str) -> Parsed<Pattern> {
        let size = self.size;
        if !text.split('/').map(str::len).eq(iter::repeat_n(size.height(), size.width())) {
            return Err("a pattern of the proof's size");
        }
        let mut pattern = Pattern { size, held: 0, given: 0, stops: 0, empty: 0 };
        for (column, symbols) in text.split('/').enumerate() {
            for (row, symbol) in symbols.bytes().enumerate() {
                let kind = SYMBOLS.iter().position(|&known| known == symbol);
                pattern = pattern.with(column, row, CELLS[kind.ok_or("a cell: one of `hngs.`")?]);
            }
        }
        Ok(pattern)
    }

    fn parse_plan(&self, text: &str) -> Parsed<Plan> {
        let (kind, text) = split_first_word(text);
        let (mut answers, mut pass) = (Vec::new(), None);
        for reply in text.split_terminator(',') {
            match reply.trim().split_once(':').ok_or("a column, a colon and an answer")? {
                _ if pass.is_some() => return Err("nothing after the pass"),
                ("pass", answer) => pass = Some(self.parse_answer(answer)?),
                (column, answer) => {
                    answers.push((self.parse_column(column)?, self.parse_answer(answer)?));
                }
            }
        }
        match (kind, &answers[..], pass) {
            ("force", &[(column, answer)], None) => Ok(Plan::Force(column, answer)),
            ("replies", ..) => Ok(Plan::Replies { answers, pass }),
            _ => Err("`force` and one answer, or `replies`"),
        }
    }

    fn parse_answer(&self, text: &str) -> Parsed<Answer> {
        Ok(match split_first_word(text) {
            ("blocked", "") => Answer::Blocked,
            ("win", column) => Answer::Win(self.parse_column(column)?),
            ("wait", citation) => Answer::Wait(self.parse_citation(citation)?),
            (column, citation) => {
                Answer::Move(self.parse_column(column)?, self.parse_citation(citation)?)
            }
        })
    }

    fn parse_citation(&self, text: &str) -> Parsed<Citation> {
        let number = |text: &str| text.parse().ok().filter(|&number| number < self.lemma_count);
        let lemma = |text| number(text).ok_or("the number of one of the lemmas");
        match split_first_word(text) {
            ("cite", number) => lemma(number).map(Citation::Cite),
            ("mirror", number) => lemma(number).map(Citation::Mirror),
            ("blocked", "") => Ok(Citation::Blocked),
            _ => Err("`cite`, `mirror` or `blocked`"),
        }
    }

    fn parse_column(&self, text: &str) -> Parsed<usize> {
        let is_named = |&column: &usize| text.as_bytes() == [letter(column) as u8];
        (0..self.size.width()).find(is_named).ok_or("the letter of a column of the board")
    }
}

/// The first word of `text`, and the rest.
fn split_first_word(text: &str) -> (&str, &str) {
    let text = text.trim_ascii();
    text.split_once(' ').unwrap_or((text, ""))
}

/// Prints the goal, the root and the lemmas of a proof.
pub(super) struct Section<'a>(pub &'a Proof);

impl fmt::Display for Section<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(Proof { goal, root, lemmas, .. }) = self;
        writeln!(f, "goal {}", if *goal == Goal::Win { "win" } else { "hold" })?;
        match root {
            Root::Answer(answer) => writeln!(f, "root {answer}")?,
            Root::Citation(citation) => writeln!(f, "root {citation}")?,
        }
        for (number, Lemma { pattern, plan }) in lemmas.iter().enumerate() {
            let name = if matches!(plan, Plan::Force(..)) { "force" } else { "replies" };
            let replies: Vec<_> = plan
                .answers()
                .map(|(column, answer)| match column {
                    Some(column) => format!(" {}: {answer}", letter(column)),
                    None => format!(" pass: {answer}"),
                })
                .collect();
            writeln!(f, "{number} {pattern} {name}{}", replies.join(","))?;
        }
        Ok(())
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |column, row| char::from(SYMBOLS[self.get(column, row) as usize]);
        let column = |at| (0..self.size.height()).map(|row| symbol(at, row)).collect::<String>();
        f.write_str(&(0..self.size.width()).map(column).collect::<Vec<_>>().join("/"))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Win(column) => write!(f, "win {}", letter(column)),
            Self::Move(column, citation) => write!(f, "{} {citation}", letter(column)),
            Self::Wait(citation) => write!(f, "wait {citation}"),
            Self::Blocked => f.write_str("blocked"),
        }
    }
}

impl fmt::Display for Citation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cite(number) => write!(f, "cite {number}"),
            Self::Mirror(number) => write!(f, "mirror {number}"),
            Self::Blocked => f.write_str("blocked"),
        }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: expected {}", self.line, self.expected)
    }
}

impl Error for TextError {}
