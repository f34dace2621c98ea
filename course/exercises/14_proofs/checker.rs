// Now the bound that checks a strategy. It has no `Output`: that it holds is the answer. Whoever
// wrote the strategy need not be trusted, so the bound must hold of no strategy that can fail.
//
// You have `G: Play<COLUMN, Next = …>` from chapter 7, the questions `IsWon` and `GoesOn` from
// chapter 8, and `G: RepliesFromLeft`, whose `Output` lists the games one move on.

use connect4::Play;
use course::{Branch, Cons, Finish, GoesOn, IsWon, Nil, Question, RepliesFromLeft, True};

/// The side to move in the game `G` wins by this strategy.
trait Wins<G> {}

/// This list of strategies is as long as the list `Games`, and each wins its own game.
trait WinEach<Games> {}

// TODO: Replace this impl with two of `Wins`, for `Finish` and for `Branch`, and two of `WinEach`.
impl<G> Wins<G> for course::todo!("say when each kind of strategy wins") {}

// ---- Checks: leave these as they are. ----

// Sound strategies, for which the bound must hold, and spoilt ones, for which it must not.
course::check!(checker, |Strategy, G| => True where Strategy: Wins<G>);

fn main() {}
