//! Prints the verdicts of `verify` and `prove`.

use connect4::puzzle::{Entry, Verdict, printable};
use connect4::{Columns, MoveList};
use serde_json::{Value, json};

use crate::message_format::{self, MessageFormat};
use crate::{failure::Failure, output, puzzle_file::Checked};

/// Prints the report on each puzzle that is not proved, and then the total of each verdict.
pub fn print_text(input: &Checked) -> Result<(), Failure> {
    for failure in input.failures() {
        match message_format::get_format() {
            MessageFormat::Human => output::print(failure.message())?,
            _ => _ = failure.report(),
        }
    }
    let mut counts = [("proved", 0), ("refuted", 0), ("invalid", 0), ("undecided", 0)];
    for (_, verdict) in input.puzzles() {
        let index = match verdict {
            Verdict::Proved(_) => 0,
            Verdict::Refuted(_) => 1,
            Verdict::Invalid(_) => 2,
            Verdict::Undecided { .. } => 3,
        };
        counts[index].1 += 1;
    }
    let error_count = input.file_errors.len();
    let errors = (if error_count == 1 { "file error" } else { "file errors" }, error_count);
    let nonzero_counts = counts.into_iter().chain([errors]).filter(|&(_, count)| count > 0);
    let totals: Vec<_> = nonzero_counts.map(|(name, count)| format!("{count} {name}")).collect();
    output::print_status(format!("{}: {}", printable(&input.origin), totals.join(", ")))
}

/// Prints one line of JSON for each puzzle.
pub fn print_json(input: &Checked) -> Result<(), Failure> {
    if message_format::get_format() != MessageFormat::Human {
        input.failures().for_each(|failure| _ = failure.report());
    }
    for file in &input.files {
        for (entry, verdict) in file.puzzles() {
            output::print(to_json(&file.origin, entry, verdict))?;
        }
    }
    Ok(())
}

fn to_json(path: &str, entry: &Entry, verdict: &Verdict) -> Value {
    let mut object = json!({"name": entry.name, "verdict": verdict.to_string()});
    match verdict {
        Verdict::Proved(proof) => add_answers(&mut object, proof.keys, proof.line),
        _ => object["reason"] = verdict.reason().into(),
    }
    if let Verdict::Refuted(refutation) = verdict
        && let Some(correction) = refutation.correction()
    {
        object["correction"]["claim"] = correction.claim.to_string().into();
        add_answers(&mut object["correction"], correction.keys, correction.line);
    }
    let location = entry.locate_error(verdict);
    object["file"] = path.into();
    object["line_number"] = location.line().into();
    object["column_number"] = location.column().into();
    object
}

fn add_answers(object: &mut Value, keys: Columns, line: Option<MoveList>) {
    object["key"] = keys.to_string().into();
    if let Some(line) = line {
        object["line"] = line.to_string().into();
    }
}
