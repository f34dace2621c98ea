use connect4::{Moves, NewGame, PlayAll};

fn main() {
    let game = PlayAll::<NewGame, Moves![0, 1, 0, 1, 0, 1, 0]>::new();
    println!("{}", game.play::<2>().play::<0>());
}
