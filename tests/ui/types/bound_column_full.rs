use connect4::{Moves, NewGame, Play, PlayAll};

fn take_the_centre<G: Play<3>>(game: G) -> G::Next {
    game.play::<3>()
}

fn main() {
    take_the_centre(PlayAll::<NewGame, Moves![3, 3, 3, 3, 3, 3]>::new());
}
