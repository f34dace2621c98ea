// The whole game, from your own parts. A game is `Game<Board, State>`, and its state is
// `ToPlay<Player>`, `Won<Player>` or `Draw`.
//
//     let next = board.drop_at(index, mover);
//     let has_won = next.has_won(mover);
//     let is_full = next.is_full();
//     let opponent = mover.other();
//     let unless_won = if is_full { Draw } else { ToPlay(opponent) };
//     let state = if has_won { Won(mover) } else { unless_won };
//     Game(next, state)

use course::{Cells, Draw, Game, If, List, One, Other, Settled, ToPlay, Two, Won, Yellow, Zero};
use draw::IsFull;
use drop_at::DropAt;
use winner::HasWon;

/// This game after a move in the column `Index`. An illegal move has no impl.
pub trait Play<Index> {
    type Output;
}

// TODO: Turn the function above into a `where` clause.
impl<Board, Mover, Index> Play<Index> for Game<Board, ToPlay<Mover>> {
    type Output = course::todo!("play one move");
}

// Your own answers to earlier exercises.
#[path = "draw.rs"]
mod draw;
#[path = "../04_drop/drop_at.rs"]
mod drop_at;
#[path = "winner.rs"]
mod winner;

// ---- Checks: leave these as they are. ----

type Open = Cells![. . . . . .];
pub type NewGame = Game<List![Open, Open, Open, Open, Open, Open, Open], ToPlay<Yellow>>;

/// Chain moves with this, and not with `Play` alone: `Settled` makes each wait for the one before.
pub type Connect4<G, Index> = <<G as Play<Index>>::Output as Settled>::Output;

// The ten examples of the TypeScript challenge, and then boards of many sizes.
course::check!(challenge, |G, Index| G: Play<Index>);
course::check!(engine, |G, Index| G: Play<Index>);

type Move03 = Connect4<Connect4<Connect4<NewGame, Zero>, Zero>, Zero>;
type Move06 = Connect4<Connect4<Connect4<Move03, One>, Two>, One>;
type Board06 =
    List![Cells![Y R Y . . .], Cells![R R . . . .], Cells![Y . . . . .], Open, Open, Open, Open];
course::assert_same!(Move06, Game<Board06, ToPlay<Yellow>>);

fn main() {}
