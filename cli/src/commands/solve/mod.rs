//! `connect4 solve`: what perfect play makes of a position.

mod batch;

use std::path::PathBuf;

use connect4::solver::{Outcome, Score, SolveError, Solver, is_open};
use connect4::{Columns, MoveList, Position};
use indicatif::HumanCount;
use serde_json::{Value, json};

use crate::effort::Effort;
use crate::{exit::Exit, failure::Failure, input::Input, output, progress};

#[derive(clap::Args)]
#[command(mut_arg("budget", |budget| {
    budget.help("The most nodes for each question, which then stays on one thread [default: no limit]")
}))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Score each position of a collection: lines, a sheet or JSON; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with_all = ["position", "file"])]
    batch: Option<PathBuf>,

    #[command(flatten)]
    effort: Effort,

    /// Print the score, the best moves and each column's score as JSON
    #[arg(long)]
    json: bool,
}

struct Analysis {
    score: Score,
    best: Columns,
    /// Unless they are out of reach.
    columns: Option<Vec<Option<Score>>>,
    line: Option<MoveList>,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    if let Some(path) = &args.batch {
        return batch::run(path, args);
    }
    let position = args.input.read()?.setup.position();
    let position = position.map_err(|error| Failure::new(error).exit(Exit::No))?;
    let solver = args.effort.solver();
    let watch = solver.progress();
    let describe = || format!("searched {} nodes", HumanCount(watch.nodes()));
    let answer = progress::show(describe, || analyse(solver, &position, args.effort, !args.json));

    output::print(if args.json {
        as_json(&position, &answer).to_string()
    } else {
        as_text(&position, &answer)
    })?;
    match answer {
        Err(SolveError::OutOfBudget) => return Ok(Exit::Undecided),
        Ok(Analysis { columns: None, .. }) => {
            Failure::new("the other columns are out of reach")
                .help("to search for their scores too, give a larger `--budget`")
                .warn();
        }
        _ => {}
    }
    Ok(Exit::Success)
}

fn analyse(
    mut solver: Solver,
    position: &Position,
    effort: Effort,
    wants_line: bool,
) -> Result<Analysis, SolveError> {
    let line = |solver: &mut Solver| wants_line.then(|| solver.best_line(position).ok()).flatten();
    // On so open a board a short win takes no time, while a quiet move may take years.
    let may_never_end = effort.budget.is_none() && is_open(position);
    if !may_never_end
        && let Ok(columns) = solver.column_scores(position)
        && let Some(&score) = columns.iter().flatten().max()
    {
        let best = (0..columns.len()).filter(|&column| columns[column] == Some(score)).collect();
        return Ok(Analysis { score, best, columns: Some(columns), line: line(&mut solver) });
    }

    let (score, best) = (solver.score(position)?, solver.best_moves(position)?);
    let line = line(&mut solver);
    let modest = solver.progress().nodes().saturating_mul(10).max(2_000_000);
    let columns = may_never_end.then(|| solver.with_budget(modest).column_scores(position).ok());
    Ok(Analysis { score, best, columns: columns.flatten(), line })
}

fn as_json(position: &Position, answer: &Result<Analysis, SolveError>) -> Value {
    match answer {
        Ok(Analysis { score, best, columns, .. }) => {
            let values = |columns: &Vec<Option<Score>>| {
                columns.iter().map(|score| score.map(Score::value)).collect::<Vec<_>>()
            };
            json!({
                "score": score.value(),
                "outcome": score.to_string(),
                "best": best.to_string(),
                "scores": columns.as_ref().map(values),
            })
        }
        Err(SolveError::Finished) => {
            json!({"outcome": "finished", "status": position.status().as_str()})
        }
        Err(_) => json!({"outcome": "undecided"}),
    }
}

fn as_text(position: &Position, answer: &Result<Analysis, SolveError>) -> String {
    let (Ok(analysis), Some(mover)) = (answer, position.turn()) else {
        let why = if position.is_over() {
            "finished: there is nothing to solve"
        } else {
            "undecided: the budget ran out"
        };
        return format!("{position}\n{why}");
    };
    let Analysis { score, best, columns, line } = analysis;
    let mut text = match columns {
        Some(columns) => chart(position, columns),
        None => position.board().to_string(),
    };
    text += &format!("\n\n{mover} to move {score} (score {})\nbest moves: {best}", score.value());
    text.extend(line.map(|line| format!("\nbest play:  {line}")));
    text
}

/// The board, with each column's outcome under it.
fn chart(position: &Position, columns: &[Option<Score>]) -> String {
    let word = |score: &Option<Score>| match score.map(Score::outcome) {
        Some(Outcome::Win) => "wins",
        Some(Outcome::Draw) => "draws",
        Some(Outcome::Loss) => "loses",
        None => "full",
    };
    let length = |score: &Option<Score>| {
        score.and_then(Score::moves_to_win).map(|moves| format!("in {moves}"))
    };
    // A disc is two characters wide, and each column six.
    let spread = |row: &str| {
        let pad =
            |symbol: char| format!(" {symbol}{}", if symbol.is_ascii() { "    " } else { "   " });
        row.chars().filter(|&symbol| symbol != ' ').map(pad).collect::<String>()
    };
    let mut rows: Vec<_> = position.board().to_string().lines().map(spread).collect();
    rows.push(columns.iter().map(|score| format!("{:6}", word(score))).collect());
    rows.push(
        columns.iter().map(|score| format!("{:6}", length(score).unwrap_or_default())).collect(),
    );
    rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n").trim_end().to_owned()
}
