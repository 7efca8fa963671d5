//! The builder: a deterministic, bounded search for a perfect hash.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::perfect::{Table, row_for, row_size};
use crate::words::{Case, Reading, SCRAMBLER, hash, read, scale};
use crate::{MAX_KEYS, probing, with_words};

const MAX_LEN: usize = 64;
/// Up to here, one seed in fifty or more gives each key its own row in a small table.
const MAX_KEYS_WITHOUT_BUCKETS: usize = 13;
const SEEDS_WITHOUT_BUCKETS: u64 = 1024;
const SEEDS_WITH_BUCKETS: u64 = 64;
const MULTIPLIERS_PER_BUCKET: u64 = 4096;
/// An outlier costs about as much as reading one more word for this many keys.
const KEYS_PER_OUTLIER: usize = 32;

/// A [`Table`] that owns its bytes.
#[derive(Debug, PartialEq, Eq)]
pub struct OwnedTable {
    shape: Shape,
    longest_key: usize,
    placement: Placement,
    outliers: Vec<u8>,
}

/// Which keys the perfect hash serves, and how it reads them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shape {
    case: Case,
    reading: Reading,
    min_len: usize,
    max_len: usize,
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Placement {
    seed: u64,
    multipliers: Vec<u8>,
    rows: Vec<u8>,
}

#[derive(Clone, Copy)]
struct HashedKey {
    hash: u64,
    /// Among the keys that are served.
    index: usize,
}

/// A key that the perfect hash serves.
struct PackedKey {
    words: Vec<u64>,
    len: usize,
    /// Among all the keys.
    position: usize,
}

impl OwnedTable {
    /// Builds the table for at most [`MAX_KEYS`] keys that are distinct under `case`.
    pub fn new(keys: &[&str], case: Case) -> Self {
        Self::with_seeds(keys, case, seeds_for(keys.len()))
    }

    /// Builds the table for at most [`MAX_KEYS`] distinct integers, unless the search gives up.
    pub fn of_integers(keys: &[u64]) -> Option<Self> {
        let len = size_of::<u64>();
        let words: Vec<PackedKey> = keys
            .iter()
            .enumerate()
            .map(|(position, &key)| PackedKey { words: vec![key], len, position })
            .collect();
        Some(Self {
            shape: Shape { case: Case::Exact, reading: Reading::Long, min_len: len, max_len: len },
            longest_key: len,
            placement: search(&words, 1, keys.len(), seeds_for(keys.len()))?,
            outliers: Vec::new(),
        })
    }

    pub(crate) fn with_seeds(keys: &[&str], case: Case, seeds: u64) -> Self {
        assert!(keys.len() <= MAX_KEYS);
        let shape = Shape::of(keys, case);
        let found = search(&shape.served(keys), shape.width(), keys.len(), seeds);
        let (shape, placement) = match found {
            Some(placement) => (shape, placement),
            // With no length served, every key is an outlier: slower, and still right.
            None => (Shape { max_len: 0, ..shape }, Placement::default()),
        };
        let longest_key = keys.iter().map(|key| key.len()).max().unwrap_or(0);
        Self { shape, longest_key, placement, outliers: outliers(keys, shape) }
    }

    /// Lends the table to its reader.
    pub fn as_table(&self) -> Table<'_> {
        Table {
            case: self.shape.case,
            reading: self.shape.reading,
            min_len: self.shape.min_len,
            max_len: self.shape.max_len,
            longest_key: self.longest_key,
            seed: self.placement.seed,
            multipliers: &self.placement.multipliers,
            rows: &self.placement.rows,
            outliers: &self.outliers,
        }
    }
}

impl Shape {
    /// Serves all keys, or all but a few whose length would make every look-up dearer.
    fn of(keys: &[&str], case: Case) -> Self {
        let mut lengths: Vec<usize> = keys.iter().map(|key| key.len()).collect();
        lengths.retain(|len| (1..=MAX_LEN).contains(len));
        lengths.sort_unstable();
        let spare = lengths.len() / KEYS_PER_OUTLIER;
        let common = &lengths[spare..lengths.len() - spare];
        let min_len = match common.first() {
            Some(8..) => lengths[0].max(8),
            Some(_) if lengths[0] >= 4 => 4,
            _ => 1,
        };

        let max_len = match common.last() {
            Some(&len @ ..4) => len,
            Some(9..=12) if min_len < 8 => 12,
            Some(len) => len.next_multiple_of(8),
            None => 1,
        };

        let reading = if min_len >= 8 {
            Reading::Long
        } else if max_len == 12 {
            Reading::Thirds
        } else if max_len <= 8 && straddles(&lengths, 4, 3) {
            Reading::AcrossFour
        } else if max_len <= 8 || straddles(&lengths, 8, 6) {
            Reading::AcrossEight
        } else {
            Reading::Branching
        };
        Self { case, reading, min_len, max_len }
    }

    fn serves(self, key: &str) -> bool {
        (self.min_len..=self.max_len).contains(&key.len())
    }

    /// How many words each key is read as.
    fn width(self) -> usize {
        self.max_len.div_ceil(8)
    }

