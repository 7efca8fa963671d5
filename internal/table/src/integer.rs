//! From an integer to its row.

use crate::perfect::PerfectHash;
use crate::words::word_at;

/// Finds an integer among distinct keys.
#[derive(Clone, Copy, Debug)]
pub struct IntegerTable<'a> {
    /// Gives each key its row.
    pub hash: PerfectHash<'a>,
    /// Each row's key, as a `u64`.
    pub keys: &'a [u8],
}

impl IntegerTable<'_> {
    /// The row that holds `integer`.
    #[inline(always)]
    pub const fn find(&self, integer: u64) -> Option<usize> {
        let row = self.hash.row(integer);
        if word_at(self.keys, 8 * row, 8) == integer { Some(row) } else { None }
    }
}
