//! The trait engine as its users call it: parts, values and generic code.

use connect4::types::{ColumnFull, GameOver, RedToPlay, RedWon, YellowToPlay, YellowWon};
use connect4::{
    AnyGame, BoardOf, Colour, Connect4, EmptyBoard, Moves, NewGame, Play, PlayAll, Position,
    RedFirst, Size, StateOf, TryConnect4, assert_game_eq, assert_legal,
};
use static_assertions::{assert_impl_all, assert_not_impl_any, assert_type_eq_all};

type Tower = PlayAll<NewGame, Moves![3, 3, 3, 3, 3, 3]>;
type Won = PlayAll<NewGame, Moves![0, 1, 0, 1, 0, 1, 0]>;

assert_legal!(NewGame, Tower, Won);
assert_game_eq!(PlayAll<NewGame, Moves![0, 1, 2]>, PlayAll<NewGame, Moves![2, 1, 0]>);

assert_type_eq_all!(EmptyBoard, BoardOf<NewGame>, BoardOf<RedFirst>);
assert_type_eq_all!(StateOf<NewGame>, YellowToPlay);
assert_type_eq_all!(StateOf<RedFirst>, RedToPlay);
assert_type_eq_all!(StateOf<Won>, YellowWon);
assert_type_eq_all!(StateOf<PlayAll<RedFirst, Moves![0, 1, 0, 1, 0, 1, 0]>>, RedWon);

assert_type_eq_all!(TryConnect4<Tower, 3>, ColumnFull<3>);
assert_type_eq_all!(TryConnect4<Won, 2>, GameOver<2>);

assert_impl_all!(Tower: Play<0>, Play<6>, Send, Sync);
assert_not_impl_any!(Tower: Play<3>, Play<7>);
assert_not_impl_any!(Won: Play<2>);

fn played(first: Colour, columns: &[usize]) -> Position {
    let start = Position::new(Size::STANDARD, first);
    columns.iter().fold(start, |position, &column| position.play(column).unwrap())
}

#[test]
fn a_value_takes_no_room_and_prints_its_board() {
    let game = NewGame::new().play::<3>().play::<3>().play::<4>();
    assert_eq!(size_of_val(&game), 0);
    assert_eq!(
        game.to_string(),
        "⚪⚪⚪⚪⚪⚪⚪\n".repeat(4)
            + "⚪⚪⚪🔴⚪⚪⚪\n⚪⚪⚪🟡🟡⚪⚪\na b c d e f g\nRed plays next"
    );
    assert_eq!(format!("{game:#}"), format!("{:#}", played(Colour::Yellow, &[3, 3, 4])));
}

#[test]
fn red_can_start() {
    assert_eq!(Position::from(RedFirst::new().play::<6>()), played(Colour::Red, &[6]));
}

#[test]
fn generic_code_needs_one_bound() {
    fn fixed<G: Play<3>>(game: G) -> Connect4<G, 3> {
        game.play::<3>()
    }
    fn any_column<G: Play<COLUMN>, const COLUMN: usize>(game: G) -> G::Next {
        game.play::<COLUMN>()
    }
    fn twice<G: Play<0, Next: Play<1>>>(game: G) -> impl AnyGame {
        game.play::<0>().play::<1>()
    }
    let game = twice(any_column::<_, 5>(fixed(NewGame::new())));
    assert_eq!(game.into(), played(Colour::Yellow, &[3, 5, 0, 1]));
}
