//! The answer to a puzzle, in the words and the notation of a book.

use std::cmp::Reverse;

use connect4::puzzle::{Mistake, Response};
use connect4::solver::{Outcome, Score, Solver, is_open};
use connect4::{Claim, Columns, Position, Record, Square, Status};

use super::diagram::Diagram;
use crate::export::line::{played, squares};
use crate::export::listing::mover;
use crate::export::text::either;
use crate::export::{Export, Item};
use crate::rate::threats::{landing, wins};

/// The nodes for each question about a side line. One that needs more goes unmentioned.
const SIDE_LINE_BUDGET: u64 = 3_000_000;
/// The same on an [open](is_open) board, where only a short win can be found.
const SHALLOW_NODE_BUDGET: u64 = 200_000;
/// The most sentences on other defences.
const MOST_DEFENCES: usize = 3;

pub(super) struct Answer {
    /// Such as `1. e1! b1 2. f1`.
    pub moves: String,
    /// How the line ends, and any other key.
    pub result: String,
    /// The later moves that win as fast as the line's.
    pub duals: Option<String>,
    pub defences: Option<String>,
    /// The most tempting wrong move, and why it fails.
    pub trap: Option<String>,
    pub diagram: Diagram,
}

impl Export<'_> {
    pub(super) fn answer(&self, item: &Item) -> Answer {
        let line = self.line(item);
        let budget =
            if is_open(&item.draft.position) { SHALLOW_NODE_BUDGET } else { SIDE_LINE_BUDGET };
        let mut solver = self.solver().with_budget(budget).with_recall(true);
        Answer {
            moves: numbered(&line, "!"),
            result: result(item, &line),
            duals: duals(&line, &mut self.solver().with_budget(item.budget()).with_recall(true)),
            defences: defences(item.draft.claim, &line, &mut solver),
            trap: self.describe_trap(item),
            diagram: Diagram::new(&line),
        }
    }

    /// Such as `1. f1? e1, and it is only a draw.`: the most tempting wrong move, and its result.
    fn describe_trap(&self, item: &Item) -> Option<String> {
        let start = item.draft.position;
        let wrong = start.legal_moves().iter().filter(|&column| !item.proof.keys.contains(column));
        let column = wrong.max_by_key(|&column| score_wrong_move(&start, column))?;
        let Ok(Response::Wrong(mistake)) = self.trainer().respond(&item.attempt(), column) else {
            return None;
        };
        let result = describe_result(&mistake, item.draft.claim);
        Some(format!("{}, and {result}.", numbered(&mistake.game(), "?")))
    }
}

/// What is proved about a wrong first move. The text follows the reply, so a loss counts from there.
fn describe_result(mistake: &Mistake, claim: Claim) -> String {
    let colour = mover(&mistake.game());
    let opponent = colour.other();
    match (mistake.outcome(), mistake.score().and_then(Score::moves_to_win), claim) {
        (Some(Outcome::Loss), Some(1), _) => format!("{opponent} has four in a row"),
        (Some(Outcome::Loss), Some(2), _) => format!("{opponent} wins on the next move"),
        (Some(Outcome::Loss), Some(count), _) => format!("{opponent} wins in {} more", count - 1),
        (Some(Outcome::Loss), None, Claim::LosesIn(_) | Claim::Survives(_)) => {
            format!("{opponent} wins too soon")
        }
        (Some(Outcome::Loss), None, _) => format!("{opponent} can force a win"),
        (Some(Outcome::Draw), ..) => "it is only a draw".into(),
        (Some(Outcome::Win), Some(count), _) => format!("the win takes {count} moves in all"),
        (Some(Outcome::Win), None, _) => format!("{colour} still wins, but too slowly"),
        (None, _, Claim::Wins) => format!("{colour} cannot force a win"),
        (None, ..) => format!("{colour} cannot win in time"),
    }
}

/// Such as `1. e1! b1 2. f1`, with `mark` on the first move. A line breaks only before a number.
fn numbered(line: &Record, mark: &str) -> String {
    let moves = squares(line).into_iter().enumerate().map(|(ply, square)| match ply {
        0 => format!("1.\u{a0}{square}{mark}"),
        _ if ply % 2 == 1 => format!("\u{a0}{square}"),
        _ => format!(" {}.\u{a0}{square}", ply / 2 + 1),
    });
    moves.collect()
}

