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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Lengths {
    pub(super) min: usize,
    pub(super) max: usize,
}

impl Lengths {
    pub(super) fn contains(self, key: &str) -> bool {
        self.min <= key.len() && key.len() <= self.max
    }

    pub(super) fn reading(self) -> Reading {
        Reading::covering(self.min, self.max)
    }
}

/// Lengths that a band could serve.
#[derive(Clone, Copy, Default)]
struct Candidate {
    lengths: Lengths,
    keys: usize,
    /// On looking up each of its keys once, beside leaving them to the outliers.
    saving: usize,
}

/// The lengths of the common band, and of a rare one next to it. Keys of no or great length have
/// none.
pub(super) fn of_bands(keys: &[&str]) -> Vec<Lengths> {
    let mut counts = [0; MAX_LEN + 1];
    for key in keys {
        if let len @ 1..=MAX_LEN = key.len() {
            counts[len] += 1;
        }
    }
    let mut occurring = Vec::new();
    for (len, &count) in counts.iter().enumerate() {
        if count > 0 {
            occurring.push(len);
        }
    }

    let mut best = Vec::new();
    let mut best_saving = 0;
    for cut in 0..occurring.len() {
        let mut downwards = occurring[..cut].to_vec();
        downwards.reverse();
        let shorter = best_band(&downwards, &counts);
        let longer = best_band(&occurring[cut..], &counts);
        let (common, rare) =
            if shorter.keys >= longer.keys { (shorter, longer) } else { (longer, shorter) };

        let saving = common.saving + rare.saving - rare.keys * RARE_COST;
        if saving > best_saving {
            best_saving = saving;
            best = vec![common.lengths];
            if rare.keys > 0 {
                best.push(rare.lengths);
            }
        }
    }
    best
}

/// The best of the bands that reach from the first of `lens` to any of them.
fn best_band(lens: &[usize], counts: &[usize]) -> Candidate {
    let mut best = Candidate::default();
    let mut keys = 0;
    for &len in lens {
        let lengths = Lengths { min: len.min(lens[0]), max: len.max(lens[0]) };
        let words = lengths.reading().words;
        if words > MAX_WORDS {
            break;
        }
        keys += counts[len];
        let saving = keys * (OUTLIER_COST - words);
        if saving > best.saving {
            best = Candidate { lengths, keys, saving };
        }
    }
    best
}
