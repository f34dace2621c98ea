//! `connect4 rate`: each puzzle's themes and difficulty.

use std::path::PathBuf;

use connect4::puzzle::{Entry, Verdict, printable};
use connect4::{Claim, Columns, Position};
use connect4_compose::fix::write_ratings;
use connect4_compose::rate::{Rating, rate_all, usual_budget};
use serde_json::json;

use crate::message_format::{self, MessageFormatFlag};
use crate::puzzle_file::{Checked, CheckedFile};
use crate::{effort::Effort, exit::Exit, failure::Failure, fix, output, progress};

#[derive(clap::Args)]
pub struct Args {
    /// A puzzle file, or a directory of them; - is standard input
    path: PathBuf,

    /// Print a line of JSON for each puzzle
    #[arg(long)]
    json: bool,

    /// Write each difficulty and its themes into the file, and keep its comments and layout
    #[arg(long)]
    write: bool,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    message_format: MessageFormatFlag,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    args.message_format.select(args.json);
    if args.write {
        fix::reject_standard_input(&args.path, "--write")?;
    }
    let input = Checked::new(&args.path, &args.effort)?;
    input.report_problems();

    let puzzles: Vec<_> = input.puzzles().filter_map(select_proved).collect();
    let mut proved_ratings = rate(&puzzles, &args.effort).into_iter();
    let take_rating = |puzzle| select_proved(puzzle).and_then(|_| proved_ratings.next());
    let ratings: Vec<_> = input.puzzles().map(take_rating).collect();

    let mut exit = input.exit();
    if args.write {
        let mut remaining_ratings = &ratings[..];
        for file in &input.files {
            let file_ratings;
            (file_ratings, remaining_ratings) =
                remaining_ratings.split_at(file.contents.entries().len());
            if let Err(failure) = write_file(file, file_ratings) {
                exit = exit.and(failure.report());
            }
        }
    }

    let mut warnings = Vec::new();
    for ((file, entry), rating) in input.entries().zip(&ratings) {
        output::print(if args.json {
            format_json(&entry.name, rating.as_ref())
        } else {
            message_format::escape_commands(format_text(&entry.name, rating.as_ref()))
        })?;
        if rating.as_ref().is_some_and(|rating| !rating.is_complete) {
            let help = "an incomplete rating is never written: give a larger `--budget`";
            let suffix = ": a search ran out of budget, so themes may be missing";
            warnings.push(file.describe(entry, suffix).help(help));
            exit = exit.and(Exit::Undecided);
        }
    }
    Failure::warn_all(warnings);
    Ok(exit)
}

/// Writes each of the `ratings` that is complete, and warns of each value that it replaces.
fn write_file(file: &CheckedFile, ratings: &[Option<Rating>]) -> Result<(), Failure> {
    let complete = ratings.iter().map(|rating| rating.as_ref().filter(|rating| rating.is_complete));
    for (index, change) in fix::rewrite(file, |text| write_ratings(text, complete))? {
        let entry = &file.contents.entries()[index];
        file.describe(entry, &format!(", {}", printable(&change))).warn();
    }
    Ok(())
}

fn select_proved((entry, verdict): (&Entry, &Verdict)) -> Option<(Position, Claim, Columns)> {
    let (Ok(draft), Verdict::Proved(proof)) = (&entry.draft, verdict) else { return None };
    Some((draft.position, draft.claim, proof.keys))
}

pub(super) fn rate(puzzles: &[(Position, Claim, Columns)], effort: &Effort) -> Vec<Rating> {
    // How far a budget reaches depends on the table. So with little memory there are fewer
    // threads, and not smaller tables.
    const TABLE: usize = 32 << 20;
    let memory = effort.settings().memory.unwrap_or(usize::MAX);
    let threads = (memory / TABLE).clamp(1, effort.threads());
    let new_solver = |position: &Position| {
        let budget = effort.budget.unwrap_or(usual_budget(position));
        effort.solver().with_memory(memory.min(TABLE)).with_budget(budget)
    };
    progress::count("rated", Some(puzzles.len()), |tick| {
        rate_all(puzzles, threads, new_solver, tick)
    })
}

fn format_json(name: &str, rating: Option<&Rating>) -> String {
    let themes = rating.iter().flat_map(|rating| &rating.themes).map(|theme| theme.name());
    json!({
        "name": name,
        "difficulty": rating.map(|rating| rating.difficulty),
        "themes": themes.collect::<Vec<_>>(),
        "complete": rating.is_some_and(|rating| rating.is_complete),
    })
    .to_string()
}

fn format_text(name: &str, rating: Option<&Rating>) -> String {
    let name = printable(name);
    match rating {
        None => format!("{name}: not proved, so not rated"),
        Some(rating) if rating.themes.is_empty() => {
            format!("{name}: difficulty {}", rating.difficulty)
        }
        Some(rating) => {
            format!("{name}: difficulty {}; {}", rating.difficulty, rating.theme_names())
        }
    }
}
