//! The engine on one page, against core. Each program is that page with assertions added.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use connect4::{Board, Colour, Position, Record, Size, Square, Status};
use connect4_tests::games::random_game;
use connect4_tests::type_cases::{full_games, last_squares, lines, position_with, start};
use fastrand::Rng;

const PAGE: &str = include_str!("../../../../typelevel/examples/one_file.rs");

#[test]
fn it_is_one_page() {
    assert!(PAGE.lines().count() <= 350);
}

/// Each numbered part uses only the parts above it.
#[test]
fn each_prefix_of_its_parts_compiles() {
    for (index, _) in PAGE.match_indices("\n// ---- ") {
        let program = write("prefix", &format!("{}\nfn main() {{}}", &PAGE[..index]));
        assert_eq!(errors(&program, &[]), "");
    }
}

#[test]
fn it_agrees_with_core_and_plays_connect_3_and_5_on_both_solvers() {
    let programs = [
        write("connect_4", &(PAGE.to_owned() + &games() + &winning_moves())),
        write("connect_3", &with_line_of(3)),
        write("connect_5", &with_line_of(5)),
    ];
    let cases = trybuild::TestCases::new();
    for program in &programs {
        cases.pass(program);
        assert_eq!(errors(program, NEXT_SOLVER), "");
    }
}

#[test]
fn a_false_assertion_or_an_illegal_move_fails_on_both_solvers() {
    let draw = full_games().into_iter().find(|game| game.position().status() == Status::Draw);
    let draw = nested(&draw.unwrap());
    let state =
        |game: &str, state| format!("{PAGE}const _: fn(StateOf<{game}>) -> {state} = |it| it;");
    for (name, source, code) in [
        ("wrong_state", state(&draw, "RedWon"), "E0308"),
        ("wrong_example", PAGE.replace("[R R R R . . .]", "[R R R Y . . .]"), "E0308"),
        ("after_the_end", state(&format!("Connect4<{draw}, 0>"), "Draw"), "error[E0"),
        ("off_the_board", state("Connect4<NewGame, 7>", "ToPlay<Red>"), "off the board"),
        ("full", state(&nest("NewGame", [0; 7]), "ToPlay<Red>"), "column is full"),
    ] {
        let program = write(name, &source);
        for solver in [&[][..], NEXT_SOLVER] {
            let errors = errors(&program, solver);
            assert!(errors.contains(code), "{name} {solver:?}:\n{errors}");
        }
    }
}

const NEXT_SOLVER: &[&str] = &["-Znext-solver=globally"];

/// What rustc alone says against `program`. It is given no crate to depend on.
fn errors(program: &Path, flags: &[&str]) -> String {
    let output = Command::new("rustc")
        .args([program, Path::new("--out-dir"), program.parent().unwrap()])
        .args(["--edition=2024", "--emit=metadata", "--cap-lints=allow"])
        .args(flags)
        .env("RUSTC_BOOTSTRAP", "1")
        .output()
        .expect("rustc runs");
    assert_eq!(output.status.success(), output.stderr.is_empty(), "{output:?}");
    String::from_utf8_lossy(&output.stderr).into()
}

fn write(name: &str, source: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("one_file");
    let path = folder.join(name).with_extension("rs");
    fs::create_dir_all(folder).unwrap();
    fs::write(&path, source).unwrap();
    path
}

/// What the page's `Game!` and `assert_is!` take: a state, and then the rows.
fn picture(board: &Board, status: Status) -> String {
    let cell = |column, row| match board.get(Square::new(column, row)) {
        Some(Colour::Yellow) => "Y ",
        Some(Colour::Red) => "R ",
        None => ". ",
    };
    let row = |row| format!("[{}]", String::from_iter((0..7).map(|column| cell(column, row))));
    let state = match status {
        Status::Next(mover) => format!("ToPlay<{mover:?}>"),
        Status::Won(winner) => format!("{winner:?}Won"),
        Status::Draw => "Draw".into(),
    };
    format!("{state}: {}", String::from_iter((0..6).rev().map(row)))
}

fn spell(position: &Position) -> String {
    format!("Game![{}]", picture(position.board(), position.status()))
}

fn assert_is(game: &str, board: &Board, status: Status) -> String {
    format!("assert_is!({game}, {});\n", picture(board, status))
}

fn nest(start: &str, moves: impl IntoIterator<Item = usize>) -> String {
    moves.into_iter().fold(start.into(), |game, column| format!("Connect4<{game}, {column}>"))
}

fn nested(game: &Record) -> String {
    nest(&spell(&game.start()), game.moves().iter())
}

/// Twenty whole games. Four fill the board, of which two are draws.
fn games() -> String {
    let mut rng = Rng::with_seed(7);
    let random = (0..16).map(|index| random_game(&mut rng, start(index)));
    let check = |game: Record| {
        let end = game.position();
        assert_is(&nested(&game), end.board(), end.status())
    };
    random.chain(full_games().into_iter().take(4)).map(check).collect()
}

/// A move that completes each of the 69 lines.
fn winning_moves() -> String {
    let mut rng = Rng::with_seed(8);
    let check = |line| {
        let landing = rng.choice(last_squares(line)).unwrap();
        let mover = if rng.bool() { Colour::Yellow } else { Colour::Red };
        let others = line.into_iter().filter(|&square| square != landing);
        let discs = Vec::from_iter(others.map(|square| (square, mover)));
        let before = position_with(&mut rng, &discs, mover, landing, &line);
        let after = before.play(landing.column()).unwrap();
        assert_is(&nest(&spell(&before), [landing.column()]), after.board(), after.status())
    };
    lines().into_iter().map(check).collect()
}

/// The page as a student would change it, with random games under that rule. Core knows only
/// fours, so `has_line` is the referee.
fn with_line_of(length: usize) -> String {
    let mut source = PAGE.replace("LINE: usize = 4;", &format!("LINE: usize = {length};"));
    let mut rng = Rng::with_seed(9);
    for _ in 0..8 {
        let (mut board, mut moves) = (Board::new(Size::STANDARD), Vec::new());
        let mut status = Status::Next(Colour::Yellow);
        while let Status::Next(mover) = status {
            let open = Vec::from_iter((0..7).filter(|&column| board.column_height(column) < 6));
            let column = rng.choice(open).unwrap();
            board = board.with(Square::new(column, board.column_height(column)), Some(mover));
            moves.push(column);
            status = match moves.len() {
                _ if has_line(&board, mover, length) => Status::Won(mover),
                42 => Status::Draw,
                _ => Status::Next(mover.other()),
            };
        }
        source += &assert_is(&nest("NewGame", moves), &board, status);
    }
    source
}

fn has_line(board: &Board, colour: Colour, length: usize) -> bool {
    let holds = |column: isize, row: isize| {
        (0..7).contains(&column)
            && (0..6).contains(&row)
            && board.get(Square::new(column as usize, row as usize)) == Some(colour)
    };
    (0..42).any(|cell| {
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(across, up)| {
            (0..length as isize).all(|step| holds(cell % 7 + step * across, cell / 7 + step * up))
        })
    })
}
