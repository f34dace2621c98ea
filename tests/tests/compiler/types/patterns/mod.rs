//! The checker of patterns against the oracle: on found proofs, and on lemmas with one change.

mod files;
mod meaning;
mod mutants;

use std::path::{Path, PathBuf};
use std::{env, fs};

use connect4::{Claim, Position, Size};
use connect4_core::patterns::StrategyFile;
use connect4_tests::games::ending;
use connect4_tests::generated::program;
use connect4_tests::oracle::{Grid, Minimax};
use connect4_tests::scratch::shared_data;
use connect4_tests::spelling::{board, game};
use fastrand::Rng;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// A position with up to 12 empty cells, which the oracle solves at once, on a board of any size.
fn any_ending(rng: &mut Rng, most_side: usize) -> Position {
    loop {
        let size = Size::new(rng.usize(1..=most_side), rng.usize(1..=most_side)).unwrap();
        let room = rng.usize(1..=12);
        if let Some(position) = ending(rng, size, room).filter(|_| size.cells() >= 8) {
            return position;
        }
    }
}

/// `strategy! { name = search { … } }`
fn search(name: &str, position: &Position) -> String {
    let (size, rows, turn) = (position.size(), board(position), position.turn().unwrap());
    let keys = format!("size: \"{size}\", board: {rows}, turn: \"{turn}\"");
    format!("strategy! {{ {name} = search {{ {keys} }} }}\n")
}