fn result(item: &Item, line: &Record) -> String {
    let (colour, start) = (mover(line), line.start());
    let ending = match (line.position().status(), item.draft.claim) {
        (Status::Won(winner), _) if winner == colour => format!("{colour:#} wins."),
        (Status::Won(_), _) => format!("{colour:#} could hold out no longer."),
        (Status::Draw, _) => "The board is full: a draw.".into(),
        (_, Claim::Survives(_)) => format!("{colour:#} has survived."),
        _ => "And so on.".into(),
    };
    let others = item.proof.keys.iter().filter(|&key| Some(key) != line.moves().get(0));
    let others: Vec<_> = others.map(|key| format!("1.\u{a0}{}!", landing(&start, key))).collect();
    if others.is_empty() { ending } else { format!("{ending} {} works too.", either(&others)) }
}

/// Such as `2. c3 or d4; 4. f2`: the winner's other moves after the key, if the line is a win.
fn duals(line: &Record, solver: &mut Solver) -> Option<String> {
    line.position().winner().filter(|&winner| winner == mover(line))?;
    let moves = line.moves().len().div_ceil(2);
    let turns = (2..=moves).filter_map(|number| {
        let ply = 2 * (number - 1);
        let position = played(line.start(), line.moves().iter().take(ply)).position();
        let Ok(wins) = Claim::WinsIn(moves + 1 - number).keys(&position, solver) else {
            return Some(format!("perhaps another move\u{a0}{number}"));
        };
        // The line of `survives N` need not be best play, and a faster win is not "just as fast".
        line.moves().get(ply).filter(|&column| wins.contains(column))?;
        let others = wins.iter().filter(|&column| Some(column) != line.moves().get(ply));
        let others: Vec<_> = others.map(|column| landing(&position, column).to_string()).collect();
        (!others.is_empty()).then(|| format!("{number}.\u{a0}{}", either(&others)))
    });
    Some(turns.collect::<Vec<_>>().join("; ")).filter(|duals| !duals.is_empty())
}

/// How much a wrong move appeals, most telling first: it does not lose at once, it leaves a win
/// after many replies, and it is near the middle.
fn score_wrong_move(start: &Position, column: usize) -> impl Ord + use<> {
    let next = played(*start, [column]).position();
    let has_win = |position: &Position| !wins(position).is_empty();
    let replies = next.legal_moves().iter().filter_map(|reply| next.play(reply).ok());
    let off_centre = (2 * column + 1).abs_diff(start.size().width());
    (!has_win(&next), replies.filter(has_win).count(), Reverse(off_centre))
}

/// A reply to the key other than the line's, and how to meet it.
struct Defence {
    reply: Square,
    answers: Vec<Square>,
    /// How many moves the answers take to win. `None` if they only hold.
    wins_in: Option<usize>,
}

