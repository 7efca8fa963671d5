//! The search for a perfect hash.

use alloc::vec;
use alloc::vec::Vec;

use crate::perfect::{PerfectHash, SCRAMBLER, scale};

/// Up to here, one seed in a hundred gives each number its own row in a table that is half full.
const MAX_WITHOUT_BUCKETS: usize = 16;
const SEEDS_WITHOUT_BUCKETS: u64 = 512;
const SEEDS_WITH_BUCKETS: u64 = 64;
const MULTIPLIERS_PER_BUCKET: u64 = 4096;

/// A [`PerfectHash`], and where it puts the numbers.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Placement {
    seed: u64,
    multipliers: Vec<u8>,
    /// For each row, the position of its number. A row that has none repeats the first.
    pub(super) positions: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Key {
    number: u64,
    position: usize,
}

impl Placement {
    /// `numbers` must be distinct, and there must be some.
    pub(super) fn search(numbers: &[u64]) -> Option<Self> {
        let mut keys = Vec::new();
        for (position, &number) in numbers.iter().enumerate() {
            keys.push(Key { number, position });
        }
        Self::without_buckets(&keys).or_else(|| Self::with_buckets(&keys))
    }

    pub(super) fn as_hash(&self) -> PerfectHash<'_> {
        PerfectHash { rows: self.positions.len(), seed: self.seed, multipliers: &self.multipliers }
    }

    fn without_buckets(keys: &[Key]) -> Option<Self> {
        if keys.len() > MAX_WITHOUT_BUCKETS {
            return None;
        }
        // The fewest rows keep the binary small.
        let fewest = keys.len().next_power_of_two();
        for row_count in [fewest, 2 * fewest] {
            let mut rows = vec![None; row_count];
            for attempt in 0..SEEDS_WITHOUT_BUCKETS {
                let seed = odd_number(attempt);
                if try_fill(&mut rows, keys, seed) {
                    return Some(Self::new(seed, Vec::new(), &rows));
                }
            }
        }
        None
    }

    fn with_buckets(keys: &[Key]) -> Option<Self> {
        for attempt in 0..SEEDS_WITH_BUCKETS {
            let seed = odd_number(attempt);
            let mut rows = vec![None; (keys.len() + keys.len() / 16).next_power_of_two()];
            if let Some(multipliers) = fill_by_bucket(&mut rows, keys, seed) {
                return Some(Self::new(seed, multipliers, &rows));
            }
        }
        None
    }

    fn new(seed: u64, multipliers: Vec<u8>, rows: &[Option<usize>]) -> Self {
        let mut positions = Vec::new();
        for row in rows {
            positions.push(row.unwrap_or(0));
        }
        Self { seed, multipliers, positions }
    }
}

/// Returns the buckets' multipliers.
fn fill_by_bucket(rows: &mut [Option<usize>], keys: &[Key], seed: u64) -> Option<Vec<u8>> {
    let bucket_count = (keys.len() / 3).next_power_of_two();
    let mut buckets = vec![Vec::new(); bucket_count];
    let mut largest = 0;
    for key in keys {
        let hash = key.number.wrapping_mul(seed);
        let bucket = &mut buckets[scale(hash, bucket_count)];
        bucket.push(Key { number: hash, ..*key });
        largest = largest.max(bucket.len());
    }

    let mut multipliers = vec![0; 8 * bucket_count];
    // Large buckets are the hardest to fit, so they go in while the table is emptiest.
    for size in (1..=largest).rev() {
        for (index, bucket) in buckets.iter().enumerate() {
            if bucket.len() == size {
                let multiplier = fill_with_any_multiplier(rows, bucket)?;
                multipliers[8 * index..][..8].copy_from_slice(&multiplier.to_le_bytes());
            }
        }
    }
    Some(multipliers)
}

fn fill_with_any_multiplier(rows: &mut [Option<usize>], keys: &[Key]) -> Option<u64> {
    for attempt in 0..MULTIPLIERS_PER_BUCKET {
        let multiplier = odd_number(attempt);
        if try_fill(rows, keys, multiplier) {
            return Some(multiplier);
        }
    }
    None
}

/// Puts all the keys into vacant rows, or none of them.
fn try_fill(rows: &mut [Option<usize>], keys: &[Key], multiplier: u64) -> bool {
    let row_count = rows.len();
    let row_of = |key: &Key| scale(key.number.wrapping_mul(multiplier), row_count);

    for (placed, key) in keys.iter().enumerate() {
        if rows[row_of(key)].is_some() {
            for key in &keys[..placed] {
                rows[row_of(key)] = None;
            }
            return false;
        }
        rows[row_of(key)] = Some(key.position);
    }
    true
}

/// A fixed sequence that looks random.
fn odd_number(index: u64) -> u64 {
    let spread = (index + 1).wrapping_mul(SCRAMBLER);
    (spread ^ spread >> 32).wrapping_mul(SCRAMBLER) | 1
}
