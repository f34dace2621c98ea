//! Takes discs off stacks so that the colours alternate.
//!
//! Once the winning move is undone, no part of a board holds a four, so this is all that is left
//! of finding a game. The problem reads the same from the top of the columns as from the bottom.

use std::collections::HashSet;

use super::{Board, Colour, MoveList, Size};

/// A column's discs as bits, 1 for red. The next to go is the lowest, and a 1 marks the end.
type Stack = u16;
const SPENT: Stack = 1;
type Stacks = [Stack; Size::MAX_SIDE];

/// The end of the columns that a search starts from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Top,
    Bottom,
}

/// The nodes allowed have been spent.
pub(super) struct Paused;

/// A depth-first search that remembers its dead ends, so that it can be paused and run again.
pub(super) struct Interleaving {
    end: End,
    stacks: Stacks,
    discs: usize,
    /// The colour of the first disc to go.
    opener: Colour,
    taken: MoveList,
    /// The longest attempt that failed.
    pub(super) furthest: MoveList,
    dead_ends: HashSet<Stacks>,
}

impl Interleaving {
    /// A search of `board`, which has no floating disc, for a game that `first` starts.
    pub(super) fn new(board: &Board, first: Colour, end: End) -> Self {
        let mut stacks = [SPENT; Size::MAX_SIDE];
        for (column, stack) in stacks.iter_mut().enumerate() {
            let (red, height) = (board.red.in_column(column), board.column_height(column));
            *stack = SPENT << height
                | match end {
                    End::Bottom => red,
                    End::Top => (u32::from(red.reverse_bits()) >> (16 - height)) as Stack,
                };
        }
        let discs = board.disc_count();
        let opener = if end == End::Top && discs.is_multiple_of(2) { first.other() } else { first };
        let (taken, furthest) = (MoveList::EMPTY, MoveList::EMPTY);
        Self { end, stacks, discs, opener, taken, furthest, dead_ends: HashSet::new() }
    }

    pub(super) fn end(&self) -> End {
        self.end
    }

    /// The columns in the order that their discs go, or `None` if there is no such order.
    pub(super) fn run(&mut self, nodes: &mut u64) -> Result<Option<MoveList>, Paused> {
        self.taken = MoveList::EMPTY;
        let found = self.take(self.stacks, Stack::from(self.opener == Colour::Red), nodes)?;
        Ok(found.then_some(self.taken))
    }

    /// Written with plain loops, because a macro runs it unoptimised.
    fn take(&mut self, mut stacks: Stacks, colour: Stack, nodes: &mut u64) -> Result<bool, Paused> {
        if self.taken.len() == self.discs {
            return Ok(true);
        }
        if !self.dead_ends.is_empty() && self.dead_ends.contains(&key(stacks)) {
            return Ok(false);
        }
        *nodes = nodes.checked_sub(1).ok_or(Paused)?;

        let mut urgencies = [0; Size::MAX_SIDE];
        let mut column = 0;
        while column < Size::MAX_SIDE {
            if stacks[column] != SPENT && stacks[column] & 1 == colour {
                urgencies[column] = urgency(stacks[column]);
            }
            column += 1;
        }
        while let Some(column) = take_greatest(&mut urgencies) {
            stacks[column] >>= 1;
            self.taken.push(column);
            if self.take(stacks, colour ^ 1, nodes)? {
                return Ok(true);
            }
            self.taken.pop();
            stacks[column] = stacks[column] << 1 | colour;
        }

        if self.taken.len() > self.furthest.len() {
            self.furthest = self.taken;
        }
        self.dead_ends.insert(key(stacks));
        Ok(false)
    }
}

/// Above 0. Two like discs in a row need a disc of another stack between them, so stacks with
/// many such pairs go first, while the others still have discs to give.
fn urgency(stack: Stack) -> u32 {
    let height = stack.ilog2();
    let pairs = !(stack ^ stack >> 1) & ((1 << (height - 1)) - 1);
    16 * pairs.count_ones() + height
}

/// Clears the greatest value above 0, and gives its index.
fn take_greatest(values: &mut [u32; Size::MAX_SIDE]) -> Option<usize> {
    let (mut best, mut index) = (0, 1);
    while index < Size::MAX_SIDE {
        if values[index] > values[best] {
            best = index;
        }
        index += 1;
    }
    (std::mem::replace(&mut values[best], 0) > 0).then_some(best)
}

/// The same for stacks in any order, since their order does not matter. It sorts by insertion, as
/// the library's sort would add much to every user's first build.
fn key(mut stacks: Stacks) -> Stacks {
    for mut place in 1..Size::MAX_SIDE {
        while place > 0 && stacks[place - 1] > stacks[place] {
            stacks.swap(place - 1, place);
            place -= 1;
        }
    }
    stacks
}
