//! The library's fast engine, in the shape that chapters 8 and 14 search it.

use connect4::types::{self, IsLegal};
use connect4::{AnyGame, Play};

use crate::basics::{Cons, False, Nil, True};
use crate::game::Slot;

/// `self(game)`: a test that can be named and passed around without being run.
pub trait Question<G> {
    /// `True` or `False`.
    type Output;
}

/// `|game| game.is_won()`: whether the last move made four in a row.
pub struct IsWon;
/// `|game| !game.is_over()`
pub struct GoesOn;

macro_rules! answers {
    ($($state:ident: $is_won:ty, $goes_on:ty;)*) => {$(
        impl<Board> Question<types::Game<Board, types::$state>> for IsWon {
            type Output = $is_won;
        }

        impl<Board> Question<types::Game<Board, types::$state>> for GoesOn {
            type Output = $goes_on;
        }
    )*};
}

answers! {
    YellowToPlay: False, True;
    RedToPlay:    False, True;
    YellowWon:    True,  False;
    RedWon:       True,  False;
    Draw:         False, False;
}

/// `self.legal_moves().map(|column| self.play(column))`, for one of the library's games.
pub trait Replies {
    /// A list of games, which is empty once the game is over.
    type Output;
}

type Columns = crate::List![Slot<3>, Slot<2>, Slot<4>, Slot<1>, Slot<5>, Slot<0>, Slot<6>];

impl<G> Replies for G
where
    Columns: PlayEach<G>,
{
    type Output = <Columns as PlayEach<G>>::Output;
}

/// [`Replies`], in the order of the columns. `Replies` starts from the centre.
pub trait RepliesFromLeft {
    /// A list of games, which is empty once the game is over.
    type Output;
}

type FromLeft = crate::List![Slot<0>, Slot<1>, Slot<2>, Slot<3>, Slot<4>, Slot<5>, Slot<6>];

impl<G> RepliesFromLeft for G
where
    FromLeft: PlayEach<G>,
{
    type Output = <FromLeft as PlayEach<G>>::Output;
}

/// `self.filter_map(|column| game.play(column).ok())`
pub trait PlayEach<G> {
    type Output;
}

impl<G> PlayEach<G> for Nil {
    type Output = Nil;
}

macro_rules! columns {
    ($($column:literal)*) => {$(
        impl<G: AnyGame, Rest: PlayEach<G>> PlayEach<G> for Cons<Slot<$column>, Rest>
        where
            IsLegal<G, $column>: PlayIf<G, $column, Rest::Output>,
        {
            type Output = <IsLegal<G, $column> as PlayIf<G, $column, Rest::Output>>::Output;
        }
    )*};
}

columns!(0 1 2 3 4 5 6);

/// `if self { [game.play(column), ..others] } else { others }`
pub trait PlayIf<G, const COLUMN: usize, Others> {
    type Output;
}

impl<G: Play<COLUMN>, const COLUMN: usize, Others> PlayIf<G, COLUMN, Others> for typenum::True {
    type Output = Cons<G::Next, Others>;
}

impl<G, const COLUMN: usize, Others> PlayIf<G, COLUMN, Others> for typenum::False {
    type Output = Others;
}
