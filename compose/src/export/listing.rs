//! What a reader is told of a puzzle, in the book and on the page alike.

use std::cell::LazyCell;
use std::collections::{BTreeSet, HashMap};

use connect4::puzzle::Meta;
use connect4::{Claim, Colour, Record};
use serde::Serialize;

use super::text::{capitalised, isolated};
use super::{Export, Item};
use crate::rate::{Theme, rate, usual_budget};

/// A puzzle in words. All of the author's text in it is [`isolated`].
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Listing {
    pub name: String,
    /// `false` for a default name, whose number is an index in the file and not in the export.
    pub is_named: bool,
    /// Such as `Red to play and win in 3.`
    pub task: String,
    /// From 1 to 5.
    pub difficulty: u8,
    pub chapter: Option<String>,
    pub hint: Option<String>,
    /// The themes, and then the rest of `meta`. Any of them may give the answer away.
    pub notes: Vec<Note>,
}

/// A short paragraph with a heading.
#[derive(Serialize)]
pub(super) struct Note {
    pub heading: String,
    pub text: String,
}

impl Export<'_> {
    /// Each `difficulty` under `meta` that is no number from 1 to 5, with its puzzle's place among
    /// those given, from 0. The page and the book leave it out, since it might belie their stars.
    pub fn unread_difficulties(&self) -> impl Iterator<Item = (usize, String)> {
        let values = self.items.iter().enumerate().flat_map(|(place, item)| {
            item.draft.meta.iter().map(move |(key, value)| (place, plain(key, value)))
        });
        values
            .filter(|(_, (key, text))| {
                key == "difficulty" && !text.is_empty() && stars(text).is_none()
            })
            .map(|(place, (_, text))| (place, text))
    }

    /// Takes the difficulty and the themes from `meta`, and rates a puzzle that lacks either.
    pub(super) fn listing(&self, item: &Item) -> Listing {
        let Item { name, is_named, draft, proof } = item;
        let (mut difficulty, mut chapter, mut hint) = (None, None, None);
        let (mut themes, mut others) = (Vec::new(), Vec::new());
        for (heading, value) in &draft.meta {
            let (key, text) = plain(heading, value);
            match key.as_str() {
                "themes" | "theme" => themes.push(text),
                _ if text.is_empty() => {}
                "difficulty" => difficulty = stars(&text).or(difficulty),
                "chapter" => chapter = Some(format_chapter(&text)),
                "hint" => hint = Some(isolated(&text)),
                _ => others
                    .push(Note { heading: isolated(&capitalised(heading)), text: isolated(&text) }),
            }
        }
        let rating = LazyCell::new(|| {
            let solver = self.solver().with_budget(usual_budget(&draft.position));
            rate(&draft.position, draft.claim, proof.keys, &mut solver.with_recall(true))
        });
        let themes = if themes.is_empty() {
            rating.themes.iter().map(note).collect()
        } else {
            stated_themes(&themes)
        };
        Listing {
            name: isolated(name),
            is_named: *is_named,
            task: task(draft.claim, mover(&Record::new(draft.position))),
            difficulty: difficulty.unwrap_or_else(|| rating.difficulty),
            chapter,
            hint,
            notes: themes.into_iter().chain(others).collect(),
        }
    }
}

/// A key of `meta` in lower case, and its value as text, each without spaces around it.
fn plain(key: &str, value: &Meta<String>) -> (String, String) {
    (key.trim().to_lowercase(), value.to_string().trim().into())
}

/// The heading for a value of `chapter`. An integer is the same chapter with or without quotes.
fn format_chapter(text: &str) -> String {
    text.parse::<i64>().map_or_else(|_| isolated(text), |number| format!("Chapter {number}"))
}

fn stars(difficulty: &str) -> Option<u8> {
    difficulty.parse().ok().filter(|stars| (1..=5).contains(stars))
}

/// The themes in these `lists` of names, in our words. If any name is not one of ours, the author
/// has other words in mind, and the names stand as they were written.
fn stated_themes(lists: &[String]) -> Vec<Note> {
    let names = lists.iter().flat_map(|list| list.split(',')).map(str::trim);
    let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    match names.iter().map(|name| name.parse()).collect::<Result<BTreeSet<Theme>, _>>() {
        Ok(themes) => themes.iter().map(note).collect(),
        Err(_) => vec![Note { heading: "Theme".into(), text: isolated(&names.join(", ")) }],
    }
}

fn note(theme: &Theme) -> Note {
    Note { heading: theme.title().into(), text: theme.description().into() }
}

/// The side that makes the first move of a puzzle's line.
pub(super) fn mover(line: &Record) -> Colour {
    line.start().turn().expect("a proved puzzle is not over")
}

fn task(claim: Claim, colour: Colour) -> String {
    let enemy = colour.other();
    let aim = match claim {
        Claim::WinsIn(moves) => format!("win in {moves}"),
        Claim::WinsWithin(moves) => format!("win within {moves}"),
        Claim::Wins => "win".into(),
        Claim::Draws => "draw".into(),
        Claim::LosesIn(1) => format!("lose to {enemy}’s next move"),
        Claim::LosesIn(moves) => format!("make {enemy} take {moves} moves to win"),
        Claim::Survives(1) => format!("survive {enemy}’s next move"),
        Claim::Survives(moves) => format!("survive {enemy}’s next {moves} moves"),
        claim => format!("show that it {claim}"),
    };
    format!("{colour:#} to play and {aim}.")
}

/// Brings each chapter's puzzles together, at the place of its first. The order is otherwise kept.
pub(super) fn gather_chapters<T>(puzzles: &mut [(Listing, T)]) {
    let mut places = HashMap::new();
    for (place, (listing, _)) in puzzles.iter().enumerate() {
        places.entry(listing.chapter.clone()).or_insert(place);
    }
    puzzles.sort_by_key(|(listing, _)| places[&listing.chapter]);
}
