//! From a text to its row.

use crate::key::Case;
use crate::outliers::Outliers;
use crate::perfect::PerfectHash;
use crate::words::{Reading, for_each_word, word_at};

/// The bit in which the two cases of an ASCII letter differ.
pub(crate) const CASE_BIT: u8 = b'a' ^ b'A';

/// Finds a text among distinct keys.
///
/// It is meant to be a constant: once `find` is inlined, the sizes become shifts, and the parts
/// that are absent fold away.
#[derive(Clone, Copy, Debug)]
pub struct TextTable<'a> {
    /// The keys of the usual lengths, which in most enums are all.
    pub common: Option<Band<'a>>,
    /// Keys that are too short or too long to be read with those. Their rows come next.
    pub rare: Option<Band<'a>>,
    /// Any other keys.
    pub outliers: Option<Outliers<'a>>,
    /// The length of the longest key.
    pub max_len: usize,
}

impl TextTable<'_> {
    /// The row that holds `text`.
    // Unoptimised, nothing folds away, and each call would get a copy of it all.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn find(&self, text: &str) -> Option<usize> {
        let text = text.as_bytes();
        match (&self.common, &self.rare, &self.outliers) {
            (Some(common), _, _) if common.serves(text) => common.find(text, 0),
            (Some(common), Some(rare), _) if rare.serves(text) => rare.find(text, common.hash.rows),
            (_, _, Some(outliers)) if text.len() <= self.max_len => outliers.find(text),
            _ => miss(),
        }
    }

    /// The row of the common band that holds `text`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn find_common(&self, text: &str) -> Option<usize> {
        match &self.common {
            Some(common) if common.serves(text.as_bytes()) => common.find(text.as_bytes(), 0),
            _ => miss(),
        }
    }
}

/// The keys of a range of lengths, which are all read in the same way.
#[derive(Clone, Copy, Debug)]
pub struct Band<'a> {
    /// The length of the shortest key.
    pub min_len: usize,
    /// The length of the longest key.
    pub max_len: usize,
    /// Differs for each key.
    pub digest: Digest,
    /// Gives each key's digest its row.
    pub hash: PerfectHash<'a>,
    /// Each row's first word, then each row's second word, and so on, and last a byte for each
    /// row's length. In columns, a row's number is an index that needs no multiplying.
    pub columns: &'a [u8],
    /// Empty, unless case is ignored. The keys are then in lower case, and this has the same
    /// words with only the bit that makes each letter so.
    pub case_bits: &'a [u8],
}

impl Band<'_> {
    #[inline(always)]
    const fn serves(&self, text: &[u8]) -> bool {
        text.len().wrapping_sub(self.min_len) <= self.max_len - self.min_len
    }

    #[inline(always)]
    const fn find(&self, text: &[u8], first_row: usize) -> Option<usize> {
        let reading = Reading::covering(self.min_len, self.max_len);
        let case = if self.case_bits.is_empty() { Case::Exact } else { Case::IgnoreAscii };
        let row = self.hash.row(self.digest.of(text, reading, case));

        let column_size = self.hash.rows * reading.unit;
        for_each_word!(reading, |index| {
            let cell = index * column_size + row * reading.unit;
            let mut word = reading.word(text, index);
            if let Case::IgnoreAscii = case {
                word |= word_at(self.case_bits, cell, reading.unit);
            }
            if word != word_at(self.columns, cell, reading.unit) {
                return miss();
            }
        });
        if text.len() as u8 != self.columns[reading.words * column_size + row] {
            return miss();
        }
        Some(first_row + row)
    }
}

/// How a text becomes the one number that is hashed. That only has to tell the keys apart, for
/// which the length and one word are mostly enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest {
    /// A bit for each word that is added to the length.
    pub word_mask: u8,
    /// How far the sum is rotated before each of them, and the length is shifted.
    pub rotation: u32,
}

impl Digest {
    #[inline(always)]
    pub(crate) const fn of(self, text: &[u8], reading: Reading, case: Case) -> u64 {
        let ignored = match case {
            Case::Exact => 0,
            Case::IgnoreAscii => word_at(&[CASE_BIT; 8], 0, reading.unit),
        };
        let mut sum = 0_u64;
        for_each_word!(reading, |index| {
            if self.word_mask & (1 << index) != 0 {
                let word = reading.word(text, index) | ignored;
                sum = sum.rotate_left(self.rotation).wrapping_add(word);
            }
        });
        // Last, since LLVM makes a slow double shift of a rotation of the length.
        sum.wrapping_add((text.len() as u64) << self.rotation)
    }
}

/// Tells the compiler to lay the code out for hits.
#[cold]
#[inline]
const fn miss() -> Option<usize> {
    None
}
