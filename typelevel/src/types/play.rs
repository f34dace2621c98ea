//! The ways to make one move: an alias, a method and a bound.

use core::fmt::{Debug, Display};

use connect4_core::rules::Position;

use super::choice::NoColumn;
use super::errors::{HasColumn, Legal, TheBoard};
use super::functions::Value;
use super::game::Game;
use super::grid::EmptyBoard;
use super::invalid::{GameKind, InvalidGame, WrongKind};
use super::kinds::{AnyGrid, AnyOutcome, AnySlot, AnyState};
use super::sealed::Seal;
use super::slot::{Slot, SlotAt};
use super::state::{RedToPlay, YellowToPlay};

/// The empty 7×6 board, with yellow to play.
pub type NewGame = Game<EmptyBoard, YellowToPlay>;

/// The empty 7×6 board, with red to play.
pub type RedFirst = Game<EmptyBoard, RedToPlay>;

/// The game `G` after the side to move drops a disc into `COLUMN`, counted from 0.
///
/// ```
/// use connect4::types::RedToPlay;
/// use connect4::{Connect4, NewGame, StateOf};
///
/// type Move01 = Connect4<NewGame, 3>;
/// static_assertions::assert_type_eq_all!(StateOf<Move01>, RedToPlay);
/// ```
///
/// An illegal move does not compile, once something uses the alias. Until then Rust does not look
/// at it: [`assert_legal!`](crate::assert_legal) makes it look.
///
/// ```compile_fail,E0277
/// # use connect4::{Connect4, NewGame};
/// type Move01 = Connect4<NewGame, 7>;
/// connect4::assert_legal!(Move01); // there is no column 7: columns are 0 to 6
/// ```
// `G` appears once. Aliases expand like macros, so a second `G` would double a chain at each move.
pub type Connect4<G, const COLUMN: usize> = <Tried<G, COLUMN> as Legal>::Unwrapped;

/// Like [`Connect4`], but a move that is refused gives a type and not an error:
/// [`ColumnFull`](super::ColumnFull), [`NoSuchColumn`](super::NoSuchColumn) or
/// [`GameOver`](super::GameOver). A further move leaves a refusal as it is.
///
/// A column above 9, which no board has, is still an error.
///
/// ```
/// use connect4::types::ColumnFull;
/// use connect4::{Moves, NewGame, PlayAll, TryConnect4};
///
/// type Tower = PlayAll<NewGame, Moves![3, 3, 3, 3, 3, 3]>;
/// static_assertions::assert_type_eq_all!(TryConnect4<Tower, 3>, ColumnFull<3>);
/// ```
pub type TryConnect4<G, const COLUMN: usize> = <G as AnyOutcome>::Play<SlotAt<COLUMN>>;

/// A shortcut to [`AnyOutcome::Play`], for a caller who knows the whole game.
///
/// Generic code knows only kinds, so it must take the game, the state and the slot apart in turn.
/// Here one `impl` matches all three, which saves a chain of aliases a tenth of its time.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a game that can take this move",
    label = "expected `NewGame`, a `Connect4<…>` or a `Game! {{ … }}`",
    note = "generic code needs a bound for each move, such as `G: Play<3, Next: Play<4>>`",
    note = "a `Question` can have no such bound: there, use `AfterMove<G, U3>`"
)]
pub trait TryPlay<Slot> {
    /// Keeps other crates from implementing this trait.
    const SEAL: Seal;
    /// The next game, or a refusal.
    type Tried;
}

type Tried<G, const COLUMN: usize> = <G as TryPlay<SlotAt<COLUMN>>>::Tried;

/// The game, or an invalid one for a refusal. A return type that could fail would make the next trait
/// solver report an illegal call twice, and an invalid game adds no error in the calls that follow.
type OrInvalid<Outcome> = <Outcome as AnyOutcome>::Or<InvalidGame<WrongKind<GameKind, NoColumn>>>;

impl<Board, State> Game<Board, State> {
    /// [`Connect4`] as a method. An illegal call does not compile.
    #[must_use = "a move returns the next game, and leaves this one as it is"]
    pub fn play<const COLUMN: usize>(self) -> OrInvalid<TryConnect4<Self, COLUMN>>
    where
        TheBoard: HasColumn<COLUMN>,
        Self: AnyOutcome + TryPlay<SlotAt<COLUMN>, Tried: Legal>,
    {
        Default::default()
    }
}

