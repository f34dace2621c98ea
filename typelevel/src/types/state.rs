//! The five states of a game.

use core::marker::PhantomData;

use connect4_core::rules::Status;
use typenum::{False, True};

use super::cell::{Empty, Red, Yellow};
use super::game::Game;
use super::kinds::{AnyGrid, AnyPlayer, AnySlot, AnyState};
use super::play::AnyGame;
use super::sealed::{Seal, seal};

/// The game goes on, and `Mover` drops the next disc.
#[derive(Debug)]
pub struct ToPlay<Mover>(PhantomData<Mover>);

/// `Winner` has four in a row.
#[derive(Debug)]
pub struct Won<Winner>(PhantomData<Winner>);

/// The state `"🟡"`: yellow drops the next disc.
pub type YellowToPlay = ToPlay<Yellow>;
/// The state `"🔴"`: red drops the next disc.
pub type RedToPlay = ToPlay<Red>;
/// The state `"🟡 Won"`: yellow has four in a row.
pub type YellowWon = Won<Yellow>;
/// The state `"🔴 Won"`: red has four in a row.
pub type RedWon = Won<Red>;

/// The state `"Draw"`: the board is full, and nobody has four in a row.
#[derive(Clone, Copy, Debug)]
pub struct Draw;

/// Every game whose state is [`YellowToPlay`] or [`RedToPlay`]. It implies [`AnyGame`].
///
/// ```
/// use connect4::types::InProgress;
/// use connect4::{Colour, NewGame};
///
/// fn get_mover(game: impl InProgress) -> Colour {
///     game.position().turn().expect("a game in progress has a side to move")
/// }
/// assert_eq!(get_mover(NewGame::new().play::<3>()), Colour::Red);
/// ```
#[diagnostic::on_unimplemented(
    message = "this game is not known to be in progress",
    label = "expected a game that is not over",
    note = "`show!` prints the state of a game, and generic code needs the bound `G: InProgress`"
)]
pub trait InProgress: AnyGame {}

#[diagnostic::do_not_recommend]
impl<Board: AnyGrid, Mover: AnyPlayer> InProgress for Game<Board, ToPlay<Mover>> {}

seal!([Mover] ToPlay<Mover>, [Winner] Won<Winner>, Draw);

impl<Mover: AnyPlayer> AnyState for ToPlay<Mover> {
    const SEAL: Seal = Seal;
    const STATUS: Status = Status::Next(Mover::COLOUR);
    type IsWon = False;
    type GoesOn = True;
    type Mover = Mover;
    type LastMover = Mover::Opponent;
    type Pass = ToPlay<Mover::Opponent>;
    type Columns<Board: AnyGrid> = Board::Columns;
    type Play<Board: AnyGrid, Slot: AnySlot> = Slot::Drop<Board, Mover>;
}

impl<Winner: AnyPlayer> AnyState for Won<Winner> {
    const SEAL: Seal = Seal;
    const STATUS: Status = Status::Won(Winner::COLOUR);
    type IsWon = True;
    type GoesOn = False;
    type Mover = Empty;
    type LastMover = Winner;
    type Pass = Self;
    type Columns<Board: AnyGrid> = Board::Columns;
    type Play<Board: AnyGrid, Slot: AnySlot> = Slot::TooLate;
}

impl AnyState for Draw {
    const SEAL: Seal = Seal;
    const STATUS: Status = Status::Draw;
    type IsWon = False;
    type GoesOn = False;
    type Mover = Empty;
    type LastMover = Empty;
    type Pass = Self;
    type Columns<Board: AnyGrid> = Board::Columns;
    type Play<Board: AnyGrid, Slot: AnySlot> = Slot::TooLate;
}
