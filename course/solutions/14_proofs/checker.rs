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

// `Output = True` names no new parameter, so it is an `assert!` and not a `let`.
impl<G, const COLUMN: usize, After> Wins<G> for Finish<COLUMN>
where
    G: Play<COLUMN, Next = After>,
    IsWon: Question<After, Output = True>,
{
}

impl<G, const COLUMN: usize, Plans, After, Games> Wins<G> for Branch<COLUMN, Plans>
where
    G: Play<COLUMN, Next = After>,
    // Without this, a move that draws would pass with no plans, since it leaves no replies.
    GoesOn: Question<After, Output = True>,
    After: RepliesFromLeft<Output = Games>,
    // A reply that ends the game needs no rule: no plan can `Play` after it.
    Plans: WinEach<Games>,
{
}

// The lists must end together. An impl for any `Games` here would let a strategy skip replies.
impl WinEach<Nil> for Nil {}

impl<Plan, Plans, G, Games> WinEach<Cons<G, Games>> for Cons<Plan, Plans>
where
    Plan: Wins<G>,
    Plans: WinEach<Games>,
{
}

// ---- Checks: leave these as they are. ----

// Sound strategies, for which the bound must hold, and spoilt ones, for which it must not.
course::check!(checker, |Strategy, G| => True where Strategy: Wins<G>);

fn main() {}
