//! The checker against plain minimax: every claim and condition, and every refutation replayed.

use std::collections::HashSet;
use std::mem::discriminant;

use connect4::notation::column_named;
use connect4::puzzle::{Checker, Draft, Verdict};
use connect4::{Claim, Columns, MoveList, Position, Size};
use connect4_tests::games::{ending, random_game};
use connect4_tests::oracle::{Ending, Grid, Minimax};
use fastrand::Rng;

/// The definitions of the manual, word for word, on top of minimax.
#[derive(Default)]
pub(crate) struct Judge(Minimax);

fn is_true(claim: Claim, ending: Ending) -> bool {
    match (claim, ending) {
        (Claim::WinsIn(said), Ending::WinsIn(moves))
        | (Claim::LosesIn(said), Ending::LosesIn(moves)) => said == moves,
        (Claim::WinsWithin(said), Ending::WinsIn(moves)) => moves <= said,
        (Claim::Wins, Ending::WinsIn(_)) | (Claim::Draws, Ending::Draws) => true,
        (Claim::Survives(said), Ending::LosesIn(moves)) => moves > said,
        (claim, _) => matches!(claim, Claim::Survives(_)),
    }
}

/// How an ending compares with the least that a claim asks for.
fn compare(ending: Ending, claim: Claim) -> std::cmp::Ordering {
    let rank = |ending| match ending {
        Ending::WinsIn(moves) => 1000 - moves as i32,
        Ending::Draws => 0,
        Ending::LosesIn(moves) => moves as i32 - 1000,
    };
    let least = match claim {
        Claim::WinsIn(moves) | Claim::WinsWithin(moves) => Ending::WinsIn(moves),
        Claim::Wins => Ending::WinsIn(500),
        Claim::LosesIn(moves) => Ending::LosesIn(moves),
        Claim::Survives(moves) => Ending::LosesIn(moves + 1),
        _ => Ending::Draws,
    };
    rank(ending).cmp(&rank(least))
}

/// The part of a message between two phrases, or from the first to the end of its line.
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let line = text.split_once(start).map_or("", |(_, rest)| rest.split('\n').next().unwrap());
    line.split_once(end).map_or(line, |(part, _)| part)
}

/// The columns that a phrase such as `b, d and f` names.
fn named(phrase: &str) -> Vec<usize> {
    phrase.split([' ', ',']).filter_map(column_named).collect()
}

/// The moves that lead to the place that a message names.
fn moves_before(text: &str) -> Vec<usize> {
    between(text, ": after ", ",").split("").filter_map(column_named).collect()
}

impl Judge {
    pub(crate) fn ending(&mut self, grid: &Grid) -> Ending {
        Ending::of(self.0.score(grid), grid.room())
    }

    fn ending_with(&mut self, grid: &Grid, column: usize) -> Ending {
        Ending::of(self.0.score_of_move(grid, column), grid.room())
    }

    fn keys(&mut self, grid: &Grid, claim: Claim) -> Columns {
        grid.legal_moves()
            .into_iter()
            .filter(|&column| is_true(claim, self.ending_with(grid, column)))
            .collect()
    }

    fn best(&mut self, grid: &Grid) -> Columns {
        grid.legal_moves()
            .into_iter()
            .filter(|&column| self.0.score_of_move(grid, column) == self.0.score(grid))
            .collect()
    }

    fn has_dual(&mut self, grid: &Grid) -> bool {
        let best = self.best(grid);
        let next = grid.play(best.first().unwrap());
        self.ending(grid) != Ending::WinsIn(1)
            && (best.len() > 1
                || self.best(&next).iter().any(|defence| self.has_dual(&next.play(defence))))
    }

    /// The grid after `line`, if each move is a best one.
    fn after_best_play(
        &mut self,
        grid: &Grid,
        line: impl IntoIterator<Item = usize>,
    ) -> Option<Grid> {
        line.into_iter().try_fold(grid.clone(), |grid, column| {
            self.best(&grid).contains(column).then(|| grid.play(column))
        })
    }

    fn is_best_line(&mut self, grid: &Grid, line: impl IntoIterator<Item = usize>) -> bool {
        self.after_best_play(grid, line).is_some_and(|end| end.legal_moves().is_empty())
    }

    pub(crate) fn holds(&mut self, grid: &Grid, draft: &Draft) -> bool {
        let keys = self.keys(grid, draft.claim);
        is_true(draft.claim, self.ending(grid))
            && draft.keys.is_none_or(|key| key == keys)
            && (!draft.unique || keys.len() == 1)
            && (!draft.only_move || self.is_only_move(grid, keys))
            && !(draft.no_duals && self.has_dual(grid))
            && draft.line.clone().is_none_or(|line| self.is_best_line(grid, line))
    }

