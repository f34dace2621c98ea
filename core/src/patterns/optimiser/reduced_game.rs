//! Decides quickly whether a pattern has a proof of any depth.
//!
//! It plays the pattern out as a *reduced game*: an ordinary game on the live columns, with one
//! spare move for either side if the pattern is not balanced. One side also succeeds if the moves
//! run out. So the bitboards and the follow-up rule of the solver's kernel apply as they are.
//!
//! The search in `provability.rs` cannot use this, because it must bound the depth of a win. The
//! optimiser does not use that one, because it is too slow for millions of queries.

use super::super::rules::{Rules, column_of, each};
use super::super::{Goal, Pattern};
use super::bitboard::{Bitboard, FollowUpQuery};
use super::table::{Entry, Finding, TaskTables};
use crate::rules::Size;
use crate::solver::bitboard::{STRIDE, lines_through};
use crate::solver::kernel::narrow;

/// The search for the patterns of one proof, on whichever integer fits its board.
pub enum GameSolver {
    Narrow(Layout<u64>),
    Wide(Layout<u128>),
}

impl GameSolver {
    pub fn new(rules: Rules, size: Size) -> Self {
        if narrow::fits(size) {
            Self::Narrow(Layout::new(rules, size))
        } else {
            Self::Wide(Layout::new(rules, size))
        }
    }

    /// Whether `node_budget` nodes show that a safe `pattern` has a proof.
    pub fn is_provable(
        &self,
        pattern: &Pattern,
        tables: &mut TaskTables<'_>,
        node_budget: u64,
    ) -> bool {
        match self {
            Self::Narrow(layout) => layout.is_provable(pattern, tables, node_budget),
            Self::Wide(layout) => layout.is_provable(pattern, tables, node_budget),
        }
    }
}

/// The constants of a board, in one layout of bits.
pub struct Layout<Bits> {
    rules: Rules,
    cells: Bits,
    /// The top row, and every second row below it.
    top_rows: Bits,
    /// The static score of each cell and of the spare move, for move ordering.
    cell_scores: [i16; 128],
}

impl<Bits: Bitboard> Layout<Bits> {
    fn new(rules: Rules, size: Size) -> Self {
        let width = size.width();
        let mut cell_scores = [40; 128];
        for cell in each(rules.cells) {
            let (column, row) = (column_of(cell), cell.ilog2() % STRIDE);
            let edge_distance = column.min(width - 1 - column) as u32;
            cell_scores[Bits::pack(cell, width).trailing_zeros() as usize] =
                (4 * lines_through(cell, rules.cells) + 8 * edge_distance + 6 * row) as i16;
        }
        let cells = Bits::pack(rules.cells, width);
        let top_rows = Bits::pack(rules.top_rows & rules.cells, width);
        Self { rules, cells, top_rows, cell_scores }
    }

    fn is_provable(
        &self,
        pattern: &Pattern,
        tables: &mut TaskTables<'_>,
        node_budget: u64,
    ) -> bool {
        let game = self.reduce_pattern(pattern);
        let hash = game.drop_dead_discs().hash();
        let has_run_out = |entry: Entry| {
            entry.finding() == Finding::OutOfBudget && entry.work() >= node_budget.ilog2()
        };
        if game.mover.threats(game.playable_cells()) != Bits::NONE
            || tables.get(hash).is_some_and(has_run_out)
        {
            return false;
        }
        let mut search = Search { layout: self, tables, nodes_left: node_budget };
        let defender_succeeds = search.solve(game, game.enemy.threats(game.empty_cells()));
        if defender_succeeds.is_none() {
            tables.insert(Entry::new(hash, Finding::OutOfBudget, node_budget));
        }
        defender_succeeds == Some(false)
    }

    /// The reduced game of `pattern`, with the defender to move.
    fn reduce_pattern(&self, pattern: &Pattern) -> ReducedGame<Bits> {
        let [held, given, empty] = [pattern.held, pattern.given, pattern.empty]
            .map(|cells| Bits::pack(cells, pattern.size.width()));
        let spare = if self.rules.is_balanced(pattern) { Bits::NONE } else { Bits::SPARE };
        let holder_moves_last = (empty | spare).count_ones() % 2 == 0;
        // If the defender has the last move, the holder only holds by blocking every line.
        let not_held = self.cells ^ held ^ empty;
        let (given, holder_wins_ties) = match self.rules.goal {
            Goal::Win => (given, holder_moves_last && pattern.stops != 0),
            Goal::Hold if !holder_moves_last && !not_held.has_four() => (not_held, true),
            Goal::Hold => (given, holder_moves_last),
        };
        let mover_wins_ties = !holder_wins_ties;
        ReducedGame { mover: given, enemy: held, remaining: empty | spare, mover_wins_ties }
    }
}

/// One query's depth-first search.
struct Search<'a, 'tables, Bits> {
    layout: &'a Layout<Bits>,
    tables: &'a mut TaskTables<'tables>,
    nodes_left: u64,
}

