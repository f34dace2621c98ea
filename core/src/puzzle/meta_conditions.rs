//! The entries of a puzzle's `meta` whose names are keys of a puzzle, or their aliases.
//!
//! In TOML, a line that is added at the end of a puzzle lands in its `meta`. Exports print those
//! entries, so one that parses as a condition is checked.

use core::fmt;

use super::keys::KEYS;
use super::{Claim, Draft, Meta};
use crate::notation::{Facts, Key};
use crate::rules::{Colour, Size};
use crate::text::abridged;

const HELP: &str = "move it out of `meta`, or rename it";

/// A key of a puzzle that stands in its `meta`, and has no effect there. It prints as the cause and
/// the fix. In a file with `strict = true`, it makes the puzzle invalid instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(String);

impl Draft {
    /// A warning for each key of a puzzle that is only a note in its `meta`. There is none for a
    /// value that parses as a condition, since that is checked.
    pub fn warnings(&self) -> Vec<Warning> {
        let create_warning = |(name, value): &(String, Meta<String>)| {
            let key = find_puzzle_key(name)?;
            let is_checked = key != "claim" && self.parse_meta_entry(name, value).is_some();
            (!is_checked).then(|| Warning(format!("`{key}` is in its `meta`, unchecked: {HELP}")))
        };
        self.meta.iter().filter_map(create_warning).collect()
    }

