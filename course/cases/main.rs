//! The build script. It plays seeded games with the run-time rules, and writes down what they say
//! as types, for the checks in the exercises.

mod challenge;
mod games;
mod lists;
mod players;
mod spell;
mod strategies;
mod suites;

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use connect4_core::rules::Position;
use games::{Game, Games};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=cases");
    println!("cargo::rustc-env=RUSTC={}", env::var("RUSTC")?);
    println!("cargo::rustc-env=RUSTC_FLAGS={}", env::var("CARGO_ENCODED_RUSTFLAGS")?);
    let mut games = Games::new();
    let (mut code, mut arms) = (String::new(), String::new());

    for (suite, mut cases) in suites::all(&mut games) {
        // Only the first failure is shown, so the easiest cases to read go first.
        cases.sort_by(|a, b| (a.arguments.len(), a).cmp(&(b.arguments.len(), b)));
        cases.dedup();
        writeln!(code, "pub struct {suite}<const N: usize>;")?;
        write!(arms, "({suite}, $each:ident) => {{ [")?;
        for (index, spell::Case { arguments, expected }) in cases.iter().enumerate() {
            writeln!(code, "impl Case for {suite}<{index}> {{")?;
            writeln!(code, "type Arguments = ({arguments},); type Expected = {expected}; }}")?;
            write!(arms, "$each!($crate::check::cases::{suite}<{index}>),")?;
        }
        writeln!(arms, "] }};")?;
    }
    writeln!(code, "#[macro_export] macro_rules! each_case {{ {arms} }}")?;

    for (name, calls) in [("each_height", heights(&mut games)), ("each_game", endings(&mut games))]
    {
        let calls: String = calls.iter().map(|call| format!("$each!({call});\n")).collect();
        writeln!(code, "#[macro_export] macro_rules! {name} {{ ($each:ident) => {{ {calls} }} }}")?;
    }

    let varied = Games::new().varied();
    writeln!(code, "/// Boards of many sizes: the rows of each as literals, and its type.")?;
    writeln!(code, "pub const BOARD_LITERALS: &[(&str, &str)] = &{:?};", literals(&varied))?;
    writeln!(code, "/// The moves of some games on the usual board, in every state.")?;
    writeln!(code, "pub const GAMES: &[&[usize]] = &[{}];", move_lists(&varied))?;

    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    Ok(fs::write(folder.join("cases.rs"), code)?)
}

/// Half-played boards, from the smallest, for chapter 12.
fn literals(games: &[Game]) -> Vec<(String, String)> {
    let halfway = |game: &Game| *game.positions[game.moves.len().div_ceil(2)].board();
    let mut boards: Vec<_> = games.iter().map(halfway).collect();
    boards.sort_by_key(|board| board.size().cells());
    boards.iter().map(|board| (spell::rows(board), spell::board(board))).collect()
}

/// Whole games and their openings, for chapter 13.
fn move_lists(games: &[Game]) -> String {
    let standard = games.iter().filter(|game| game.last().size() == Position::START.size());
    let mut lists = Vec::new();
    for game in standard {
        lists.push(format!("&{:?}", &game.moves[..lists.len() / 2]));
        lists.push(format!("&{:?}", game.moves));
    }
    lists.join(", ")
}

/// `[moves], column => height`, for chapter 9.
fn heights(games: &mut Games) -> Vec<String> {
    let call = |length| {
        let (mut game, column) = (games.standard(), games.below(7));
        game.truncate(length);
        let height = game.last().board().column_height(column);
        format!("{:?}, {column} => {height}", game.moves)
    };
    (0..40).map(call).collect()
}

/// `[moves] => state`, for `timing/`.
fn endings(games: &mut Games) -> Vec<String> {
    let call = |_| {
        let game = games.standard();
        let state = game.last().winner().map_or("Draw".into(), |winner| format!("{winner:?}Won"));
        format!("{:?} => {state}", game.moves)
    };
    (0..20).map(call).collect()
}
