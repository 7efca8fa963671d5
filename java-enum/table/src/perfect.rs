//! The reader: a perfect hash over a fixed number of words, checked with one branch.

use crate::probing;
use crate::words::{Case, SCRAMBLER, bytes_at, mix, scale, word};

/// Finds a text's position in a list of distinct keys, which is stored elsewhere.
///
/// It is meant to be a constant: once `find` is inlined, its loops unroll and the tests on lengths
/// that can't occur fold away.
#[derive(Clone, Copy, Debug)]
pub struct Table<'a> {
    /// Which texts count as the same key.
    pub case: Case,
    /// The least length that the perfect hash serves. Never 0.
    pub min_len: usize,
    /// The greatest length that the perfect hash serves.
    pub max_len: usize,
    /// The length of the longest key.
    pub longest_key: usize,
    /// Varies the hash.
    pub seed: u64,
    /// A `u32` for each bucket, which sends the bucket's keys to slots of their own.
    pub multipliers: &'a [u8],
    /// A key's position, as a `u16`, for each slot. Any position will do for a vacant one.
    pub slots: &'a [u8],
    /// For each key, its words, negated, and then its length as one byte.
    pub rows: &'a [u8],
    /// A [`probing`] table of the keys whose length the perfect hash doesn't serve.
    pub outliers: &'a [u8],
}

impl Table<'_> {
    /// The position of `text` in `keys`, which must be the list that the table was built from.
    #[inline(always)]
    pub const fn find(&self, keys: &[&str], text: &str) -> Option<usize> {
        let len = text.len();
        if len < self.min_len || len > self.max_len {
            if self.outliers.is_empty() || len > self.longest_key {
                return None;
            }
            return probing::find(self.outliers, keys, text, self.case);
        }

        let text = text.as_bytes();
        let words = self.max_len.div_ceil(8);
        let hash = hash(text, words, self.seed, self.case);
        let bucket = bucket(hash, self.multipliers.len() / 4);
        let multiplier = u32::from_le_bytes(bytes_at(self.multipliers, 4 * bucket));
        let slot = slot(hash, multiplier, self.slots.len() / 2);
        let position = u16::from_le_bytes(bytes_at(self.slots, 2 * slot)) as usize;
        if position >= keys.len() {
            return None;
        }

        // Adding negated words keeps this to one branch. LLVM splits a chain of XORs into several.
        let row = position * row_size(words);
        let mut difference = (self.rows[row + 8 * words] as usize ^ len) as u64;
        let mut index = 0;
        while index < words {
            let negated = u64::from_le_bytes(bytes_at(self.rows, row + 8 * index));
            difference |= word(text, index, self.case).wrapping_add(negated);
            index += 1;
        }
        if difference == 0 {
            Some(position)
        } else {
            None
        }
    }
}

#[inline(always)]
pub(crate) const fn hash(text: &[u8], words: usize, seed: u64, case: Case) -> u64 {
    let mut hash = text.len() as u64;
    let mut index = 0;
    while index < words {
        let left = word(text, index, case);
        let right = if index + 1 < words {
            word(text, index + 1, case)
        } else {
            0
        };
        // Each pair has its own seed, so that equal pairs don't cancel.
        hash ^= mix(left ^ seed.rotate_left(index as u32), right ^ SCRAMBLER);
        index += 2;
    }
    hash
}

#[inline(always)]
pub(crate) const fn bucket(hash: u64, buckets: usize) -> usize {
    scale((hash >> 32) as u32, buckets)
}

#[inline(always)]
pub(crate) const fn slot(hash: u64, multiplier: u32, slots: usize) -> usize {
    scale((hash as u32).wrapping_mul(multiplier), slots)
}

#[inline(always)]
pub(crate) const fn row_size(words: usize) -> usize {
    8 * words + 1
}
