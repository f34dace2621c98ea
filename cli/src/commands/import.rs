//! `connect4 import`: a puzzle file, from a spreadsheet or a data set.

use std::{collections::HashSet, path::PathBuf};

use connect4::puzzle::{Draft, PuzzleFile, printable};
use connect4_compose::collection::{Imported, Location};

use crate::collection::{ErrorReporter, Map};
use crate::{effort::Effort, exit::Exit, failure::Failure, input::ReaderFlags};
use crate::{output, progress, source::Source};

#[derive(clap::Args)]
#[command(mut_arg("budget", |budget| {
    budget.help("The most nodes to spend on finding a missing claim [default: 100 million]")
}))]
pub struct Args {
    /// Lines of games, CSV, TSV, JSON or JSON Lines; - is standard input
    path: PathBuf,

    #[command(flatten)]
    map: Map,

    #[command(flatten)]
    flags: ReaderFlags,

    #[command(flatten)]
    effort: Effort,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let Source { origin, text } = Source::read(&args.path, PuzzleFile::MOST_MEGABYTES)?;
    let budget = args.effort.budget.unwrap_or(Draft::DEFAULT_BUDGET);
    let (mut solver, mut names) = (args.effort.solver().with_budget(budget), HashSet::new());
    let mut print = |location: Location, Imported { mut name, mut draft, has_claim, .. }| {
        if !has_claim {
            let score = solver.score(&draft.position).map_err(|error| {
                Failure::new(format!(
                    "{}, {location} has no claim, and {error}",
                    printable(&origin)
                ))
                .help("state its claim, or give a larger `--budget`")
                .exit(Exit::Undecided)
            });
            draft.claim = score?.into();
        }
        // A puzzle file has no name twice.
        while let Some(name) = name.as_mut().filter(|name| !names.insert(name.to_string())) {
            *name += &format!(" ({location})");
        }
        output::print(draft.to_toml(name.as_deref()))
    };

    let collection = args.map.to_collection(args.flags.reader());
    let (mut reporter, mut exit) = (ErrorReporter::new(&origin, &collection), Exit::Success);
    let result = progress::count("imported", None, |tick| {
        collection.puzzles(&text, |location, puzzle| {
            match puzzle {
                _ if output::is_closed() => {}
                Ok(puzzle) => {
                    if let Err(failure) = print(location, puzzle) {
                        exit = exit.and(failure.report());
                    }
                }
                Err(kind) => reporter.report(location, kind),
            }
            tick();
        })
    });
    Ok(reporter.finish(result)?.and(exit))
}
