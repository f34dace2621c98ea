//! The claims of a puzzle, and the best move, as the trait solver finds them.
//!
//! A claim is about the side to move. A finished game has none, so every claim is `False` there.
//! That goes for a game whose board is finished, whatever its state says.

use super::limit::{Above30EmptyCellsUseStrategyMacro, HasTooManyEmptyCells, Limited};
use super::question::{
    self, Always, Both, Central, Chooser, ColumnsWhere, Either, GoesOn, IsWon, Leftmost, Never,
    Not, OrElse, Question, SomeMove,
};
use super::real::{IsUnfinished, Settled, Settling};
use super::sealed::{Sealed, seal};
use super::search::kinds::Goal;
use super::search::{
    Attack, CanReach, CentreFirst, Defend, HoldForEver, Parry, ThreatsFirst, WinAtLast,
};

// Unlike their public forms, these do not test for an invalid game: `IsUnfinished` already does.
type Ask<G, Claim> = <Claim as Question>::Answer<G>;
type Choose<G, Player> = <Player as Chooser>::Column<G>;

/// Whether the side to move in `G` can force a win in `N` of its own moves or fewer: typenum's
/// `True` or `False`. A finished game gives `False`.
///
/// `N` is at most 8, and on an open board each step up takes about four times as long.
///
/// ```
/// use connect4::typenum::{False, True};
/// use connect4::{Moves, NewGame, PlayAll, WinsWithin};
/// use static_assertions::assert_type_eq_all;
///
/// type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;
/// assert_type_eq_all!(WinsWithin<Trap, 1>, False);
/// assert_type_eq_all!(WinsWithin<Trap, 2>, True);
/// ```
pub type WinsWithin<G, const N: usize> = Ask<G, question::WinsWithin<N>>;

/// Whether the fastest win that the side to move can force takes exactly `N` of its moves.
pub type WinsIn<G, const N: usize> = Ask<G, question::WinsIn<N>>;

/// Whether the longest defence of the side to move loses to the opponent's `N`th move.
pub type LosesIn<G, const N: usize> = Ask<G, question::LosesIn<N>>;

/// Whether the side to move can keep the opponent from winning in its next `N` moves.
pub type Survives<G, const N: usize> = Ask<G, question::Survives<N>>;

/// Whether the side to move can force a win, however long it takes.
///
/// Unless either side wins within four moves, this searches to the end of the game. That suits a
/// board with up to 16 empty cells, and is a compile error with more than 30. For such a game, use
/// [`strategy!`](crate::strategy!).
pub type Wins<G> = Ask<G, question::Wins>;

/// Whether best play draws. It has the limits of [`Wins`].
///
/// A game that is already drawn has no side to move, and gives `False`: [`StateOf`](crate::StateOf)
/// tells of that.
///
/// ```
/// # use connect4::{Draws, NewGameOn, typenum::True};
/// static_assertions::assert_type_eq_all!(Draws<NewGameOn<4, 2>>, True);
/// ```
pub type Draws<G> = Ask<G, question::Draws>;

/// The keys of a win: every column with which the side to move in `G` forces a win in `N` of its
/// own moves or fewer, as a `tarr!` from the left.
///
/// ```
/// # use connect4::{Moves, NewGame, PlayAll, WinningColumns, typenum::{U1, U4, tarr}};
/// type Open = PlayAll<NewGame, Moves![3, 3, 2, 2]>;
/// static_assertions::assert_type_eq_all!(WinningColumns<Open, 2>, tarr![U1, U4]);
/// ```
pub type WinningColumns<G, const N: usize> =
    ColumnsWhere<Settled<G>, <Search as Reaches<N>>::IsKey>;

/// The leftmost of the [`WinningColumns`]: `U0` to `U9`, or [`NoColumn`](super::NoColumn).
pub type WinningColumn<G, const N: usize> = Choose<G, <Search as Reaches<N>>::FirstKey>;

/// The best move for a player that looks `N` moves ahead: the fastest win, or else the longest
/// defence. Of equal columns it is the nearest to the centre, and then the left one. It is
/// [`NoColumn`](super::NoColumn) if the game is over.
///
/// ```
/// use connect4::{BestColumn, Moves, NewGame, PlayAll, typenum::U0};
///
/// type MustBlock = PlayAll<NewGame, Moves![0, 3, 0, 3, 0]>;
/// static_assertions::assert_type_eq_all!(BestColumn<MustBlock, 2>, U0);
/// ```
pub type BestColumn<G, const N: usize> = Choose<G, question::Best<N>>;

/// The subject of the check on `N`.
#[derive(Debug)]
pub struct Search;

seal!(Search);

