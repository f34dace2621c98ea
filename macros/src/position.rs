//! `position!`: one string, or the keys that give a puzzle its position.

use std::{fmt::Display, str::FromStr};

use connect4_core::__private::position_parts;
use connect4_core::rules::{Colour, Position, Size, Status};
use proc_macro::{Span, TokenStream};

use crate::emit::{Crate, rust};
use crate::error::{Error, Result};
use crate::plain::{is_board, parse_board, parse_moves, validate_board};
use crate::value::{Fields, Value, is, split_at_commas};

pub(crate) fn expand(root: &Crate, input: TokenStream) -> Result<TokenStream> {
    Ok(root.block(rust(&constant(&read(input)?))))
}

/// `position` as an expression, where `connect4` names the hidden items.
pub(crate) fn constant(position: &Position) -> String {
    let (width, height, yellow, red, state) = position_parts(position);
    format!(
        "connect4::position_from_parts(({width}, {height}, {yellow}, {red}, {}))",
        status(state)
    )
}

/// The same, for a status.
pub(crate) fn status(status: Status) -> String {
    match status {
        Status::Next(turn) => format!("connect4::Status::Next(connect4::Colour::{turn:?})"),
        Status::Won(winner) => format!("connect4::Status::Won(connect4::Colour::{winner:?})"),
        Status::Draw => "connect4::Status::Draw".to_owned(),
    }
}

/// The position that the input of `position!` gives.
pub(crate) fn read(input: TokenStream) -> Result<Position> {
    match &split_at_commas(input.clone())?[..] {
        [only] if !only.iter().any(|token| is(token, ':')) => {
            let value = Value::parse(only, Span::call_site())?;
            let text = value.text("a string, or keys such as `moves: \"ddec\"`")?;
            if is_board(text) {
                build_position(&value, None, None)
            } else {
                parse_moves(&value, Size::STANDARD, None)
            }
        }
        _ => parse_keys(&Fields::parse(input)?),
    }
}

fn parse_keys(fields: &Fields) -> Result<Position> {
    fields.allow_only(&["moves", "board", "turn", "size"])?;
    let (turn, size) = (parse_key(fields, "turn")?, parse_key(fields, "size")?);
    match (fields.get("moves"), fields.get("board")) {
        (Some(moves), None) => parse_moves(moves, size.unwrap_or_default(), turn),
        (None, Some(board)) => build_position(board, size, turn),
        (Some(_), Some(board)) => Err(Error::new(board.span, "give `moves` or `board`, not both")),
        (None, None) => Err(Error::at_call("there is no position: give `moves` or `board`")),
    }
}

fn parse_key<T: FromStr<Err: Display>>(fields: &Fields, key: &str) -> Result<Option<T>> {
    let Some(value) = fields.get(key) else { return Ok(None) };
    let text = value.text("a string")?;
    let to_error = |cause| Error::new(value.span, format!("`{key}` cannot be {text:?}: {cause}"));
    text.parse().map(Some).map_err(to_error)
}

fn build_position(board: &Value, size: Option<Size>, turn: Option<Colour>) -> Result<Position> {
    let mut setup = parse_board(board)?;
    let found = setup.board.size();
    if let Some(expected) = size.filter(|&expected| expected != found) {
        return Err(Error::new(board.span, format!("the board is {found}, not {expected}")));
    }
    setup.turn = turn;
    // With equal counts yellow is to move, unless only red can have started.
    let can_start = |first| {
        let mut started = setup;
        started.first = Some(first);
        started.find_game().is_ok()
    };
    let is_open = turn.is_none() && setup.board.disc_count().is_multiple_of(2);
    if is_open && !can_start(Colour::Yellow) && can_start(Colour::Red) {
        setup.first = Some(Colour::Red);
    }
    validate_board(&setup, board)
}
