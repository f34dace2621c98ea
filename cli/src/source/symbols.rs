//! The `--symbols` flag to suggest for a board whose symbols are unknown.

use connect4::notation::{ReadError, ReadErrorKind, Reader, Reading};

use super::{describe_fix, quote_argument};

/// The longest text that is parsed repeatedly, in bytes.
const MAX_TEXT_LENGTH: usize = 10_000;

/// Whether the outcome of a suggestion is good enough.
type Goal = fn(&Result<Reading, ReadError>) -> bool;

/// The help for the unknown `symbol` in `text`. It names a flag only if `reader` gets further with it.
pub fn suggest_symbols(reader: &Reader, text: &str, symbol: &str) -> String {
    let goals: [Goal; 2] = [
        |result| result.is_ok_and(|reading| reading.setup.position().is_ok()),
        |result| {
            result.err().is_none_or(|error| {
                describe_fix(error.kind()).is_some_and(|help| help.contains("`--"))
            })
        },
    ];
    let mut lists = goals.into_iter().filter(|_| text.len() <= MAX_TEXT_LENGTH);
    let Some(list) = lists.find_map(|goal| search_symbols(reader, text, &[], symbol, goal)) else {
        return "discs are r and y, x and o, 1 and 2, or 🔴 and 🟡, and `.` is empty".into();
    };
    let red_starts = list.contains("yellow=") && !list.contains("red=");
    let note = if red_starts {
        "; red then starts, unless the discs or `--first` say otherwise"
    } else {
        ""
    };
    let list = quote_argument(&list);
    format!("say which symbols are `yellow`, `red` or `empty`, as in `--symbols {list}`{note}")
}

/// Tries `symbol` as each cell that is not yet `assigned`, and recurses on the next unknown symbol.
fn search_symbols(
    reader: &Reader,
    text: &str,
    assigned: &[(&str, &str)],
    symbol: &str,
    goal: Goal,
) -> Option<String> {
    let is_unassigned = |cell: &&str| assigned.iter().all(|(other, _)| other != cell);
    ["yellow", "red", "empty"].into_iter().filter(is_unassigned).find_map(|cell| {
        let assigned = [assigned, &[(cell, symbol)]].concat();
        let items: Vec<_> =
            assigned.iter().map(|(cell, symbol)| format!("{cell}={symbol}")).collect();
        let list = items.join(",");
        match reader.clone().with_symbols(list.parse().ok()?).read(text) {
            Err(error) if is_symbol_error(error.kind()) => {
                search_symbols(reader, text, &assigned, &text[error.span()], goal)
            }
            result => goal(&result).then_some(list),
        }
    })
}

pub fn is_symbol_error(kind: ReadErrorKind) -> bool {
    use ReadErrorKind as Kind;
    matches!(
        kind,
        Kind::UnknownCell(_) | Kind::UnknownSymbol | Kind::MixedDiscs | Kind::TwoEmptySymbols
    )
}
