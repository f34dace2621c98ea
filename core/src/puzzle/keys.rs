//! From the keys of a puzzle to a [`Draft`], whether they were written in TOML or in Rust.

use super::{Claim, Draft, Meta};
use crate::fields::{Fault, Field, Fields, Result, Value};
use crate::notation::reader::{Move, parse_columns};
use crate::rules::{Colour, Columns, Position, Square};
use crate::text::abridged;

/// The keys of a puzzle, as a file spells them.
#[rustfmt::skip]
pub(super) const KEYS: [&str; 14] = [
    "moves", "board", "turn", "size",
    "name", "claim", "key", "unique", "only-move", "no-duals", "line", "composed", "budget", "meta",
];

impl<'a> Fields<'a> {
    /// The puzzle's name, if it has a usable one.
    pub fn name(&self) -> Option<&'a str> {
        self.text("name").ok().flatten().filter(|name| !name.trim().is_empty())
    }

    /// Reads the puzzle. It gets `budget` unless it states its own.
    ///
    /// # Errors
    ///
    /// The first fault.
    pub fn draft(&self, budget: u64) -> Result<Draft> {
        self.check_keys(&KEYS, "put your own keys under `meta`")?;
        if self.text("name")?.is_some() && self.name().is_none() {
            return Err(self.fault("name", "`name` is blank: give one, or leave it out"));
        }
        let (position, reading) = self.read_position()?;
        let meta = self.meta()?;
        let missing = if meta.iter().any(|(key, _)| key == "claim") {
            "`claim` is a part of `meta`: move it above that"
        } else {
            "there is no `claim`, such as \"wins in 3\""
        };
        self.value("claim").ok_or_else(|| self.fault("claim", missing))?;
        let origin = Some(reading.into());
        let mut draft = Draft { budget, meta, origin, ..Draft::new(position, Claim::Wins) };
        for (key, value) in self.all {
            if !matches!(key.as_str(), "moves" | "board" | "turn" | "size" | "name" | "meta") {
                draft.set_value(key, value).map_err(|why| self.fault(key, why))?;
            }
        }
        draft.apply_meta_conditions().map_err(|why| self.fault("meta", why))?;
        Ok(draft)
    }

    fn meta(&self) -> Result<Vec<(String, Meta<String>)>> {
        let entry = |(key, value): &Field| match value {
            Value::Text(text) => Ok((key.clone(), Meta::Text(text.clone()))),
            Value::Integer(number) => Ok((key.clone(), Meta::Integer(*number))),
            Value::Float(number) => Ok((key.clone(), Meta::Float(*number))),
            Value::Boolean(truth) => Ok((key.clone(), Meta::Boolean(*truth))),
            _ => {
                let key = abridged(key);
                let message = format!("`{key}` in `meta` is not a string, a number or a boolean");
                Err(self.fault("meta", message))
            }
        };
        match self.value("meta") {
            None => Ok(Vec::new()),
            Some(Value::Table(fields)) => fields.iter().map(entry).collect(),
            Some(_) => Err(self.fault("meta", "`meta` is a table of your own keys and values")),
        }
    }
}

impl Draft {
    /// Gives `key` its `value`, as a line of a puzzle file would. The key is `claim`, `key`, `line`,
    /// `unique`, `only-move`, `no-duals`, `composed` or `budget`.
    ///
    /// ```
    /// # use connect4_core::{puzzle::{Claim, Draft, Meta}, rules::Position};
    /// let mut draft = Draft::new(Position::from_moves("dgca")?, Claim::Wins);
    /// draft.set("claim", Meta::Text("Yellow to play and win in 2".into()))?;
    /// assert_eq!(draft.claim, Claim::WinsIn(2));
    /// assert!(draft.set("key", Meta::Text("e2".into())).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the key is another, or the value makes no sense for it. The draft is then unchanged.
    pub fn set(&mut self, key: &str, value: Meta<String>) -> core::result::Result<(), Fault> {
        let value = match value {
            Meta::Text(text) => Value::Text(text),
            Meta::Integer(number) => Value::Integer(number),
            Meta::Float(number) => Value::Float(number),
            Meta::Boolean(truth) => Value::Boolean(truth),
        };
        self.set_value(key, &value).map_err(Fault::new)
    }

