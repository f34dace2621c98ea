// Questions can be built from smaller questions, and naming one costs nothing. So a whole search is
// a type, and it runs only as far as it must when it is asked.

use std::marker::PhantomData;

use connect4::{Moves, NewGame, PlayAll};
use course::{False, GoesOn, If, IsWon, Question, Replies, True};
use lazy::Any;
use static_assertions::assert_type_eq_all;

// You have `IsWon` (the last move made four in a row), `GoesOn` (the game is not over), and the
// four builders below: `SomeMove<Test>`, `Not<Test>`, `Either<First, Second>` and
// `Both<First, Second>`.

/// The side to move can make four in a row now.
type WinsInOne = SomeMove<IsWon>;

// TODO: Write `|game| game.replies().all(test)` with the builders.
type EveryMove<Test> = course::todo!("say that no move fails the test", using Test);

// TODO: The side to move wins now, or has a move after which it wins whatever the reply. Take
// care: once a game is over it has no replies, so `EveryMove` is true of it, whatever the test.
type WinsWithinTwo = Either<WinsInOne, course::todo!("find a move that beats every reply")>;

/// `|game| game.replies().any(test)`
struct SomeMove<Test>(PhantomData<Test>);

impl<Test, G: Replies<Output = Games>, Games: Any<Test>> Question<G> for SomeMove<Test> {
    type Output = Games::Output;
}

/// `|game| !test(game)`
struct Not<Test>(PhantomData<Test>);

impl<Test: Question<G, Output = Passes>, G, Passes: If<False, True>> Question<G> for Not<Test> {
    type Output = Passes::Output;
}

/// `|game| first(game) || second(game)`. `If` chooses between two questions, and only then is one
/// of them asked.
struct Either<First, Second>(PhantomData<(First, Second)>);

impl<First, Second, G, Passes, Chosen> Question<G> for Either<First, Second>
where
    First: Question<G, Output = Passes>,
    Passes: If<Always, Second, Output = Chosen>,
    Chosen: Question<G>,
{
    type Output = Chosen::Output;
}

/// `|game| first(game) && second(game)`
type Both<First, Second> = Not<Either<Not<First>, Not<Second>>>;

/// `|_| true`
struct Always;

impl<G> Question<G> for Always {
    type Output = True;
}

// Your own answer to the last exercise.
#[path = "lazy.rs"]
mod lazy;

// ---- Checks: leave these as they are. ----

// Yellow has the columns 2 and 3 of the bottom row. A disc in column 4 threatens both ends.
type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;
assert_type_eq_all!(<WinsInOne as Question<Trap>>::Output, False);
assert_type_eq_all!(<EveryMove<GoesOn> as Question<Trap>>::Output, True);

course::check!(wins_in_two, |G| WinsWithinTwo: Question<G>);

fn main() {}
