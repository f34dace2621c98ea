use connect4::types::prelude::*;

fn resume(_: impl InProgress) {}

fn main() {
    resume(PlayAll::<NewGame, Moves![0, 1, 0, 1, 0, 1, 0]>::new());
}
