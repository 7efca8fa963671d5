//! A linear-probing table, for the keys that the perfect hash leaves out.
//!
//! It takes keys of any length, and building it can't fail. A slot is a
//! `u16`: 0 when vacant, or else a key's position plus one.

use crate::words::{Case, Reading, SCRAMBLER, bytes_at, hash, read, scale};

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
    let mut offset = 2 * scale(hash_all(text, case), slots.len() / 2);
    loop {
        let Some(position) = (u16::from_le_bytes(bytes_at(slots, offset)) as usize).checked_sub(1)
        else {
            return Err(offset);
        };
        if equal(keys[position].as_bytes(), text, case) {
            return Ok(position);
        }
        offset = if offset + 2 < slots.len() { offset + 2 } else { 0 };
    }
}

const fn hash_all(text: &[u8], case: Case) -> u64 {
    let mut sum = 0;
    let mut start = 0;
    while start < text.len() {
        sum = hash(&[sum, word_at(text, start, case)], text.len(), SCRAMBLER);
        start += 8;
    }
    sum
}

const fn equal(key: &[u8], text: &[u8], case: Case) -> bool {
    if key.len() != text.len() {
        return false;
    }
    let mut start = 0;
    while start < text.len() {
        if word_at(key, start, case) != word_at(text, start, case) {
            return false;
        }
        start += 8;
    }
    true
}

/// The eight bytes from `start`, or the last eight, or all of a shorter text.
#[inline]
const fn word_at(text: &[u8], start: usize, case: Case) -> u64 {
    let last = text.len().saturating_sub(8);
    let rest = text.split_at(if start < last { start } else { last }).1;
    read::<1>(rest, Reading::Branching, case)[0]
}