    /// If an entry of `meta` with this `name` and `value` states a claim or a condition, returns
    /// its key, and this puzzle with that value and no `meta`.
    ///
    /// ```
    /// # use connect4_core::{notation::Key, puzzle::{Claim, Draft, Meta}, rules::Position};
    /// let draft = Draft::new(Position::from_moves("dgca")?, Claim::WinsIn(2));
    /// let parse = |text: &str| draft.parse_meta_entry("Solution", &Meta::Text(text.into()));
    /// assert_eq!(parse("e").map(|(key, _)| key), Some(Key::KeyMoves));
    /// assert_eq!(parse("e b f").map(|(key, _)| key), Some(Key::Line));
    /// assert_eq!(parse("Make an open three"), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_meta_entry(&self, name: &str, value: &Meta<String>) -> Option<(Key, Self)> {
        let (key, text) = (Key::from_heading(name)?, value.to_string());
        let (line, origin) = (self.line.clone(), self.origin.clone());
        let mut draft = Self { line, origin, meta: Vec::new(), ..*self };
        let (key, value) = match key {
            Key::Unique | Key::OnlyMove | Key::NoDuals => (key, Meta::Boolean(value.to_boolean()?)),
            Key::KeyMoves | Key::Line => (key, value.clone()),
            Key::Claim => (
                key,
                Meta::Text(self.parse_stated_claim(&text).map_or(text, |claim| claim.to_string())),
            ),
            Key::WinsIn => (Key::Claim, Meta::Text(format!("wins in {text}"))),
            Key::Solution => (self.classify_solution(&text)?, Meta::Text(text)),
            _ => return None,
        };
        draft.set(key.name(), value).ok()?;
        if draft.claim != self.claim {
            // The puzzle's conditions describe its own claim, and may be false of another.
            let Self { position, claim, composed, budget, origin, .. } = draft;
            draft = Self { composed, budget, origin, ..Self::new(position, claim) };
        }
        Some((key, draft))
    }

    /// The claim about the side to move that `text` states in any wording, such as `Mate in three`.
    fn parse_stated_claim(&self, text: &str) -> Option<Claim> {
        let (mut facts, mover) = (Facts::default(), self.position.turn()?);
        facts.add_field(Key::Claim, text).ok()?;
        facts.claim(mover).ok()?.filter(|_| facts.turn != Some(mover.other()))
    }

    /// Whether `text` lists key moves or a line: a line ends the game, and key moves are in
    /// alphabetical order. Digits are neither, because they might count from 0.
    fn classify_solution(&self, text: &str) -> Option<Key> {
        let mut draft = Self::new(self.position, self.claim);
        let has_letters = text.contains(char::is_alphabetic);
        let is_line = has_letters && draft.set("line", Meta::Text(text.into())).is_ok();
        let Some(columns) = draft.line.take().filter(|_| is_line) else {
            // Alternatives such as `b1 e1` are key moves even if they cannot be played in turn.
            let are_key_moves = has_letters && draft.set("key", Meta::Text(text.into())).is_ok();
            return are_key_moves.then_some(Key::KeyMoves);
        };
        let end = columns.iter().try_fold(self.position, |position, &column| position.play(column));
        if columns.len() > 1 && end.is_ok_and(|position| position.is_over()) {
            return Some(Key::Line);
        }
        columns.is_sorted_by(|left, right| left < right).then_some(Key::KeyMoves)
    }

    /// Applies the conditions in `meta` that determine the line or the certificate.
    ///
    /// It fails if `meta` holds another puzzle, or a turn, a size or a `claim` that is not the
    /// puzzle's own, because the author may have meant either.
    pub(super) fn apply_meta_conditions(&mut self) -> Result<(), String> {
        let has_text = |key| {
            self.meta.iter().any(|(name, value)| name == key && matches!(value, Meta::Text(_)))
        };
        if has_text("claim") && (has_text("moves") || has_text("board")) {
            return Err("its `meta` has a position and a `claim`: if they are another puzzle, \
                        add a `[[puzzle]]` line above them"
                .into());
        }
        let (mut only_move, mut no_duals, mut line) =
            (self.only_move, self.no_duals, self.line.clone());
        for (name, value) in &self.meta {
            if self.is_contradicted_by(name, value) {
                let (name, value) = (abridged(name), abridged(&value.to_string()));
                return Err(format!(
                    "`{name}` is \"{value}\" in its `meta`, but not in the puzzle: {HELP}"
                ));
            }
            if let Some((_, stated)) = self.parse_meta_entry(name, value) {
                only_move |= stated.only_move;
                no_duals |= stated.no_duals;
                line = line.or(stated.line);
            }
        }
        (self.only_move, self.no_duals, self.line) = (only_move, no_duals, line);
        Ok(())
    }

    fn is_contradicted_by(&self, name: &str, value: &Meta<String>) -> bool {
        let Meta::Text(text) = value else { return false };
        match Key::from_heading(name) {
            // These aliases name the turn in a program's output, but anything in an author's notes.
            _ if matches!(&*name.to_ascii_lowercase(), "next" | "mark" | "state") => false,
            Some(Key::Turn) => {
                text.parse::<Colour>().is_ok_and(|turn| self.position.turn() != Some(turn))
            }
            Some(Key::Size) => text.parse::<Size>().is_ok_and(|size| self.position.size() != size),
            Some(Key::Claim) if name.eq_ignore_ascii_case("claim") => self
                .parse_meta_entry(name, value)
                .is_some_and(|(_, stated)| stated.claim != self.claim),
            _ => false,
        }
    }

    /// This puzzle with each condition in `meta` that it does not have yet. All must be proved.
    ///
    /// They are checked separately so that a stored certificate still fits its puzzle.
    pub(crate) fn variants(&self) -> Vec<Self> {
        let adds_condition = |variant: &Self| {
            if variant.claim != self.claim {
                return !is_implied_by(variant.claim, self.claim);
            }
            variant.keys != self.keys || variant.line != self.line || variant.unique && !self.unique
        };
        let entries =
            self.meta.iter().filter_map(|(name, value)| self.parse_meta_entry(name, value));
        entries.map(|(_, variant)| variant).filter(adds_condition).collect()
    }
}

/// Whether `claim` is a weaker form of the `proved` one.
fn is_implied_by(claim: Claim, proved: Claim) -> bool {
    match (claim, proved) {
        (Claim::Wins, Claim::WinsIn(_) | Claim::WinsWithin(_)) => true,
        (Claim::WinsWithin(limit), Claim::WinsIn(moves) | Claim::WinsWithin(moves)) => {
            moves <= limit
        }
        _ => false,
    }
}

/// The key of a puzzle file that `name` is, in any case and with `_` for `-`.
fn find_puzzle_key(name: &str) -> Option<&'static str> {
    let name = name.to_ascii_lowercase().replace('_', "-");
    KEYS.into_iter().find(|key| *key == name)
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
