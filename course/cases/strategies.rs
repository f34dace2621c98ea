//! Strategies that win, and others that a careless checker would take for wins.

use connect4_core::rules::Position;
use connect4_core::solver::forced_win;

use crate::games::Games;
use crate::spell::{Case, case, library_game, list, truth};

#[derive(Clone)]
enum Strategy {
    Finish(usize),
    Branch(usize, Vec<Strategy>),
}

use Strategy::{Branch, Finish};

/// The positions after each legal move, from the left.
fn replies(position: Position) -> impl Iterator<Item = Position> {
    (0..position.size().width()).filter_map(move |column| position.play(column).ok())
}

impl Strategy {
    /// A strategy that wins within `depth` moves, if there is one.
    fn find(position: Position, depth: usize) -> Option<Self> {
        forced_win(&position, depth)?;
        let moves = || (0..7).filter_map(|column| Some((column, position.play(column).ok()?)));
        let finish = moves().find(|(_, next)| next.winner().is_some());
        finish.map(|(column, _)| Finish(column)).or_else(|| {
            moves().filter(|(_, next)| !next.is_over()).find_map(|(column, next)| {
                let plans = replies(next).map(|reply| Self::find(reply, depth - 1));
                Some(Branch(column, plans.collect::<Option<_>>()?))
            })
        })
    }

    fn wins(&self, position: Position) -> bool {
        match self {
            Finish(column) => position.play(*column).is_ok_and(|next| next.winner().is_some()),
            Branch(column, plans) => position.play(*column).is_ok_and(|next| {
                !next.is_over()
                    && replies(next).count() == plans.len()
                    && replies(next).zip(plans).all(|(reply, plan)| plan.wins(reply))
            }),
        }
    }

    /// Copies of this strategy, each with one change.
    fn spoilt(&self) -> Vec<Self> {
        match self {
            Finish(column) => vec![Finish((column + 1) % 7)],
            Branch(column, plans) => {
                let mut copies = vec![Branch(*column, plans[..plans.len() - 1].to_vec())];
                for (index, plan) in plans.iter().enumerate() {
                    let mut plans = plans.clone();
                    plans[index] = plan.spoilt().pop().expect("every strategy can be spoilt");
                    copies.push(Branch(*column, plans));
                }
                copies
            }
        }
    }

    fn spell(&self) -> String {
        match self {
            Finish(column) => format!("Finish<{column}>"),
            Branch(column, plans) => {
                format!("Branch<{column}, {}>", list(plans.iter().map(Self::spell)))
            }
        }
    }
}

pub fn cases(games: &mut Games) -> Vec<Case> {
    let mut claims = Vec::new();
    // Late in a game there are fewer replies, and a strategy is short enough to read.
    for (depth, columns) in [(1, 7), (1, 3), (2, 2), (2, 3), (2, 4), (3, 3)] {
        let position = games.find(|position| {
            position.legal_moves().len() == columns
                && forced_win(position, depth).is_some()
                && (depth == 1 || forced_win(position, depth - 1).is_none())
        });
        let strategy = Strategy::find(position, depth).expect("the position is a win");
        claims.extend(strategy.spoilt().into_iter().chain([strategy]).map(|plan| (plan, position)));
    }
    // A move that makes no four, and one in a game that is already won.
    claims.extend([(Finish(3), Position::START), (Finish(3), games.find(Position::is_over))]);
    // The last disc draws. It ends the game, and leaves no reply to plan for.
    let drawn = games.find(|position| {
        position.board().disc_count() == 41
            && replies(*position).any(|next| next.winner().is_none())
    });
    let last = (0..7).find(|&column| drawn.play(column).is_ok()).expect("one cell is left");
    claims.extend([(Finish(last), drawn), (Branch(last, Vec::new()), drawn)]);

    let spell = |(strategy, position): &(Strategy, Position)| {
        let verdict = strategy.wins(*position).then(|| truth(true));
        case(&[strategy.spell(), library_game(position)], verdict)
    };
    claims.iter().map(spell).collect()
}
