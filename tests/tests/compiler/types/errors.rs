//! The errors of the trait engine and of the macros that write boards as types, as users see them.
//!
//! Each case has a snapshot for the current trait solver beside it, and one for the next in `next/`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use connect4_tests::artifacts::parse_json_lines;
use connect4_tests::scratch::{TraitSolver, UserCrate};
use snapbox::{Data, assert_data_eq};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/ui/types");

/// The cases in which the next solver repeats an error. In each, the user's own code or another
/// crate's macro evaluates the failing type more than once, so this crate cannot merge the reports.
const REPEATED_BY_THE_NEXT_SOLVER: [&str; 6] = [
    "alias_in_assert_type_eq",
    "bound_column_full",
    "claim_of_a_refusal",
    "no_such_row",
    "search_too_deep",
    "value_is_no_number",
];

/// The files in `directory` with this `extension`, by their stems.
fn list_files(directory: &Path, extension: &str) -> BTreeMap<String, PathBuf> {
    fs::read_dir(directory)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|actual| actual == extension))
        .map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), path))
        .collect()
}

#[test]
fn errors_match_the_snapshots() {
    let programs = trybuild::TestCases::new();
    programs.compile_fail("ui/types/*.rs");
    programs.compile_fail("ui/boards/*.rs");
}

/// trybuild cannot select a trait solver, so this builds each case as a binary of one crate.
#[test]
fn next_solver_errors_match_the_snapshots() {
    let cases = list_files(Path::new(CASES), "rs");
    let mut user = UserCrate::new(env!("CARGO_TARGET_TMPDIR"), "errors")
        .with_solver(TraitSolver::Next)
        .with("static_assertions = '1'")
        .with_solution();
    for (name, path) in &cases {
        user = user.with(&format!("[[bin]]\nname = {name:?}\npath = {path:?}"));
    }
    let (_, messages, log) = user.run("check --bins --keep-going --message-format=json");
    let mut errors = BTreeMap::<_, String>::new();
    for event in parse_json_lines(&messages).filter(|event| event["message"]["level"] == "error") {
        let text = errors.entry(event["target"]["name"].as_str().unwrap().to_owned()).or_default();
        text.extend(event["message"]["rendered"].as_str().unwrap().lines().map(normalize_line));
    }
    for name in cases.keys() {
        let actual = errors.get(name).unwrap_or_else(|| panic!("{name} has no error\n{log}"));
        let snapshot = Path::new(CASES).join("next").join(name).with_extension("stderr");
        assert_data_eq!(
            actual.trim_end().to_owned() + "\n",
            Data::read_from(&snapshot, None).raw()
        );
    }
}

/// Removes what depends on the machine or on unrelated edits: directories and line numbers.
fn normalize_line(line: &str) -> String {
    let text = line.trim_start_matches(|symbol: char| symbol == ' ' || symbol.is_ascii_digit());
    if let Some(location) = text.strip_prefix("--> ") {
        let file = location.rsplit(['/', '\\']).next().unwrap();
        format!("--> {}\n", file.split(':').next().unwrap())
    } else if text.contains("long-type") {
        "= note: the full name for the type has been written to a long-type file\n".to_owned()
    } else {
        format!("{}\n", if text.starts_with(['|', '=']) { text } else { line })
    }
}

/// Guards the snapshots themselves, which a new compiler may tempt someone to accept unread.
#[test]
fn each_snapshot_is_one_short_error() {
    let solvers = [("", &[][..]), ("next", &REPEATED_BY_THE_NEXT_SOLVER)];
    for (directory, repeated) in solvers {
        let snapshots = list_files(&Path::new(CASES).join(directory), "stderr");
        assert!(snapshots.keys().eq(list_files(Path::new(CASES), "rs").keys()), "{directory}");
        for (name, path) in snapshots {
            let (text, path) = (fs::read_to_string(&path).unwrap(), path.display());
            let error_count = text.lines().filter(|line| line.starts_with("error")).count();
            assert_eq!(error_count > 1, repeated.contains(&name.as_str()), "{path}");
            assert!(text.lines().count() <= 24 * error_count, "{path} is long");
            // The compiler prints a board's type only where the user's own bound, `impl` or type fails.
            let prints_a_board = text.contains("Cell<") || text.contains("long-type");
            let is_exempt = ["bound_", "forged_", "not_a_game", "opponent_wrong_start"]
                .iter()
                .any(|prefix| name.starts_with(prefix));
            assert!(is_exempt || error_count > 1 || !prints_a_board, "{path}");
        }
    }
}
