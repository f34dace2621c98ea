// Your engine plays one move. Fold it over a list and it plays a game, which `main` prints.

use course::{Cons, Five, Four, List, Nil, One, Settled, Six, Three, Two, Zero};
use engine::NewGame;

/// One move of your engine, which is over before the next begins. Call this, and not `Play`,
/// or you will meet the trap on this chapter's page. Chapter 7 explains the attributes.
#[diagnostic::on_unimplemented(
    message = "a move in this list cannot be played",
    label = "its column is full or off the board, or the game is over"
)]
trait Step<Index> {
    type Output;
}

#[diagnostic::do_not_recommend]
impl<G: engine::Play<Index, Output: Settled>, Index> Step<Index> for G {
    type Output = engine::Connect4<G, Index>;
}

/// `self.iter().fold(game, |game, index| game.step(index))`, for a list of Peano numbers.
trait PlayedOn<G> {
    type Output;
}

impl<G> PlayedOn<G> for Nil {
    type Output = G;
}

// The game is the accumulator. An illegal move has no `Step`, so the whole list then has no impl.
impl<Index, Rest, G, Next> PlayedOn<G> for Cons<Index, Rest>
where
    G: Step<Index, Output = Next>,
    Rest: PlayedOn<Next>,
{
    type Output = Rest::Output;
}

/// Once it builds, change these moves and play a game of your own.
type Moves = List![Three, Four, Four, Five, Five, Six, Five, Six, Six, Two, Six];
type Ending = <Moves as PlayedOn<NewGame>>::Output;

// To have the compiler draw it, uncomment this line. Then comment it out again.
// course::show!(Ending);

// Your own answer to the last exercise.
#[path = "engine.rs"]
mod engine;

// ---- Checks: leave these as they are. ----

course::check!(whole_game, |Moves, G| Moves: PlayedOn<G>);

fn main() {
    println!("{}", course::picture::<Ending>());
}
