//! The whole solution of a `wins in N`, for an app that has no solver.

use connect4::notation::column_letter;
use connect4::puzzle::Draft;
use connect4::solver::Solver;
use connect4::{Claim, Columns, Position};
use serde_json::{Map, Value, json};

/// Every fastest winning move against every reply, as
/// `{"e": {"a": {"wins_in": 1, "tree": {"b": {}, "f": {}}}, …}}`.
///
/// `None` for another claim, or if it has more than `most_moves` moves, or if the puzzle's budget
/// runs out.
pub(super) fn solution(draft: &Draft, solver: Solver, most_moves: usize) -> Option<Value> {
    let Claim::WinsIn(moves) = draft.claim else { return None };
    let solver = solver.with_budget(draft.budget).with_recall(true);
    Grower { solver, budget: draft.budget, moves_left: most_moves }.attacks(&draft.position, moves)
}

struct Grower {
    solver: Solver,
    budget: u64,
    moves_left: usize,
}

impl Grower {
    /// The moves that win in `moves`, each with its defences: none if it wins the game.
    fn attacks(&mut self, position: &Position, moves: usize) -> Option<Value> {
        let keys = Claim::WinsWithin(moves).keys(position, &mut self.solver).ok()?;
        self.branch(position, keys, |grower, next| {
            grower.branch(next, next.legal_moves(), |grower, next| grower.defence(next, moves - 1))
        })
    }

    /// What follows a defence, after which the winner needs at most `moves`.
    fn defence(&mut self, position: &Position, mut moves: usize) -> Option<Value> {
        while self.solver.wins_within(position, moves - 1).ok()? {
            moves -= 1;
        }
        Some(json!({"wins_in": moves, "tree": self.attacks(position, moves)?}))
    }

    /// An object with what `grow` makes of the position after each of `columns`.
    fn branch(
        &mut self,
        position: &Position,
        columns: Columns,
        grow: impl Fn(&mut Self, &Position) -> Option<Value>,
    ) -> Option<Value> {
        self.moves_left = self.moves_left.checked_sub(columns.len())?;
        if self.solver.progress().nodes() > self.budget {
            return None;
        }
        let entry = |column| {
            Some((column_letter(column).into(), grow(self, &position.play(column).ok()?)?))
        };
        columns.iter().map(entry).collect::<Option<Map<_, _>>>().map(Value::Object)
    }
}

#[cfg(test)]
mod tests {
    use connect4::Size;
    use connect4_tests::games::ending;
    use connect4_tests::oracle::{Ending, Grid, Minimax};

    use super::*;

    /// The tree by plain minimax, and the number of moves in it.
    fn expected(grid: &Grid, minimax: &mut Minimax) -> (Value, usize) {
        let (mut tree, mut moves) = (json!({}), 0);
        for attack in grid.legal_moves() {
            if minimax.score_of_move(grid, attack) != minimax.score(grid) {
                continue;
            }
            let (attacked, mut defences) = (grid.play(attack), json!({}));
            for defence in attacked.legal_moves() {
                let next = attacked.play(defence);
                let Ending::WinsIn(wins_in) = Ending::of(minimax.score(&next), next.room()) else {
                    panic!("a fastest win is a win");
                };
                let (rest, more) = expected(&next, minimax);
                defences[column_letter(defence).to_string()] =
                    json!({"wins_in": wins_in, "tree": rest});
                moves += 1 + more;
            }
            tree[column_letter(attack).to_string()] = defences;
            moves += 1;
        }
        (tree, moves)
    }

    #[test]
    fn a_tree_has_every_fastest_move_against_every_defence() {
        let (mut rng, mut deepest) = (fastrand::Rng::with_seed(2), 0);
        for _ in 0..100 {
            let (size, room) = (Size::new(rng.usize(4..=8), 4).unwrap(), rng.usize(1..=12));
            let Some(position) = ending(&mut rng, size, room) else { continue };
            let (grid, mut minimax) = (Grid::of(&position), Minimax::default());
            if let Ending::WinsIn(moves) = Ending::of(minimax.score(&grid), grid.room()) {
                let draft = Draft::new(position, Claim::WinsIn(moves));
                let (tree, size) = expected(&grid, &mut minimax);
                assert_eq!(solution(&draft, Solver::new(), size), Some(tree));
                assert_eq!(solution(&draft, Solver::new(), size - 1), None);
                deepest = deepest.max(moves);
            }
        }
        assert!(deepest >= 4);
    }
}
