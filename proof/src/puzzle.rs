//! Turns a puzzle into bounds on scores.
//!
//! The steps may come in any order. This one proves the tighter bounds first, so that the memory
//! spares the certificate the looser ones.

use super::checker::Checker;
use super::{Cells, Position, first_cell};
use crate::{Answers, Board, Claim, Origin, Puzzle};

impl Position {
    /// The moves in a set of `columns`, with bit 0 for the first, if all are legal.
    const fn moves_in(&self, mut columns: usize) -> Option<Cells> {
        let mut moves = 0;
        while columns != 0 {
            let cell = self.move_in(columns.trailing_zeros() as usize);
            if cell == 0 {
                return None;
            }
            (moves, columns) = (moves + cell, columns & (columns - 1));
        }
        Some(moves)
    }

    /// A key that is no position's, under which to note that the test for duals has been here.
    pub const fn visit_key(&self) -> u128 {
        self.key() + (1 << 110)
    }

    /// The moves that a line prefers to the one in `column`, if they are as good: one that blocks a
    /// threat, then one nearer the middle, then one further left.
    pub const fn preferred_to(&self, column: usize) -> Cells {
        let (mut preferred, mut rival) = (0, 0);
        while rival < self.width {
            if self.rank(rival) < self.rank(column) {
                preferred += self.move_in(rival);
            }
            rival += 1;
        }
        preferred
    }

    const fn rank(&self, column: usize) -> usize {
        let off_centre = (2 * column + 1).abs_diff(self.width);
        let is_no_block = self.move_in(column) & self.threats == 0;
        100 * is_no_block as usize + 10 * off_centre + column
    }
}

impl Checker<'_> {
    /// Everything that `puzzle` says of `position` is true, and these are its `answers`.
    pub const fn puzzle(
        &mut self,
        puzzle: &Puzzle<'_>,
        position: &Position,
        answers: &mut Answers,
    ) -> bool {
        if !matches!(puzzle.origin, Origin::Composed) && !self.game(position, puzzle.origin) {
            return false;
        }
        let columns = self.reader.number(position.width as u32);
        answers.keys = columns as u16;
        let Some(keys @ 1..) = position.moves_in(columns) else { return false };
        if matches!(puzzle.keys, Some(stated) if stated != answers.keys)
            || (puzzle.unique || puzzle.only_move) && keys != first_cell(keys)
        {
            return false;
        }

        let (lowest, highest) = puzzle.scores(position.room);
        let others = position.moves & !keys;
        let (reached, missed) = puzzle.targets(lowest, others != 0);
        let has_line = puzzle.line.is_some()
            || matches!(puzzle.claim, Claim::WinsIn(_) | Claim::WinsWithin(_) | Claim::LosesIn(_));
        self.all_miss(position, others, missed)
            && (!puzzle.no_duals || self.no_duals(position, lowest))
            && (!has_line || self.line(position, puzzle.line, answers).is_some())
            && self.all_reach(position, keys, reached)
            && self.at_most(position, highest)
    }

    /// A game leads from the empty board to `end`. A four on the way would still be there.
    const fn game(&mut self, end: &Position, origin: Origin) -> bool {
        let start = Board { width: end.width, height: end.height, mover: 0, other: 0 };
        let Some(mut position) = Position::new(&start) else { return false };
        let mut last = None;
        while position.room > end.room {
            let column = self.column(end);
            let cell = position.move_in(column);
            if cell == 0 {
                return false;
            }
            (position, last) = (position.play(cell), Some(column));
        }
        let ends_as_stated = match origin {
            Origin::GameEndingIn(stated) => matches!(last, Some(column) if column == stated),
            _ => true,
        };
        ends_as_stated && position.keys().0 == end.keys().0
    }

    /// Given that the mover can win with `score`, only one move does so, unless it wins at once.
    /// The same holds after every defence that keeps it to `score`.
    const fn no_duals(&mut self, position: &Position, score: i32) -> bool {
        let key = position.visit_key();
        let slot = self.memory.find(key);
        if position.wins != 0 || self.memory.knows(slot, 0) {
            return true;
        }
        // Some move reaches the score, so if every other misses, it is this one.
        let attack = position.move_in(self.column(position));
        if attack == 0
            || !self.memory.note(slot, key, 0)
            || !self.all_miss(position, position.moves & !attack, score)
        {
            return false;
        }
        // To list a defence that is not among the longest only leaves more to prove.
        let next = &position.play(attack);
        let columns = self.reader.number(next.width as u32);
        let (Some(mut defences), 0) = (next.moves_in(columns), next.wins) else { return false };
        if !self.all_miss(next, next.moves & !defences, -score) {
            return false;
        }
        while defences != 0 {
            let cell = first_cell(defences);
            if !self.no_duals(&next.play(cell), score) {
                return false;
            }
            defences &= !cell;
        }
        true
    }

    /// The exact score, if the rest of the line is best play to the end of the game. The line is
    /// `stated`, or else it is read, and must then take the preferred of the best moves.
    ///
    /// What follows a move is checked first, which gives that move's exact score. If the position
    /// scores no more, the move is a best one.
    const fn line(
        &mut self,
        position: &Position,
        stated: Option<&[usize]>,
        answers: &mut Answers,
    ) -> Option<i32> {
        let (column, rest) = match stated {
            None => (self.column(position), None),
            Some([column, rest @ ..]) => (*column, Some(rest)),
            Some([]) => return None,
        };
        let cell = position.move_in(column);
        if cell == 0 {
            return None;
        }
        answers.line[answers.line_len] = column as u8;
        answers.line_len += 1;

        let score = if cell & position.wins != 0 || position.room == 1 {
            let (None | Some([])) = rest else { return None };
            position.least
        } else {
            let Some(score) = self.line(&position.play(cell), rest, answers) else { return None };
            -score
        };
        let preferred = if stated.is_some() { 0 } else { position.preferred_to(column) };
        let is_best = self.all_miss(position, preferred, score) && self.at_most(position, score);
        if is_best { Some(score) } else { None }
    }
}