    fn served(self, keys: &[&str]) -> Vec<PackedKey> {
        let mut served = Vec::new();
        for (position, key) in keys.iter().enumerate() {
            if self.serves(key) {
                let words = with_words!(self.width(), |N| read::<N>(
                    key.as_bytes(),
                    self.reading,
                    self.case
                )
                .to_vec());
                served.push(PackedKey { words, len: key.len(), position });
            }
        }
        served
    }
}

/// Whether at least one in `share` of the sorted `lengths` lies on each side of `len`.
fn straddles(lengths: &[usize], len: usize, share: usize) -> bool {
    let shorter = lengths.partition_point(|&other| other < len);
    share * shorter.min(lengths.len() - shorter) >= lengths.len()
}

fn seeds_for(count: usize) -> u64 {
    if count > MAX_KEYS_WITHOUT_BUCKETS { SEEDS_WITH_BUCKETS } else { SEEDS_WITHOUT_BUCKETS }
}

/// `count` includes the outliers. Numbers of rows are powers of two, which makes `scale` a shift.
fn search(keys: &[PackedKey], width: usize, count: usize, seeds: u64) -> Option<Placement> {
    let row_counts = match count {
        // The fewest rows keep the binary small, and with more a seed is sure to be found.
        ..=MAX_KEYS_WITHOUT_BUCKETS => vec![count, (count * count / 6).max(count)],
        _ => vec![count + count / 16],
    };

    for rows in row_counts {
        for index in 0..seeds {
            let placement = place(keys, width, count, rows.next_power_of_two(), odd_number(index));
            if placement.is_some() {
                return placement;
            }
        }
    }
    None
}

/// Gives each key its own row, unless `seed` is unlucky.
fn place(
    keys: &[PackedKey],
    width: usize,
    count: usize,
    row_count: usize,
    seed: u64,
) -> Option<Placement> {
    let hashed = keys
        .iter()
        .enumerate()
        .map(|(index, key)| HashedKey { hash: hash(&key.words, key.len, seed), index });
    let hashed: Vec<HashedKey> = hashed.collect();

    let mut rows = vec![None; row_count];
    let mut multipliers = Vec::new();
    if count > MAX_KEYS_WITHOUT_BUCKETS {
        multipliers = fill_by_bucket(&mut rows, &hashed, (count / 3).next_power_of_two())?;
    } else if !try_fill(&mut rows, &hashed, 1) {
        return None;
    }
    Some(Placement {
        seed,
        multipliers: multipliers.into_iter().flat_map(u64::to_le_bytes).collect(),
        rows: encode(&rows, keys, width),
    })
}

/// Returns each bucket's multiplier.
fn fill_by_bucket(
    rows: &mut [Option<HashedKey>],
    keys: &[HashedKey],
    bucket_count: usize,
) -> Option<Vec<u64>> {
    let mut buckets = vec![Vec::new(); bucket_count];
    for &key in keys {
        buckets[scale(key.hash, bucket_count)].push(key);
    }
    // Large buckets are the hardest to fit, so they go in while the table is emptiest.
    let mut order: Vec<usize> = (0..bucket_count).collect();
    order.sort_unstable_by_key(|&bucket| (Reverse(buckets[bucket].len()), bucket));
    let mut multipliers = vec![0; bucket_count];
    for bucket in order {
        let mut candidates = (0..MULTIPLIERS_PER_BUCKET).map(odd_number);
        multipliers[bucket] =
            candidates.find(|&multiplier| try_fill(rows, &buckets[bucket], multiplier))?;
    }
    Some(multipliers)
}

/// Puts all the keys into vacant rows, or none of them.
fn try_fill(rows: &mut [Option<HashedKey>], keys: &[HashedKey], multiplier: u64) -> bool {
    let row_count = rows.len();

    for (placed, key) in keys.iter().enumerate() {
        let row = &mut rows[row_for(key.hash, multiplier, row_count)];
        if row.is_some() {
            for key in &keys[..placed] {
                rows[row_for(key.hash, multiplier, row_count)] = None;
            }
            return false;
        }
        *row = Some(*key);
    }
    true
}

fn encode(rows: &[Option<HashedKey>], keys: &[PackedKey], width: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(rows.len() * row_size(width));
    for row in rows {
        let Some(HashedKey { hash, index }) = *row else {
            bytes.resize(bytes.len() + row_size(width), 0);
            continue;
        };
        bytes.extend_from_slice(&hash.wrapping_sub(keys[index].position as u64).to_le_bytes());
        for word in &keys[index].words {
            bytes.extend_from_slice(&word.to_le_bytes());
        }
    }
    bytes
}

fn outliers(keys: &[&str], shape: Shape) -> Vec<u8> {
    let positions = (0..keys.len()).filter(|&position| !shape.serves(keys[position]));
    let mut slots = vec![0; probing::size_for(positions.clone().count())];
    for position in positions {
        probing::insert(&mut slots, keys, position, shape.case);
    }
    slots
}

/// A fixed sequence that looks random.
fn odd_number(index: u64) -> u64 {
    let spread = (index + 1).wrapping_mul(SCRAMBLER);
    (spread ^ spread >> 32).wrapping_mul(SCRAMBLER) | 1
}
