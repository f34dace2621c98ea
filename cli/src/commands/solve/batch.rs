//! `connect4 solve --batch`: a stream of positions in, and their scores out in the same order.
//!
//! Each row becomes a job for the workers, and a ticket for the main thread, which redeems the
//! tickets in order. The queues are bounded, so memory does not grow with the input. No thread is
//! waited for once the output closes, since a search or the input may never end.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs::File, hint::black_box, path::Path, thread};

use connect4::notation::TextStream;
use connect4::puzzle::PuzzleFile;
use connect4::solver::SolveError;
use connect4_compose::collection::{Collection, ErrorKind, Location, Row};

use super::{Args, analyse, as_json};
use crate::{collection::ErrorReporter, effort::Effort, exit::Exit, failure::Failure};
use crate::{output, progress, source};

/// How many rows the workers may run ahead of a slow one.
const WINDOW: usize = 4096;
/// How many bytes are checked together, before any of them is answered.
const PART_LENGTH: usize = 4 << 20;
/// How long a pipe has to deliver its first part.
const PIPE_TIMEOUT: Duration = Duration::from_millis(200);

/// A row, and where to send the line to print and what it means for the exit status.
type Job = (Location, Row, SyncSender<(String, Exit)>);

pub fn run(path: &Path, args: &Args) -> Result<Exit, Failure> {
    let (origin, collection) =
        (source::origin(path), args.input.map.to_collection(args.input.flags.reader()));
    let mut reporter = ErrorReporter::new(&origin, &collection);
    if path.is_file() {
        check_file(path, &collection, &reporter)?;
    }
    let (lines, arrived) = sync_channel(WINDOW);
    let (tickets, answers) = sync_channel(WINDOW);
    let (jobs, queue) = sync_channel(WINDOW);

    let (path, is_file) = (path.to_owned(), path.is_file());
    let fetcher = spawn(move || fetch(&path, &lines))?;
    let reader = spawn(move || {
        collection.positions(parts(arrived, is_file), |location, row| {
            let (answer, ticket) = sync_channel(1);
            let ticket = row.map(|row| _ = jobs.send((location, row, answer))).map(|()| ticket);
            let _ = tickets.send((location, ticket));
        })
    })?;
    start_workers(queue, args.effort, args.json)?;

    let mut exit = Exit::Success;
    let failed = || Failure::new("a thread failed");
    progress::count("solved", None, |tick| {
        for (location, ticket) in answers {
            match ticket {
                Ok(ticket) => {
                    let (line, status) = ticket.recv().map_err(|_| failed())?;
                    exit = exit.and(status);
                    output::print(line)?;
                }
                Err(kind) => reporter.report(location, kind),
            }
            tick();
            if output::is_closed() {
                break;
            }
        }
        Ok(())
    })?;
    let read = if output::is_closed() { Ok(()) } else { reader.join().map_err(|_| failed())? };
    if !output::is_closed()
        && read.as_ref().err().is_none_or(|error| error.kind == ErrorKind::Empty)
    {
        let fetched = fetcher.join().map_err(|_| failed())?;
        fetched.map_err(|error| source::unreadable(&origin, &error))?;
    }
    Ok(reporter.finish(read)?.and(exit))
}

/// Finds any error that concerns the whole file, so that no answer is printed before it.
fn check_file(
    path: &Path,
    collection: &Collection,
    reporter: &ErrorReporter,
) -> Result<(), Failure> {
    let to_failure = |error| source::unreadable(&source::origin(path), &error);
    let decoded_length =
        File::open(path).and_then(|file| io::copy(&mut TextStream::new(file), &mut io::sink()));
    // The first part is checked before its answers in any case.
    if decoded_length.map_err(to_failure)? < PART_LENGTH as u64 {
        return Ok(());
    }
    let ((lines, arrived), owned_path) = (sync_channel(WINDOW), path.to_owned());
    spawn(move || fetch(&owned_path, &lines))?;
    collection.check_positions(parts(arrived, true)).map_err(|error| reporter.describe(&error))
}

fn spawn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<thread::JoinHandle<T>, Failure> {
    let thread = thread::Builder::new().spawn(work);
    thread.map_err(|error| Failure::new(format!("cannot start a thread: {error}")))
}

/// Sends each line as it arrives. One that passes the limit is cut there, for the reader to refuse.
fn fetch(path: &Path, lines: &SyncSender<String>) -> io::Result<()> {
    let input: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let (mut input, mut line) = (BufReader::new(TextStream::new(input)), String::new());
    let limit = (PuzzleFile::MOST_MEGABYTES as u64 + 1) << 20;
    while input.by_ref().take(limit).read_line(&mut line)? > 0
        && lines.send(std::mem::take(&mut line)).is_ok()
    {}
    Ok(())
}

/// Joins the lines into parts. A pipe may be waiting for its answers, so it is not waited for long.
fn parts(lines: Receiver<String>, is_file: bool) -> impl Iterator<Item = String> {
    let (timeout, mut start) = (if is_file { Duration::MAX } else { PIPE_TIMEOUT }, None);
    std::iter::from_fn(move || {
        let (mut part, start) = (lines.recv().ok()?, start.get_or_insert_with(Instant::now));
        while part.len() < PART_LENGTH
            && let Ok(line) = lines.recv_timeout(timeout.saturating_sub(start.elapsed()))
        {
            part += &line;
        }
        Some(part)
    })
}

/// If the system refuses some, the others do their share.
fn start_workers(queue: Receiver<Job>, effort: Effort, wants_json: bool) -> Result<(), Failure> {
    let queue = Arc::new(Mutex::new(queue));
    let start = |queue: Arc<_>| spawn(move || work(&queue, effort, wants_json));
    start(Arc::clone(&queue))?;
    // Most of a program aborts if memory runs out, so threads must not take the last of it.
    let has_room = || black_box(Vec::<u8>::new()).try_reserve_exact(64 << 20).is_ok();
    (1..effort.threads()).all(|_| has_room() && start(Arc::clone(&queue)).is_ok());
    Ok(())
}

fn work(queue: &Mutex<Receiver<Job>>, effort: Effort, wants_json: bool) {
    let mut solver = effort.solver_for_one_thread();
    while let Some((location, row, answer)) = queue.lock().ok().and_then(|queue| queue.recv().ok())
    {
        let (name, position) = (row.to_word(), &row.position);
        let (line, error) = if wants_json {
            let analysis = analyse(effort.solver_for_one_thread(), position, effort, false);
            let mut line = as_json(position, &analysis);
            let (Location::Line(number) | Location::Row(number)) = location;
            (line["position"], line["line_number"]) = (name.into(), number.into());
            (line.to_string(), analysis.err())
        } else {
            // An empty name would leave a line that reads as an indented move.
            let name = if name.is_empty() { "\"\"" } else { &name };
            match solver.score(position) {
                Ok(score) => (format!("{name} {}", score.value()), None),
                Err(error @ SolveError::Finished) => (format!("{name} finished"), Some(error)),
                Err(error) => (format!("{name} undecided"), Some(error)),
            }
        };
        let is_answered = matches!(error, None | Some(SolveError::Finished));
        let _ = answer.send((line, if is_answered { Exit::Success } else { Exit::Undecided }));
    }
}
