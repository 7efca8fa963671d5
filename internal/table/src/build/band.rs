//! Builds the band for some lengths.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::lengths::Lengths;
use super::perfect::Placement;
use crate::text::CASE_BIT;
use crate::words::Reading;
use crate::{Band, Case, Digest};

/// On x86, an addition can shift the length this far for nothing.
const CHEAPEST_ROTATION: u32 = 3;
/// For keys whose words have equal sums at that one.
const OTHER_ROTATIONS: [u32; 6] = [7, 13, 21, 29, 37, 45];

/// A [`Band`] that owns its bytes.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct OwnedBand {
    pub(super) lengths: Lengths,
    /// For each row, the position of its key among all the keys.
    pub(super) positions: Vec<usize>,
    digest: Digest,
    placement: Placement,
    columns: Vec<u8>,
    case_bits: Vec<u8>,
}

impl OwnedBand {
    /// The band for those of `keys` that have these `lengths`, unless a search gives up.
    pub(super) fn new(keys: &[&str], case: Case, lengths: Lengths) -> Option<Self> {
        let mut served = Vec::new();
        let mut served_positions = Vec::new();
        for (position, &key) in keys.iter().enumerate() {
            if lengths.contains(key) {
                served.push(key);
                served_positions.push(position);
            }
        }
        let reading = lengths.reading();
        let (digest, numbers) = cheapest_digest(&served, reading, case)?;
        let placement = Placement::search(&numbers)?;

        let mut positions = Vec::new();
        let mut rows = Vec::new();
        for &index in &placement.positions {
            positions.push(served_positions[index]);
            rows.push(served[index].as_bytes().to_vec());
        }
        let mut case_bits = Vec::new();
        if case == Case::IgnoreAscii {
            let mut rows_of_bits = Vec::new();
            for key in &mut rows {
                key.make_ascii_lowercase();
                rows_of_bits.push(case_bits_of(key));
            }
            case_bits = columns_of_words(&rows_of_bits, reading);
        }
        let mut columns = columns_of_words(&rows, reading);
        for key in &rows {
            columns.push(key.len() as u8);
        }
        Some(Self { lengths, positions, digest, placement, columns, case_bits })
    }

    pub(super) fn as_band(&self) -> Band<'_> {
        Band {
            min_len: self.lengths.min,
            max_len: self.lengths.max,
            digest: self.digest,
            hash: self.placement.as_hash(),
            columns: &self.columns,
            case_bits: &self.case_bits,
        }
    }
}

/// The digest of the fewest words that tells the keys apart, and its number for each key.
fn cheapest_digest(keys: &[&str], reading: Reading, case: Case) -> Option<(Digest, Vec<u64>)> {
    let all_words = u8::MAX >> (8 - reading.words);
    let mut digests = Vec::new();
    for count in 0..=all_words.count_ones() {
        for word_mask in 0..=all_words {
            if word_mask.count_ones() == count {
                digests.push(Digest { word_mask, rotation: CHEAPEST_ROTATION });
            }
        }
    }
    for rotation in OTHER_ROTATIONS {
        digests.push(Digest { word_mask: all_words, rotation });
    }

    for digest in digests {
        if let Some(numbers) = distinct_numbers(keys, digest, reading, case) {
            return Some((digest, numbers));
        }
    }
    None
}

fn distinct_numbers(
    keys: &[&str],
    digest: Digest,
    reading: Reading,
    case: Case,
) -> Option<Vec<u64>> {
    let mut numbers = Vec::new();
    let mut seen = BTreeSet::new();
    for key in keys {
        let number = digest.of(key.as_bytes(), reading, case);
        if !seen.insert(number) {
            return None;
        }
        numbers.push(number);
    }
    Some(numbers)
}

fn case_bits_of(key: &[u8]) -> Vec<u8> {
    let mut bits = Vec::new();
    for byte in key {
        bits.push(if byte.is_ascii_alphabetic() { CASE_BIT } else { 0 });
    }
    bits
}

fn columns_of_words(rows: &[Vec<u8>], reading: Reading) -> Vec<u8> {
    let mut columns = Vec::new();
    for index in 0..reading.words {
        for row in rows {
            columns.extend_from_slice(&reading.word(row, index).to_le_bytes()[..reading.unit]);
        }
    }
    columns
}
