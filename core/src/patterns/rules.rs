//! The rules of patterns, on bitboards. A move is the bit of its cell, or [`LEFTOVER`].

use super::{Goal, Pattern};
use crate::rules::{Colour, Position};
use crate::solver::bitboard::{BOTTOM_ROW, STRIDE, above, has_four, lowest, safe_moves, threats};

/// Stands among the cells for a move on a leftover: the defender's pass, or the holder's wait.
pub const LEFTOVER: u128 = 1 << 127;

/// What all the patterns of one proof share.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub(super) goal: Goal,
    pub(super) cells: u128,
    /// The uppers of the columns that have no stop.
    pub(super) top_rows: u128,
    parity: u32,
}

impl Rules {
    /// The rules for a proof that `holder` reaches `goal` from `position`.
    pub fn new(position: &Position, holder: Colour, goal: Goal) -> Self {
        let Pattern { size, held, given, empty, .. } = Pattern::of(position, holder);
        let top_rows = (0..size.height()).rev().step_by(2).map(|row| BOTTOM_ROW << row).sum();
        let parity = (empty.count_ones() + u32::from(position.turn() == Some(holder))) % 2;
        Self { goal, cells: held | given | empty, top_rows, parity }
    }

    /// Whether the cells above the tops have the proof's parity.
    #[inline(always)]
    pub fn is_balanced(&self, pattern: &Pattern) -> bool {
        (pattern.empty | above(pattern.stops) & self.cells).count_ones() & 1 == self.parity
    }

    /// Whether the goal is to hold, and every line has a held cell.
    #[inline(always)]
    pub fn is_blocked(&self, pattern: &Pattern) -> bool {
        matches!(self.goal, Goal::Hold) && !has_four(self.cells ^ pattern.held)
    }

    /// The defender's moves that a plan must answer.
    pub fn replies(&self, pattern: &Pattern) -> u128 {
        match pattern.wins() {
            0 if self.is_balanced(pattern) => pattern.playable_cells(),
            0 => pattern.playable_cells() | LEFTOVER,
            wins => lowest(wins),
        }
    }

    /// The defender's moves after which the holder cannot win at once.
    pub fn defences(&self, pattern: &Pattern) -> u128 {
        quiet_moves(pattern, pattern.held, !self.is_balanced(pattern))
    }

    /// The holder's moves that leave the pattern safe.
    pub fn moves(&self, pattern: &Pattern) -> u128 {
        quiet_moves(pattern, pattern.given, self.is_balanced(pattern))
    }

    /// The cells that must be given if the empty `cells` of some columns close with these `stops`.
    #[inline(always)]
    pub fn given_up(&self, cells: u128, stops: u128) -> u128 {
        // Adding carries into a column's spare bit if its stop shifts its pairs.
        let spare_row = BOTTOM_ROW << (STRIDE - 1);
        let carries = (stops & !self.top_rows).wrapping_add(spare_row - BOTTOM_ROW) & spare_row;
        let uppers = self.top_rows ^ carries.wrapping_sub(carries >> (STRIDE - 1));
        cells & !(cells << 1 & (uppers | above(stops)))
    }

    /// Whether `pattern` covers `cited`, given that it has each live column of `cited` as it is.
    #[inline(always)]
    pub fn covers(&self, pattern: &Pattern, cited: &Pattern) -> bool {
        let closing = pattern.empty ^ cited.empty;
        cited.held & !pattern.held | pattern.given & !cited.given == 0
            && cited.stops & !closing == pattern.stops
            && self.given_up(closing, cited.stops) & !cited.given == 0
    }

    /// Closes the columns whose empty cells are `cells`, if that is safe.
    #[inline(always)]
    pub fn close(&self, pattern: &Pattern, cells: u128, stops: u128) -> Option<Pattern> {
        let given = pattern.given | self.given_up(cells, stops);
        let (stops, empty) = (pattern.stops | stops, pattern.empty ^ cells);
        let closed = Pattern { given, stops, empty, ..*pattern };
        if closed.is_safe() { Some(closed) } else { None }
    }

    /// In each live column, the lowest stop that keeps its pairs, and the lowest that shifts them.
    #[inline(always)]
    fn stops(&self, pattern: &Pattern) -> (u128, u128) {
        let threats = threats(pattern.held, pattern.empty ^ pattern.playable_cells());
        let (keeping, shifting) = (threats & self.top_rows, threats & !self.top_rows);
        (keeping & !above(keeping), shifting & !above(shifting))
    }

    /// The safe ways to close `column`, of which there are at most two.
    pub fn closings(&self, pattern: &Pattern, column: usize) -> [Option<Pattern>; 2] {
        let (cells, (keeping, shifting)) = (pattern.empty & cells_of(column), self.stops(pattern));
        [
            if cells == 0 { None } else { self.close(pattern, cells, keeping & cells) },
            if shifting & cells == 0 { None } else { self.close(pattern, cells, shifting & cells) },
        ]
    }

    /// A way to close every column that leaves nothing to answer.
    pub fn leaf(&self, pattern: &Pattern) -> Option<Pattern> {
        let (keeping, shifting) = self.stops(pattern);
        // Each stop that shifts its column has an odd number of cells above it.
        let parity = self.parity ^ (pattern.stops & !self.top_rows).count_ones() & 1;
        let next = |&it: &u128| (it != shifting).then(|| ((it | !shifting) + 1) & shifting);
        let subsets = core::iter::successors(Some(0), next);
        subsets.filter(|chosen| chosen.count_ones() & 1 == parity).find_map(|chosen| {
            let stops = chosen | keeping & !(above(chosen) | self.given_up(pattern.empty, chosen));
            let is_enough = stops | pattern.stops != 0 || matches!(self.goal, Goal::Hold);
            if is_enough { self.close(pattern, pattern.empty, stops) } else { None }
        })
    }
}

/// The moves after which the player with the cells `enemy` cannot win at once.
#[inline(always)]
fn quiet_moves(pattern: &Pattern, enemy: u128, has_leftover: bool) -> u128 {
    let (playable, threats) = (pattern.playable_cells(), threats(enemy, pattern.empty));
    safe_moves(playable, threats)
        | if has_leftover && playable & threats == 0 { LEFTOVER } else { 0 }
}

/// Each of `cells`, from the left.
pub fn each(mut cells: u128) -> impl Iterator<Item = u128> {
    core::iter::from_fn(move || {
        let cell = lowest(cells);
        cells ^= cell;
        if cell == 0 { None } else { Some(cell) }
    })
}

/// The column of the first of `cells`.
pub fn column_of(cells: u128) -> usize {
    (cells.trailing_zeros() / STRIDE) as usize
}

/// Every bit of `column`.
pub fn cells_of(column: usize) -> u128 {
    ((1 << STRIDE) - 1) << (column as u32 * STRIDE)
}
