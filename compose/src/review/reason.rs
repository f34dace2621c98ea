//! Why a move was a mistake, in words.

use connect4::notation::column_letter;
use connect4::{Claim, Position, solver::Solver};

use super::{Move, best_move};
use crate::rate::line::{Lean, Line};
use crate::rate::{Theme, threats};

/// A win in more moves than this is too long to follow in a line of letters.
const LONGEST_SHOWN: usize = 7;

/// What the move allowed and what was better, unless it is sound or nothing is known against it.
/// `next` is the position after it.
pub fn explain(judged: &Move, next: &Position, solver: &mut Solver) -> Option<String> {
    let is_suspect = matches!(judged.before, Some(Claim::WinsIn(_)))
        || matches!(judged.after, Some(Claim::LosesIn(_)));
    if judged.mistake == Some(false) || !is_suspect {
        return None;
    }
    let sentences = [
        what_it_gave_up(judged),
        what_it_allowed(judged, next, solver),
        Some(what_was_better(judged, solver)),
    ];
    Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

fn what_it_gave_up(judged: &Move) -> Option<String> {
    let Move { position, column, .. } = judged;
    let filled =
        position.play(*column).ok().filter(|_| threats::gives_up_a_threat(position, *column))?;
    Some(format!("It lets the threat at {} be blocked.", threats::landing(&filled, *column)))
}

fn what_it_allowed(judged: &Move, next: &Position, solver: &mut Solver) -> Option<String> {
    let opponent = judged.position.turn()?.other();
    Some(match judged.after {
        Some(Claim::LosesIn(1)) => match threats::blocks(&judged.position)
            .iter()
            .find(|&column| column != judged.column)
        {
            Some(column) => {
                format!("It leaves {opponent} to make four at {}.", threats::landing(next, column))
            }
            None => {
                let above = threats::landing(next, judged.column);
                format!("It lets {opponent} make four directly above, at {above}.")
            }
        },
        Some(Claim::LosesIn(moves)) => {
            let reply = column_letter(best_move(next, Claim::WinsIn(moves), solver)?);
            format!("Now {opponent} plays {reply} and wins in {moves}{}.", how(next, moves, solver))
        }
        Some(_) if next.is_over() => "It fills the board.".into(),
        Some(draws) => {
            let reply = column_letter(best_move(next, draws, solver)?);
            format!("Now {opponent} holds the draw with {reply}.")
        }
        None => "What it leads to is out of reach.".into(),
    })
}

fn what_was_better(judged: &Move, solver: &mut Solver) -> String {
    let (Some(before), Some(best)) = (judged.before, judged.best) else {
        return "Whether another move would have held is out of reach.".into();
    };
    let (position, letter) = (&judged.position, column_letter(best));
    let merit = match before {
        Claim::WinsIn(1) => format!("makes four at {}", threats::landing(position, best)),
        Claim::WinsIn(moves) => format!("wins in {moves}{}", how(position, moves, solver)),
        _ if threats::blocks(position).contains(best) => "blocks, and holds the draw".into(),
        _ => "holds the draw".into(),
    };
    format!("Better was {letter}, which {merit}.")
}

/// The idea and the line of a short win, to end a sentence with.
fn how(position: &Position, moves: usize, solver: &mut Solver) -> String {
    let line = (moves <= LONGEST_SHOWN).then(|| Line::new(position, moves, Lean::Left, solver));
    let Some(Ok(line)) = line else { return String::new() };
    let ideas = [
        (Theme::Chain, " by a chain of threats"),
        (Theme::DoubleThreat, " by a double threat"),
        (Theme::StackedThreats, " by stacked threats"),
        (Theme::Zugzwang, " by zugzwang"),
    ];
    let idea = ideas.iter().find(|&&(theme, _)| line.shows(theme)).map_or("", |(_, words)| words);
    format!("{idea} ({})", line.columns().map(column_letter).collect::<String>())
}
