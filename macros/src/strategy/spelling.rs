//! A proof by patterns, written out as the types of `connect4::types::patterns`.
//!
//! The types also name the line of each win, force and stop, so that the checker never has to look
//! for one. A false proof is spelled like any other, and the checker refuses it.

use std::collections::HashMap;

use connect4_core::patterns::rules::cells_of;
use connect4_core::patterns::{Answer, Cell, Citation, Lemma, Pattern, Plan, Proof, Root};

/// The module `name`, whose type `Root` is the first step of `proof`.
pub(super) fn module(name: &str, proof: &Proof) -> String {
    let mut speller = Speller { items: String::new(), columns: HashMap::new() };
    // A lemma comes before those that it cites, so the compiler's check of privacy needs one pass.
    for (number, lemma) in proof.lemmas.iter().enumerate().rev() {
        speller.lemma(number, lemma);
    }
    let root = match proof.root {
        Root::Answer(first) => answer(first, None),
        Root::Citation(first) => citation(first),
    };
    let items = speller.items;
    format!(
        "pub mod {name} {{ use super::connect4::patterns::*; pub type Root = {root}; {items} }}"
    )
}

struct Speller {
    items: String,
    /// The number of each column that has been given a name, by its cells as digits.
    columns: HashMap<u64, usize>,
}

impl Speller {
    fn lemma(&mut self, number: usize, Lemma { pattern, plan }: &Lemma) {
        let (mut columns, mut stops, mut has_stop) = (String::new(), String::new(), false);
        for column in 0..pattern.size.width() {
            let (name, stop) = self.column(pattern, column);
            columns += &format!("C{name},");
            match stop {
                Some(row) => stops += &line(pattern, column, row),
                None => stops += "NoStop",
            }
            stops += ",";
            has_stop |= stop.is_some();
        }
        let stops = if has_stop { format!("Stops<{stops}>") } else { "NoStop".to_owned() };
        let plan = self::plan(plan, pattern);
        self.items += &format!(
            "pub enum L{number} {{}} impl Lemma for L{number} \
             {{ type Pattern = Pattern<{columns}>; type Stops = {stops}; type Plan = {plan}; }}"
        );
    }

    /// The number of a column, which is declared if it is new, and the row of its stop.
    fn column(&mut self, pattern: &Pattern, column: usize) -> (usize, Option<usize>) {
        let height = pattern.size.height();
        let (mut key, mut stop) = (0, None);
        for row in 0..height {
            let cell = pattern.get(column, row);
            key = key * 5 + cell as u64;
            stop = if let Cell::Stop = cell { Some(row) } else { stop };
        }
        let new = self.columns.len();
        let number = *self.columns.entry(key).or_insert(new);
        if number == new {
            let playable = pattern.playable(column);
            let cells = (0..height).rfold("Wall".to_owned(), |above, row| match playable {
                Some(playable) if playable == row => format!("(Playable, {above})"),
                _ => format!("({:?}, {above})", pattern.get(column, row)),
            });
            let top = playable.or(stop.map(|row| row + 1));
            let room = top.map_or("Done", |top| ["Even", "Odd"][(height - top) % 2]);
            self.items += &format!(
                "pub enum C{new} {{}} impl Column for C{new} {{ type Cells = {cells}; type Room = {room}; }}"
            );
        }
        (number, stop)
    }
}

fn plan(plan: &Plan, pattern: &Pattern) -> String {
    let after = |column| pattern.after_reply(pattern.playable_cells() & cells_of(column));
    let reply = |column, next| answer(next, Some(&after(column)));
    match plan {
        &Plan::Force(column, next) => {
            format!("Force<{column}, {}, {}>", winning_line(pattern, column), reply(column, next))
        }
        Plan::Replies { answers, pass } => {
            let mut places = vec![pass.map(|next| answer(next, Some(pattern)))];
            for &(column, next) in answers {
                places.resize(places.len().max(column + 2), None);
                places[column + 1] = Some(reply(column, next));
            }
            let places: Vec<_> = places.iter().map(|it| it.as_deref().unwrap_or("Skip")).collect();
            format!("Replies<{}>", places.join(","))
        }
    }
}

/// An answer from `pattern`, which a proof does not give for its root.
fn answer(answer: Answer, pattern: Option<&Pattern>) -> String {
    match answer {
        Answer::Win(column) => {
            let line = pattern.map_or(ANY_LINE.to_owned(), |it| winning_line(it, column));
            format!("Win<{column}, {line}>")
        }
        Answer::Move(column, next) => format!("Move<{column}, {}>", citation(next)),
        Answer::Wait(next) => format!("Wait<{}>", citation(next)),
        Answer::Blocked => "Blocked".to_owned(),
    }
}

fn citation(citation: Citation) -> String {
    match citation {
        Citation::Cite(number) => format!("Cite<L{number}>"),
        Citation::Mirror(number) => format!("Mirror<L{number}>"),
        Citation::Blocked => "Blocked".to_owned(),
    }
}

/// What stands where a false proof has no line to name.
const ANY_LINE: &str = "Line<'|', 0>";

fn winning_line(pattern: &Pattern, column: usize) -> String {
    pattern.playable(column).map_or(ANY_LINE.to_owned(), |row| line(pattern, column, row))
}

/// The line that a disc in this cell would complete.
fn line(pattern: &Pattern, column: usize, row: usize) -> String {
    let Some([first, second, ..]) = pattern.held_line_through(column, row) else {
        return ANY_LINE.to_owned();
    };
    let direction = match second.row().cmp(&first.row()) {
        _ if second.column() == first.column() => '|',
        std::cmp::Ordering::Equal => '-',
        std::cmp::Ordering::Greater => '/',
        std::cmp::Ordering::Less => '\\',
    };
    format!("Line<{direction:?}, {}>", column - first.column())
}
