//! Values of the run-time rules, spelt as types.

use connect4_core::rules::{Board, Colour, Position, Square, Status};

/// One call of a type-level function, and what it should give.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Case {
    pub arguments: String,
    pub expected: String,
}

/// A case. Where `None` is expected, the call should not compile.
pub fn case(arguments: &[String], expected: impl Into<Option<String>>) -> Case {
    let expected = expected.into().unwrap_or_else(|| "NoImpl".into());
    Case { arguments: arguments.join(", "), expected }
}

pub fn truth(value: bool) -> String {
    if value { "True" } else { "False" }.into()
}

pub fn player(colour: Colour) -> String {
    format!("{colour:?}")
}

pub fn peano(number: usize) -> String {
    format!("{}Zero{}", "Succ<".repeat(number), ">".repeat(number))
}

/// One list of cells for each `line` below `count`. A list runs through the squares for which
/// `line_of(column, row)` is its number, from the left and then from the bottom.
pub fn lines(board: &Board, count: usize, line_of: fn(usize, usize) -> usize) -> String {
    let spell = |line| format!("[{}]", cells(board, |column, row| line_of(column, row) == line));
    format!("Lines![{}]", String::from_iter((0..count).map(spell)))
}

pub fn board(board: &Board) -> String {
    lines(board, board.size().width(), |column, _| column)
}

/// The rows from the top, as string literals such as `"Y.R"`.
pub fn rows(board: &Board) -> String {
    let literal = |wanted| format!("{:?}", cells(board, |_, row| row == wanted).replace(' ', ""));
    (0..board.size().height()).rev().map(literal).collect::<Vec<_>>().join(", ")
}

pub fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("List![{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

pub fn column(board: &Board, wanted: usize) -> String {
    format!("Cells![{}]", cells(board, |column, _| column == wanted))
}

fn cells(board: &Board, keep: impl Fn(usize, usize) -> bool) -> String {
    let (width, height) = (board.size().width(), board.size().height());
    (0..width)
        .flat_map(|column| (0..height).map(move |row| (column, row)))
        .filter(|&(column, row)| keep(column, row))
        .map(|(column, row)| match board.get(Square::new(column, row)) {
            Some(Colour::Yellow) => "Y ",
            Some(Colour::Red) => "R ",
            None => ". ",
        })
        .collect()
}

/// A game of the course's own engine.
pub fn game(discs: &Board, status: Status) -> String {
    let state = match status {
        Status::Next(mover) => format!("ToPlay<{mover:?}>"),
        Status::Won(winner) => format!("Won<{winner:?}>"),
        Status::Draw => "Draw".into(),
    };
    format!("Game<{}, {state}>", board(discs))
}

/// A game of the library's engine.
pub fn library_game(position: &Position) -> String {
    let picture = position.board().to_string();
    let rows = Vec::from_iter(picture.lines().take(6).map(|row| format!("\"{row}\"")));
    let state = match position.status() {
        Status::Next(mover) => mover.emoji().into(),
        Status::Won(winner) => format!("{} Won", winner.emoji()),
        Status::Draw => "Draw".into(),
    };
    format!("connect4::Game! {{ board: [{}], state: \"{state}\" }}", rows.join(", "))
}
