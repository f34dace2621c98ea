//! `connect4 generate`: a file of new puzzles.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use connect4::notation::{Form, Reader};
use connect4::puzzle::{PuzzleFile, printable};
use connect4::{Claim, Colour, Record, Size};
use connect4_compose::generate::{GenerateError, Generator, Request};
use connect4_compose::rate::Theme;

use crate::collection::{ErrorReporter, Map};
use crate::{effort::Effort, exit::Exit, failure::Failure, output, progress, source::Source};

#[derive(clap::Args)]
#[command(mut_arg("map", |map| map.requires("games")))]
#[command(mut_arg("budget", |budget| {
    budget.help("The most nodes to spend on each position [default: 3 million]")
}))]
pub struct Args {
    /// What is to be true of each puzzle, such as "wins in 3" [default: short wins of
    /// each difficulty, easiest first]
    #[arg(long)]
    claim: Option<Claim>,

    /// How many puzzles to make [default: 10, or with --games all that there are]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,

    /// The same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Allow duals: later turns of a "wins in N" with two equally fast wins
    #[arg(long)]
    duals: bool,

    /// Allow none, which is the default
    #[arg(long, overrides_with = "duals")]
    no_duals: bool,

    /// A theme that each puzzle must have, such as quiet or zugzwang; may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    theme: Vec<Theme>,

    /// A difficulty from 1 to 5, or a range such as 2..4
    #[arg(long, value_name = "RANGE", value_parser = |text: &str| parse_range(text, 1..=5))]
    difficulty: Option<RangeInclusive<u8>>,

    /// The number of discs, or a range such as 12..30, ends included [default: past the opening]
    #[arg(long, value_name = "RANGE", value_parser = |text: &str| parse_range(text, 0..=100))]
    discs: Option<RangeInclusive<u8>>,

    /// Search these played games: lines, a sheet or JSON; - is standard input
    #[arg(long, value_name = "PATH")]
    games: Option<PathBuf>,

    /// What the played games list: moves0 is for columns numbered from 0 [default: moves]
    #[arg(long, value_name = "FORM", requires = "games", value_parser = ["moves", "moves0"])]
    from: Option<String>,

    #[command(flatten)]
    map: Map,

    /// Width and height, up to 10x10 [default: 7x6]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,

    /// Who starts the games that lead to the puzzles [default: yellow]
    #[arg(long, value_name = "COLOUR")]
    first: Option<Colour>,

    #[command(flatten)]
    effort: Effort,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let request = args.request();
    let effort = args.effort.settings();
    let generator = Generator::new(request.clone()).map_err(|error| args.give_up(0, error))?;
    let generator = generator.with_threads(effort.threads).with_book(effort.use_book);
    let mut generator = generator.with_memory(effort.memory.unwrap_or(usize::MAX));
    // Names tell requests apart, so that files can be joined.
    let (mut origin, mut exit) = (format!("seed {}", request.seed), Exit::Success);
    if let Some(path) = &args.games {
        let games;
        (games, exit) = read_games(path, args)?;
        (generator, origin) = (generator.with_games(games), format!("from {}", file_name(path)));
    }

    let count = args.count();
    progress::count("made", count, |tick| {
        for (made, draft) in generator.puzzles(count.unwrap_or(usize::MAX), tick).enumerate() {
            let draft = match draft {
                Ok(draft) => draft,
                Err(GenerateError::NoMoreGames) if count.is_none() && made > 0 => break,
                Err(error) => return Ok(exit.and(args.give_up(made, error).report())),
            };
            let name = format!("{}, {origin}, no. {}", request.label(), made + 1);
            output::print(draft.to_toml(Some(&name)))?;
            if output::is_closed() {
                break;
            }
        }
        Ok(exit)
    })
}

impl Args {
    fn count(&self) -> Option<usize> {
        self.count.or(self.games.is_none().then_some(10)).map(|count| count as usize)
    }

    fn request(&self) -> Request {
        let mut request = Request::default();
        request.size = self.size.unwrap_or_default();
        request.first = self.first.unwrap_or(Colour::Yellow);
        (request.claim, request.no_duals) = (self.claim, !self.duals);
        (request.themes, request.difficulty) = (self.theme.clone(), self.difficulty.clone());
        request.discs =
            self.discs.as_ref().map(|discs| (*discs.start()).into()..=(*discs.end()).into());
        request.budget = self.effort.budget.unwrap_or(request.budget);
        request.seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        request
    }

