//! Edits the values in a puzzle file, and keeps every other byte.

use std::{fmt, ops::Range};

use connect4::notation::Key;
use connect4::puzzle::{Correction, Draft, Entry, PuzzleFile, Verdict};
use connect4::{Claim, Columns, Position};
use toml_edit::{Document, Item, TableLike};

use crate::rate::Rating;

/// A rewritten puzzle file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixed {
    /// The new text.
    pub text: String,
    /// The values that were replaced, in the order of the file. Each has its puzzle's index, and
    /// reads like `key: "b" is now "be"`.
    pub changes: Vec<(usize, String)>,
}

/// Corrects a false number of moves, `key` or `line`. `puzzles` are all the entries of `text` in order, with their
/// verdicts. Where a claim changes, `rate` recomputes the puzzle's `difficulty` and `themes`.
///
/// A puzzle is unchanged if its true outcome is another, or if a condition would not hold.
///
/// # Errors
///
/// If any part of `text` is not TOML.
pub fn fix<'a>(
    text: &str,
    puzzles: impl IntoIterator<Item = (&'a Entry, &'a Verdict)>,
    mut rate: impl FnMut(&Position, Claim, Columns) -> Rating,
) -> Result<Fixed, NotToml> {
    rewrite(text, puzzles, |puzzle, (entry, verdict)| {
        let (Ok(draft), Verdict::Refuted(refutation)) = (&entry.draft, verdict) else { return };
        let Some(correction) = refutation.correction().and_then(|found| select_fix(draft, found))
        else {
            return;
        };
        let meta_entries = draft.meta.iter().filter_map(|(name, value)| {
            let (key, stated) = draft.parse_meta_entry(name, value)?;
            Some((name.as_str(), puzzle.item.get("meta")?.get(name)?, key, stated))
        });
        let mut entries: Vec<_> = meta_entries.collect();
        if correction.keys.len() > 1 && entries.iter().any(|(.., stated)| stated.unique) {
            return;
        }
        for key in [Key::Claim, Key::KeyMoves, Key::Line] {
            let item = puzzle.item.get(key.name());
            entries.extend(item.map(|item| (key.name(), item, key, draft.clone())));
        }
        let line = correction.line.map(|line| line.iter().collect::<Vec<_>>());
        for (name, item, key, stated) in entries {
            let new = match (key, correction.claim) {
                (Key::Claim, claim) if stated.claim == claim => None,
                (Key::Claim, Claim::WinsIn(moves)) if Key::from_heading(name) != Some(key) => {
                    Some(moves.to_string())
                }
                (Key::Claim, claim) => name.eq_ignore_ascii_case("claim").then(|| quote(claim)),
                (Key::KeyMoves, _) => {
                    (stated.keys != Some(correction.keys)).then(|| quote(correction.keys))
                }
                (Key::Line, _) => correction.line.filter(|_| stated.line != line).map(quote),
                _ => None,
            };
            if let Some(new) = new {
                puzzle.replace(item, name, &new);
            }
        }
        let is_rated =
            puzzle.find_notes("difficulty").chain(puzzle.find_notes("themes")).next().is_some();
        if is_rated && draft.claim != correction.claim {
            puzzle.set_rating(&rate(&draft.position, correction.claim, correction.keys), false);
        }
    })
}

/// Writes `difficulty` and `themes` under the `meta` of each puzzle that has a rating. `ratings`
/// has an item for every entry of `text`.
///
/// # Errors
///
/// If any part of `text` is not TOML.
pub fn write_ratings<'a>(
    text: &str,
    ratings: impl IntoIterator<Item = Option<&'a Rating>>,
) -> Result<Fixed, NotToml> {
    rewrite(text, ratings, |puzzle, rating| {
        if let Some(rating) = rating {
            puzzle.set_rating(rating, true);
        }
    })
}

/// The values to write for `draft`, if they keep the outcome and the conditions that it states.
fn select_fix(draft: &Draft, mut correction: Correction) -> Option<Correction> {
    use Claim::{LosesIn, Survives, Wins, WinsIn, WinsWithin};
    correction.claim = match (draft.claim, correction.claim) {
        (Wins | WinsIn(_) | WinsWithin(_), WinsIn(_)) | (LosesIn(_), LosesIn(_)) => {
            correction.claim
        }
        (Survives(_), LosesIn(moves @ 2..)) => Survives(moves - 1),
        (stated, true_claim) => (stated == true_claim).then_some(stated)?,
    };
    let asked = (draft.unique, draft.only_move, draft.no_duals);
    let has_line = draft.line.is_none() || correction.line.is_some();
    (has_line && asked == (correction.unique, correction.only_move, correction.no_duals))
        .then_some(correction)
}

/// None of our values needs an escape.
fn quote(value: impl fmt::Display) -> String {
    format!("\"{value}\"")
}

