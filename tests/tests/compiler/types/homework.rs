//! Homework as a student writes it: for any game, with no `where` clause, and only promised names.

use connect4::types::prelude::*;
use static_assertions::assert_type_eq_all as same;

type Opening = PlayAll<NewGame, Moves![3, 3, 3, 0]>;
type Fork = PlayAll<NewGame, Moves![3, 3, 2, 2, 4, 4]>;
type Won = Connect4<Fork, 5>;
type Narrow = PlayAll<NewGameOn<3, 2>, Moves![0, 0]>;

/// The mover has two ways to win at once.
struct TwoWays;
impl Question for TwoWays {
    type Answer<G: AnyGame> = AtMost<U2, Len<WinningColumns<G, 1>>>;
}
same!(True, Ask<Fork, TwoWays>);
same!(False, Ask<PlayAll<Fork, Moves![0, 1]>, TwoWays>, Ask<Won, TwoWays>);

/// Yellow holds the bottom of the middle column.
struct HoldsTheCentre;
impl Question for HoldsTheCentre {
    type Answer<G: AnyGame> = Is<CellIn<G, Middle<G>, U0>, Yellow>;
}
same!(True, Ask<Opening, HoldsTheCentre>, Ask<Connect4<Narrow, 1>, HoldsTheCentre>);
same!(False, Ask<NewGame, HoldsTheCentre>, Ask<Connect4<RedFirst, 3>, HoldsTheCentre>);

/// There are fewer than four discs.
struct IsEarly;
impl Question for IsEarly {
    type Answer<G: AnyGame> = Less<DiscCount<G>, U4>;
}
same!(True, Ask<Connect4<Narrow, 1>, IsEarly>);
same!(False, Ask<Opening, IsEarly>);

/// Yellow has more discs in the middle column than red.
struct LeadsInTheMiddle;
impl Question for LeadsInTheMiddle {
    type Answer<G: AnyGame> =
        Less<Count<DiscsIn<G, Middle<G>>, Red>, Count<DiscsIn<G, Middle<G>>, Yellow>>;
}
same!(True, Ask<Opening, LeadsInTheMiddle>);
same!(False, Ask<Fork, LeadsInTheMiddle>);

/// Plays the leftmost legal column.
struct Lefty;
impl Chooser for Lefty {
    type Column<G: AnyGame> = AsColumn<Nth<LegalColumns<G>, U0>>;
}
same!(U1, Choose<Narrow, Lefty>, Choose<Narrow, Leftmost<Always>>);
same!(NoColumn, Choose<Won, Lefty>);

/// Plays the move after which a measure is greatest: the height of the tallest column.
struct Tallest;
impl Step for Tallest {
    type Next<SoFar: Value, Discs: Value> = Larger<AsNumber<SoFar>, Len<AsList<Discs>>>;
}
impl Measure for Tallest {
    type Of<G: AnyGame> = AsNumber<Fold<ColumnsOf<G>, U0, Self>>;
}
same!(U6, Choose<PlayAll<NewGame, Moves![6, 6, 0]>, Greatest<Tallest>>);
same!(U3, Choose<NewGame, Greatest<Tallest>>);
same!(U1, Choose<Narrow, Greatest<Tallest>>);
same!(NoColumn, Choose<Won, Greatest<Tallest>>);

/// The board is its own mirror image.
struct IsSymmetric;
impl Question for IsSymmetric {
    type Answer<G: AnyGame> = Is<ColumnsOf<G>, Reversed<ColumnsOf<G>>>;
}
same!(True, Ask<Fork, IsSymmetric>);
same!(False, Ask<Opening, IsSymmetric>, Ask<PlayAll<NewGame, Moves![0, 6]>, IsSymmetric>);

/// Blocks a win of the opponent's, or else plays the rightmost column.
struct Blocker;
impl Chooser for Blocker {
    type Column<G: AnyGame> =
        AsColumn<Nth<Chain<WinningColumns<AfterPass<G>, 1>, Reversed<LegalColumns<G>>>, U0>>;
}
same!(U0, Choose<PlayAll<NewGame, Moves![0, 1, 0, 1, 0]>, Blocker>);
same!(U6, Choose<Opening, Blocker>);

/// Plays a list of moves, and skips those that are illegal.
struct Playing;
impl Step for Playing {
    type Next<G: Value, Column: Value> = AfterMove<AsGame<G>, Column>;
}
same!(Narrow, Fold<tarr![U0, U12, U0, U0, U3, NoColumn], NewGameOn<3, 2>, Playing>);

same!(tarr![Yellow, Red, Empty], tarr![Mover<Fork>, LastMover<Fork>, Mover<Won>]);
same!(tarr![U4, U3], tarr![CountDiscs<Won, LastMover<Won>>, CountDiscs<Won, Red>]);
same!(tarr![Red, Yellow, Empty], tarr![Opponent<Yellow>, Opponent<Red>, Opponent<Empty>]);
same!(Empty, CellIn<Narrow, U2, U1>);
same!(OffBoard, CellIn<Narrow, U3, U0>, CellIn<Narrow, U0, U2>, CellIn<Narrow, NoColumn, U0>);
same!(tarr![False, True], tarr![CanPlay<Narrow, U0>, CanPlay<Narrow, U1>]);

same!(tarr![Yellow, Empty, Empty], RowIn<PlayAll<NewGameOn<3, 2>, Moves![0]>, U0>);
same!(U2, HeightIn<Narrow, U0>, Score<Narrow, Tallest>);
same!(U2, Choose<PlayAll<NewGame, Moves![3]>, Least<Tallest>>);

/// Two players take turns, in a loop of fixed length. It must not be unrolled while `G` is generic.
struct Round;
impl Step for Round {
    type Next<G: Value, Turn: Value> = Reply<Reply<AsGame<G>, Central<Always>>, Lefty>;
}
type Reply<G, Player> = AfterMove<G, Choose<G, Player>>;
struct WinsInFourRounds;
impl Question for WinsInFourRounds {
    type Answer<G: AnyGame> = Ask<AsGame<Fold<Range<U4>, G, Round>>, IsWon>;
}
same!(True, Ask<NewGame, WinsInFourRounds>);
