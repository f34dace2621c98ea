//! The limit on a search to the end of the game, which could otherwise run for hours.

use core::marker::PhantomData;

use typenum::U30;

use super::facts::{DiscCount, HeightOf, WidthOf};
use super::functions::{Less, Plus, Times};
use super::kinds::Question;
use super::play::AnyGame;
use super::question::{Ask, Both, Either, GoesOn};
use super::search::kinds::TruthInSearch;

/// The empty 3×10 board has so many empty cells, and its search takes only seconds.
type MaxEmptyCellCount = U30;

/// `|game| game.empty_cell_count() > 30`
#[derive(Debug)]
pub struct HasTooManyEmptyCells;

impl Question for HasTooManyEmptyCells {
    type Answer<G: AnyGame> =
        Less<Plus<DiscCount<G>, MaxEmptyCellCount>, Times<WidthOf<G>, HeightOf<G>>>;
}

/// `|game| if game.empty_cell_count() > 30 { panic!() } else { search(game) }`
pub(super) type Limited<Search> = Either<Both<HasTooManyEmptyCells, Diverge<()>>, Search>;

/// `panic!()`, for a game in progress.
///
/// A [`Question`] promises an answer for every game, so it can have no bound that fails. Its only
/// way to stop the build is to overflow, which this does at once. `Depth` grows, because the
/// compiler would report an exact cycle as a false claim.
#[derive(Debug)]
pub struct Diverge<Depth>(PhantomData<Depth>);

impl<Depth> Question for Diverge<Depth> {
    type Answer<G: AnyGame> =
        <Ask<G, Both<GoesOn, Diverge<Self>>> as TruthInSearch>::Above30EmptyCellsUseStrategyMacro;
}

/// The question `Inner`, under a name that serves as the message of that overflow. The next trait
/// solver prints this type, and the current one prints the method of the same name above.
///
/// If an error names this type, [`Wins`](crate::Wins) or [`Draws`](crate::Draws) was asked of a game
/// with more than 30 empty cells. Use [`strategy!`](crate::strategy!) to prove its result.
#[derive(Debug)]
pub struct Above30EmptyCellsUseStrategyMacro<Inner>(PhantomData<Inner>);

impl<Inner: Question> Question for Above30EmptyCellsUseStrategyMacro<Inner> {
    type Answer<G: AnyGame> = Inner::Answer<G>;
}
