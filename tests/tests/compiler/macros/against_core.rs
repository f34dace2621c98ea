//! What `Game!`, `Moves!` and `position!` spell, against core at run time.

use connect4::{Colour, Position, Record, Size};
use connect4_tests::games::random_game;
use connect4_tests::generated::program;
use connect4_tests::spelling::{board, game, play_all, rows, state};
use connect4_tests::type_cases::{full_games, random_games};
use fastrand::Rng;

/// Plays a game with core, in the generated program.
const REPLAY: &str = "
fn replay(size: &str, first: Colour, columns: &[usize]) -> Position {
    let start = Position::new(size.parse().unwrap(), first);
    columns.iter().fold(start, |position, &column| position.play(column).unwrap())
}
";

#[test]
fn the_macros_agree_with_core() {
    let mut rng = Rng::with_seed(9);
    let mut games = [random_games(), full_games()].concat();
    for first in [Colour::Yellow, Colour::Red].repeat(10) {
        let size = Size::new(rng.usize(2..=10), rng.usize(2..=10)).unwrap();
        games.push(random_game(&mut rng, Position::new(size, first)));
    }
    // A finished game has no turn, so take back the last moves of every other pair.
    for game in games.chunks_mut(2).step_by(2).flatten() {
        *game = (0..rng.usize(1..4)).fold(*game, |game, _| game.undo().unwrap_or(game));
    }

    let (mut items, mut main) = (REPLAY.to_owned(), String::new());
    for (index, game) in games.iter().enumerate() {
        items += &format!("fn game_{index}() {{\n{}}}\n", checks(index, game));
        main += &format!("game_{index}();\n");
    }
    trybuild::TestCases::new().pass(program(env!("CARGO_TARGET_TMPDIR"), "macros", &items, &main));
}

fn checks(index: usize, record: &Record) -> String {
    let (position, first) = (record.position(), record.start().turn().unwrap());
    let (size, columns) = (position.size(), Vec::from_iter(record.moves().iter()));
    let turn = if columns.len() % 2 == 0 { first } else { first.other() };
    let (moves, cells) = (record.moves(), rows(&position, ' '));

    let mut spellings = vec![
        format!(r#"position! {{ moves: "{moves}", turn: "{turn}", size: "{size}" }}"#),
        format!(r#"position! {{ board: {}, turn: "{turn}" }}"#, board(&position)),
    ];
    if record.start() == Position::START {
        spellings.push(format!(r#"position!("{moves}")"#));
    }
    if size == Size::STANDARD {
        spellings.push(format!("<{}>::POSITION", game(&position)));
        // These take the compiler longer, and differ from the above only in their plumbing.
        if index.is_multiple_of(7) {
            let state = state(&position);
            spellings.push(format!("<Game! {{ board: {cells:?}, state: {state:?} }}>::POSITION"));
            spellings.push(format!("<{}>::POSITION", play_all(record)));
        }
    }
    format!(
        "let expected = replay(\"{size}\", Colour::{first:?}, &{columns:?});\n\
         assert_eq!([{}], [expected; {}]);\n",
        spellings.join(",\n"),
        spellings.len()
    )
}
