//! The referee of the course's last game: a player against the solution of Connect 4.

use connect4::types::engine::{Legal, ToPlay, Won};
use connect4::types::opponent::{AnyRound, Played, Round, Rounds};
use connect4::types::{Game, prelude::*};
use connect4_solution::Solution;
use typenum::{ATerm, TArr};

/// The end of the game in which [`Solution`] is yellow and `Player` is red. It is a compile error if
/// `Player` chooses no legal column.
pub type AgainstSolution<Player> =
    <<Twenty<Played<Solution, ATerm, Yellow, NewGame>, Player> as AnyRound>::Outcome as Legal>::Unwrapped;

// Red has at most 20 moves before yellow's last. As in `duel.rs`, the calls follow one another.
type Twenty<Start, P> = Five<Five<Five<Five<Start, P>, P>, P>, P>;
type Five<Start, P> = Next<Next<Next<Next<Next<Start, P>, P>, P>, P>, P>;
type Next<Start, P> = <Start as Meets<P>>::Next;

/// A round of the game, after which `Player` is to move or has lost.
pub trait Meets<Player> {
    /// The next round.
    type Next;
}

impl<Board, Mover, Reply, State, Player, Column, After> Meets<Player>
    for Round<Game<Board, ToPlay<Mover>>, Reply, State>
where
    Game<Board, ToPlay<Mover>>: AnyGame,
    Player: Chooser<Column<Game<Board, ToPlay<Mover>>> = Column>,
    Self: Rounds<TArr<Column, ATerm>, Last = After>,
    After: AnyRound<Outcome: Legal>,
{
    type Next = After;
}

impl<Board, Winner, Reply, State, Player> Meets<Player>
    for Round<Game<Board, Won<Winner>>, Reply, State>
{
    type Next = Self;
}
