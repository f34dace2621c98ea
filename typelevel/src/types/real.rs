//! Whether a game's state is consistent with its board.
//!
//! `Game<Board, State>` combines any board with any state, and a move does not validate them, since
//! scanning the whole board each time would be slow. So claims and proofs validate the game here.

use core::marker::PhantomData;

use typenum::{True, U1};

use super::column::Wall;
use super::facts::ColumnsOf;
use super::functions::{And, AsGame, AtMost, CountDiscs, If, IsFalse, LastMover, Mover, Or, Plus};
use super::game::Game;
use super::invalid::Propagate;
use super::kinds::{AnyGrid, Chooser, ColumnList, Question};
use super::play::{AnyGame, BoardOf};
use super::question::{Ask, GoesOn};
use super::state::Draw;

/// The question whether play goes on, by the board as well as by the state: the board fits its
/// size, has room, and has no four in a row.
#[derive(Debug)]
pub struct IsUnfinished;

impl Question for IsUnfinished {
    type Answer<G: AnyGame> = And<And<Ask<G, GoesOn>, FitsItsSize<G>>, IsFalse<HasEnded<G>>>;
}

type FitsItsSize<G> = <BoardOf<G> as AnyGrid>::FitsItsSize;
type HasEnded<G> =
    Or<<BoardOf<G> as AnyGrid>::IsFull, <ColumnsOf<G> as ColumnList>::HasFour<Wall, Wall, Wall>>;

/// `G`, or a game with no moves if it is not [unfinished](IsUnfinished). An invalid game stays invalid.
pub type Settled<G> = <G as Settle>::Settled;

/// The trait behind [`Settled`], which as a plain alias would name its game three times.
pub trait Settle {
    /// The game.
    type Settled: AnyGame;
}

impl<G: AnyGame> Settle for G {
    type Settled = AsGame<If<Ask<G, IsUnfinished>, G, Propagate<G, Game<G::Board, Draw>>>>;
}

/// `|game| player(game.settled())`
#[derive(Debug)]
pub struct Settling<Player>(PhantomData<Player>);

impl<Player: Chooser> Chooser for Settling<Player> {
    type Column<G: AnyGame> = Player::Column<Settled<G>>;
}

/// The games of which a result may be proved: the board fits its size and, if the state says that
/// play goes on, the board is unfinished and its discs allow that side to move.
///
/// A state that says that the game is over is not validated, as no claim is true of such a game.
pub trait RealGame: AnyGame {}

impl<G: AnyGame> RealGame for G where IsReal<G>: FitsItsBoard {}

type IsReal<G> =
    And<FitsItsSize<G>, Or<IsFalse<Ask<G, GoesOn>>, And<Ask<G, IsUnfinished>, TookTurns<G>>>>;

/// The side that moved last has as many discs as the side to move, or one more.
type TookTurns<G> = IsSameOrNext<CountDiscs<G, Mover<G>>, CountDiscs<G, LastMover<G>>>;
type IsSameOrNext<Low, High> = And<AtMost<Low, High>, AtMost<High, Plus<Low, U1>>>;

/// `assert!(self, "the game is not real")`
#[diagnostic::on_unimplemented(
    message = "this game's state does not fit its board",
    label = "no play leads to this game",
    note = "`assert_legal!` says what is wrong, and draws the board"
)]
pub trait FitsItsBoard {}

#[diagnostic::do_not_recommend]
impl FitsItsBoard for True {}