impl<Bits: Bitboard> Search<'_, '_, Bits> {
    /// Whether the mover succeeds, or `None` if the nodes run out.
    fn solve(&mut self, game: ReducedGame<Bits>, enemy_threats: Bits) -> Option<bool> {
        let (none, top_rows) = (Bits::NONE, self.layout.top_rows);
        if game.remaining == none {
            return Some(game.mover_wins_ties);
        }
        let game = game.drop_dead_discs();
        let hash = game.hash();
        match self.tables.get(hash).map(Entry::finding) {
            Some(Finding::OutOfBudget) | None => {}
            Some(finding) => return Some(finding == Finding::MoverSucceeds),
        }

        // Look for a move that succeeds with no search, and rank the others as the kernel would.
        let own_threats = game.mover.threats(game.empty_cells());
        let moves_last = game.remaining.count_ones() % 2 == 1;
        let own_rows = if moves_last { top_rows } else { !top_rows };
        let mut moves = game.find_safe_moves(enemy_threats);
        let (mut queue, mut queue_len) = ([(0, none, none); Size::MAX_SIDE + 1], 0);
        while moves != none {
            let cell = moves.lowest();
            moves = moves ^ cell;
            let next = game.play(cell);
            let (empty, playable) = (next.empty_cells(), next.playable_cells());
            let (enemy, threats) = (next.mover, next.enemy.threats(empty));
            let has_even_move_count = moves_last;
            let query =
                FollowUpQuery { enemy, threats, empty, playable, top_rows, has_even_move_count };
            if next.remaining != none && next.find_safe_moves(threats) == none
                || next.enemy.follows_up(query, i32::from(!game.mover_wins_ties))
            {
                return Some(true);
            }
            let new_threats = threats & !own_threats & !enemy_threats.above();
            let score = self.layout.cell_scores[cell.trailing_zeros() as usize]
                + 70 * i16::from(threats & playable != none)
                + 36 * i16::from(new_threats != none)
                + 30 * i16::from(new_threats & own_rows & !playable != none)
                + 30 * i16::from(own_threats & cell << 2 != none)
                - 100 * i16::from(own_threats & cell << 1 != none);
            // An insertion sort, which orders equal scores the same way on every machine.
            let mut index = queue_len;
            while index > 0 && queue[index - 1].0 < score {
                queue[index] = queue[index - 1];
                index -= 1;
            }
            (queue[index], queue_len) = ((score, cell, threats), queue_len + 1);
        }

        let nodes_before = self.nodes_left;
        self.nodes_left = nodes_before.checked_sub(1)?;
        let mut succeeds = false;
        for &(_, cell, threats) in &queue[..queue_len] {
            succeeds = succeeds || !self.solve(game.play(cell), threats)?;
        }
        let finding = if succeeds { Finding::MoverSucceeds } else { Finding::MoverFails };
        self.tables.insert(Entry::new(hash, finding, nodes_before - self.nodes_left));
        Some(succeeds)
    }
}

/// A position of a reduced game, in which the mover cannot win at once.
#[derive(Clone, Copy)]
struct ReducedGame<Bits> {
    mover: Bits,
    enemy: Bits,
    /// The empty cells, and [`Bitboard::SPARE`] if the spare move is left.
    remaining: Bits,
    /// Whether the mover succeeds if the moves run out.
    mover_wins_ties: bool,
}

impl<Bits: Bitboard> ReducedGame<Bits> {
    fn empty_cells(&self) -> Bits {
        self.remaining & !Bits::SPARE
    }

    fn playable_cells(&self) -> Bits {
        self.empty_cells() & !(self.remaining << 1)
    }

    fn find_safe_moves(&self, enemy_threats: Bits) -> Bits {
        let playable = self.playable_cells();
        let spare = if playable & enemy_threats == Bits::NONE { Bits::SPARE } else { Bits::NONE };
        playable.safe_moves(enemy_threats) | self.remaining & spare
    }

    fn play(&self, cell: Bits) -> Self {
        Self {
            mover: self.enemy,
            enemy: self.mover | cell & !Bits::SPARE,
            remaining: self.remaining ^ cell,
            mover_wins_ties: !self.mover_wins_ties,
        }
    }

    /// The same game without the discs that can be in no four, so that many patterns share it.
    #[inline(always)]
    fn drop_dead_discs(self) -> Self {
        let keep_live = |discs: Bits| {
            let open = discs | self.empty_cells();
            let find_lines = |step: u32| {
                let pairs = open & open >> step;
                let starts = pairs & pairs >> (2 * step);
                let halves = starts | starts << step;
                halves | halves << (2 * step)
            };
            let diagonals = find_lines(Bits::STRIDE - 1) | find_lines(Bits::STRIDE + 1);
            discs & (find_lines(1) | find_lines(Bits::STRIDE) | diagonals)
        };
        Self { mover: keep_live(self.mover), enemy: keep_live(self.enemy), ..self }
    }

    #[inline(always)]
    fn hash(&self) -> u64 {
        let mix_word = |hash: u64, word: u64| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        let mix = |hash, bits: Bits| {
            let bits: u128 = bits.into();
            let hash = mix_word(hash, bits as u64);
            if size_of::<Bits>() > 8 { mix_word(hash, (bits >> 64) as u64) } else { hash }
        };
        let seed = mix_word(1 << 61, self.mover_wins_ties.into());
        mix(mix(mix(seed, self.mover), self.enemy), self.remaining)
    }
}