    pub(crate) fn assert_proof(
        &mut self,
        grid: &Grid,
        claim: Claim,
        keys: Columns,
        line: Option<MoveList>,
    ) {
        assert!(is_true(claim, self.ending(grid)));
        assert_eq!(keys, self.keys(grid, claim));
        assert!(line.is_none_or(|line| self.is_best_line(grid, line)));
    }

    /// Whether every move but the one key gives a worse result.
    fn is_only_move(&mut self, grid: &Grid, keys: Columns) -> bool {
        let mut result = |column| self.0.score_of_move(grid, column).signum();
        let [key] = Vec::from_iter(keys)[..] else { return false };
        grid.legal_moves().into_iter().all(|column| column == key || result(column) < result(key))
    }

    /// The moves that a message answers. After each and its answer, the mover falls short.
    fn answered(&mut self, grid: &Grid, claim: Claim, text: &str) -> Vec<usize> {
        let answers = named(between(text, " answers ", "\n"));
        let check = |pair: &[usize]| {
            let score = -self.0.score_of_move(&grid.play(pair[0]), pair[1]);
            assert!(compare(Ending::of(score, grid.room()), claim).is_lt());
            pair[0]
        };
        answers.chunks(2).map(check).collect()
    }

    /// Replays the evidence as its reader would, from the words. Gives the kind of flaw.
    fn assert_evidence(&mut self, grid: &Grid, draft: &Draft, text: &str) -> &'static str {
        let (claim, keys) = (draft.claim, Vec::from_iter(self.keys(grid, draft.claim)));
        let (before, line) = (moves_before(text), draft.line.clone().unwrap_or_default());
        let there = self.after_best_play(grid, before.clone()).unwrap();
        let mut kind = "";
        let mut says = |words| {
            kind = words;
            text.contains(words)
        };
        if says("\", but ") && compare(self.ending(grid), claim).is_lt() {
            let ends_at_once =
                grid.room() == 1 || grid.legal_moves().iter().any(|&column| grid.wins_with(column));
            let expected = if ends_at_once { Vec::new() } else { grid.legal_moves() };
            assert_eq!(self.answered(grid, claim, text), expected);
        } else if says("the claim is") {
            let better = named(between(text, ", with ", "\n"))[0];
            assert!(compare(self.ending_with(grid, better), claim).is_gt());
        } else if says("`key` says") {
            let stated = draft.keys.unwrap();
            assert_eq!(named(between(text, "says ", ", but")), Vec::from_iter(stated));
            assert_eq!(named(between(text, ", but the key", "\n")), keys);
            let is_false = |key: &usize| stated.contains(*key) && !keys.contains(key);
            let false_keys = Vec::from_iter(grid.legal_moves().into_iter().filter(is_false));
            assert_eq!(self.answered(grid, claim, text), false_keys);
        } else if says("not unique") {
            assert!(named(between(text, "each of ", "\n")) == keys && keys.len() > 1);
        } else if says("not the only move") {
            let mut result = |column| self.0.score_of_move(grid, column).signum();
            assert_eq!(text.contains("also wins"), result(keys[0]) == 1);
            let is_rival = |&column: &usize| column != keys[0] && result(column) == result(keys[0]);
            let rivals = Vec::from_iter(grid.legal_moves().into_iter().filter(is_rival));
            assert_eq!(named(between(text, " with ", "\n")), rivals);
        } else if says("there is a dual") {
            assert!(there.mover == grid.mover && self.ending(&there) != Ending::WinsIn(1));
            let moves = named(between(text, "fast with ", "\n"));
            assert!(moves.len() > 1 && moves == Vec::from_iter(self.best(&there)));
        } else if says("not best play") {
            let played = named(between(text, &format!("{} plays ", there.mover), ","));
            assert_eq!([before, played.clone()].concat(), line[..=moves_before(text).len()]);
            let best = named(between(text, "better with ", "\n"));
            assert!(best == Vec::from_iter(self.best(&there)) && !best.contains(&played[0]));
        } else if says("cannot be played") {
            assert!(!there.legal_moves().contains(&line[before.len()]));
        } else {
            assert!(says("stops before the game is over"), "{text}");
            assert!(!self.after_best_play(grid, line).unwrap().legal_moves().is_empty());
        }
        kind
    }

    /// Conditions that are true as often as not, and otherwise nearly so.
    pub(crate) fn random_draft(
        &mut self,
        rng: &mut Rng,
        position: Position,
        claim: Claim,
    ) -> Draft {
        let (grid, width) = (Grid::of(&position), position.size().width());
        let mut draft = Draft::new(position, claim);
        let (keys, flipped) = (self.keys(&grid, claim), rng.usize(..3 * width));
        draft.keys = rng.bool().then(|| {
            (0..width).filter(|&column| keys.contains(column) != (column == flipped)).collect()
        });
        draft.unique = rng.usize(..4) == 0;
        draft.only_move = rng.usize(..4) == 0;
        draft.no_duals = matches!(claim, Claim::WinsIn(_)) && rng.bool();

        let (mut line, mut end) = (Vec::new(), grid);
        while let Some(column) = rng.choice(Vec::from_iter(self.best(&end))) {
            line.push(column);
            end = end.play(column);
        }
        match (rng.usize(..6), rng.usize(..line.len())) {
            (0, place) => line[place] = rng.usize(..width),
            (1, place) => line.truncate(place),
            (2, _) => line.push(0),
            _ => {}
        }
        draft.line = rng.bool().then_some(line);
        draft
    }
}

