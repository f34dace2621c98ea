//! The text forms that we write. The reader takes each of them back.

mod svg;

pub use svg::to_svg;

use super::{Form, Reader};
use crate::rules::{Board, Colour, Position, Record, Setup, Size, Status};

/// The board as emoji. Lines follow for the size and the turn, if the discs would not show them.
pub fn to_emoji(setup: &Setup) -> String {
    format!("{}{}", setup.board, footer(setup))
}

/// Like [`to_emoji`], in `r`, `y` and `.`.
pub fn to_ascii(setup: &Setup) -> String {
    format!("{:#}{}", setup.board, footer(setup))
}

/// The moves as letters. Lines for the starter and the size follow, unless they are yellow and
/// 7×6. `None` if the game did not start from an empty board.
pub fn to_moves(game: &Record) -> Option<String> {
    let start = game.start();
    let mut text = game.moves().to_string();
    if start.turn() == Some(Colour::Red) {
        text += "\nfirst: red";
    }
    if start.size() != Size::STANDARD {
        text += &format!("\nsize: {}", start.size());
    }
    (start.board().disc_count() == 0).then_some(text)
}

/// A JSON object on one line: the `status`, which is `null` if both colours have won, the rows of the
/// `board` from the top, the winning `line`, and the `size` if it is larger than 7×6.
pub fn to_json(setup: &Setup) -> String {
    // Nothing here needs an escape, so a list prints as JSON.
    let list = |items: Vec<String>| format!("{items:?}").replace(' ', "");
    let status = setup.status().map_or("null".into(), |status| format!("\"{status}\""));
    let board = list(to_rows(&setup.board));
    let line = list(setup.board.winning_squares().iter().map(|it| it.to_string()).collect());
    let size = setup.board.size();
    let is_larger = size != Size::STANDARD && size.width() >= 7 && size.height() >= 6;
    let size = if is_larger { format!(r#","size":"{size}""#) } else { String::new() };
    format!(r#"{{"status":{status},"board":{board},"line":{line}{size}}}"#)
}

/// The position as a `Game!` type.
pub fn to_rust(position: &Position) -> String {
    let emoji = |square| position.board().get(square).map_or('⚪', Colour::emoji);
    let rows = position.board().rows().map(|row| row.map(emoji).collect::<String>());
    let board: String = rows.map(|row| format!("        \"{row}\",\n")).collect();
    let state = match position.status() {
        Status::Next(colour) => colour.emoji().to_string(),
        Status::Won(colour) => format!("{} Won", colour.emoji()),
        Status::Draw => "Draw".into(),
    };
    let size = match position.size() {
        Size::STANDARD => String::new(),
        size => format!("    size: \"{size}\",\n"),
    };
    format!("Game! {{\n{size}    board: [\n{board}    ],\n    state: \"{state}\",\n}}")
}

/// The rows in `r`, `y` and `.`, top row first: what [`Setup::from_rows`] reads.
pub fn to_rows(board: &Board) -> Vec<String> {
    board.rows().map(|row| row.map(|square| board.ascii(square)).collect()).collect()
}

fn footer(setup: &Setup) -> String {
    // The labels show the width, but a tall board could be taken for 7×6 with rows added.
    let size = setup.board.size();
    let is_tall = size.width() == 7 && size.height() > 6;
    let lines = if is_tall { format!("\nsize: {size}") } else { String::new() };
    let read = Reader::new().with_form(Form::Rows).read(&format!("{}{lines}", setup.board));
    let shows = |it: Setup| it.status() == setup.status();
    let is_shown = shows(Setup::new(setup.board)) && read.is_ok_and(|it| shows(it.setup));
    setup.status().ok().filter(|_| !is_shown).map_or(lines.clone(), |it| format!("{lines}\n{it}"))
}
