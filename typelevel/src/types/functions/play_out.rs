//! A whole game between two choosers.

use core::marker::PhantomData;

use typenum::{U4, U5};

use super::{AsGame, Constant, Fold, If, Is, LazyIf, Mover, Range, Step, Value};
use crate::TryPlayAt;
use crate::types::invalid::{Invalid, NoLegalChoice};
use crate::types::kinds::{AnyOutcome, Chooser, Number};
use crate::types::question::{Ask, Choose, GoesOn};
use crate::types::{NoColumn, Yellow};

/// The game `G` after the two [`Chooser`]s have played it to its end, each for its own colour.
///
/// If one of them gives no legal column before the end, the result is an invalid game, whose error
/// message draws that position.
///
/// ```
/// use connect4::types::prelude::*;
///
/// type End = PlayOut<NewGame, Constant<U3>, Leftmost<Always>>;
/// assert_value_eq!(End, PlayAll<NewGame, Moves![3, 0, 3, 0, 3, 0, 3]>);
/// assert_value_eq!(StateOf<End>, YellowWon);
/// ```
pub type PlayOut<G, YellowChooser, RedChooser> =
    AsGame<Fold<Range<U4>, G, Repeat<U5, Repeat<U5, PlayTurn<YellowChooser, RedChooser>>>>>;

/// `|start, _| (0..count).fold(start, step)`
///
/// The largest board has 4 × 5 × 5 cells. One loop over them would use 100 levels of the compiler's
/// recursion limit, and leave too few for the choosers. Three nested loops use 14.
#[derive(Debug)]
pub struct Repeat<Count, S>(PhantomData<(Count, S)>);

impl<Count: Number, S: Step> Step for Repeat<Count, S> {
    type Next<Start: Value, Index: Value> = Fold<Range<Count>, Start, S>;
}

/// `|game, _| game.play(chooser(game))` for the chooser of the side to move. It returns a finished
/// game unchanged, and calls neither chooser on it.
#[derive(Debug)]
pub struct PlayTurn<YellowChooser, RedChooser>(PhantomData<(YellowChooser, RedChooser)>);

impl<YellowChooser: Chooser, RedChooser: Chooser> Step for PlayTurn<YellowChooser, RedChooser> {
    type Next<G: Value, Index: Value> =
        PlayChoice<AsGame<G>, NextColumn<AsGame<G>, YellowChooser, RedChooser>>;
}

/// The game after `Column`. If that move is illegal, it is `G` only if `G` is over.
type PlayChoice<G, Column> = <TryPlayAt<G, Column> as AnyOutcome>::Or<
    AsGame<If<Ask<G, GoesOn>, Invalid<NoLegalChoice<G>>, G>>,
>;

type NextColumn<G, YellowChooser, RedChooser> = Choose<
    G,
    LazyIf<
        Ask<G, GoesOn>,
        LazyIf<Is<Mover<G>, Yellow>, YellowChooser, RedChooser>,
        Constant<NoColumn>,
    >,
>;
