//! The steps of `enum_set!` and `enum_map!`.
//!
//! A generic `const fn` can't ask for an ordinal or index the storage. So the macros do that where
//! the enum is known, and these functions only tie the types together.

use core::mem;

use super::Storage;
use super::message::fail;
use crate::{EnumMap, EnumSet, JavaEnum};

/// The arguments only tell the type.
pub const fn no_bits<E: JavaEnum>(_: &[E], _: &[EnumSet<E>]) -> E::__Storage {
    Storage::EMPTY
}

pub const fn bits_of<E: JavaEnum>(set: EnumSet<E>) -> E::__Storage {
    set.bits
}

/// The first argument only tells the type.
pub const fn set_of<E: JavaEnum>(_: &[E], bits: E::__Storage) -> EnumSet<E> {
    EnumSet { bits }
}

/// The key only tells the type.
pub const fn slots_of<E: JavaEnum, V>(
    map: &mut EnumMap<E, V>,
    _: E,
) -> &mut <E::__Storage as Storage>::Slots<V> {
    &mut map.slots
}

/// A `const` can't drop the earlier value of a repeated key, so that is refused.
#[track_caller]
pub const fn fill<V, const N: usize>(
    slots: &mut [Option<V>; N],
    ordinal: usize,
    name: &str,
    value: V,
) {
    if slots[ordinal].is_some() {
        fail(&["`enum_map!` has the key ", name, " twice"]);
    }
    mem::forget(slots[ordinal].replace(value));
}
