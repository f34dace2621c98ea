use crate::rules::{Colour, Position, Size, Square, Squares};
use crate::solver::bitboard::{STRIDE, has_four, threats};

/// What a [`Pattern`] knows of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// It has a disc of the holder's.
    Held,
    /// It is never the defender's, but is of no use in the holder's lines.
    Neutral,
    /// It may be the defender's.
    Given,
    /// The holder wins on reaching it.
    Stop,
    /// It is empty, in a live column.
    Empty,
}

/// A description of many boards at once: a bitboard for each kind of [`Cell`] but the neutral.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "`Cell` describes each")]
pub struct Pattern {
    pub size: Size,
    pub held: u128,
    pub given: u128,
    pub stops: u128,
    pub empty: u128,
}

impl Pattern {
    /// A real position: the discs of `holder` are held, and the others are given.
    pub fn of(position: &Position, holder: Colour) -> Self {
        let (size, board) = (position.size(), position.board());
        let (held, given) = (board.discs(holder).0, board.discs(holder.other()).0);
        let column = (1 << size.height()) - 1;
        let cells = (0..size.width()).fold(Squares(0), |cells, at| cells.with_column(at, column));
        Self { size, held, given, stops: 0, empty: cells.0 ^ held ^ given }
    }

    /// The cell in `column` and `row`, both from 0.
    pub fn get(&self, column: usize, row: usize) -> Cell {
        match Square::new(column, row).bit() {
            bit if self.held & bit != 0 => Cell::Held,
            bit if self.given & bit != 0 => Cell::Given,
            bit if self.stops & bit != 0 => Cell::Stop,
            bit if self.empty & bit != 0 => Cell::Empty,
            _ => Cell::Neutral,
        }
    }

    /// This pattern, with `cell` in place of whatever was in `column` and `row`.
    pub fn with(mut self, column: usize, row: usize, cell: Cell) -> Self {
        let bit = Square::new(column, row).bit();
        self.held = self.held & !bit | if matches!(cell, Cell::Held) { bit } else { 0 };
        self.given = self.given & !bit | if matches!(cell, Cell::Given) { bit } else { 0 };
        self.stops = self.stops & !bit | if matches!(cell, Cell::Stop) { bit } else { 0 };
        self.empty = self.empty & !bit | if matches!(cell, Cell::Empty) { bit } else { 0 };
        self
    }

    /// The row of the lowest empty cell of `column`. A closed column has none.
    pub fn playable(&self, column: usize) -> Option<usize> {
        let rows = Squares(self.empty).in_column(column);
        if rows == 0 { None } else { Some(rows.trailing_zeros() as usize) }
    }

    /// The pattern after a move of the defender's on `cell`. A pass changes nothing.
    #[inline(always)]
    pub fn after_reply(&self, cell: u128) -> Self {
        Self { given: self.given | cell & self.empty, empty: self.empty & !cell, ..*self }
    }

    /// The pattern after a move of the holder's on `cell`. A wait changes nothing.
    #[inline(always)]
    pub fn after_move(&self, cell: u128) -> Self {
        Self { held: self.held | cell & self.empty, empty: self.empty & !cell, ..*self }
    }

    /// The mirror image.
    pub fn mirrored(&self) -> Self {
        let last = self.size.width() - 1;
        let moved = |cells, at| Squares(0).with_column(last - at, Squares(cells).in_column(at)).0;
        let flip = |cells| (0..=last).map(|at| moved(cells, at)).sum();
        let [held, given, stops, empty] = [self.held, self.given, self.stops, self.empty].map(flip);
        Self { held, given, stops, empty, ..*self }
    }

    /// The lowest empty cell of each live column.
    #[inline(always)]
    pub fn playable_cells(&self) -> u128 {
        self.empty & !(self.empty << 1)
    }

    /// The playable cells that complete three held cells.
    #[inline(always)]
    pub fn wins(&self) -> u128 {
        threats(self.held, self.playable_cells())
    }

    /// Whether the defender has no four, and cannot make one with its next disc.
    #[inline(always)]
    pub fn is_safe(&self) -> bool {
        !has_four(self.given) && threats(self.given, self.playable_cells()) == 0
    }

    /// Whether it is safe, and each of its stops completes three held cells.
    pub fn is_sound(&self) -> bool {
        self.is_safe() && threats(self.held, self.stops) == self.stops
    }

    /// A line through this cell whose other three cells are held, from its left or lower end.
    pub fn held_line_through(&self, column: usize, row: usize) -> Option<[Square; 4]> {
        let cell = Square::new(column, row).bit();
        let line = [1, STRIDE, STRIDE + 1, STRIDE - 1].into_iter().find_map(|step| {
            let shape = 1 | 1 << step | 1 << (2 * step) | 1 << (3 * step);
            let mut lines = (0..4).map(|before| (cell >> (before * step)).saturating_mul(shape));
            lines.find(|line| line & !self.held | cell == cell && *line != 0)
        });
        Vec::from_iter(Squares(line?)).try_into().ok()
    }
}
