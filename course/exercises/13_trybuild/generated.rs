// A type cannot be chosen at run time, so no loop can try the engine on many games. But a loop can
// write a program that does, with the run-time rules as the model of what is right.
//
// `cargo test --bin generated` gives your program to trybuild. `cargo run --bin generated` tries it
// on engines with a bug in them, and it must catch each one.

use connect4::{Colour, Position, Status};

/// What each program starts with. `StateAfter<Moves![3, 4]>` is the engine's answer for two moves.
const IMPORTS: &str = "
    use connect4::types::{Draw, RedToPlay, RedWon, YellowToPlay, YellowWon};
    use connect4::Moves;
    use static_assertions::assert_type_eq_all;
";

/// The model: the status after these moves, by the run-time rules.
fn model(moves: &[usize]) -> Status {
    let play = |position: Position, &column| position.play(column).expect("the moves are legal");
    moves.iter().fold(Position::START, play).status()
}

// TODO: Write a line of Rust that builds only if `StateAfter` agrees with the model on these moves.
// A `Status` is `Next(colour)`, `Won(colour)` or `Draw`, and a `Colour` is `Yellow` or `Red`.
fn assertion(moves: &[usize]) -> String {
    course::todo!("assert the state after `moves`")
}

// ---- Checks: leave these as they are. ----

const ENGINE: &str = "connect4::StateOf<connect4::PlayAll<connect4::NewGame, List>>";

/// Your assertions for `games`, in a program where `StateAfter` is `engine`.
fn program(engine: &str, games: &[&[usize]]) -> String {
    let lines: String = games.iter().map(|moves| assertion(moves) + "\n").collect();
    format!("{IMPORTS}\ntype StateAfter<List> = {engine};\n{lines}fn main() {{}}\n")
}

#[test]
fn the_engine_agrees_with_the_model() {
    std::fs::write("ui/generated.rs", program(ENGINE, course::GAMES)).unwrap();
    trybuild::TestCases::new().pass("ui/generated.rs");
}

fn main() {
    let compiler = course::Compiler::new(file!());
    compiler.assert_accepts(&program(ENGINE, course::GAMES));

    // For each state, an engine that ignores the moves and gives another state.
    let mut states = Vec::new();
    for moves in course::GAMES {
        let state = model(moves);
        if !states.contains(&state) {
            states.push(state);
            let wrong = if state == Status::Draw { "YellowWon" } else { "Draw" };
            let code = program(&format!("<({wrong}, List) as Bug>::Output"), &[moves])
                + "trait Bug { type Output; } impl<A, B> Bug for (A, B) { type Output = A; }";
            let is_caught = compiler.error(&code).is_some();
            assert!(is_caught, "`{}` builds though the engine says `{wrong}`", assertion(moves));
        }
    }
}
