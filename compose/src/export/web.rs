//! Puzzles as one HTML file in which they can be played. Its parts are in `templates/web`.

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use connect4::notation::to_rows;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::Export;
use super::listing::{self, Listing};

macro_rules! part {
    ($($path:literal),+) => { include_bytes!(concat!("../../templates/web/", $($path),+)) };
}

macro_rules! modules {
    ($($name:literal),+) => { &[$(($name, part!("scripts/", $name, ".js"))),+] };
}

/// The page's scripts, by the names with which they import each other.
const MODULES: &[(&str, &[u8])] = modules![
    "main",
    "attempt",
    "board",
    "collection",
    "dom",
    "engine",
    "filters",
    "game",
    "history",
    "link",
    "list",
    "progress",
    "puzzle",
    "replay",
    "review",
    "share",
    "table",
    "taps"
];
const WORKER: [&[u8]; 2] = [part!("engine/bindings.js"), part!("scripts/worker.js")];
const ENGINE: &[u8] = part!("engine/engine.wasm.gz");

#[derive(Template)]
#[template(path = "web/page.html")]
struct Page<'a> {
    title: &'a str,
    author: Option<&'a str>,
    puzzles: Vec<Puzzle>,
    import_map: Value,
    /// The worker's script, in base 64.
    worker: String,
    /// The gzipped WebAssembly, in base 64.
    engine: String,
}

/// `Puzzle` in `collection.js`.
#[derive(Serialize)]
struct Puzzle {
    #[serde(flatten)]
    listing: Listing,
    board: String,
    turn: String,
    claim: String,
    budget: u64,
    line: String,
}

impl Export<'_> {
    /// One HTML file in which the puzzles, and whole games, can be played. It needs no network.
    pub fn web(&self) -> String {
        let mut listed = self.map(|item| (self.listing(item), (*item, self.line(item))));
        listing::gather_chapters(&mut listed);
        let puzzles = listed.into_iter().map(|(listing, (item, line))| Puzzle {
            listing,
            board: to_rows(item.draft.position.board()).join("/"),
            turn: listing::mover(&line).to_string(),
            claim: item.draft.claim.to_string(),
            budget: item.budget(),
            line: line.moves().to_string(),
        });
        let page = Page {
            title: &self.title,
            author: self.author.as_deref(),
            puzzles: puzzles.collect(),
            import_map: import_map(),
            worker: BASE64_STANDARD.encode(WORKER.concat()),
            engine: BASE64_STANDARD.encode(ENGINE),
        };
        page.to_string()
    }
}

/// Lets the scripts stay modules, with no bundler and no other file.
fn import_map() -> Value {
    let imports = MODULES.iter().map(|(name, source)| {
        let url = format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(source));
        (format!("page/{name}"), url.into())
    });
    json!({ "imports": imports.collect::<Map<_, _>>() })
}
