// The last project. `Rival` plays just as your `Careful` does. Write a player that beats it, in a
// match of four games that the compiler plays: win at least one, and lose none.
//
// Build it from the pieces below. The library's own searches would win too, and teach you nothing.

use careful::{Careful, IsSafe};
use connect4::types::question::{
    Always, Ask, Both, Central, Choose, Chooser, Either, EveryMove, GoesOn, IsWon, Not, OrElse,
    Question, SomeMove,
};
use connect4::{AnyGame, Colour, NewGameOn};

// TODO: Start with `Careful`, and look at the games that it loses. Then do better. Each game
// is shown at its end, where the column `a` is `U0`.
type Champion = course::todo!("write a player that beats the rival");

// Your own answer to the last exercise.
#[path = "careful.rs"]
mod careful;

// ---- Checks: leave these as they are. ----

type Rival = connect4::types::question::Best<1>;

fn main() {
    let games = [
        (Colour::Yellow, course::End::<NewGameOn<5, 4>, Champion, Rival>::POSITION),
        (Colour::Red, course::End::<NewGameOn<5, 4>, Rival, Champion>::POSITION),
        (Colour::Yellow, course::End::<NewGameOn<6, 4>, Champion, Rival>::POSITION),
        (Colour::Red, course::End::<NewGameOn<6, 4>, Rival, Champion>::POSITION),
    ];
    let (mut wins, mut losses) = (0, 0);
    for (you, end) in games {
        println!("You are {you:?}.\n{end}\n");
        assert!(end.is_over(), "your player chose no legal column here");
        wins += usize::from(end.winner() == Some(you));
        losses += usize::from(end.winner() == Some(you.other()));
    }
    println!("You won {wins} and lost {losses}.");
    assert!(wins > 0 && losses == 0, "win at least one game, and lose none");
}