pub(crate) fn positions(rng: &mut Rng, count: usize) -> Vec<Position> {
    let position = |index| {
        let size = Size::new(rng.usize(4..=8), rng.usize(4..=5)).unwrap();
        if index % 8 != 0 {
            let room = rng.usize(1..=12);
            return ending(rng, size, room);
        }
        let start = ending(rng, size, 9)?;
        Some(random_game(rng, start).undo()?.position())
    };
    (0..count).filter_map(position).collect()
}

#[test]
fn every_verdict_agrees_with_minimax() {
    let (mut rng, mut checker) = (Rng::with_seed(1), Checker::new());
    let (mut proved, mut flaws) = (HashSet::new(), HashSet::new());
    for position in positions(&mut rng, 250) {
        let (grid, mut judge) = (Grid::of(&position), Judge::default());
        let counted = [Claim::WinsIn, Claim::WinsWithin, Claim::LosesIn, Claim::Survives];
        let claims = counted.into_iter().flat_map(|claim| [1, 2, 3, 4, 5, 6, 7, 40].map(claim));
        for claim in claims.chain([Claim::Wins, Claim::Draws]) {
            let tries = if is_true(claim, judge.ending(&grid)) { 4 } else { 1 };
            for _ in 0..tries {
                let draft = judge.random_draft(&mut rng, position, claim);
                let verdict = checker.check(&draft);
                assert_eq!(
                    verdict.is_proved(),
                    judge.holds(&grid, &draft),
                    "{draft:?}\n{verdict:?}"
                );
                match verdict {
                    Verdict::Proved(proof) => {
                        judge.assert_proof(&grid, claim, proof.keys, proof.line);
                        let has_line =
                            !matches!(claim, Claim::Wins | Claim::Draws | Claim::Survives(_));
                        assert_eq!(proof.line.is_some(), has_line || draft.line.is_some());
                        proved.insert((discriminant(&claim), draft.no_duals));
                    }
                    Verdict::Refuted(refutation) => {
                        flaws.insert(judge.assert_evidence(&grid, &draft, &refutation.to_string()));
                        let truth = refutation.correction().unwrap();
                        judge.assert_proof(&grid, truth.claim, truth.keys, truth.line);
                        let may_have_no_duals = matches!(truth.claim, Claim::WinsIn(_));
                        let conditions = [
                            draft.unique && truth.keys.len() == 1,
                            draft.only_move && judge.is_only_move(&grid, truth.keys),
                            draft.no_duals && may_have_no_duals && !judge.has_dual(&grid),
                        ];
                        assert_eq!([truth.unique, truth.only_move, truth.no_duals], conditions);
                    }
                    other => panic!("{other:?}"),
                }
            }
        }
    }
    assert_eq!((proved.len(), flaws.len()), (7, 9), "some claim or flaw never came up");
}

#[test]
fn a_better_move_is_right_even_when_the_budget_ends_before_the_truth() {
    let (mut checker, mut cut_short) = (Checker::new(), 0);
    for position in positions(&mut Rng::with_seed(4), 60) {
        let (grid, mut judge) = (Grid::of(&position), Judge::default());
        for (claim, budget) in (1..40).flat_map(|n| [(Claim::Draws, n), (Claim::LosesIn(1), n)]) {
            let mut draft = Draft::new(position, claim);
            draft.budget = budget;
            if let Verdict::Refuted(refutation) = checker.check(&draft)
                && refutation.to_string().contains(", with ")
            {
                judge.assert_evidence(&grid, &draft, &refutation.to_string());
                cut_short += usize::from(refutation.correction().is_none());
            }
        }
    }
    assert!(cut_short > 0);
}

#[test]
fn a_verdict_depends_on_the_puzzle_alone() {
    let mut rng = Rng::with_seed(3);
    let mut drafts = Vec::from_iter((0..60).map(|_| {
        let mut draft = Draft::new(ending(&mut rng, Size::STANDARD, 24).unwrap(), Claim::Wins);
        draft.budget = 1 << rng.u32(6..16);
        draft
    }));
    let alone = Vec::from_iter(drafts.iter().map(|draft| Checker::new().check(draft)));
    assert_eq!(alone.iter().map(discriminant).collect::<HashSet<_>>().len(), 3);

    drafts.reverse();
    for threads in [1, 3] {
        let verdicts = Checker::new().with_threads(threads).check_all(&drafts);
        assert!(verdicts.iter().rev().eq(&alone));
    }
}
