//! Transposition tables whose contents do not depend on how tasks are assigned to threads.
//!
//! A task reads the shared table, and writes only to a local table that starts empty. After its
//! batch, the entries that took the most work are copied to the shared table.

use core::mem;

use super::super::SearchError;

/// The base-2 logarithm of the number of entries in a local table.
const LOCAL_INDEX_BITS: u32 = 18;
/// An entry is shared if the base-2 logarithm of its node count is at least this.
const MIN_SHARED_WORK: u32 = 1;

/// What a search found out about a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    MoverFails = 1,
    MoverSucceeds = 2,
    OutOfBudget = 3,
}

/// From the highest bit: 56 bits of a position's hash, 6 of work, and 2 of a [`Finding`]. An unused
/// entry is 0. A collision can only cost a candidate, since each is built by the rules.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Entry(u64);

impl Entry {
    pub fn new(hash: u64, finding: Finding, node_count: u64) -> Self {
        Self(hash & !0xff | u64::from(node_count.max(1).ilog2()) << 2 | finding as u64)
    }

    pub fn finding(self) -> Finding {
        match self.0 & 3 {
            1 => Finding::MoverFails,
            2 => Finding::MoverSucceeds,
            _ => Finding::OutOfBudget,
        }
    }

    /// The base-2 logarithm of the number of nodes that the search took.
    pub fn work(self) -> u32 {
        (self.0 as u32 & 0xff) >> 2
    }
}

/// A direct-mapped table, in which a new entry always replaces the old one.
pub struct Table {
    entries: Vec<Entry>,
    index_bits: u32,
}

impl Table {
    /// A table of `2^index_bits` entries, if they fit in `memory_limit` bytes and can be allocated.
    pub fn new(index_bits: u32, memory_limit: usize) -> Result<Self, SearchError> {
        let (mut entries, len) = (Vec::new(), 1 << index_bits);
        if len * size_of::<Entry>() > memory_limit || entries.try_reserve_exact(len).is_err() {
            return Err(SearchError::OutOfMemory);
        }
        entries.resize(len, Entry::default());
        Ok(Self { entries, index_bits })
    }

    #[inline(always)]
    fn get_index(&self, hash: u64) -> usize {
        (hash >> (u64::BITS - self.index_bits)) as usize
    }

    #[inline(always)]
    fn get(&self, hash: u64) -> Option<Entry> {
        Some(self.entries[self.get_index(hash)]).filter(|entry| (entry.0 ^ hash) >> 8 == 0)
    }

    /// Stores `entry`, and returns the one that it replaces.
    #[inline(always)]
    pub fn insert(&mut self, entry: Entry) -> Entry {
        let index = self.get_index(entry.0);
        mem::replace(&mut self.entries[index], entry)
    }
}

/// One thread's table, which is emptied after each task.
pub struct LocalTable {
    table: Table,
    used_indexes: Vec<u32>,
}

impl LocalTable {
    pub fn new() -> Result<Self, SearchError> {
        Ok(Self { table: Table::new(LOCAL_INDEX_BITS, usize::MAX)?, used_indexes: Vec::new() })
    }

    /// Empties the table, and returns the entries that are worth sharing.
    pub fn drain(&mut self) -> Vec<Entry> {
        let Self { table, used_indexes } = self;
        let entries = used_indexes.drain(..).map(|at| mem::take(&mut table.entries[at as usize]));
        entries.filter(|entry| entry.work() >= MIN_SHARED_WORK).collect()
    }
}

/// The two tables, as one task sees them.
pub struct TaskTables<'a> {
    pub shared: &'a Table,
    pub local: &'a mut LocalTable,
}

impl TaskTables<'_> {
    #[inline(always)]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.local.table.get(hash).or_else(|| self.shared.get(hash))
    }

    #[inline(always)]
    pub fn insert(&mut self, entry: Entry) {
        if self.local.table.insert(entry) == Entry::default() {
            self.local.used_indexes.push(self.local.table.get_index(entry.0) as u32);
        }
    }
}
