//! The builder: a deterministic, bounded search for a perfect hash.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::RangeInclusive;

use crate::perfect::{self, Table};
use crate::words::{Case, SCRAMBLER, mix, word};
use crate::{MAX_KEYS, probing};

const SEEDS: u64 = 16;
const MULTIPLIERS_PER_BUCKET: u64 = 4096;
const MAX_WORDS: usize = 8;
/// Up to here, one multiplier separates all the keys in a table of at most 1 KiB.
const MAX_KEYS_IN_ONE_BUCKET: usize = 48;
/// An outlier costs about as much as reading one more word for this many keys.
const KEYS_PER_OUTLIER: usize = 50;

/// A [`Table`] that owns its bytes.
#[derive(Debug, PartialEq, Eq)]
pub struct OwnedTable {
    case: Case,
    lengths: RangeInclusive<usize>,
    longest_key: usize,
    placement: Placement,
    rows: Vec<u8>,
    outliers: Vec<u8>,
}

#[derive(Debug, Default, PartialEq, Eq)]
struct Placement {
    seed: u64,
    multipliers: Vec<u8>,
    slots: Vec<u8>,
}

impl OwnedTable {
    /// Builds the table for at most [`MAX_KEYS`] keys that are distinct under `case`.
    pub fn new(keys: &[&str], case: Case) -> Self {
        Self::with_seeds(keys, case, SEEDS)
    }

    pub(crate) fn with_seeds(keys: &[&str], case: Case, seeds: u64) -> Self {
        assert!(keys.len() <= MAX_KEYS);
        let lengths = common_lengths(keys);
        let found = (0..seeds).find_map(|attempt| place(keys, &lengths, scrambled(attempt), case));
        let (lengths, placement) = match found {
            Some(placement) => (lengths, placement),
            // With no length served, every key is an outlier: slower, and still right.
            None => (RangeInclusive::new(1, 0), Placement::default()),
        };
        Self {
            case,
            longest_key: keys.iter().map(|key| key.len()).max().unwrap_or(0),
            placement,
            rows: rows(keys, &lengths, case),
            outliers: outliers(keys, &lengths, case),
            lengths,
        }
    }

    /// Lends the table to its reader.
    pub fn as_table(&self) -> Table<'_> {
        Table {
            case: self.case,
            min_len: *self.lengths.start(),
            max_len: *self.lengths.end(),
            longest_key: self.longest_key,
            seed: self.placement.seed,
            multipliers: &self.placement.multipliers,
            slots: &self.placement.slots,
            rows: &self.rows,
            outliers: &self.outliers,
        }
    }
}

/// The lengths that nearly all keys have, widened to the points where reading gets dearer.
fn common_lengths(keys: &[&str]) -> RangeInclusive<usize> {
    let mut lengths: Vec<usize> = keys.iter().map(|key| key.len()).collect();
    lengths.retain(|len| (1..=8 * MAX_WORDS).contains(len));
    lengths.sort_unstable();
    let spare = lengths.len() / KEYS_PER_OUTLIER;
    let common = &lengths[spare..lengths.len() - spare];
    let min_len = match common.first() {
        None | Some(..4) => 1,
        Some(4..8) => 4,
        Some(8..) => 8,
    };
    let max_len = match common.last() {
        None | Some(..4) => 3,
        Some(len) => len.next_multiple_of(8),
    };
    min_len..=max_len
}

struct HashedKey {
    hash: u64,
    position: u16,
}

/// Gives each key of a served length its own slot, unless `seed` is unlucky.
fn place(
    keys: &[&str],
    lengths: &RangeInclusive<usize>,
    seed: u64,
    case: Case,
) -> Option<Placement> {
    let (bucket_count, slot_count) = dimensions(keys.len());
    let mut buckets: Vec<Vec<HashedKey>> = (0..bucket_count).map(|_| Vec::new()).collect();
    for (position, key) in (0..u16::MAX).zip(keys) {
        if lengths.contains(&key.len()) {
            let hash = perfect::hash(key.as_bytes(), lengths.end().div_ceil(8), seed, case);
            buckets[perfect::bucket(hash, bucket_count)].push(HashedKey { hash, position });
        }
    }

    // Large buckets are the hardest to fit, so they go in while the table is emptiest.
    let mut order: Vec<usize> = (0..bucket_count).collect();
    order.sort_by_key(|&bucket| Reverse(buckets[bucket].len()));
    let mut multipliers = vec![0; bucket_count];
    let mut slots = vec![None; slot_count];
    for bucket in order {
        multipliers[bucket] = (0..MULTIPLIERS_PER_BUCKET)
            .map(|attempt| scrambled(attempt) as u32 | 1)
            .find(|&multiplier| try_fill(&mut slots, &buckets[bucket], multiplier))?;
    }
    Some(Placement {
        seed,
        multipliers: multipliers.into_iter().flat_map(u32::to_le_bytes).collect(),
        slots: slots
            .into_iter()
            .flat_map(|slot| slot.unwrap_or(0).to_le_bytes())
            .collect(),
    })
}

/// How many buckets and slots `keys` keys get. Powers of two make `scale` a shift.
fn dimensions(keys: usize) -> (usize, usize) {
    if keys <= MAX_KEYS_IN_ONE_BUCKET {
        (1, (keys * keys / 8).max(2 * keys).next_power_of_two())
    } else {
        (
            (keys / 3).next_power_of_two(),
            (keys + keys / 4).next_power_of_two(),
        )
    }
}

/// Puts all of a bucket's keys into vacant slots, or none of them.
fn try_fill(slots: &mut [Option<u16>], bucket: &[HashedKey], multiplier: u32) -> bool {
    let slot_count = slots.len();
    let slot_of = |key: &HashedKey| perfect::slot(key.hash, multiplier, slot_count);
    for (placed, key) in bucket.iter().enumerate() {
        let slot = &mut slots[slot_of(key)];
        if slot.is_some() {
            for key in &bucket[..placed] {
                slots[slot_of(key)] = None;
            }
            return false;
        }
        *slot = Some(key.position);
    }
    true
}

fn rows(keys: &[&str], lengths: &RangeInclusive<usize>, case: Case) -> Vec<u8> {
    let words = lengths.end().div_ceil(8);
    let mut rows = Vec::with_capacity(keys.len() * perfect::row_size(words));
    for key in keys {
        if lengths.contains(&key.len()) {
            for index in 0..words {
                let negated = word(key.as_bytes(), index, case).wrapping_neg();
                rows.extend_from_slice(&negated.to_le_bytes());
            }
            rows.push(key.len() as u8);
        } else {
            // A length of 0 matches no text that gets this far.
            rows.resize(rows.len() + perfect::row_size(words), 0);
        }
    }
    rows
}

fn outliers(keys: &[&str], lengths: &RangeInclusive<usize>, case: Case) -> Vec<u8> {
    let positions = (0..keys.len()).filter(|&position| !lengths.contains(&keys[position].len()));
    let mut slots = vec![0; probing::size_for(positions.clone().count())];
    for position in positions {
        probing::insert(&mut slots, keys, position, case);
    }
    slots
}

fn scrambled(attempt: u64) -> u64 {
    mix(mix(attempt + 1, SCRAMBLER), SCRAMBLER)
}
