use connect4::{AnyGame, Play};

fn two_moves<G: Play<3>>(game: G) {
    let _ = game.play::<3>().play::<4>();
}

fn main() {}
