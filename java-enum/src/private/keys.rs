//! Look-ups by key, and the check for duplicates among keys that only the compiler can compute.

use java_enum_table::{Case, Table, probing, with_words};

use super::from_ordinal;
use super::message::fail;
use crate::JavaEnum;

/// Constants by texts that the derive could read.
pub struct TextIndex<E: 'static> {
    pub table: Table<'static>,
    pub keys: &'static [&'static str],
    pub constants: &'static [E],
}

impl<E: JavaEnum> TextIndex<E> {
    #[inline(always)]
    pub const fn get(&self, text: &str) -> Option<E> {
        match with_words!(self.table.words(), |WORDS| self.table.find::<WORDS>(self.keys, text)) {
            Some(position) => Some(self.constants[position]),
            None => None,
        }
    }
}

/// What to do when two constants have one key.
pub enum OnDuplicate<'a> {
    PreferFirst,
    PreferLast,
    Fail(Culprits<'a>),
}

/// The identifiers for an error about duplicates.
pub struct Culprits<'a> {
    pub field: &'a str,
    pub variants: &'a [&'a str],
}

impl Culprits<'_> {
    #[track_caller]
    const fn fail(&self, first: usize, second: usize) -> ! {
        fail(&[
            "`",
            self.variants[first],
            "` and `",
            self.variants[second],
            "` have the same `",
            self.field,
            "`; change one, or add `prefer = first` or `prefer = last` to this `lookup`",
        ])
    }
}

/// Constants by texts that const evaluation gave: one key for each constant, in order.
pub struct ComputedIndex<const SIZE: usize> {
    slots: [u8; SIZE],
    keys: &'static [&'static str],
    case: Case,
}

impl<const SIZE: usize> ComputedIndex<SIZE> {
    #[track_caller]
    pub const fn new(keys: &'static [&'static str], case: Case, rule: OnDuplicate<'_>) -> Self {
        let mut slots = [0; SIZE];
        let mut step = 0;
        while step < keys.len() {
            let ordinal = match rule {
                OnDuplicate::PreferLast => keys.len() - 1 - step,
                _ => step,
            };
            let earlier = probing::insert(&mut slots, keys, ordinal, case);
            if let (Some(earlier), OnDuplicate::Fail(culprits)) = (earlier, &rule) {
                culprits.fail(earlier, ordinal);
            }
            step += 1;
        }
        Self { slots, keys, case }
    }

    #[inline]
    pub const fn get<E: JavaEnum>(&self, text: &str) -> Option<E> {
        match probing::find(&self.slots, self.keys, text, self.case) {
            Some(ordinal) => from_ordinal(ordinal),
            None => None,
        }
    }
}

/// Fails if two of `keys` are equal. They are hashed, since comparing all pairs would exceed the
/// compiler's limit on const evaluation.
#[track_caller]
pub const fn check_distinct<const N: usize>(keys: &[u128; N], culprits: Culprits<'_>) {
    // A chain for each bucket: `latest` holds its head, and `previous` the links.
    let mut latest: [Option<usize>; N] = [None; N];
    let mut previous: [Option<usize>; N] = [None; N];
    let mut ordinal = 0;
    while ordinal < N {
        let key = keys[ordinal];
        let hash = (key as u64 ^ (key >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let bucket = (hash >> 32) as usize % N;
        let mut link = latest[bucket];
        while let Some(earlier) = link {
            if keys[earlier] == key {
                culprits.fail(earlier, ordinal);
            }
            link = previous[earlier];
        }
        previous[ordinal] = latest[bucket];
        latest[bucket] = Some(ordinal);
        ordinal += 1;
    }
}
