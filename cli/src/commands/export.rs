//! `connect4 export`: proved puzzles, as a page to play, a book to print, or JSON for an app.

use std::path::PathBuf;

use connect4::{Claim, puzzle::printable};
use connect4_compose::export::Export;

use crate::message_format::MessageFormatFlag;
use crate::{effort::Effort, exit::Exit, failure::Failure, output, progress, puzzle_file::Checked};

#[derive(clap::Args)]
pub struct Args {
    /// A puzzle file, or a directory of them; - is standard input
    path: PathBuf,

    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,

    /// The title of the page or the book
    #[arg(long, value_name = "TEXT", default_value = Export::DEFAULT_TITLE)]
    title: String,

    /// The name to show below the title
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,

    /// In JSON, leave out a solution tree of more moves than this
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    tree_limit: usize,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    message_format: MessageFormatFlag,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One HTML file in which the puzzles can be played, with no network
    Web,
    /// A book to print, with chapters, hints and answers
    Html,
    /// Everything, with the solution tree of each "wins in N"
    Json,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    // Standard output is the exported document.
    args.message_format.select(true);
    let input = Checked::new(&args.path, &args.effort)?;
    input.report_problems();
    let (Some(export), Exit::Success) = (Export::new(input.puzzles()), input.exit()) else {
        return Err(
            Failure::new("nothing is exported until every puzzle is proved").exit(input.exit())
        );
    };
    let mut export = export.with_title(&args.title).with_threads(args.effort.threads());
    if let Some(author) = &args.author {
        export = export.with_author(author);
    }
    if let Some(bytes) = args.effort.settings().memory {
        export = export.with_memory(bytes / args.effort.threads());
    }

    let entries: Vec<_> = input.entries().collect();
    if !matches!(args.to, Format::Json) {
        Failure::warn_all(export.unread_difficulties().map(|(index, value)| {
            let ((file, entry), value) = (entries[index], printable(&value));
            file.describe(entry, &format!(": the difficulty \"{value}\" is left out"))
                .help("the stars show a number from 1 to 5, or else what `connect4 rate` gives")
        }));
    }
    let (text, without_tree) = progress::show(
        || format!("exported {} of {}", export.progress(), entries.len()),
        || match args.to {
            Format::Web => (export.web(), Vec::new()),
            Format::Html => (export.book(), Vec::new()),
            Format::Json => {
                let json = export.json(args.tree_limit);
                (json.text, json.without_tree)
            }
        },
    );
    for (file, entry) in without_tree.into_iter().map(|index| entries[index]) {
        let reason = match entry.draft.as_ref().map(|draft| draft.claim) {
            Ok(Claim::WinsIn(_)) => "it takes more than `--tree-limit`, or than the budget",
            _ => "only `wins in N` has one",
        };
        file.describe(entry, &format!(" gets no `tree`: {reason}")).warn();
    }
    output::print(text)?;
    Ok(Exit::Success)
}
