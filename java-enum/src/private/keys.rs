//! Look-ups among keys that the derive could read, and has built a table of.

pub use java_enum_table::{Band, Case, Digest, IntegerTable, Outliers, PerfectHash, TextTable};

use crate::JavaEnum;

pub struct TextIndex<E: 'static> {
    pub table: TextTable<'static>,
    /// One for each row.
    pub constants: &'static [E],
}

impl<E> TextIndex<E> {
    /// The usual table, of one band that has no buckets and minds case. Writing out its structs
    /// would add a tenth to the time that rustc takes to check a small enum.
    pub const fn plain(
        min_len: usize,
        max_len: usize,
        words: u8,
        rotation: u32,
        seed: u64,
        columns: &'static [u8],
        constants: &'static [E],
    ) -> Self {
        let digest = Digest { words, rotation };
        let hash = PerfectHash { rows: constants.len(), seed, multipliers: b"" };
        let common = Some(Band { min_len, max_len, digest, hash, columns, case_bits: b"" });
        Self { table: TextTable { common, rare: None, outliers: None, max_len }, constants }
    }
}

impl<E: JavaEnum> TextIndex<E> {
    #[inline(always)]
    pub const fn get(&self, text: &str) -> Option<E> {
        match self.table.find(text) {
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
        let offset = 2 * self.hash.row(integer);
        u16::from_le_bytes([self.positions[offset], self.positions[offset + 1]]) as usize
    }
}

pub const fn fits(integer: i128, min: i128, max: u128) -> bool {
    integer >= min && (integer < 0 || integer as u128 <= max)
}
