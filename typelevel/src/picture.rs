//! Types drawn in compiler errors, for `show!`.
//!
//! Each type that can be drawn becomes a constant [`Picture`], which is then written as text.

use connect4_core::rules::{Board, Position};
use typenum::{ATerm, Bit, False, NInt, NonZero, PInt, TArr, True, UInt, UTerm, Unsigned, Z0};

use crate::assertions::Operand;
use crate::text::Text;
use crate::types::engine::{Grid, ToPlay, Won};
use crate::types::game::{Game, board};
use crate::types::invalid::{Cause, Invalid};
use crate::types::kinds::{AnyGrid, AnyPlayer, AnyState, Run};
use crate::types::opponent::picture::write_round;
use crate::types::strategy::Strategy;
use crate::types::{
    Cell, ColumnFull, Draw, GameOver, NoColumn, NoSuchColumn, OffBoard, Runs, Watched,
};

/// A type, as a value that can be written out.
#[derive(Debug)]
pub enum Picture {
    /// Text as it stands.
    Word(&'static str),
    /// A cell's symbol.
    Symbol(char),
    /// A number.
    Number(usize),
    /// A board, on lines of its own, or `None` if its columns do not fit its size.
    Board(Option<Board>),
    /// A list's first item and its rest, or `None` if it is empty.
    List(Option<&'static [Self; 2]>),
    /// A game against a proof, and the column of the last reply.
    Round(Position, Option<usize>),
    /// Several pictures, one after the other.
    Parts(&'static [Self]),
    /// An invalid value: the name of its kind, and the error message.
    Invalid(&'static str, &'static Self),
}

use Picture::{List, Number, Parts, Symbol, Word};

/// Every type that `show!` can draw.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be drawn",
    label = "expected a game, a refusal, a board, a state, a cell, a number, a boolean, a strategy or a list"
)]
pub trait Drawable {
    /// The type as a constant.
    const PICTURE: Picture;
}

/// An invalid number does not record its cause, so its message lists them.
const INVALID_NUMBER: &str = "it comes from a value of the wrong kind, from `Nth` past the end of a list, or from `Maximum` or `Minimum` of an empty list";

macro_rules! pictures {
    ($([$($parameter:tt)*] $drawn:ty => $picture:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($parameter)*> Drawable for $drawn {
            const PICTURE: Picture = $picture;
        }
    )*};
}

pictures! {
    [Board: AnyGrid, State: AnyState] Game<Board, State> => match State::ERROR {
        Some(message) => Picture::Invalid("game", message),
        None => Parts(&[Word(State::STATUS.as_str()), Picture::Board(board::<Board>())]),
    };
    [Error: Cause] Invalid<Error> => Picture::Invalid("value", &Error::MESSAGE);

    [const COLUMN: usize] ColumnFull<COLUMN> =>
        Parts(&[Word("refused: column "), Number(COLUMN), Word(" is full")]);
    [const COLUMN: usize] GameOver<COLUMN> =>
        Parts(&[Word("refused: cannot play column "), Number(COLUMN), Word(": the game is over")]);
    [const COLUMN: usize, const LAST: usize] NoSuchColumn<COLUMN, LAST> => Parts(&[
        Word("refused: there is no column "), Number(COLUMN), Word(": columns are 0 to "), Number(LAST),
    ]);
    [] NoColumn => Word("no column");

    [Mover: AnyPlayer] ToPlay<Mover> => Word(Self::STATUS.as_str());
    [Winner: AnyPlayer] Won<Winner> => Word(Self::STATUS.as_str());
    [] Draw => Word(Self::STATUS.as_str());

    [const DISC: char] Cell<DISC> => Symbol(if DISC == ' ' { '⚪' } else { DISC });
    [] OffBoard => Word("off the board");

    [] True => Word("true");
    [] False => Word("false");
    [] UTerm => Number(0);
    [High: Drawable, Low: Bit] UInt<High, Low> => match (High::PICTURE, Low::BOOL) {
        // Unlike `Self::USIZE`, this fails on overflow, so two numbers never share a picture.
        (Number(high), true) => Number(2 * high + 1),
        (Number(high @ 1..), false) => Number(2 * high),
        _ => Picture::Invalid("number", &Word(INVALID_NUMBER)),
    };
    [] Z0 => Number(0);
    [Size: Unsigned + NonZero] PInt<Size> => Parts(&[Word("+"), Number(Size::USIZE)]);
    [Size: Unsigned + NonZero] NInt<Size> => Parts(&[Word("-"), Number(Size::USIZE)]);

    [S: Strategy] S => Word(S::SOURCE);

    [] ATerm => List(None);
    [First: Drawable, Rest: Drawable] TArr<First, Rest> =>
        List(Some(&[First::PICTURE, Rest::PICTURE]));
    [A: Drawable, B: Drawable] (A, B) =>
        Parts(&[Word("("), A::PICTURE, Word(", "), B::PICTURE, Word(")")]);

    [Vertical: Run, Horizontal: Run, Rising: Run, Falling: Run]
    Runs<Vertical, Horizontal, Rising, Falling> => Parts(&[
        Word("| "), Number(Vertical::USIZE), Word("   - "), Number(Horizontal::USIZE),
        Word("   / "), Number(Rising::USIZE), Word("   \\ "), Number(Falling::USIZE),
    ]);
    [Column: Drawable, Row: Drawable, Lines: Drawable, Next: Drawable]
    Watched<Column, Row, Lines, Next> => Parts(&[
        Word("the disc lands in column "), Column::PICTURE, Word(", row "), Row::PICTURE,
        Word("\nin line with it: "), Lines::PICTURE, Word("   (3 wins)\n"), Next::PICTURE,
    ]);
}

#[diagnostic::do_not_recommend]
impl<Width, Height, A, B, C, D, E, F, G, H, I, J> Drawable
    for Grid<Width, Height, A, B, C, D, E, F, G, H, I, J>
where
    Self: AnyGrid,
{
    const PICTURE: Picture = Parts(&[Word("a board"), Picture::Board(board::<Self>())]);
}

impl Picture {
    /// Stops the build, with this picture as the error.
    #[track_caller]
    pub(crate) const fn fail(&self) -> ! {
        let mut text = Text::new();
        self.write(&mut text);
        text.fail()
    }

    pub(crate) const fn write(&self, text: &mut Text) {
        match self {
            Word(word) => _ = text.push(word),
            Symbol(symbol) => _ = text.push_char(*symbol),
            Number(number) => _ = text.push_number(*number),
            Self::Board(Some(board)) => _ = text.push_boards(&[board]),
            Self::Board(None) => _ = text.push("\nits columns do not fit its size"),
            Self::Invalid(kind, message) => {
                message.write(text.push("invalid ").push(kind).push(": "));
            }
            Self::Round(position, reply) => write_round(text, position, *reply),
            List(_) => {
                text.push("[");
                let mut list = self;
                while let List(Some([first, rest])) = list {
                    first.write(text);
                    text.push(match (rest, first) {
                        (List(None), _) => "",
                        (_, Parts([.., Self::Board(_)])) => ",\n",
                        _ => ", ",
                    });
                    list = rest;
                }
                if let Self::Invalid(..) = list {
                    list.write(text);
                }
                text.push("]");
            }
            Parts(parts) => {
                let mut parts = *parts;
                while let [first, rest @ ..] = parts {
                    first.write(text);
                    parts = rest;
                }
            }
        }
    }
}

/// Stops the build, and draws the type `T`.
#[track_caller]
pub const fn show<T: Drawable>(_: Operand<T>) {
    let mut text = Text::new();
    T::PICTURE.write(&mut text);
    text.fail();
}
