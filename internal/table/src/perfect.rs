//! The reader: a perfect hash over a fixed number of words.

use crate::probing;
use crate::words::{Case, Reading, bytes_at, hash, read, scale};

/// Finds a text's position in a list of distinct keys, which is stored elsewhere.
///
/// It is meant to be a constant: once `find` is inlined, its sizes become shifts and the tests on
/// lengths that can't occur fold away. The steps of `find` are functions that don't depend on the
/// table, so LLVM optimises each once per crate and not once per enum.
#[derive(Clone, Copy, Debug)]
pub struct Table<'a> {
    /// Which texts count as the same key.
    pub case: Case,
    /// How a text becomes words.
    pub reading: Reading,
    /// The least length that the perfect hash serves. Never 0.
    pub min_len: usize,
    /// The greatest length that the perfect hash serves.
    pub max_len: usize,
    /// The length of the longest key.
    pub longest_key: usize,
    /// Varies the hash.
    pub seed: u64,
    /// A `u64` for each bucket, which sends the bucket's keys to rows of their own. Where the hash
    /// does that by itself, there are no buckets.
    pub multipliers: &'a [u8],
    /// Rows of `u64`s: a key's hash minus its position, and then its words. A vacant row is zeros.
    pub rows: &'a [u8],
    /// A probing table of the keys whose length the perfect hash doesn't serve.
    pub outliers: &'a [u8],
}

/// Evaluates `$body` with `$words` as the constant `$WORDS`, so that loops over the words unroll.
#[macro_export]
macro_rules! with_words {
    ($words:expr, |$WORDS:ident| $body:expr) => {
        $crate::with_words!($words, $WORDS, $body, 1 2 3 4 5 6 7)
    };
    ($words:expr, $WORDS:ident, $body:expr, $($count:literal)*) => {
        match $words {
            $($count => { const $WORDS: usize = $count; $body })*
            _ => { const $WORDS: usize = 8; $body }
        }
    };
}

impl Table<'_> {
    /// How many words the perfect hash reads.
    pub const fn words(&self) -> usize {
        self.max_len.div_ceil(8)
    }

    /// The position of `text` in `keys`, which must be the list that the table was built from.
    /// `WORDS` must be [`words`](Self::words).
    #[inline(always)]
    pub const fn find<const WORDS: usize>(&self, keys: &[&str], text: &str) -> Option<usize> {
        let len = text.len();
        if len < self.min_len || len > self.max_len {
            return if self.outliers.is_empty() { None } else { self.find_outlier(keys, text) };
        }
        let words = read::<WORDS>(text.as_bytes(), self.reading, self.case);
        let hash = hash(&words, len, self.seed);
        confirm(&words, hash, self.multipliers, self.rows, keys.len())
    }

    /// The position of `integer` among the `keys` integers that the table was built from.
    #[inline(always)]
    pub const fn find_integer(&self, keys: usize, integer: u64) -> Option<usize> {
        confirm(
            &[integer],
            hash(&[integer], size_of::<u64>(), self.seed),
            self.multipliers,
            self.rows,
            keys,
        )
    }

    #[cold]
    const fn find_outlier(&self, keys: &[&str], text: &str) -> Option<usize> {
        if text.len() > self.longest_key {
            return None;
        }
        probing::find(self.outliers, keys, text, self.case)
    }
}

/// The position in the row that `hash` picks, if that row holds `words`.
#[inline]
const fn confirm<const WORDS: usize>(
    words: &[u64; WORDS],
    hash: u64,
    multipliers: &[u8],
    rows: &[u8],
    keys: usize,
) -> Option<usize> {
    let multiplier = match multipliers.len() / 8 {
        0 => 1,
        buckets => u64::from_le_bytes(bytes_at(multipliers, 8 * scale(hash, buckets))),
    };
    let start = row_size(WORDS) * row_for(hash, multiplier, rows.len() / row_size(WORDS));
    let row = rows.split_at(start + row_size(WORDS)).0.split_at(start).1;

    // This one test refuses nearly every other text, at a branch that is easy to predict. It also
    // refuses the key's words at another length, which moves the hash by more than any position.
    let position = hash.wrapping_sub(u64::from_le_bytes(bytes_at(row, 0)));
    if position >= keys as u64 {
        return None;
    }
    let mut index = 0;
    while index < WORDS {
        if words[index] != u64::from_le_bytes(bytes_at(row, 8 + 8 * index)) {
            return None;
        }
        index += 1;
    }
    Some(position as usize)
}

#[inline(always)]
pub(crate) const fn row_for(hash: u64, multiplier: u64, rows: usize) -> usize {
    scale(hash.wrapping_mul(multiplier), rows)
}

#[inline(always)]
pub(crate) const fn row_size(words: usize) -> usize {
    8 + 8 * words
}
