//! Makes the opening book: `cargo run --release --example make_book [-- GIGABYTES]`.
//!
//! It solves each position with 8 discs on all cores, and derives the rest from those. Every score
//! goes to a journal at once, so a run that is stopped goes on where it left off. The book itself
//! is only written when it is whole.

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;
use std::time::Instant;
use std::{env, thread};

use connect4_core::rules::{self, Position, Record};
use connect4_core::solver::Solver;

#[path = "../src/solver/book/layout.rs"]
mod book;

const RUN: usize = 200;

/// Scores by their place in the book.
type Scores = HashMap<usize, i8>;

fn main() -> Result<(), Box<dyn Error>> {
    let gigabytes: usize = env::args().nth(1).map_or(Ok(2), |text| text.parse())?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    fs::create_dir_all(root.join("target"))?;
    let journal = root.join("target/book-journal.txt");

    let mut leaves = Vec::new();
    collect_leaves(Record::new(Position::START), &mut HashSet::new(), &mut leaves);
    let done = read_journal(&journal)?;
    let todo: Vec<_> = leaves.iter().filter(|leaf| !done.contains_key(&index(leaf))).collect();
    eprintln!("{} of {} positions to solve", todo.len(), leaves.len());
    solve(&todo, &journal, gigabytes.next_power_of_two() << 30)?;

    let mut scores = read_journal(&journal)?;
    for leaf in &leaves {
        scores.insert(index(&mirrored(leaf)), scores[&index(leaf)]);
    }
    back_up(&Record::new(Position::START), &mut scores);
    let byte = |place| scores.get(&place).map_or(book::ABSENT, |&score| score as u8);
    let path = root.join("core/src/solver/book/book.bin");
    fs::write(&path, Vec::from_iter((0..book::LEN).map(byte)))?;
    eprintln!("wrote {} scores to {}", scores.len(), path.display());
    Ok(())
}

fn index(game: &Record) -> usize {
    book::index(&game.position()).expect("the position belongs in the book")
}

fn children(game: &Record) -> impl Iterator<Item = Record> {
    game.position().legal_moves().iter().filter_map(|column| game.play(column).ok())
}

fn mirrored(game: &Record) -> Record {
    let mut columns = game.moves().iter().map(|column| 6 - column);
    let mirror = columns.try_fold(Record::new(Position::START), |game, column| game.play(column));
    mirror.expect("the mirror image of a game is a game")
}

/// The unfinished positions with 8 discs, up to reflection. Neighbours in the list are alike.
fn collect_leaves(game: Record, seen: &mut HashSet<usize>, leaves: &mut Vec<Record>) {
    if game.position().is_over() || !seen.insert(index(&game).min(index(&mirrored(&game)))) {
        return;
    }
    if game.moves().len() == book::DISCS {
        leaves.push(game);
    } else {
        children(&game).for_each(|child| collect_leaves(child, seen, leaves));
    }
}

/// Each line is `index score;`. One that a stop cut short has no `;`, and is passed over.
fn read_journal(path: &Path) -> io::Result<Scores> {
    let text = if path.exists() { fs::read_to_string(path)? } else { String::new() };
    let entry = |line: &str| {
        let (index, score) = line.strip_suffix(';')?.split_once(' ')?;
        Some((index.parse().ok()?, score.parse().ok()?))
    };
    Ok(text.lines().filter_map(entry).collect())
}

fn solve(leaves: &[&Record], journal: &Path, bytes: usize) -> io::Result<()> {
    let journal = File::options().create(true).append(true).open(journal)?;
    // Neighbours share much of their search, so a solver takes a run of them at a time.
    let runs = Mutex::new(leaves.chunks(RUN).zip((0..).step_by(RUN)));
    let next = || runs.lock().expect("no thread panics").next();
    let start = Instant::now();
    let work = |mut solver: Solver| {
        while let Some((run, count)) = next() {
            for leaf in run {
                let score = solver.score(&leaf.position()).map_err(io::Error::other)?.value();
                (&journal).write_all(format!("\n{} {score};", index(leaf)).as_bytes())?;
            }
            let minutes = start.elapsed().as_secs() / 60;
            eprint!("\r{count} of {} solved in {minutes} min", leaves.len());
        }
        io::Result::Ok(())
    };
    let threads = thread::available_parallelism()?.get();
    let solver = |_| Solver::new().with_book(false).with_recall(true).with_memory(bytes / threads);
    thread::scope(|scope| {
        let workers =
            Vec::from_iter((0..threads).map(solver).map(|solver| scope.spawn(|| work(solver))));
        workers.into_iter().try_for_each(|worker| worker.join().expect("no thread panics"))
    })?;
    eprintln!();
    Ok(())
}

/// Scores an unfinished position, and all between it and the leaves, by negamax.
fn back_up(game: &Record, scores: &mut Scores) -> i8 {
    if let Some(&score) = scores.get(&index(game)) {
        return score;
    }
    let win_now = (43 - game.moves().len() as i8) / 2;
    let value =
        |child: Record| if child.position().is_over() { win_now } else { -back_up(&child, scores) };
    let score = children(game).map(value).max().expect("the board is not full");
    scores.insert(index(game), score);
    score
}