    fn set_value(&mut self, key: &str, value: &Value) -> core::result::Result<(), String> {
        let text = || match value {
            Value::Text(text) => Ok(text.as_str()),
            _ => Err(format!("`{key}` is a string, in quotes")),
        };
        let flag = || match value {
            Value::Boolean(flag) => Ok(*flag),
            _ => Err(format!("`{key}` is `true` or `false`, with no quotes")),
        };
        let cannot =
            |why| format!("`{key}` cannot be \"{}\": {why}", abridged(text().unwrap_or("")));
        let position = self.position;
        match key {
            "claim" => self.claim = read_claim(text()?, position.turn()).map_err(cannot)?,
            "key" => {
                let keys = columns(text()?, position, false).map_err(cannot)?;
                self.keys = Some(Columns::from_iter(keys));
            }
            "line" => self.line = Some(columns(text()?, position, true).map_err(cannot)?),
            "unique" => self.unique = flag()?,
            "only-move" | "only_move" => self.only_move = flag()?,
            "no-duals" | "no_duals" => self.no_duals = flag()?,
            "composed" => self.composed = flag()?,
            "budget" => self.budget = read_budget(value)?,
            _ => return Err(format!("`{}` is not a claim or a condition", abridged(key))),
        }
        Ok(())
    }
}

pub(super) fn read_budget(value: &Value) -> core::result::Result<u64, &'static str> {
    match *value {
        Value::Integer(nodes @ 0..) => Ok(nodes as u64),
        _ => Err("`budget` is a whole number of nodes, such as 100_000_000"),
    }
}

/// A claim, which may name the `mover` first, as in `Yellow to play and win in 2.`
fn read_claim(text: &str, mover: Option<Colour>) -> core::result::Result<Claim, String> {
    let (first, rest) = text.trim_start().split_once(char::is_whitespace).unwrap_or(("", text));
    let Ok(colour) = first.trim_end_matches([',', ':']).parse::<Colour>() else {
        return text.parse::<Claim>().map_err(|why| why.to_string());
    };
    if let Some(mover) = mover.filter(|&mover| mover != colour) {
        return Err(format!("a claim is about the side to move, and that is {mover}"));
    }
    let is_filler = |word: &&str| {
        let word = word.trim_end_matches([',', ':']);
        ["to", "play", "move", "and"].iter().any(|filler| filler.eq_ignore_ascii_case(word))
    };
    let words = rest.trim_end().trim_end_matches('.').split_whitespace().skip_while(is_filler);
    words.collect::<Vec<_>>().join(" ").parse::<Claim>().map_err(|why| why.to_string())
}

/// The columns of a key or a line. Where one is written as a square, a disc must land there: in
/// `position`, or if the moves are `played_in_turn`, after those before it.
fn columns(
    text: &str,
    position: Position,
    played_in_turn: bool,
) -> core::result::Result<Vec<usize>, String> {
    /// Far more bytes than any game takes, however it is written.
    const LONGEST: usize = 10_000;
    if text.len() > LONGEST {
        return Err("that is longer than any game".into());
    }
    let (mut board, width) = (*position.board(), position.size().width());
    let moves = parse_columns(text, width)
        .filter(|moves| !moves.is_empty() && moves.iter().all(|it| it.column < width));
    let Some(moves) = moves else {
        let last = crate::rules::letter(width - 1);
        return Err(format!(
            "it lists columns, as letters from a to {last} or as digits from 1 to {width}, \
             or squares such as a1"
        ));
    };
    for &Move { column, row, .. } in &moves {
        let height = board.column_height(column);
        // A move in a full column is the checker's to refute.
        if height == position.size().height() {
            continue;
        }
        let lands = Square::new(column, height);
        if row.is_some_and(|row| row != height + 1) {
            return Err(format!("a disc in that column lands on {lands}"));
        }
        if played_in_turn {
            board = board.with(lands, Some(Colour::Yellow));
        }
    }
    Ok(moves.into_iter().map(|it| it.column).collect())
}
