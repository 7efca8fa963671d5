//! A linear-probing table, for the keys that the perfect hash leaves out.
//!
//! It takes keys of any length, building it can't fail, and `const` code can build it. A slot is a
//! `u16`: 0 when vacant, or else a key's position plus one.

use crate::words::{Case, SCRAMBLER, bytes_at, mix, scale, word};

/// The size in bytes of a table for `keys` keys. It starts as all zeros.
pub const fn size_for(keys: usize) -> usize {
    // Four slots a key keep most probes to one step.
    keys * 4 * 2
}

/// Adds `keys[position]`, or returns the position of an equal key that is already there.
pub const fn insert(slots: &mut [u8], keys: &[&str], position: usize, case: Case) -> Option<usize> {
    match probe(slots, keys, keys[position].as_bytes(), case) {
        Probe::Found { position } => Some(position),
        Probe::Vacant { offset } => {
            [slots[offset], slots[offset + 1]] = (position as u16 + 1).to_le_bytes();
            None
        }
    }
}

/// The position of `text` among the inserted `keys`.
pub const fn find(slots: &[u8], keys: &[&str], text: &str, case: Case) -> Option<usize> {
    if slots.is_empty() {
        return None;
    }
    match probe(slots, keys, text.as_bytes(), case) {
        Probe::Found { position } => Some(position),
        Probe::Vacant { .. } => None,
    }
}

enum Probe {
    Found { position: usize },
    Vacant { offset: usize },
}

const fn probe(slots: &[u8], keys: &[&str], text: &[u8], case: Case) -> Probe {
    let mut offset = 2 * scale(hash(text, case), slots.len() / 2);
    loop {
        let Some(position) = (u16::from_le_bytes(bytes_at(slots, offset)) as usize).checked_sub(1)
        else {
            return Probe::Vacant { offset };
        };
        if equal(keys[position].as_bytes(), text, case) {
            return Probe::Found { position };
        }
        offset = (offset + 2) % slots.len();
    }
}

const fn hash(text: &[u8], case: Case) -> u32 {
    let mut hash = mix(text.len() as u64, SCRAMBLER);
    let mut index = 0;
    while index * 8 < text.len() {
        hash = mix(hash ^ word(text, index, case), SCRAMBLER);
        index += 1;
    }
    hash as u32
}

const fn equal(key: &[u8], text: &[u8], case: Case) -> bool {
    if key.len() != text.len() {
        return false;
    }
    let mut index = 0;
    while index * 8 < text.len() {
        if word(key, index, case) != word(text, index, case) {
            return false;
        }
        index += 1;
    }
    true
}
