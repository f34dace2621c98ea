//! `Game!`: a board and a state, expanded to a type.

use connect4_core::rules::{Board, Colour, Position, Size, Square, Status};
use proc_macro::TokenStream;

use crate::emit::Crate;
use crate::error::{Error, Result};
use crate::plain::{parse_board, validate_board};
use crate::value::{Fields, Value};

const STATES: &str = r#""🟡", "🔴", "🟡 Won", "🔴 Won" or "Draw""#;

pub(crate) fn expand(root: &Crate, input: TokenStream) -> Result<TokenStream> {
    let fields = Fields::parse(input)?;
    fields.allow_only(&["board", "state", "size"])?;
    let missing = |what: &str| Error::at_call(format!("a game needs {what}"));
    let board = fields.get("board").ok_or_else(|| missing("a `board`: its rows, top first"))?;
    let state = fields.get("state").ok_or_else(|| missing(&format!("a `state`: {STATES}")))?;

    let stated = status(state)?;
    let turn = if let Status::Next(turn) = stated { Some(turn) } else { None };
    let mut setup = parse_board(board)?;
    check_size(setup.board.size(), fields.get("size"), board)?;

    // The board is validated alone first, so that a wrong state is reported at the state.
    let mut position = validate_board(&setup, board)?;
    if !position.is_over() {
        setup.turn = turn;
        position = setup.position().map_err(|error| Error::new(state.span, error))?;
    }
    if position.status() != stated {
        let message = format!("this state does not fit the board: {}", truth(position.status()));
        return Err(Error::new(state.span, message));
    }

    Ok(root.quote(&expand_position(&position), &[]))
}

/// The type of `position`, in which `crate` stands for `$crate`.
pub(crate) fn expand_position(position: &Position) -> String {
    let (grid, state) = (grid(position.board()), state_name(position.status()));
    format!("crate::types::Game<{grid}, crate::types::{state}>")
}

/// A board is as large as it says, or else 7×6, so that a missing row is never taken for a choice.
fn check_size(found: Size, stated: Option<&Value>, board: &Value) -> Result<()> {
    let (size, advice) = match stated {
        Some(size) => {
            let parsed = size.text("a size, such as \"5x4\"")?.parse();
            (parsed.map_err(|error| Error::new(size.span, error))?, String::new())
        }
        None => (Size::STANDARD, format!(": if that is meant, add `size: \"{found}\"`")),
    };
    if found == size {
        return Ok(());
    }
    Err(Error::new(board.span, format!("this board is {found}, not {size}{advice}")))
}

fn status(state: &Value) -> Result<Status> {
    let text = state.text(STATES)?;
    let status = match text.strip_suffix(" Won") {
        _ if text == "Draw" => Ok(Status::Draw),
        Some(winner) => winner.parse().map(Status::Won),
        None => text.parse().map(Status::Next),
    };
    status.map_err(|_| Error::new(state.span, format!("a state is {STATES}")))
}

/// What a board says about its state, for one that was stated wrongly.
fn truth(status: Status) -> String {
    match status {
        Status::Next(_) => "nobody has four in a row, and there is room to play".to_owned(),
        Status::Won(winner) => {
            format!("{winner} has four in a row, so it is \"{} Won\"", winner.emoji())
        }
        Status::Draw => "it is full with no four in a row, so it is \"Draw\"".to_owned(),
    }
}

fn state_name(status: Status) -> &'static str {
    match status {
        Status::Next(Colour::Yellow) => "YellowToPlay",
        Status::Next(Colour::Red) => "RedToPlay",
        Status::Won(Colour::Yellow) => "YellowWon",
        Status::Won(Colour::Red) => "RedWon",
        Status::Draw => "Draw",
    }
}

/// `Grid<U7, U6, (Yellow, Red,), (), …>`
fn grid(board: &Board) -> String {
    let (width, height) = (board.size().width(), board.size().height());
    let mut columns = String::new();
    for column in 0..width {
        columns += "(";
        for row in 0..height {
            if let Some(disc) = board.get(Square::new(column, row)) {
                columns += &format!("crate::types::{disc:?},");
            }
        }
        columns += "),";
    }
    format!(
        "crate::__private::Grid<crate::typenum::U{width}, crate::typenum::U{height}, {columns}>"
    )
}