    /// The failure for an `error` that came after so many puzzles were `made`, with what to relax.
    fn give_up(&self, made: usize, error: GenerateError) -> Failure {
        let total = self.count().map(|count| format!(" of {count}")).unwrap_or_default();
        let claim = self.claim.map(|claim| format!(" for \"{claim}\"")).unwrap_or_default();
        let failure = Failure::new(format!(
            "made {made}{total} puzzles{claim} on {}: {error}",
            self.size.unwrap_or_default()
        ));
        let exit = match error {
            GenerateError::ThemesClash => return failure.help("leave out a `--theme`"),
            GenerateError::OutOfBudget => Exit::Undecided,
            _ => Exit::No,
        };
        let is_search = error != GenerateError::TooLong;
        let may_have_duals = matches!(self.claim, None | Some(Claim::WinsIn(3..)));
        let changes = [
            (error == GenerateError::OutOfBudget, "a larger `--budget`"),
            (made > 0, "a lower `--count`"),
            (is_search && may_have_duals && !self.duals, "`--duals`"),
            (is_search && !self.theme.is_empty(), "fewer of `--theme`"),
            (is_search && self.difficulty.is_some(), "a wider `--difficulty`"),
            (self.discs.is_some(), "a wider `--discs`"),
            (is_search && self.discs.is_none(), "`--discs 0..` for openings too"),
            (self.games.is_none(), "another `--size`"),
            (self.games.is_some(), "more `--games`"),
        ];
        let apt: Vec<_> = changes.iter().filter(|(is_apt, _)| *is_apt).map(|it| it.1).collect();
        failure.exit(exit).help(format!("try {}, or another `--claim`", apt.join(", ")))
    }
}

/// `12`, `12..30`, `12..` or `..30`, within `limits`. `..=` and `-` may stand for `..`.
fn parse_range(text: &str, limits: RangeInclusive<u8>) -> Result<RangeInclusive<u8>, String> {
    let (least, most) = limits.clone().into_inner();
    let halves = ["..=", "..", "-"].iter().find_map(|dots| text.split_once(dots));
    let (start, end) = halves.unwrap_or((text, text));
    let number = |text: &str, open| match text.trim() {
        "" => halves.map(|_| open),
        digits => digits.parse().ok().filter(|number| limits.contains(number)),
    };
    match (number(start, least), number(end, most)) {
        (Some(start), Some(end)) if start <= end && !text.starts_with('-') => Ok(start..=end),
        _ => Err(format!("give a number from {least} to {most}, or a rising range such as 2..4")),
    }
}

/// The games in a file, each with its source. A bad row is reported, and sets the exit status.
fn read_games(path: &Path, args: &Args) -> Result<(Vec<(Record, String)>, Exit), Failure> {
    let Source { origin, text } = Source::read(path, PuzzleFile::MOST_MEGABYTES)?;
    let form =
        args.from.as_deref().map(|it| if it == "moves0" { Form::Moves0 } else { Form::Moves });
    let reader = Reader::new().with_first(args.first).with_form(form).with_size(args.size);
    let collection = args.map.to_collection(reader);
    let mut reporter = ErrorReporter::new(&origin, &collection);
    let (mut games, name) = (Vec::new(), file_name(path));
    let result = collection.positions([text], |location, row| {
        match row.map(|row| (row.game, row.position.size())) {
            Ok((Some(game), size)) if size == args.size.unwrap_or_default() => {
                games.push((game, format!("{name}, {location}")));
            }
            Ok((Some(_), size)) => {
                reporter.report_message(location, &format!("to search it, add `--size {size}`"));
            }
            Ok((None, _)) => reporter.report_message(location, "this is a board, and not a game"),
            Err(kind) => reporter.report(location, kind),
        }
    });
    let exit = reporter.finish(result)?;
    let none = || Failure::new(format!("there is no game in {}", printable(&origin)));
    if games.is_empty() { Err(none()) } else { Ok((games, exit)) }
}

/// The name without its folder, which would make a puzzle file differ between machines.
fn file_name(path: &Path) -> String {
    match path.file_name() {
        Some(name) if name != "-" => name.to_string_lossy().into(),
        _ => "standard input".into(),
    }
}
