use connect4::{Moves, NewGame, PlayAll};

fn main() {
    let game = PlayAll::<NewGame, Moves![3, 3, 3, 3, 3, 3]>::new();
    println!("{}", game.play::<3>().play::<0>());
}