/// Calls `edit` for each puzzle of `text` with the next of `inputs`, and applies the edits.
///
/// A syntax tree takes 50 times the memory of its text, so this parses one section at a time.
fn rewrite<T>(
    text: &str,
    inputs: impl IntoIterator<Item = T>,
    mut edit: impl FnMut(&mut Puzzle, T),
) -> Result<Fixed, NotToml> {
    let mut fixed = Fixed { text: String::with_capacity(text.len()), changes: Vec::new() };
    let (mut inputs, mut copied_len) = (inputs.into_iter().enumerate(), 0);
    for section in PuzzleFile::split_sections(text) {
        let document = Document::parse(section.text()).map_err(|_| NotToml)?;
        let items = (0..).map_while(|index| document.get("puzzle")?.get(index));
        for (item, (index, input)) in items.zip(&mut inputs) {
            let mut puzzle = Puzzle { text: section.text(), item, edits: Vec::new() };
            edit(&mut puzzle, input);
            puzzle.edits.sort_by_key(|(span, ..)| span.start);
            for (span, replacement, change) in puzzle.edits {
                let span = section.map_to_file(span);
                fixed.text.extend([&text[copied_len..span.start], &replacement]);
                fixed.changes.extend(change.map(|change| (index, change)));
                copied_len = span.end;
            }
        }
    }
    fixed.text += &text[copied_len..];
    Ok(fixed)
}

/// One puzzle of a section, and the edits to it.
struct Puzzle<'a> {
    text: &'a str,
    item: &'a Item,
    /// Each is a span of `text`, its replacement, and a description if it replaces a value.
    edits: Vec<(Range<usize>, String, Option<String>)>,
}

impl<'a> Puzzle<'a> {
    /// The values under `meta` with this key, in any letter case.
    fn find_notes(&self, key: &'static str) -> impl Iterator<Item = &'a Item> + use<'a> {
        let notes = self.item.get("meta").and_then(Item::as_table_like).into_iter();
        notes
            .flat_map(TableLike::iter)
            .filter(move |(name, _)| name.eq_ignore_ascii_case(key))
            .map(|(_, item)| item)
    }

    /// Replaces a value, in the same kind of quotes as the old.
    fn replace(&mut self, item: &Item, key: &str, value: &str) {
        let Some(span) = item.span() else { return };
        let old = self.text[span.clone()].split_whitespace().collect::<Vec<_>>().join(" ");
        let keeps_literal = old.starts_with('\'') && !value.contains(['\'', '\\']);
        let new = if keeps_literal { value.replace('"', "'") } else { value.into() };
        if old != new {
            self.edits.push((span, new.clone(), Some(format!("{key}: {old} is now {new}"))));
        }
    }

    fn set_rating(&mut self, rating: &Rating, adds_missing: bool) {
        let themes = quote(rating.theme_names());
        let mut missing = Vec::new();
        for (key, value) in [("difficulty", rating.difficulty.to_string()), ("themes", themes)] {
            missing
                .extend(self.find_notes(key).next().is_none().then(|| format!("{key} = {value}")));
        }
        for item in self.find_notes("difficulty") {
            self.replace(item, "difficulty", &rating.difficulty.to_string());
        }
        for item in self.find_notes("themes") {
            let Some(existing) = item.as_str() else { continue };
            let merged = rating.merge_theme_names(existing);
            if merged != existing {
                self.replace(item, "themes", &toml_edit::Value::from(merged).to_string());
            }
        }
        if adds_missing && !missing.is_empty() {
            self.add_notes(&missing);
        }
    }

    /// Adds `pairs` after the last value of `meta`, in its style, or in a new `meta`.
    fn add_notes(&mut self, pairs: &[String]) -> Option<()> {
        let meta = self.item.get("meta");
        let is_dotted = meta.and_then(Item::as_table_like).is_some_and(TableLike::is_dotted);
        let holder = meta.unwrap_or(self.item);
        let ends = holder.as_table_like()?.iter().filter_map(|(_, item)| item.as_value()?.span());
        let last = ends.map(|span| span.end).max();
        let is_inline = self.item.is_inline_table() || (holder.is_inline_table() && !is_dotted);
        let prefix = if is_dotted || (meta.is_none() && is_inline) { "meta." } else { "" };
        let pairs: Vec<_> = pairs.iter().map(|pair| format!("{prefix}{pair}")).collect();
        let (at, new) = match (is_inline, last) {
            (true, Some(end)) => (end, format!(", {}", pairs.join(", "))),
            (true, None) => (holder.span()?.start + 1, pairs.join(", ")),
            (false, _) => {
                let end = last.or(holder.span().map(|header| header.end))?;
                let rest = &self.text[end..];
                let header = if meta.is_none() { "\n[puzzle.meta]" } else { "" };
                let new = format!("{header}\n{}", pairs.join("\n"));
                let is_crlf = self.text.split('\n').next().is_some_and(|line| line.ends_with('\r'));
                let at = end + rest.find(['\r', '\n']).unwrap_or(rest.len());
                (at, if is_crlf { new.replace('\n', "\r\n") } else { new })
            }
        };
        self.edits.push((at..at, new, None));
        Some(())
    }
}

/// Why a file cannot be rewritten: some part of it is not TOML.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("nothing is written until the whole file is TOML")]
pub struct NotToml;
