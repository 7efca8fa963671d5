//! A hash that gives each of some known numbers a row of its own.

use crate::words::word_at;

/// The fractional part of the golden ratio: an odd number with no pattern in its bits.
pub(crate) const SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;

/// One multiplication, or for many numbers two.
#[derive(Clone, Copy, Debug)]
pub struct PerfectHash<'a> {
    /// A power of two.
    pub rows: usize,
    /// The first multiplier.
    pub seed: u64,
    /// A `u64` for each bucket, which sends the bucket's numbers to rows of their own. Where the
    /// seed does that by itself, there are no buckets.
    pub multipliers: &'a [u8],
}

impl PerfectHash<'_> {
    /// An unknown number gets some row too.
    #[inline(always)]
    pub const fn row(&self, number: u64) -> usize {
        let mut hash = number.wrapping_mul(self.seed);
        if !self.multipliers.is_empty() {
            let bucket = scale(hash, self.multipliers.len() / 8);
            hash = hash.wrapping_mul(word_at(self.multipliers, 8 * bucket, 8));
        }
        scale(hash, self.rows)
    }
}

/// Maps `hash` onto `0..count` by its high bits. For a constant power of two, this is one shift.
#[inline(always)]
pub(crate) const fn scale(hash: u64, count: usize) -> usize {
    ((hash as u128 * count as u128) >> 64) as usize
}
