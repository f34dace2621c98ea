//! The bounds that are already proved: a hash table that keeps each key whole, so a match is exact.

/// A slot is 0 if it is free. Otherwise it holds a key, above a byte that is a bound plus this.
/// No score is beyond ±50, so that byte is never 0.
const BIAS: i32 = 64;
/// The slots to try for one key. At least half are free, so only a hostile certificate needs more.
const MOST_PROBES: usize = 64;
/// An odd number with well-mixed bits: 2¹²⁸ divided by the golden ratio.
const SCRAMBLER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;

pub(crate) const fn slots_for(positions: usize) -> usize {
    (2 * positions).next_power_of_two()
}

pub(crate) struct Memory<'a> {
    slots: &'a mut [u128],
    len: usize,
    /// How many more bounds may be noted. This is what limits the checker's time.
    pub left: usize,
}

impl<'a> Memory<'a> {
    /// An empty memory for so many `positions`, if `scratch` is long enough.
    pub const fn new(scratch: &'a mut [u128], positions: usize) -> Option<Self> {
        let len = slots_for(positions);
        if scratch.len() < len {
            return None;
        }
        let mut index = 0;
        while index < len {
            scratch[index] = 0;
            index += 1;
        }
        Some(Self { slots: scratch, len, left: positions })
    }

    /// The slot that holds `key`, or the free one where it belongs.
    #[inline(always)]
    pub const fn find(&self, key: u128) -> Option<usize> {
        let mut index = (key.wrapping_mul(SCRAMBLER) >> 106) as usize;
        let mut probes = 0;
        while probes < MOST_PROBES {
            index = (index + probes) & (self.len - 1);
            let slot = self.slots[index];
            if slot == 0 || slot >> 8 == key {
                return Some(index);
            }
            probes += 1;
        }
        None
    }

    /// Whether the slot that was found has a bound of `most` or lower.
    #[inline(always)]
    pub const fn knows(&self, found: Option<usize>, most: i32) -> bool {
        let Some(index) = found else { return false };
        let byte = self.slots[index] as u8 as i32;
        byte != 0 && byte <= most + BIAS
    }

    /// Puts a bound in the slot that was found for `key`, and says whether there was room.
    #[inline(always)]
    pub const fn note(&mut self, found: Option<usize>, key: u128, most: i32) -> bool {
        let (Some(index), 1..) = (found, self.left) else { return false };
        self.left -= 1;
        self.slots[index] = (key << 8) + (most + BIAS) as u128;
        true
    }
}
