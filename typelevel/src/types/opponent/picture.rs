//! A game against a proof, as `show!` draws it.

use core::marker::PhantomData;

use connect4_core::rules::{Colour, Position, Square, Status};

use crate::picture::{Drawable, Picture};
use crate::text::Text;
use crate::types::kinds::Choice;
use crate::types::play::AnyGame;

/// What [`LastRound`](super::LastRound) gives: the game `G`, and the column of the strategy's
/// `Reply` to the last move. That is [`NoColumn`](crate::types::NoColumn) if it has not replied.
#[derive(Debug)]
pub struct Replied<G, Reply>(PhantomData<(G, Reply)>);

#[diagnostic::do_not_recommend]
impl<G: AnyGame, Reply: Choice> Drawable for Replied<G, Reply> {
    const PICTURE: Picture = Picture::Round(G::POSITION, Reply::COLUMN);
}

/// Writes what the compiler played, the board, and what the user can do next.
pub(crate) const fn write_round(text: &mut Text, position: &Position, reply: Option<usize>) {
    match (position.status(), reply) {
        (Status::Next(turn), Some(column)) => {
            text.push("the compiler plays ").push_char(square_symbol(turn.other()));
            text.push(" in column ").push_number(column)
        }
        (Status::Next(_), None) => text.push("you move first"),
        (Status::Won(_), Some(column)) => {
            text.push("the compiler wins in column ").push_number(column).push(", with the four ⭐")
        }
        (status, _) => text.push(status.as_str()),
    };
    write_board(text, position, reply);
    match position.turn() {
        Some(turn) => {
            text.push("\nyou are ").push_char(turn.emoji()).push(": add a column to the list")
        }
        None => text.push("\nto start again, empty the list"),
    };
}

/// Draws the board, with the winning four as stars, or else the top disc of `reply` as a square.
const fn write_board(text: &mut Text, position: &Position, reply: Option<usize>) {
    let (board, size) = (position.board(), position.size());
    let winning_squares = board.winning_squares();
    let mut row = size.height();
    while row > 0 {
        row -= 1;
        text.push("\n");
        let mut column = 0;
        while column < size.width() {
            let square = Square::new(column, row);
            let is_reply = matches!(reply, Some(reply) if reply == column)
                && row + 1 == board.column_height(column);
            text.push_char(match board.get(square) {
                Some(_) if winning_squares.contains(square) => '⭐',
                Some(colour) if is_reply => square_symbol(colour),
                Some(colour) => colour.emoji(),
                None => '⚪',
            });
            column += 1;
        }
    }
    let mut column = 0;
    while column < size.width() {
        text.push(if column == 0 { "\n" } else { " " }).push_number(column);
        column += 1;
    }
}

const fn square_symbol(colour: Colour) -> char {
    match colour {
        Colour::Yellow => '🟨',
        Colour::Red => '🟥',
    }
}
