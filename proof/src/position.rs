//! The rules of the game, and the bounds on a score that need no search.
//!
//! A *threat* is an empty cell that would give a player four in a row.
//!
//! A set of cells has bit `STRIDE * column + row`. No board has a cell in a column's last bit, so no
//! line of cells wraps from one column into the next.

use super::{Cells, MOST_SIDE, STRIDE, reversed};
use crate::Board;

pub(super) const FIRST_COLUMN: Cells = (1 << STRIDE) - 1;

/// A board on which nobody has four in a row, and what can be seen on it at a glance.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Position {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The discs of the side to move.
    pub mover: Cells,
    /// The discs of the other side.
    pub other: Cells,
    /// The empty cells.
    pub empty: Cells,
    /// How many there are.
    pub room: i32,
    /// The lowest empty cell of each column: the legal moves.
    pub moves: Cells,
    /// The moves that win at once.
    pub wins: Cells,
    /// The other side's threats.
    pub threats: Cells,
    /// The moves after which the other side cannot win at once.
    pub safe: Cells,
    /// The score is at least this.
    pub least: i32,
    /// The score is at most this. If it exceeds `least`, no move wins at once and some move is safe.
    pub most: i32,
}

impl Position {
    /// The position on `board`, if the size is allowed, the discs are stacked and the game goes on.
    pub const fn new(board: &Board) -> Option<Self> {
        let Board { width, height, .. } = *board;
        if width > MOST_SIDE || height > MOST_SIDE {
            return None;
        }
        let (mut mover, mut other, mut cells, mut column) = (0, 0, 0, width as u32);
        while column > 0 {
            column -= 1;
            let rows: Cells = (1 << height) - 1;
            mover = (mover << STRIDE) + ((board.mover >> (11 * column)) as Cells & rows);
            other = (other << STRIDE) + ((board.other >> (11 * column)) as Cells & rows);
            cells = (cells << STRIDE) + rows;
        }
        let (discs, count) = (mover | other, board.mover.count_ones() + board.other.count_ones());
        let empty = cells & !discs;
        // A disc off the board, or a second in a cell, would be missing from the count.
        let is_stacked = discs.count_ones() == count && discs & empty << 1 == 0;
        if !is_stacked || empty == 0 || has_four(mover) || has_four(other) {
            return None;
        }
        let room = empty.count_ones() as i32;
        Some(Self::survey(width, height, mover, other, empty, room, completing(mover)))
    }

    /// The position after a legal move that does not win.
    #[must_use]
    #[inline(always)]
    pub const fn play(&self, cell: Cells) -> Self {
        let Self { width, height, mover, other, empty, room, threats, .. } = *self;
        Self::survey(width, height, other, mover | cell, empty & !cell, room - 1, threats)
    }

    #[inline(always)]
    const fn survey(
        width: usize,
        height: usize,
        mover: Cells,
        other: Cells,
        empty: Cells,
        room: i32,
        mover_threats: Cells,
    ) -> Self {
        let moves = empty & !(empty << 1);
        let wins = moves & mover_threats;
        let threats = empty & completing(other);

        // A threat that can be played must be blocked, and two cannot both be. A move directly
        // under a threat lets it be played.
        let blocks = moves & threats;
        let safe = match blocks {
            0 => moves & !(threats >> 1),
            _ if blocks == first_cell(blocks) => blocks & !(threats >> 1),
            _ => 0,
        };

        let (least, most) = if wins != 0 {
            // Nothing scores more than to win at once.
            ((room + 1) >> 1, (room + 1) >> 1)
        } else if safe == 0 {
            // Every move loses to the next disc, or else the board is full and this is 0.
            (-(room >> 1), -(room >> 1))
        } else {
            // A safe move puts off a loss until the fourth disc from now, and the mover cannot win
            // before the third. Both are 0 if the board is full by then.
            ((room > 1) as i32 - (room >> 1), (room - 1) >> 1)
        };
        Self { width, height, mover, other, empty, room, moves, wins, threats, safe, least, most }
    }

    /// The move in `column`, or no cell if that is full or off the board.
    #[inline(always)]
    pub const fn move_in(&self, column: usize) -> Cells {
        if column < self.width { self.moves & FIRST_COLUMN << (column as u32 * STRIDE) } else { 0 }
    }

    /// The bits that a certificate takes to name a column.
    #[inline(always)]
    pub const fn column_bits(&self) -> u32 {
        if self.width <= 8 { 3 } else { 4 }
    }

    /// A number below 2¹¹⁰ for this position, and that of its mirror image.
    ///
    /// No other position of this size has it. A column of `n` discs counts 2ⁿ − 1, and the mover's
    /// discs in it add less than 2ⁿ, so the sum stays short of what `n + 1` discs would count.
    #[inline(always)]
    pub const fn keys(&self) -> (u128, u128) {
        let key = (self.mover | self.other) + self.mover;
        (key as u128, (reversed(key) >> ((MOST_SIDE - self.width) as u32 * STRIDE)) as u128)
    }

    /// The lesser of the [`keys`](Self::keys). A mirror image has the same score.
    #[inline(always)]
    pub const fn key(&self) -> u128 {
        let (key, mirrored) = self.keys();
        if mirrored < key { mirrored } else { key }
    }
}

/// The first of `cells`, from the left and then from the bottom.
#[inline(always)]
pub const fn first_cell(cells: Cells) -> Cells {
    cells & (!cells).wrapping_add(1)
}

// From a cell to the next one in a line, in bits.
const UP: u32 = 1;
const ACROSS: u32 = STRIDE;
const RISING: u32 = STRIDE + 1;
const FALLING: u32 = STRIDE - 1;

/// Whether four of `cells` are in a row.
#[inline(always)]
pub(super) const fn has_four(cells: Cells) -> bool {
    #[inline(always)]
    const fn along<const STEP: u32>(cells: Cells) -> bool {
        let twos = cells & cells >> STEP;
        twos & twos >> STEP >> STEP != 0
    }
    along::<ACROSS>(cells)
        || along::<RISING>(cells)
        || along::<FALLING>(cells)
        || along::<UP>(cells)
}

/// Every bit that is in a row with three of `discs`. No disc floats, so upright rows end at the top.
#[inline(always)]
const fn completing(discs: Cells) -> Cells {
    #[inline(always)]
    const fn along<const STEP: u32>(discs: Cells) -> Cells {
        let (one_behind, one_ahead) = (discs << STEP, discs >> STEP);
        let two_behind = (discs & one_behind) << STEP;
        let two_ahead = (discs & one_ahead) >> STEP;
        two_behind & (two_behind << STEP | one_ahead) | two_ahead & (two_ahead >> STEP | one_behind)
    }
    let upright = discs << 1 & discs << 2 & discs << 3;
    upright | along::<ACROSS>(discs) | along::<RISING>(discs) | along::<FALLING>(discs)
}