/// The other replies to the key, toughest first. Those that one move meets share a sentence.
fn defences(claim: Claim, line: &Record, solver: &mut Solver) -> Option<String> {
    let main_reply = line.moves().get(1)?;
    let keyed = played(line.start(), line.moves().get(0)).position();
    let replies = keyed.legal_moves().iter().filter(|&reply| reply != main_reply);
    let defences = replies.filter_map(|reply| {
        let next = keyed.play(reply).ok()?;
        let (answers, wins_in) = answers(claim, &next, solver)?;
        let answers = answers.iter().map(|column| landing(&next, column)).collect();
        Some(Defence { reply: landing(&keyed, reply), answers, wins_in })
    });
    let mut left: Vec<_> = defences.collect();
    left.sort_by_key(|defence| {
        (Reverse(defence.wins_in.unwrap_or(usize::MAX)), defence.answers.len())
    });

    let (mut sentences, mut unnamed) = (Vec::new(), keyed.legal_moves().len() - 1);
    while sentences.len() < MOST_DEFENCES
        && let Some(toughest) = left.first()
    {
        let wins_in = toughest.wins_in;
        let meets = |answer, defence: &Defence| {
            defence.wins_in == wins_in && defence.answers.contains(&answer)
        };
        let reach = |&answer: &Square| left.iter().filter(|other| meets(answer, other)).count();
        let answer = toughest.answers.iter().copied().max_by_key(reach)?;
        let met = left.extract_if(.., |defence| meets(answer, defence));
        let mut met: Vec<_> = met.map(|defence| defence.reply.to_string()).collect();
        met.sort();
        unnamed -= met.len();
        let replies = match met.len() {
            3.. if unnamed == 0 => "any other reply".into(),
            _ => format!("1…\u{a0}{}", either(&met)),
        };
        let result = match wins_in {
            Some(1) => "wins at once".into(),
            Some(moves) => format!("wins in\u{a0}{moves}"),
            None => "holds".to_string(),
        };
        sentences.push(format!("After {replies}, 2.\u{a0}{answer} {result}."));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// The best second moves in a puzzle with this claim, and how soon they win, if they are known to.
fn answers(
    claim: Claim,
    position: &Position,
    solver: &mut Solver,
) -> Option<(Columns, Option<usize>)> {
    let mut keys = |claim: Claim| claim.keys(position, solver).ok().filter(|keys| !keys.is_empty());
    match claim {
        Claim::WinsIn(moves) | Claim::WinsWithin(moves) => (1..moves.min(position.size().cells()))
            .map(|moves| Some((Claim::WinsWithin(moves).keys(position, solver).ok()?, Some(moves))))
            .find(|found| found.is_none_or(|(keys, _)| !keys.is_empty()))?,
        Claim::Survives(moves @ 2..) => Some((keys(Claim::Survives(moves - 1))?, None)),
        Claim::LosesIn(moves @ 3..) => Some((keys(Claim::Survives(moves - 2))?, None)),
        Claim::Wins | Claim::Draws => {
            Some((solver.best_moves(position).ok()?, solver.score(position).ok()?.moves_to_win()))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use connect4::Size;
    use connect4_tests::games::ending;
    use connect4_tests::oracle::{Ending, Grid, Minimax};

    use super::*;

    #[test]
    fn a_defence_is_met_by_the_moves_that_minimax_finds_best() {
        let (mut rng, mut wins) = (fastrand::Rng::with_seed(3), 0);
        for _ in 0..200 {
            let (size, room) = (Size::new(rng.usize(4..=8), 4).unwrap(), rng.usize(1..=10));
            let Some(position) = ending(&mut rng, size, room) else { continue };
            let (grid, mut minimax) = (Grid::of(&position), Minimax::default());
            let score = minimax.score(&grid);
            let is_best = |&column: &usize| minimax.score_of_move(&grid, column) == score;
            let best: Columns = position.legal_moves().iter().filter(is_best).collect();
            let answers = |claim| answers(claim, &position, &mut Solver::new());
            match Ending::of(score, grid.room()) {
                Ending::WinsIn(moves) => {
                    for claim in [Claim::WinsIn(moves + 1), Claim::WinsWithin(40), Claim::Wins] {
                        assert_eq!(answers(claim), Some((best, Some(moves))));
                    }
                    wins += 1;
                }
                Ending::Draws => assert_eq!(answers(Claim::Draws), Some((best, None))),
                Ending::LosesIn(_) => {}
            }
        }
        assert!(wins > 20);
    }

    #[test]
    fn duals_exclude_moves_that_win_faster_than_the_line() {
        // After 1. e1 a1, yellow wins at once with b1 or f1, but this line takes two more moves.
        let line = played(Position::from_moves("ddcc").unwrap(), [4, 0, 4, 1, 5]);
        assert_eq!(duals(&line, &mut Solver::new()), None);
    }

    #[test]
    fn the_duals_are_the_other_moves_that_minimax_finds_best() {
        let (mut rng, mut found) = (fastrand::Rng::with_seed(4), 0);
        for _ in 0..60 {
            let Some(start) = ending(&mut rng, Size::new(5, 4).unwrap(), 9) else { continue };
            let line = played(start, Solver::new().best_line(&start).unwrap());
            let (mut grid, mut minimax) = (Grid::of(&start), Minimax::default());
            let (is_won, mut expected) = (minimax.score(&grid) > 0, Vec::new());
            for (ply, column) in line.moves().iter().enumerate() {
                let (best, mut others) = (minimax.score(&grid), grid.legal_moves());
                others.retain(|&other| {
                    other != column && minimax.score_of_move(&grid, other) == best
                });
                if is_won && ply > 0 && ply % 2 == 0 && !others.is_empty() {
                    let square = |&other: &usize| Square::new(other, grid.columns[other].len());
                    let others: Vec<_> =
                        others.iter().map(|other| square(other).to_string()).collect();
                    expected.push(format!("{}.\u{a0}{}", ply / 2 + 1, either(&others)));
                }
                grid = grid.play(column);
            }
            assert_eq!(duals(&line, &mut Solver::new()).unwrap_or_default(), expected.join("; "));
            found += expected.len();
        }
        assert!(found > 2, "{found}");
    }
}
