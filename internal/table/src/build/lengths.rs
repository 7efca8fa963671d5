//! Decides which lengths each band serves.

use alloc::vec;
use alloc::vec::Vec;

use crate::words::{MAX_WORDS, Reading};

const MAX_LEN: usize = MAX_WORDS * size_of::<u64>();

// Costs are counted in the time that it takes to read and compare one word.

/// The second band comes after a branch, which shuffled input mispredicts more than skewed.
const RARE_COST: usize = 7;
const OUTLIER_COST: usize = 30;

/// The lengths from `min` to `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lengths {
    pub(super) min: usize,
    pub(super) max: usize,
}

impl Lengths {
    pub(super) fn contains(self, key: &str) -> bool {
        self.min <= key.len() && key.len() <= self.max
    }

    fn overlaps(self, other: Self) -> bool {
        self.min <= other.max && other.min <= self.max
    }

    pub(super) fn reading(self) -> Reading {
        Reading::covering(self.min, self.max)
    }
}

/// Lengths that a band could serve.
struct Candidate {
    lengths: Lengths,
    keys: usize,
    /// On looking up each of its keys once, beside leaving them to the outliers.
    saving: usize,
}

/// The lengths of the one or two bands that save the most. Keys of no or great length have none.
pub(super) fn of_bands(keys: &[&str]) -> Vec<Lengths> {
    let candidates = candidates(keys);
    let mut best = Vec::new();
    let mut best_saving = 0;
    for common in &candidates {
        if common.saving > best_saving {
            best = vec![common.lengths];
            best_saving = common.saving;
        }
        for rare in &candidates {
            let saving = common.saving + rare.saving - rare.keys * RARE_COST;
            if saving > best_saving && !rare.lengths.overlaps(common.lengths) {
                best = vec![common.lengths, rare.lengths];
                best_saving = saving;
            }
        }
    }
    best
}

/// Each range from one key's length to another's that few enough words cover.
fn candidates(keys: &[&str]) -> Vec<Candidate> {
    let mut counts = [0; MAX_LEN + 1];
    for key in keys {
        if key.len() <= MAX_LEN {
            counts[key.len()] += 1;
        }
    }
    let mut occurring = Vec::from_iter(1..=MAX_LEN);
    occurring.retain(|&len| counts[len] > 0);

    let mut candidates = Vec::new();
    for (index, &min) in occurring.iter().enumerate() {
        let mut keys = 0;
        for &max in &occurring[index..] {
            let lengths = Lengths { min, max };
            let words = lengths.reading().words;
            keys += counts[max];
            if words <= MAX_WORDS {
                candidates.push(Candidate { lengths, keys, saving: keys * (OUTLIER_COST - words) });
            }
        }
    }
    candidates
}
