//! The transposition table: bounds on the scores of positions already searched.
//!
//! A match is exact. The hash is a bijection of the key, its top bits choose the bucket, and the
//! entry keeps all its bits but the top [`MIN_BITS`], which every table's bucket number implies.
//!
//! An entry is, from the top: the hash, 5 bits of work, and 7 bits for each bound. All zeros means
//! that nothing is known.

use std::collections::TryReserveError;

use super::super::memory::{self, Bucket};
use super::{Bits, Slot, read, write};

/// The smallest table has 2 to this power buckets.
const MIN_BITS: u32 = 11;
pub(super) const MIN_LEN: usize = 1 << MIN_BITS;

const BOUND_BITS: u32 = 7;
const WORK_SHIFT: u32 = 2 * BOUND_BITS;
const DATA_BITS: u32 = WORK_SHIFT + 5;
const BOUND: Bits = (1 << BOUND_BITS) - 1;
const DATA: Bits = (1 << DATA_BITS) - 1;
/// Beyond any score.
const UNBOUNDED: i32 = 64;

const WORDS: usize = size_of::<Slot>() / size_of::<u64>();
pub(super) const BUCKET_BYTES: usize = size_of::<Bucket<WORDS>>();

/// Multiplying by an odd number loses nothing, and the shift only drops bits that no key has.
#[inline(always)]
pub(super) fn hash(key: Bits) -> Bits {
    const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
    const ODD: Bits = (GOLDEN_RATIO >> (u128::BITS - Bits::BITS)) as Bits | 1;
    key.wrapping_mul(const { ODD << (DATA_BITS - MIN_BITS) })
}

/// What is known of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

/// The table starts small and grows in place, so an easy search stays in the cache.
///
/// A new or cleared table has no buckets, and must [`grow`](Self::grow) before it is used.
#[derive(Default)]
pub(super) struct Table {
    /// The first `len` are in use. Any others are kept from an earlier search, for a later one.
    buckets: Box<[Bucket<WORDS>]>,
    len: usize,
    /// A hash shifted right by this much is a bucket number.
    shift: u32,
}

impl Table {
    /// The number of buckets in use.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Forgets every entry, but keeps the memory.
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Grows to `len` buckets, a power of two from [`MIN_LEN`] up. No entry is lost.
    pub fn grow(&mut self, len: usize) -> Result<(), TryReserveError> {
        let (old_len, reserved) = (self.len, self.buckets.len());
        if len <= old_len {
            return Ok(());
        }
        if len > reserved {
            memory::extend(&mut self.buckets, len)?;
        }
        memory::zero(&mut self.buckets[old_len..len.min(reserved)]);
        (self.len, self.shift) = (len, Bits::BITS - len.ilog2());
        if old_len > 0 {
            self.spread(old_len);
        }
        Ok(())
    }

    /// Moves the entries of the first `old_len` buckets to their places in the grown table.
    fn spread(&self, old_len: usize) {
        // Entries only move up, so going down never meets one twice.
        let spare_bits = old_len.ilog2() - MIN_BITS;
        let mut index = old_len;
        while index > 0 {
            index -= 1;
            let implied = ((index >> spare_bits) as Bits) << const { Bits::BITS - MIN_BITS };
            let [first, second] = &self.buckets[index];
            let entries = [read(first), read(second)];
            write(first, 0);
            write(second, 0);
            self.reinsert(implied, entries[0]);
            self.reinsert(implied, entries[1]);
        }
    }

    #[inline(always)]
    fn reinsert(&self, implied: Bits, entry: Bits) {
        if entry != 0 {
            self.insert(implied | (entry & !DATA) >> MIN_BITS, entry);
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: Bits) {
        memory::prefetch(self.bucket(hash));
    }

    #[inline(always)]
    pub fn get(&self, hash: Bits) -> Bounds {
        // Each is the entry's data if the hashes match, and larger than any data if not.
        let [first, second] = self.bucket(hash);
        let (first, second) = (read(first) ^ hash << MIN_BITS, read(second) ^ hash << MIN_BITS);
        let nearer = if first < second { first } else { second };
        let data = if nearer <= DATA { nearer } else { 0 };
        Bounds {
            lower: ((data & BOUND) as i32).wrapping_sub(UNBOUNDED),
            upper: UNBOUNDED.wrapping_sub((data >> BOUND_BITS & BOUND) as i32),
        }
    }

    /// Keeps bounds that took `nodes` nodes to find.
    #[inline(always)]
    pub fn put(&self, hash: Bits, bounds: Bounds, nodes: u64) {
        let work = ((nodes as u32 | 1).leading_zeros() ^ 31) as Bits;
        let lower = bounds.lower.wrapping_add(UNBOUNDED) as Bits;
        let upper = UNBOUNDED.wrapping_sub(bounds.upper) as Bits;
        self.insert(hash, hash << MIN_BITS | work << WORK_SHIFT | upper << BOUND_BITS | lower);
    }

    /// Replaces this position's entry, or else the one that is cheaper to find again.
    #[inline(always)]
    fn insert(&self, hash: Bits, entry: Bits) {
        let bucket = self.bucket(hash);
        let (first, second) = (read(&bucket[0]), read(&bucket[1]));
        let (in_first, in_second) = (first ^ entry <= DATA, second ^ entry <= DATA);
        let use_second = !in_first & (in_second | (second & DATA < first & DATA));
        write(&bucket[use_second as usize], entry);
    }

    #[inline(always)]
    fn bucket(&self, hash: Bits) -> &Bucket<WORDS> {
        &self.buckets[(hash >> self.shift) as usize]
    }
}
