//! The builders. Their searches are deterministic and bounded.

mod band;
mod lengths;
mod perfect;

use alloc::vec;
use alloc::vec::Vec;

use self::band::OwnedBand;
use self::perfect::Placement;
use crate::outliers::probe;
use crate::{Case, IntegerTable, MAX_KEYS, Outliers, TextTable};

/// Keeps most probes to one step.
const SLOTS_PER_OUTLIER: usize = 4;

/// A [`TextTable`] that owns its bytes.
#[derive(Debug, PartialEq, Eq)]
pub struct OwnedTextTable<'a> {
    positions: Vec<usize>,
    case: Case,
    max_len: usize,
    bands: Vec<OwnedBand>,
    outliers: Vec<&'a str>,
    slots: Vec<u8>,
}

impl<'a> OwnedTextTable<'a> {
    /// Builds the table for at most [`MAX_KEYS`] keys that are distinct under `case`.
    pub fn new(keys: &[&'a str], case: Case) -> Self {
        assert!(keys.len() <= MAX_KEYS);
        let mut positions = Vec::new();
        let mut bands = Vec::new();
        for lengths in lengths::of_bands(keys) {
            // Where the search gives up, the keys are outliers: slower, and still right.
            if let Some(band) = OwnedBand::new(keys, case, lengths) {
                positions.extend_from_slice(&band.positions);
                bands.push(band);
            }
        }

        let mut outliers = Vec::new();
        let mut max_len = 0;
        for (position, &key) in keys.iter().enumerate() {
            max_len = max_len.max(key.len());
            if !bands.iter().any(|band| band.lengths.contains(key)) {
                positions.push(position);
                outliers.push(key);
            }
        }
        Self { positions, case, max_len, bands, slots: slots(&outliers, case), outliers }
    }

    /// For each row, the position of its key among those that the table was built from.
    pub fn positions(&self) -> &[usize] {
        &self.positions
    }

    /// Lends the table to its reader.
    pub fn as_table(&self) -> TextTable<'_> {
        TextTable {
            common: self.bands.first().map(OwnedBand::as_band),
            rare: self.bands.get(1).map(OwnedBand::as_band),
            outliers: self.as_outliers(),
            max_len: self.max_len,
        }
    }

    fn as_outliers(&self) -> Option<Outliers<'_>> {
        if self.outliers.is_empty() {
            return None;
        }
        Some(Outliers {
            case: self.case,
            first_row: self.positions.len() - self.outliers.len(),
            keys: &self.outliers,
            slots: &self.slots,
        })
    }
}

fn slots(outliers: &[&str], case: Case) -> Vec<u8> {
    let mut slots = vec![0; outliers.len() * SLOTS_PER_OUTLIER * size_of::<u16>()];
    for (position, key) in outliers.iter().enumerate() {
        if let Err(offset) = probe(&slots, outliers, key.as_bytes(), case) {
            [slots[offset], slots[offset + 1]] = (position as u16 + 1).to_le_bytes();
        }
    }
    slots
}

/// An [`IntegerTable`] that owns its bytes.
#[derive(Debug, PartialEq, Eq)]
pub struct OwnedIntegerTable {
    placement: Placement,
    keys: Vec<u8>,
}

impl OwnedIntegerTable {
    /// Builds the table for some distinct integers, unless the search gives up.
    pub fn new(integers: &[u64]) -> Option<Self> {
        let placement = Placement::search(integers)?;
        let mut keys = Vec::new();
        for &position in &placement.positions {
            keys.extend_from_slice(&integers[position].to_le_bytes());
        }
        Some(Self { placement, keys })
    }

    /// For each row, the position of its key among those that the table was built from.
    pub fn positions(&self) -> &[usize] {
        &self.placement.positions
    }

    /// Lends the table to its reader.
    pub fn as_table(&self) -> IntegerTable<'_> {
        IntegerTable { hash: self.placement.as_hash(), keys: &self.keys }
    }
}