/// Each of `count` found proofs shows the oracle's result. It shows nothing false of its own game,
/// nor of those that are a move or two away.
pub fn results(seed: u64, count: usize) -> String {
    let (mut rng, mut oracle, mut source) =
        (Rng::with_seed(seed), Minimax::default(), String::new());
    let mut seen = [0; 3];
    for index in 0..count {
        let (position, name) = (any_ending(&mut rng, 10), format!("Found{index}"));
        let result = (oracle.score(&Grid::of(&position)).signum() + 1) as usize;
        let assert = ["assert_loses_by", "assert_draws_by", "assert_wins_by"][result];
        source += &format!("{}{assert}!({}, {name});\n", search(&name, &position), game(&position));
        seen[result] += 1;

        let step = |at: Position| at.legal_moves().into_iter().map(move |to| at.play(to).unwrap());
        let nearby = step(position).take(2).chain(step(position).flat_map(step).take(2));
        for near in nearby.chain([position]).filter(|near| !near.is_over()) {
            let bound = match oracle.score(&Grid::of(&near)) {
                ..0 => "HoldsBy",
                0 => "WinsBy",
                _ => continue,
            };
            let near = game(&near);
            source +=
                &format!("static_assertions::assert_not_impl_any!({near}: {bound}<{name}>);\n");
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "losses, draws and wins: {seen:?}");
    source
}

/// `MUTANTS` sets how many there are. `.ci/theorem` sets `CONNECT4_MUTANTS` to a folder, which gets
/// each mutant and the trait solver's verdict, for Lean to check again.
#[test]
fn no_false_mutant_of_a_lemma_is_accepted() {
    let count = env::var("MUTANTS").map_or(150, |count| count.parse().unwrap());
    let folder = env::var_os("CONNECT4_MUTANTS").map(PathBuf::from);
    check_mutants("mutants", 1, count, folder);
}

#[test]
#[ignore = "the compiler takes a quarter of a minute over it"]
fn nor_is_one_of_many() {
    check_mutants("many_mutants", 2, 1200, None);
}

/// The program's own part: it asks the trait solver about the lemma at the root of a strategy.
const ASKING: &str = r##"
use connect4::types::patterns::{Cite, Even, Odd, Proved, Terms, ToHold, ToWin};
use connect4::types::strategy::{ByPatterns, Strategy};

struct Ask<Proof, Terms>(Proof, Terms);
impl<L: Proved<T>, T> Ask<ByPatterns<(), Cite<L>>, T> { const IS_ACCEPTED: bool = true; }
trait Refused { const IS_ACCEPTED: bool = false; }
impl<T> Refused for T {}

fn judge(path: &str, is_accepted: bool, is_false: bool) -> usize {
    assert!(!(is_accepted && is_false), "{path} is false, and was accepted");
    let verdict = if is_accepted { "# accepted" } else { "# refused" };
    let text = std::fs::read_to_string(path).unwrap().replace("# verdict", verdict);
    std::fs::write(path, text).unwrap();
    usize::from(is_accepted)
}
"##;

fn check_mutants(name: &str, seed: u64, count: usize, folder: Option<PathBuf>) {
    let folder = folder.unwrap_or_else(|| Path::new(SCRATCH).join(name));
    fs::create_dir_all(&folder).unwrap();
    let mut rng = Rng::with_seed(seed);
    let (mut items, mut main, mut false_ones) = (ASKING.to_owned(), String::new(), 0);
    for index in 0..count {
        let mutant = mutants::any(&mut rng);
        let (proof, lemma) = (&mutant.proof, mutant.proof.lemmas.len() - 1);
        let is_false = meaning::is_false(&mutant);
        false_ones += usize::from(is_false);

        let path = std::path::absolute(folder.join(format!("{index}.txt"))).unwrap();
        let header = format!("# lemma {lemma}\n# parity {}\n# verdict", mutant.parity);
        fs::write(&path, format!("{header}\n{}", StrategyFile::from(proof.clone()))).unwrap();
        let (goal, width, parity) =
            (proof.goal, proof.size.width(), ["Even", "Odd"][mutant.parity]);
        let terms = format!("Terms<To{goal:?}, U{width}, {parity}>");
        items += &format!("strategy! {{ Mutant{index} = read {{ file: {path:?} }} }}\n");
        let verdict = format!("<Ask<<Mutant{index} as Strategy>::Proof, {terms}>>::IS_ACCEPTED");
        main += &format!("judge({path:?}, {verdict}, {is_false}),\n");
    }
    // Some changes must be fatal and some harmless, or the test would show nothing.
    assert!(false_ones > count / 10, "only {false_ones} of {count} are false");
    let main = format!(
        "let accepted: usize = [{main}].iter().sum();\n\
         println!(\"of {count} mutants, {false_ones} are false and {{accepted}} were accepted\");\n\
         assert!(accepted > {count} / 10);\n"
    );
    trybuild::TestCases::new().pass(program(SCRATCH, name, &items, &main));
}

/// After `dadada`, yellow makes four in `d` and nowhere else. The files are in UTF-16.
#[test]
fn a_proof_from_a_file_may_be_a_win_at_once() {
    let mut items = String::from("type Three = PlayAll<NewGame, Moves![3, 0, 3, 0, 3, 0]>;\n");
    for (name, column) in [("Right", 'd'), ("Wrong", 'a')] {
        let path = Path::new(SCRATCH).join(format!("win_in_{column}.txt"));
        let text = format!("\u{feff}size 7x6\r\ngoal win\r\nroot win {column}\r\n");
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(&path, bytes).unwrap();
        items += &format!("strategy! {{ {name} = read {{ file: {path:?} }} }}\n");
    }
    items += "assert_wins_by!(Three, Right);\n";
    items += "static_assertions::assert_not_impl_any!(Three: WinsBy<Wrong>, HoldsBy<Wrong>);\n";
    trybuild::TestCases::new().pass(program(SCRATCH, "win_at_once", &items, ""));
}

/// The results are John Tromp's.
#[test]
#[ignore = "the searches take a quarter of a minute"]
fn small_boards_have_their_published_results() {
    let mut source = String::new();
    for (width, height, result) in
        [(4, 4, "draws"), (5, 4, "draws"), (4, 5, "draws"), (5, 5, "draws"), (6, 4, "loses")]
    {
        let name = format!("Empty{width}x{height}");
        source += &format!(
            "strategy! {{ {name} = search {{ size: \"{width}x{height}\", moves: \"\" }} }}\n"
        );
        source += &format!("assert_{result}_by!(NewGameOn<{width}, {height}>, {name});\n");
    }
    trybuild::TestCases::new().pass(program(SCRATCH, "small_boards", &source, ""));
}

#[test]
#[ignore = "needs the outside data"]
fn each_outside_draw_is_proved() {
    let file = connect4::puzzle::PuzzleFile::load(shared_data("puzzles/mixed.toml")).unwrap();
    let drafts = file.entries().iter().filter_map(|entry| entry.draft.as_ref().ok());
    let mut source = String::new();
    for (index, draft) in drafts.filter(|draft| draft.claim == Claim::Draws).enumerate() {
        let (name, position) = (format!("Drawn{index}"), draft.position);
        source += &format!(
            "{}assert_draws_by!({}, {name});\n",
            search(&name, &position),
            game(&position)
        );
    }
    assert!(!source.is_empty());
    trybuild::TestCases::new().pass(program(SCRATCH, "outside_draws", &source, ""));
}
