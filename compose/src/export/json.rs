//! Puzzles as one JSON document, with a line for each.

use connect4::puzzle::{Draft, Meta};
use connect4::{Record, notation};
use serde_json::{Map, Value, json};

use super::{Export, Item, tree};

/// The result of [`Export::json`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Json {
    /// The document.
    pub text: String,
    /// The puzzles that have no solution tree, by their places among those given, from 0.
    pub without_tree: Vec<usize>,
}

impl Export<'_> {
    /// Everything about the puzzles. Each `wins in N` has its solution tree, unless that takes more
    /// than `tree_limit` moves or the puzzle's budget.
    pub fn json(&self, tree_limit: usize) -> Json {
        let puzzles = self.map(|item| {
            let tree = tree::solution(item.draft, self.solver(), tree_limit);
            (tree.is_none(), puzzle(item, &self.line(item), tree).to_string())
        });
        let without_tree = (0..puzzles.len()).filter(|&place| puzzles[place].0).collect();
        let lines: Vec<_> = puzzles.into_iter().map(|(_, line)| line).collect();
        let text = format!("{{\"format\":1,\"puzzles\":[\n{}\n]}}", lines.join(",\n"));
        Json { text, without_tree }
    }
}

fn puzzle(Item { name, draft, proof, .. }: &Item, line: &Record, tree: Option<Value>) -> Value {
    let position = &draft.position;
    let meta: Map<_, _> =
        draft.meta.iter().map(|(key, value)| (key.clone(), meta(value))).collect();
    let mut puzzle = json!({
        "name": name,
        "size": position.size().to_string(),
        "board": notation::to_rows(position.board()),
        "turn": position.turn().map(|turn| turn.to_string()),
        "moves": draft.find_game().ok().map(|game| game.moves().to_string()),
        "claim": draft.claim.to_string(),
        "key": proof.keys.to_string(),
        "line": line.moves().to_string(),
        "unique": draft.unique,
        "only-move": draft.only_move,
        "no-duals": draft.no_duals,
        "composed": draft.composed,
        "meta": meta,
    });
    if draft.line.is_some() {
        puzzle["line-is-stated"] = true.into();
    }
    if draft.budget != Draft::DEFAULT_BUDGET {
        puzzle["budget"] = draft.budget.into();
    }
    puzzle["tree"] = tree.into();
    puzzle
}

fn meta(value: &Meta<String>) -> Value {
    match *value {
        Meta::Integer(number) => number.into(),
        Meta::Float(number) if number.is_finite() => number.into(),
        Meta::Boolean(truth) => truth.into(),
        // JSON has no `inf` or `nan`, so those become text too.
        _ => value.to_string().into(),
    }
}
