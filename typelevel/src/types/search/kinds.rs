//! The signatures of the search's functions, on one page, in the manner of
//! [the game's](crate::types::kinds).
//!
//! The compiler works out every argument of an associated type before it picks an `impl`, so an
//! argument that may not be needed is passed as a type that stands for a closure.

use crate::types::kinds::{AnyGrid, AnyPlayer, AnySlot, Choice, ChoiceList, Run, Truth};
use crate::types::play::AnyGame;
use crate::types::sealed::Sealed;

// ---- Closures ----

/// `fn(Game) -> bool`. Naming a question costs nothing: the work starts when it is asked.
///
/// [`question`](crate::types::question) has some. [`functions`](crate::types::functions) helps to write more.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a question",
    label = "expected a type that implements `Question`, such as `IsWon`",
    note = "in `Ask<G, Q>`, the game is the first argument"
)]
pub trait Question {
    /// `self(game)`
    type Answer<G: AnyGame>: Truth;
}

/// `fn(Game) -> Option<usize>`: a player, or part of one.
///
/// The module [`question`](crate::types::question) has some, and you can add your own.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a chooser",
    label = "expected a type that implements `Chooser`, such as `Central<Always>`",
    note = "in `Choose<G, C>`, the game is the first argument"
)]
pub trait Chooser {
    /// `self(game)`
    type Column<G: AnyGame>: Choice;
}

/// `fn() -> bool`: a truth, or a search that will give one.
///
/// A step that picks what to search returns one of these, and so is over before that search begins.
/// That keeps it from counting toward the compiler's recursion limit at every move of a line.
pub trait LazyTruth: Sealed {
    /// `self().then_some(column)`
    type Then<Column: Choice>: Choice;
}

/// `fn(Slot, Board, Colour) -> bool`: a quick question about a move that is not yet played.
pub trait MoveFilter: Sealed {
    /// `self(slot, board, mover)`
    type Admits<Slot: AnySlot, Board: AnyGrid, Mover: AnyPlayer>: Truth;
}

/// The same, for a question that may need a search.
pub trait MoveTest: Sealed {
    /// `|| self(slot, board, mover)`
    type Passes<Slot: AnySlot, Board: AnyGrid, Mover: AnyPlayer>: LazyTruth;
}

// ---- Goals and threats ----

/// What a player is trying to do, in a position where it cannot win at once.
pub trait Goal: Sealed {
    /// Whether a full board reaches the goal.
    type OnFullBoard: Truth;
    /// Whether a move reaches it.
    type Test: MoveTest;
    /// Whether every move fails that test.
    type IsOutOfReach<Board: AnyGrid, Mover: AnyPlayer>: LazyTruth;
}

/// Where a player would win at once: `NoRoom`, `Nowhere`, `Only<Slot>` or `Twice<Slot>`.
pub trait Threats: Sealed {
    /// `matches!(self, Only(_) | Twice(_))`
    type IsAny: Truth;
    /// `self + other`
    type Plus<Other: Threats>: Threats;
    /// `self + Nowhere`
    type PlusRoom: Threats;
    /// `self + Only(slot)`
    type PlusThreat<Slot: AnySlot>: Threats;
    /// Whether the mover cannot reach `Aim`, if these are the threats that it faces.
    type Deny<Aim: Goal, Board: AnyGrid, Mover: AnyPlayer>: LazyTruth;
}

/// A list of columns to pick from.
pub trait Candidates: Sealed {
    /// `self.iter().filter(|column| game.play(column).is_ok_and(test))`
    type Where<Test: Question, G: AnyGame>: ChoiceList;
}

// ---- What the search adds to the game's kinds ----

/// More methods of a [`Truth`].
pub trait TruthInSearch: LazyTruth {
    /// `self && next(game)`
    type AndAsk<Next: Question, G: AnyGame>: Truth;
    /// `self || next(game)`
    type OrAsk<Next: Question, G: AnyGame>: Truth;
    /// `self`, under a name for an overflow to print. `limit.rs` says why.
    type Above30EmptyCellsUseStrategyMacro: Truth;
    /// `self && !reply.is_reached(board.push(slot, mover), mover.opponent())`
    type AndThwarts<Reply: Goal, Slot: AnySlot, Board: AnyGrid, Mover: AnyPlayer>: LazyTruth;
}

/// More methods of a [`Choice`].
pub trait ChoiceInSearch: Sealed {
    /// `self.or_else(|| next(game))`
    type OrChoose<Next: Chooser, G: AnyGame>: Choice;
    /// `self.or_else(|| test(slot, board, mover).then_some(slot))`
    type OrTry<Slot: AnySlot, Test: MoveTest, Board: AnyGrid, Mover: AnyPlayer>: Choice;
    /// [`OrTry`](Self::OrTry) for three slots in turn, at one level of the recursion limit.
    #[rustfmt::skip]
    type OrTryThree<
        A: AnySlot, B: AnySlot, C: AnySlot, Test: MoveTest, Board: AnyGrid, Mover: AnyPlayer,
    >: Choice;
    /// `(self.is_none() && next()).then_some(column)`
    type IsNoneAnd<Next: LazyTruth, Column: Choice>: Choice;
}

/// More methods of [`AnyState`](crate::types::kinds::AnyState).
pub trait StateInSearch: Sealed {
    /// `self.mover().and_then(|mover| board.width().find(test, board, mover))`
    type Find<Test: MoveTest, Board: AnyGrid>: Choice;
    /// `self.mover().is_none_or(|mover| !aim.is_reached(board, mover))`
    type Denies<Aim: Goal, Board: AnyGrid>: LazyTruth;
}

/// More methods of [`AnyWidth`](crate::types::kinds::AnyWidth).
pub trait WidthInSearch: Sealed {
    /// `self.centre_first().find(|slot| test(slot, board, mover))`
    type Find<Test: MoveTest, Board: AnyGrid, Mover: AnyPlayer>: Choice;
    /// `|| self.find(test, board, mover).is_none() && next()`
    type FindsNone<Test: MoveTest, Board: AnyGrid, Mover: AnyPlayer, Next: LazyTruth>: LazyTruth;
}

/// More methods of [`AnyGrid`].
#[rustfmt::skip]
pub trait GridInSearch:
    SafeAt<0> + SafeAt<1> + SafeAt<2> + SafeAt<3> + SafeAt<4>
    + SafeAt<5> + SafeAt<6> + SafeAt<7> + SafeAt<8> + SafeAt<9>
{
    /// `self.columns.map(|column| column.landing().threat(disc)).sum()`
    type Threats<Disc: AnyPlayer>: Threats;
}

/// A board, as the search sees it from one of its columns.
pub trait SafeAt<const COLUMN: usize>: Sealed {
    /// Whether the column has room for a disc, and the opponent cannot win on top of that disc.
    type IsSafe<Mover: AnyPlayer>: Truth;
}

/// More methods of [`AnySlot`].
pub trait SlotInSearch: Sealed {
    /// [`SafeAt::IsSafe`]
    type IsSafe<Board: AnyGrid, Mover: AnyPlayer>: Truth;
}

/// More methods of [`AnyRow`](crate::types::kinds::AnyRow).
pub trait RowInSearch: Sealed {
    /// `if self == Roof { NoRoom } else { best.threat(slot) }`
    type Threat<Best: Run, Slot: AnySlot>: Threats;
}

/// More methods of a [`Run`].
pub trait RunInSearch: Sealed {
    /// `if self == 3 { Only(slot) } else { Nowhere }`
    type Threat<Slot: AnySlot>: Threats;
}
