//! A linear-probing table, for the keys that the perfect hash leaves out.
//!
//! It takes keys of any length, and building it can't fail. A slot is a
//! `u16`: 0 when vacant, or else a key's position plus one.

use crate::key::LookupKey;
use crate::words::{Case, bytes_at, scale};

/// The size in bytes of a table for `keys` keys. It starts as all zeros.
#[cfg(any(feature = "build", test))]
pub(crate) fn size_for(keys: usize) -> usize {
    // Four slots a key keep most probes to one step.
    keys * 4 * 2
}

/// Adds `keys[position]`, unless an equal key is already there.
#[cfg(any(feature = "build", test))]
pub(crate) fn insert(slots: &mut [u8], keys: &[&str], position: usize, case: Case) {
    if let Err(offset) = probe(slots, keys, keys[position].as_bytes(), case) {
        [slots[offset], slots[offset + 1]] = (position as u16 + 1).to_le_bytes();
    }
}

/// The position of `text` among the inserted `keys`.
pub(crate) const fn find(slots: &[u8], keys: &[&str], text: &str, case: Case) -> Option<usize> {
    if slots.is_empty() {
        return None;
    }
    match probe(slots, keys, text.as_bytes(), case) {
        Ok(position) => Some(position),
        Err(_) => None,
    }
}

/// The position of `text`, or else the offset of the vacant slot where it belongs.
const fn probe(slots: &[u8], keys: &[&str], text: &[u8], case: Case) -> Result<usize, usize> {
    let key = LookupKey::Text(text, case);
    let mut offset = 2 * scale((key.hash() as u64) << 32, slots.len() / 2);
    loop {
        let Some(position) = (u16::from_le_bytes(bytes_at(slots, offset)) as usize).checked_sub(1)
        else {
            return Err(offset);
        };
        if key.is(LookupKey::Text(keys[position].as_bytes(), case)) {
            return Ok(position);
        }
        offset = if offset + 2 < slots.len() { offset + 2 } else { 0 };
    }
}
