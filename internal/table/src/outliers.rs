//! A linear-probing table, for the keys that no band serves.

use crate::key::{Case, LookupKey};
use crate::perfect::scale;
use crate::words::word_at;

/// Slower than a band, but it takes keys of any length, and building it can't fail.
#[derive(Clone, Copy, Debug)]
pub struct Outliers<'a> {
    /// Which texts count as the same key.
    pub case: Case,
    /// Where the keys' rows start among the table's.
    pub first_row: usize,
    /// Each row's key.
    pub keys: &'a [&'a str],
    /// `u16`s: 0 when vacant, or else a position in `keys` plus one.
    pub slots: &'a [u8],
}

impl Outliers<'_> {
    #[cold]
    pub(crate) const fn find(&self, text: &[u8]) -> Option<usize> {
        match probe(self.slots, self.keys, text, self.case) {
            Ok(position) => Some(self.first_row + position),
            Err(_) => None,
        }
    }
}

/// The position of `text`, or else the offset of the vacant slot where it belongs.
pub(crate) const fn probe(
    slots: &[u8],
    keys: &[&str],
    text: &[u8],
    case: Case,
) -> Result<usize, usize> {
    let key = LookupKey::Text(text, case);
    let mut offset = 2 * scale((key.hash() as u64) << 32, slots.len() / 2);
    loop {
        let Some(position) = (word_at(slots, offset, 2) as usize).checked_sub(1) else {
            return Err(offset);
        };
        if key.is(LookupKey::Text(keys[position].as_bytes(), case)) {
            return Ok(position);
        }
        offset = if offset + 2 < slots.len() { offset + 2 } else { 0 };
    }
}
