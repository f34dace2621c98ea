//! Chooses which columns of a pattern to close.

use super::super::Pattern;
use super::super::rules::{Rules, cells_of, column_of, each};
use super::reduced_game::GameSolver;
use super::table::TaskTables;

pub struct Closer<'a> {
    pub rules: Rules,
    pub solver: &'a GameSolver,
    pub tables: TaskTables<'a>,
    /// The nodes that the solver may spend on one query.
    pub node_budget: u64,
}

impl Closer<'_> {
    /// Whether a safe pattern is found to have a proof.
    pub fn is_provable(&mut self, pattern: &Pattern) -> bool {
        self.solver.is_provable(pattern, &mut self.tables, self.node_budget)
    }

    /// Closes every column that can be closed, from the edges inwards.
    pub fn close_all(&mut self, pattern: Pattern) -> Pattern {
        self.close_in_order(pattern, list_inwards(&pattern))
    }

    /// Closes those columns that are closed in `template`, as many as can be.
    pub fn close_like(&mut self, pattern: Pattern, template: &Pattern) -> Pattern {
        let columns = list_inwards(&pattern).filter(|&column| template.playable(column).is_none());
        let cells = pattern.empty & columns.clone().map(cells_of).sum::<u128>();
        let stops = template.stops & cells;
        let closed = self.rules.close(&pattern, cells, stops).filter(Pattern::is_sound);
        closed
            .filter(|closed| stops & pattern.playable_cells() == 0 && self.is_provable(closed))
            .unwrap_or_else(|| self.close_in_order(pattern, columns))
    }

    /// Several distinct ways to close columns of a pattern that has a proof.
    pub fn list_variants(&mut self, pattern: Pattern) -> Vec<Pattern> {
        if let Some(leaf) = self.find_leaf(&pattern) {
            return vec![leaf];
        }
        let most_closed = self.close_all(pattern);
        let mut variants = vec![most_closed];
        let mut add_variant = |variant| {
            if !variants.contains(&variant) {
                variants.push(variant);
            }
        };
        add_variant(self.close_in_order(pattern, list_inwards(&pattern).rev()));
        add_variant(pattern);
        for kept_live in each(pattern.playable_cells() & !most_closed.empty).map(column_of) {
            let others = list_inwards(&pattern).filter(|&column| column != kept_live);
            add_variant(self.close_in_order(pattern, others));
        }
        variants
    }

    /// A way to close every column, with no stop that it can do without.
    pub fn find_leaf(&self, pattern: &Pattern) -> Option<Pattern> {
        let leaf = self.rules.leaf(pattern)?;
        Some(each(leaf.stops & pattern.empty).fold(leaf, |leaf, stop| {
            let other_stops = leaf.stops & pattern.empty & !stop;
            let fewer = self.rules.close(pattern, pattern.empty, other_stops);
            fewer.and_then(|fewer| self.rules.leaf(&fewer)).unwrap_or(leaf)
        }))
    }

    fn close_in_order(
        &mut self,
        mut pattern: Pattern,
        columns: impl Iterator<Item = usize>,
    ) -> Pattern {
        for column in columns {
            if pattern.playable(column).is_some() {
                let mut closings = self.rules.closings(&pattern, column).into_iter().flatten();
                pattern = closings.find(|closed| self.is_provable(closed)).unwrap_or(pattern);
            }
        }
        pattern
    }
}

/// The columns of `pattern`, from the edges to the middle.
fn list_inwards(pattern: &Pattern) -> impl DoubleEndedIterator<Item = usize> + Clone + use<> {
    let last = pattern.size.width() - 1;
    (0..last + 1).map(move |step| if step % 2 == 0 { step / 2 } else { last - step / 2 })
}
