//! Look-ups among keys that the derive could read, and has built a table of.

pub use java_enum_table::{Band, Case, Digest, IntegerTable, Outliers, PerfectHash, TextTable};

use super::values;
use crate::JavaEnum;

pub struct TextIndex<E: 'static> {
    pub table: TextTable<'static>,
    /// One for each row, unless there are `ordinals`.
    pub constants: &'static [E],
    /// In a large table, a `u16` for each row. That costs a load, but rustc takes quadratic time
    /// over a long list of constants.
    pub ordinals: &'static [u8],
}

/// The usual table, of one band that has no buckets and minds case. Writing out its structs would
/// add a tenth to the time that rustc takes to check a small enum.
pub const fn plain_index<E>(
    min_len: usize,
    max_len: usize,
    word_mask: u8,
    rotation: u32,
    seed: u64,
    columns: &'static [u8],
    constants: &'static [E],
) -> TextIndex<E> {
    let digest = Digest { word_mask, rotation };
    let hash = PerfectHash { rows: constants.len(), seed, multipliers: b"" };
    let common = Some(Band { min_len, max_len, digest, hash, columns, case_bits: b"" });
    let table = TextTable { common, rare: None, outliers: None, max_len };
    TextIndex { table, constants, ordinals: b"" }
}

impl<E: JavaEnum> TextIndex<E> {
    #[inline(always)]
    pub const fn get(&self, text: &str) -> Option<E> {
        match self.table.find(text) {
            Some(row) if self.ordinals.is_empty() => Some(self.constants[row]),
            Some(row) => Some(values::<E>()[u16_at(self.ordinals, row)]),
            None => None,
        }
    }

    /// Whether it has only a common band, and no ordinals.
    pub(super) const fn is_simple(&self) -> bool {
        matches!(
            self,
            Self { table: TextTable { rare: None, outliers: None, .. }, ordinals: [], .. }
        )
    }

    /// `get` for an index that `is_simple`, with half as much for LLVM to inline.
    #[inline(always)]
    pub(super) const fn get_simple(&self, text: &str) -> Option<E> {
        match self.table.find_common(text) {
            Some(row) => Some(self.constants[row]),
            None => None,
        }
    }
}

pub struct IntegerIndex<E: 'static> {
    pub table: IntegerTable<'static>,
    /// One for each row.
    pub constants: &'static [E],
}

impl<E: JavaEnum> IntegerIndex<E> {
    #[inline(always)]
    pub const fn get(&self, integer: u64) -> Option<E> {
        match self.table.find(integer) {
            Some(row) => Some(self.constants[row]),
            None => None,
        }
    }
}

/// For integers that are sure to be among the keys, and so need no comparing.
pub struct PositionIndex {
    pub hash: PerfectHash<'static>,
    /// A `u16` for each row.
    pub positions: &'static [u8],
}

impl PositionIndex {
    #[inline(always)]
    pub const fn get(&self, integer: u64) -> usize {
        u16_at(self.positions, self.hash.row(integer))
    }
}

#[inline(always)]
const fn u16_at(bytes: &[u8], index: usize) -> usize {
    u16::from_le_bytes([bytes[2 * index], bytes[2 * index + 1]]) as usize
}

pub const fn fits(integer: i128, min: i128, max: u128) -> bool {
    integer >= min && (integer < 0 || integer as u128 <= max)
}