/// Every game, for generic code. It cannot be implemented outside this crate.
///
/// ```
/// use connect4::{AnyGame, Connect4, NewGame};
///
/// fn discs<G: AnyGame>() -> usize {
///     G::POSITION.board().disc_count()
/// }
/// assert_eq!(discs::<Connect4<NewGame, 3>>(), 1);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a game",
    label = "expected `NewGame`, a `Connect4<…>` or a `Game! {{ … }}`",
    note = "a function of a game takes the game as its first argument"
)]
pub trait AnyGame:
    Value
    + AnyOutcome
    + Legal<Unwrapped = Self>
    + Copy
    + Default
    + Eq
    + Debug
    + Display
    + Into<Position>
{
    /// The discs: [`BoardOf`].
    type Board: AnyGrid;
    /// One of the five states: [`StateOf`].
    type State: AnyState;
    /// This game as a constant.
    const POSITION: Position;

    /// [`Game::position`], for generic code.
    fn position(self) -> Position {
        Self::POSITION
    }

    /// [`Game::play`], for code that knows only the bound [`Play`].
    #[must_use = "a move returns the next game, and leaves this one as it is"]
    fn play<const COLUMN: usize>(self) -> <Self as Play<COLUMN>>::Next
    where
        Self: Play<COLUMN>,
    {
        Default::default()
    }
}

#[diagnostic::do_not_recommend]
impl<Board: AnyGrid, State: AnyState> AnyGame for Game<Board, State> {
    type Board = Board;
    type State = State;
    const POSITION: Position = Self::POSITION;
}

/// The board of the game `G`, without its state.
pub type BoardOf<G> = <G as AnyGame>::Board;

/// The state of the game `G`: [`YellowToPlay`], [`RedToPlay`], [`YellowWon`](super::YellowWon),
/// [`RedWon`](super::RedWon) or [`Draw`](super::Draw).
pub type StateOf<G> = <G as AnyGame>::State;

/// The games in which `COLUMN` is a legal move. It is the only bound that generic code needs.
///
/// ```
/// use connect4::{NewGame, Play};
///
/// fn take_the_centre<G: Play<3>>(game: G) -> G::Next {
///     game.play::<3>()
/// }
/// assert_eq!(take_the_centre(NewGame::new()), NewGame::new().play::<3>());
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a game that can take this move",
    label = "expected `NewGame`, a `Connect4<…>` or a `Game! {{ … }}`",
    note = "generic code needs a bound for each move, such as `G: Play<3, Next: Play<4>>`"
)]
pub trait Play<const COLUMN: usize>:
    AnyGame
    + Aims<COLUMN, Slot: AnySlot>
    + Aims<COLUMN, Slot = Slot<COLUMN>>
    + TryPlay<Slot<COLUMN>, Tried: Legal<Unwrapped = <Self as Play<COLUMN>>::Next>>
    + AnyOutcome<Play<Slot<COLUMN>> = <Self as Play<COLUMN>>::Next>
{
    /// The game after the move: the same type as [`Connect4<Self, COLUMN>`].
    type Next: AnyGame;
}

impl<G, Next: AnyGame, const COLUMN: usize> Play<COLUMN> for G
where
    TheBoard: HasColumn<COLUMN>,
    Slot<COLUMN>: AnySlot,
    G: AnyGame + TryPlay<Slot<COLUMN>, Tried: Legal<Unwrapped = Next>>,
    // `G` is named through `Next`, so this waits for the line above, and adds no second error.
    <Next as Aims<COLUMN>>::Same<G>: AnyOutcome<Play<Slot<COLUMN>> = Next>,
{
    type Next = Next;
}

/// Lets [`Play`] promise that `Slot<COLUMN>` is a slot. Whoever has a trait as a bound may rely on
/// its supertraits, but must repeat its `where` clauses.
pub trait Aims<const COLUMN: usize>: AnyGame {
    /// `Slot<COLUMN>`
    type Slot;
    /// `Other`, once `Self` is known.
    type Same<Other>;
}

impl<G: AnyGame, const COLUMN: usize> Aims<COLUMN> for G {
    type Slot = Slot<COLUMN>;
    type Same<Other> = Other;
}
