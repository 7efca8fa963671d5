//! Look-ups among keys that only the compiler can compute, so that it has to build the table too.
//!
//! Const evaluation gives up after two million calls and turns of loops, so this calls as little as
//! it can.

pub use java_enum_table::LookupKey;

use super::from_ordinal;
use super::message::fail;
use crate::JavaEnum;

const MAX_KEYS: usize = 65_535;
const MAX_TEXT_BYTES: usize = 2 << 20;
const END: u16 = u16::MAX;

/// Flattens `$rows`, each an ordinal and its keys, into an array of ordinals and [`LookupKey`]s. It
/// is a macro because a generic function can't cast a key.
#[doc(hidden)]
#[macro_export]
macro_rules! __java_enum_flatten {
    ($rows:expr, $count:expr, |$ordinal:ident, $key:ident| $convert:expr) => {{
        let mut __flat = [(0, $crate::__private::LookupKey::Scalar(0)); $count];
        let (mut __rows, mut __next) = ($rows, 0);
        while let &[($ordinal, mut __keys), ref __later @ ..] = __rows {
            while let &[$key, ref __rest @ ..] = __keys {
                __flat[__next] = ($ordinal, $convert);
                (__keys, __next) = (__rest, __next + 1);
            }
            __rows = __later;
        }
        __flat
    }};
}

#[track_caller]
pub const fn count_keys<K>(mut rows: &[(u16, &[K])]) -> usize {
    let mut count = 0;
    while let [(_, keys), later @ ..] = rows {
        (count, rows) = (count + keys.len(), later);
    }
    assert!(count <= MAX_KEYS, "this `lookup` exceeds the limit of 65,535 computed keys");
    count
}

/// What to do when two constants have one key.
#[derive(Clone, Copy)]
pub enum OnDuplicate<'a> {
    PreferFirst,
    PreferLast,
    /// The error names the field and two of the variants.
    Fail {
        field: &'a str,
        variants: &'a [&'a str],
    },
}

impl OnDuplicate<'_> {
    /// The ordinal that keeps a key which both of these have.
    #[track_caller]
    pub const fn settle(self, one: usize, other: usize) -> usize {
        let (first, last) = if one < other { (one, other) } else { (other, one) };
        match self {
            Self::Fail { field, variants } if first != last => fail(&[
                "`",
                variants[first],
                "` and `",
                variants[last],
                "` have the same `",
                field,
                "`; change one, or add `prefer = first` or `prefer = last` to this `lookup`",
            ]),
            Self::PreferLast => last,
            _ => first,
        }
    }
}

/// A hash table with a chain for each bucket.
pub struct ComputedIndex<const N: usize> {
    /// Each key, with the ordinal that it gives.
    entries: [(u16, LookupKey<'static>); N],
    hashes: [u32; N],
    /// The first entry of each chain, and then the one after each entry.
    heads: [u16; N],
    links: [u16; N],
}

impl<const N: usize> ComputedIndex<N> {
    #[track_caller]
    pub const fn new(entries: [(u16, LookupKey<'static>); N], rule: OnDuplicate<'_>) -> Self {
        let mut index = Self { entries, hashes: [0; N], heads: [END; N], links: [END; N] };
        let mut position = 0;
        let mut text_bytes = 0;
        while position < N {
            let (ordinal, key) = index.entries[position];
            if let LookupKey::Text(text, _) = key {
                text_bytes += text.len();
                assert!(
                    text_bytes <= MAX_TEXT_BYTES,
                    "the computed keys of this `lookup` are longer than the limit of 2 MiB in all"
                );
            }
            let hash = key.hash();
            if let Some(earlier) = index.position(key, hash) {
                let kept = &mut index.entries[earlier].0;
                *kept = rule.settle(*kept as usize, ordinal as usize) as u16;
            } else {
                let head = &mut index.heads[((hash as u64 * N as u64) >> 32) as usize];
                (index.hashes[position], index.links[position], *head) =
                    (hash, *head, position as u16);
            }
            position += 1;
        }
        index
    }

    #[inline]
    pub const fn get<E: JavaEnum>(&self, key: LookupKey<'_>) -> Option<E> {
        match self.position(key, key.hash()) {
            Some(position) => from_ordinal(self.entries[position].0 as usize),
            None => None,
        }
    }

    #[inline]
    const fn position(&self, key: LookupKey<'_>, hash: u32) -> Option<usize> {
        let mut link =
            if N == 0 { END } else { self.heads[((hash as u64 * N as u64) >> 32) as usize] };
        while link != END {
            if self.hashes[link as usize] == hash && key.is(self.entries[link as usize].1) {
                return Some(link as usize);
            }
            link = self.links[link as usize];
        }
        None
    }
}
