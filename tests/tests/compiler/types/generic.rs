//! Generic code: total functions need only `G: AnyGame`, and moves need only `Play`.

use connect4::typenum::{Bit, False, U0, U1, U2, U3, Unsigned, tarr};
use connect4::types::kinds::{AnyOutcome, Choice, ColumnList, List, Truth};
use connect4::types::question::{Always, Ask, Central, Choose, IsWon, OrElse};
use connect4::types::*;
use connect4::*;
use static_assertions::{assert_impl_all, assert_not_impl_any, assert_type_eq_all};

type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;
type Won = PlayAll<Trap, Moves![4, 1, 5]>;

/// It compiles only if each function promises the kind of its result.
#[expect(dead_code)]
fn kinds<G: AnyGame>() {
    fn truth<T: Truth>() {}
    fn list<L: List>() {}
    fn columns<L: ColumnList>() {}
    fn outcome<O: AnyOutcome>() {}
    truth::<WinsIn<G, 8>>();
    truth::<LosesIn<G, 8>>();
    truth::<Survives<G, 8>>();
    truth::<Wins<G>>();
    truth::<Draws<G>>();
    truth::<Ask<G, IsWon>>();
    list::<WinningLine<G>>();
    list::<LegalColumns<G>>();
    list::<WinningColumns<G, 2>>();
    columns::<ColumnsOf<G>>();
    outcome::<TryPlayAt<G, Choose<G, OrElse<Central<IsWon>, Central<Always>>>>>();
    outcome::<TryConnect4<TryConnect4<G, 9>, 0>>();
    let _ = std::marker::PhantomData::<CellAt<G, 9, 9>>;
}

#[test]
fn calls_nest_with_only_any_game() {
    fn facts<G: AnyGame>() -> [usize; 4] {
        [
            DiscCount::<G>::USIZE,
            ColumnHeight::<G, 3>::USIZE,
            WidthOf::<G>::USIZE,
            HeightOf::<G>::USIZE,
        ]
    }
    fn key<G: AnyGame>() -> (Option<usize>, bool) {
        (WinningColumn::<G, 2>::COLUMN, IsLegal::<TryPlayAt<G, BestColumn<G, 2>>, 0>::BOOL)
    }
    assert_eq!((facts::<Trap>(), facts::<NewGameOn<2, 9>>()), ([4, 1, 7, 6], [0, 0, 2, 9]));
    assert_eq!((key::<Trap>(), key::<Won>()), ((Some(4), true), (None, false)));
}

#[test]
fn lists_and_computed_columns_play_under_the_bounds() {
    fn list<G: Play<3, Next: Play<4>>>(game: G) -> PlayAll<G, Moves![3, 4]> {
        game.play::<3>().play::<4>()
    }
    fn chain<G: Play<3, Next: Play<4>>>(game: G) -> Connect4<Connect4<G, 3>, 4> {
        list(game)
    }
    fn computed<G: Play<3>>(game: G) -> PlayAt<G, U3> {
        game.play::<3>()
    }
    assert_eq!(computed(chain(NewGame::new())).position(), position!("ded"));
}

#[test]
fn in_progress_implies_any_game_and_its_position() {
    fn get_position(game: impl InProgress) -> Position {
        game.position()
    }
    assert_eq!(get_position(Trap::new()), position!("dgca"));
}

assert_impl_all!(RedFirst: InProgress);
assert_not_impl_any!(Won: InProgress);
assert_not_impl_any!(PlayAll<NewGameOn<1, 1>, Moves![0]>: InProgress);

// A finished game has no side to move.
assert_type_eq_all!(False, WinsIn<Won, 1>, LosesIn<Won, 1>, Survives<Won, 1>, Wins<Won>, Draws<Won>);
assert_type_eq_all!(False, Survives<Won, 0>, Draws<PlayAll<NewGameOn<1, 1>, Moves![0]>>);
assert_type_eq_all!(NoColumn, BestColumn<Won, 3>, TryPlayAt<Won, BestColumn<Won, 3>>);
assert_type_eq_all!(LegalColumns<Won>, tarr![]);

// . . . *
// . . y y
// r y r r
// y r r y
type Stairs = PlayAll<NewGameOn<4, 4>, Moves![0, 1, 1, 2, 3, 2, 2, 3, 3, 0]>;
assert_type_eq_all!(Watch<Stairs, 3>, Watched<U3, U3, Runs<U1, U0, U3, U0>, Connect4<Stairs, 3>>);
assert_type_eq_all!(Watch<Stairs, 1>, Watched<U1, U2, Runs<U1, U2, U0, U0>, Connect4<Stairs, 1>>);

// A column may be any constant expression, with the meaning that it has elsewhere.
macro_rules! mirrored {
    ($column:expr) => {
        Moves![6 - $column]
    };
}
const fn mid<const LOW: usize, const HIGH: usize>() -> usize {
    (LOW + HIGH) / 2
}
assert_type_eq_all!(
    Moves![3],
    mirrored!(2 + 1),
    Moves![mid::<2, 4>()],
    Moves![mid::<{ 1 + 1 }, 4>(),]
);

#[test]
fn a_column_may_be_a_const_parameter() {
    fn column<const COLUMN: usize>() -> usize
    where
        engine::TheBoard: engine::HasColumn<COLUMN>,
    {
        <Moves![COLUMN] as List>::Count::<U0>::USIZE + ColumnHeight::<Trap, COLUMN>::USIZE
    }
    assert_eq!((column::<3>(), column::<4>()), (2, 1));
}
