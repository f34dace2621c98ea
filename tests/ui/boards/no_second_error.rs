use connect4::{Connect4, Game, Moves, NewGame, PlayAll, StateOf, WinsWithin};
use static_assertions::assert_type_eq_all;

type Broken = Game! { board: 7, state: "🟡" };
type BrokenList = Moves![-1];

assert_type_eq_all!(Broken, NewGame);
assert_type_eq_all!(Connect4<NewGame, 0>, Broken);
assert_type_eq_all!(StateOf<Broken>, connect4::types::Draw);
assert_type_eq_all!(WinsWithin<Broken, 2>, connect4::typenum::True);
connect4::assert_legal!(Broken, PlayAll<Broken, Moves![0]>, PlayAll<NewGame, BrokenList>);
connect4::assert_game_eq!(Broken, NewGame);
connect4::show!(Broken);

fn main() {
    println!("{} {}", Broken::POSITION, Broken::new().play::<0>());
}