/// What can be asked `N` moves ahead. Stable Rust cannot write `N - 1` in a type, so this is a table.
#[diagnostic::on_unimplemented(
    message = "the trait solver cannot search {N} moves ahead: the most is 8",
    label = "this asks for a search of {N} moves",
    note = "`assert_puzzle!` and `assert_wins_by!` prove longer wins"
)]
pub trait Reaches<const N: usize>: Sealed {
    /// The goal of living through the opponent's next `N` moves, or one move if `N` is 0.
    type Hold: Goal;
    /// Whether the side to move can win within `N`, if the game's state is right.
    type Within: Question;
    /// Whether it can live through `N` moves of the opponent, if the game's state is right.
    type Lives: Question;
    /// Whether the move just played is the first of a win within `N`.
    type IsKey: Question;
    /// The first move of the fastest win, if that is within `N`.
    type FastestWin: Chooser;
    /// The move that puts off a loss the longest, up to `N`.
    type LongestDefence: Chooser;
    /// [`question::WinsWithin`]
    type WinsWithin: Question;
    /// [`question::WinsIn`]
    type WinsIn: Question;
    /// [`question::Survives`]
    type Survives: Question;
    /// [`question::LosesIn`]
    type LosesIn: Question;
    /// [`question::Best`]
    type Best: Chooser;
    /// [`WinningColumn`], as a chooser.
    type FirstKey: Chooser;
}

/// A search takes a game's state at its word, so a claim that it finds true must pass this too.
type Claim<Searched> = Both<Searched, IsUnfinished>;

/// Writes the items that users ask, from those that search.
macro_rules! claims {
    ($n:literal: $wins_in:ty, $loses_in:ty) => {
        type WinsWithin = Claim<Within<$n>>;
        type WinsIn = Claim<$wins_in>;
        type Survives = Claim<Lives<$n>>;
        type LosesIn = Claim<$loses_in>;
        type Best = Settling<
            OrElse<<Self as Reaches<$n>>::FastestWin, <Self as Reaches<$n>>::LongestDefence>,
        >;
        type FirstKey = Settling<Leftmost<<Self as Reaches<$n>>::IsKey>>;
    };
}

#[diagnostic::do_not_recommend]
impl Reaches<0> for Search {
    type Hold = Parry;
    type Within = Never;
    type Lives = GoesOn;
    type IsKey = Never;
    type FastestWin = Central<Never>;
    type LongestDefence = Central<Always>;
    claims!(0: Never, Never);
}

/// The search takes for granted that the side to move cannot win at once, so this is asked first.
type WinsNow = SomeMove<IsWon>;

type Within<const N: usize> = <Search as Reaches<N>>::Within;
type Lives<const N: usize> = <Search as Reaches<N>>::Lives;

// A search to the end dives into its first line of play, however short a win lies beside it. So
// these two look a few moves ahead first.
type CanWin = Either<Within<4>, Both<Lives<4>, Limited<CanReach<WinAtLast>>>>;
type CanOnlyDraw = Both<Both<Not<CanWin>, Lives<4>>, CanReach<HoldForEver>>;
pub(super) type WinsAtLast = Above30EmptyCellsUseStrategyMacro<Both<IsUnfinished, CanWin>>;
pub(super) type DrawsAtLast = Above30EmptyCellsUseStrategyMacro<Both<IsUnfinished, CanOnlyDraw>>;

/// Whether [`Wins`] and [`Draws`] would exceed their limit on the number of empty cells.
pub type IsIntractable =
    Both<Both<HasTooManyEmptyCells, IsUnfinished>, Both<Not<Within<4>>, Lives<4>>>;

/// `Search`, or `False` where it would exceed that limit.
pub type IfTractable<Search> = Both<Not<IsIntractable>, Search>;

/// Writes the `impl` for `n` from the one for `shorter`, and from its two goals.
macro_rules! depth {
    ($n:literal after $shorter:literal: $wins_within:ty, $hold:ty) => {
        #[diagnostic::do_not_recommend]
        impl Reaches<$n> for Search {
            type Hold = $hold;
            type Within = $wins_within;
            type Lives = Either<WinsNow, CanReach<$hold>>;
            type IsKey = Either<IsWon, Both<GoesOn, Not<Lives<$shorter>>>>;
            type FastestWin = OrElse<
                <Self as Reaches<$shorter>>::FastestWin,
                Central<<Self as Reaches<$n>>::IsKey>,
            >;
            type LongestDefence =
                OrElse<Central<Not<Within<$n>>>, <Self as Reaches<$shorter>>::LongestDefence>;
            claims! {
                $n: Both<Not<Within<$shorter>>, Within<$n>>, Both<Lives<$shorter>, Not<Lives<$n>>>
            }
        }
    };
}

macro_rules! depths {
    ($($n:literal after $shorter:literal: $attack:ty, $defence:ty;)*) => {$(
        depth! {
            $n after $shorter:
            Either<WinsNow, CanReach<WinAfter<$shorter, $attack>>>,
            Defend<WinAfter<$shorter, $attack>, $defence>
        }
    )*};
}

/// The goal of winning with the move that follows `N` more.
type WinAfter<const N: usize, Order> = Attack<<Search as Reaches<N>>::Hold, Order>;

depth!(1 after 0: WinsNow, Parry);
// With so many moves to go: the order in which the attacker tries its moves, and the defender.
depths! {
    2 after 1: CentreFirst,  CentreFirst;
    3 after 2: ThreatsFirst, CentreFirst;
    4 after 3: ThreatsFirst, ThreatsFirst;
    5 after 4: ThreatsFirst, ThreatsFirst;
    6 after 5: ThreatsFirst, ThreatsFirst;
    7 after 6: ThreatsFirst, ThreatsFirst;
    8 after 7: ThreatsFirst, ThreatsFirst;
}
