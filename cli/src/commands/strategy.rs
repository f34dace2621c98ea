//! `connect4 strategy`: a proof by patterns of a position's result, for `read` in `strategy!`.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use connect4::Position;
use connect4::puzzle::printable;
use connect4::solver::{FinderStage, Outcome, SearchError, StrategyFile, StrategyFinder};
use indicatif::HumanCount;
use serde_json::json;

use crate::source::Source;
use crate::{effort::Effort, exit::Exit, failure::Failure, input::Input, output, progress};

/// More than any proof that the command writes.
const MAX_FILE_MEGABYTES: usize = 256;

#[derive(clap::Args)]
#[command(mut_arg("budget", |budget| {
    let default = HumanCount(StrategyFinder::DEFAULT_BUDGET);
    budget.help(format!("The most nodes for the result and the first proof [default: {default}]"))
}))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// The file to write the proof to
    #[arg(long, short, value_name = "PATH")]
    output: PathBuf,

    /// How many passes to make over the proof to shrink it; the time is about proportional
    #[arg(long = "effort", value_name = "N", default_value_t = StrategyFinder::DEFAULT_EFFORT as u16)]
    pass_count: u16,

    /// Shrink this proof of the position further, instead of searching for a new one
    #[arg(long, value_name = "PATH")]
    improve: Option<PathBuf>,

    #[command(flatten)]
    limits: Effort,

    /// Print the result and the size of the proof as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let position = args.input.read()?.setup.position();
    let position = position.map_err(|error| Failure::new(error).exit(Exit::No))?;
    check_output_path(&args.output)?;
    let old_file = args.improve.as_deref().map(read_strategy_file).transpose()?;

    let finder = args.limits.strategy_finder().with_effort(args.pass_count.into());
    let stage = Mutex::new(None);
    let lock_stage = || stage.lock().expect("no thread panics with the lock");
    let set_stage = |next| *lock_stage() = Some(next);
    let file = progress::show(
        || lock_stage().as_ref().map(describe_stage).unwrap_or_default(),
        || match old_file {
            Some(file) => finder.improve_strategy(&position, file, set_stage),
            None => finder.find_strategy(&position, set_stage),
        },
    );
    let file = file.map_err(describe_error)?;

    let (outcome, claim) = describe_result(&position, &file);
    let verb = if args.improve.is_some() { "Improved" } else { "Made" };
    let comment = format!("# {verb} by `connect4 strategy --effort {}`: {claim}.", args.pass_count);
    output::replace_file(&args.output, format!("{comment}\n{file}").as_bytes())?;
    let (lemma_count, move_count) = (file.lemma_count(), file.move_count());
    output::print(if args.json {
        json!({"outcome": outcome, "lemmas": lemma_count, "moves": move_count}).to_string()
    } else {
        let path = printable(&args.output.display().to_string());
        format!("{claim}\nwrote {path} (lemmas: {lemma_count}, moves: {move_count})")
    })?;
    if !file.is_within_read_limit() {
        Failure::new("the proof has more moves than `read` accepts")
            .help("to shrink it further, give the file to `--improve`, with a larger `--effort`")
            .warn();
    }
    Ok(Exit::Success)
}

fn read_strategy_file(path: &Path) -> Result<StrategyFile, Failure> {
    let Source { origin, text } = Source::read(path, MAX_FILE_MEGABYTES)?;
    let describe = |error| Failure::new(format!("cannot read {}: {error}", printable(&origin)));
    text.parse().map_err(describe)
}

/// Reports a mistyped `path` before the search, which may take minutes.
fn check_output_path(path: &Path) -> Result<(), Failure> {
    let has_directory = |directory: &Path| directory.as_os_str().is_empty() || directory.is_dir();
    let cause = if path == Path::new("-") {
        "`--output` takes a file, and not standard output"
    } else if path.is_dir() {
        "it is a directory"
    } else if !path.parent().is_some_and(has_directory) {
        "its directory does not exist"
    } else {
        return Ok(());
    };
    Err(Failure::new(format!("cannot write {}: {cause}", printable(&path.display().to_string()))))
}

fn describe_stage(stage: &FinderStage) -> String {
    match stage {
        FinderStage::Searching(search) => format!("searched {} nodes", HumanCount(search.nodes())),
        FinderStage::Optimising { pass_number, pass_count, move_count } => {
            let move_count = HumanCount(*move_count as u64);
            format!("shrinking a proof of {move_count} moves: pass {pass_number} of {pass_count}")
        }
        _ => String::new(),
    }
}

/// The result as one word, and as a sentence.
fn describe_result(position: &Position, file: &StrategyFile) -> (&'static str, String) {
    let outcome = match file.outcome().expect("a search proves a result") {
        Outcome::Win => "wins",
        Outcome::Draw => "draws",
        Outcome::Loss => "loses",
    };
    let mover = position.turn().expect("a game that has a proof is not over");
    (outcome, format!("{mover} to move {outcome}"))
}

fn describe_error(error: SearchError) -> Failure {
    let failure = Failure::new(format!("no proof was written: {error}"));
    match error {
        SearchError::Finished | SearchError::InvalidRoot | SearchError::InvalidLemma { .. } => {
            failure.exit(Exit::No)
        }
        SearchError::OutOfBudget => {
            failure.exit(Exit::Undecided).help("to search for longer, give a larger `--budget`")
        }
        SearchError::OutOfMemory => {
            failure.exit(Exit::Undecided).help("its tables need a `--memory` of up to 130M")
        }
        _ => failure.exit(Exit::Undecided).help("a position with more discs has a smaller proof"),
    }
}
