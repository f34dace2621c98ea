//! Proved puzzles, as a page to play, a book to print, or JSON for an app.

mod book;
mod json;
mod line;
mod listing;
mod text;
mod tree;
mod web;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use connect4::puzzle::{Draft, Entry, Proof, Trainer, Verdict};
use connect4::solver::Solver;
pub use json::Json;

use crate::rate::pool::map_on_threads;

/// Proved puzzles, ready to be written in any format.
///
/// Writing takes searches, for lines, ratings and refutations. It starts on one thread.
///
/// ```
/// use connect4::puzzle::{Checker, PuzzleFile};
/// use connect4_compose::export::Export;
///
/// let file = PuzzleFile::parse("[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins in 2'")?;
/// let verdicts = file.check(&mut Checker::new());
/// let export = Export::new(file.entries().iter().zip(&verdicts)).expect("each is proved");
/// assert!(export.with_title("Traps").book().contains("e1!"));
/// # Ok::<(), connect4::puzzle::FileError>(())
/// ```
#[derive(Debug)]
pub struct Export<'a> {
    items: Vec<Item<'a>>,
    title: String,
    author: Option<String>,
    threads: usize,
    memory: usize,
    done: AtomicUsize,
}

/// A proved puzzle.
#[derive(Clone, Copy, Debug)]
struct Item<'a> {
    name: &'a str,
    /// Whether the author gave it `name`.
    is_named: bool,
    draft: &'a Draft,
    proof: &'a Proof,
}

impl<'a> Export<'a> {
    /// The title of a book or a page that is given none.
    pub const DEFAULT_TITLE: &'static str = "Connect 4 puzzles";

    /// Takes each puzzle with its verdict. `None` if there is none, or if one is not proved.
    pub fn new(puzzles: impl IntoIterator<Item = (&'a Entry, &'a Verdict)>) -> Option<Self> {
        let items = puzzles.into_iter().map(|(entry, verdict)| match (&entry.draft, verdict) {
            (Ok(draft), Verdict::Proved(proof)) => {
                Some(Item { name: &entry.name, is_named: !entry.has_default_name(), draft, proof })
            }
            _ => None,
        });
        Some(Self {
            items: items.collect::<Option<Vec<_>>>().filter(|items| !items.is_empty())?,
            title: Self::DEFAULT_TITLE.into(),
            author: None,
            threads: 1,
            memory: Solver::DEFAULT_MEMORY,
            done: AtomicUsize::new(0),
        })
    }

    /// Gives the book and the page a title.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: text::isolated(title), ..self }
    }

    /// Names the author below the title.
    #[must_use]
    pub fn with_author(self, author: &str) -> Self {
        Self { author: Some(text::isolated(author)), ..self }
    }

    /// Works on this many puzzles at once. 0 means one for each core.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Keeps the tables of each search within so many `bytes`.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// How many puzzles have been written so far, for another thread to show.
    pub fn progress(&self) -> usize {
        self.done.load(Relaxed)
    }

    /// What `work` makes of each puzzle, in order.
    fn map<T: Send>(&self, work: impl Fn(&Item<'a>) -> T + Sync) -> Vec<T> {
        self.done.store(0, Relaxed);
        map_on_threads(self.threads, &self.items, |item| {
            let result = work(item);
            self.done.fetch_add(1, Relaxed);
            result
        })
    }

    fn solver(&self) -> Solver {
        Solver::new().with_memory(self.memory)
    }

    fn trainer(&self) -> Trainer {
        Trainer::new().with_memory(self.memory)
    }
}
