//! A finder's argument that stands for many keys at once.
//!
//! It can only be compared. Each comparison answers for most of those keys, and notes the others,
//! which get a run of their own. So a run's outcome is true of every key that it still stands for.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::java::arithmetic::{ComparisonOperator, cast};
use crate::java::jdk::Folding;
use crate::java::value::{Known, Primitive, Unknown, Value};

/// The key, or something simple that was made of it.
#[derive(Clone, Copy)]
pub(crate) enum Symbol {
    /// The integer key plus this much.
    Integer(i64),
    /// The same, in a box of this type.
    Boxed(i64, Primitive),
    /// The text key, perhaps put into one case.
    Text(Option<Folding>),
    /// Its `hashCode()`, which only a `switch` can use.
    Hash,
    /// Its `length()`, which can only be compared with 0.
    Length,
}

/// The integers that a run stands for.
///
/// The run takes the path that the greatest of them would take. Each comparison drops the
/// integers that would go another way.
#[derive(Default)]
pub(crate) struct Integers {
    pub least: i128,
    pub greatest: i128,
    pub excluded: BTreeSet<i128>,
}

/// The texts that a run stands for: all that are not in `noted`, or all the other spellings of one.
#[derive(Default)]
pub(crate) struct Texts {
    pub spellings_of: Option<String>,
    pub noted: BTreeSet<Noted>,
    /// The texts in `noted` that have yet to be run.
    pub pending: Vec<Noted>,
    /// Which case of a `switch` on the hash to take. Any text could have any hash.
    pub hash_case: usize,
    /// How many cases that `switch` had, if the run met one.
    pub hash_cases: Option<usize>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Noted {
    Exactly(String),
    InAnyCase(String),
}

impl Integers {
    pub(crate) fn new(range: RangeInclusive<i128>) -> Self {
        Self { least: *range.start(), greatest: *range.end(), excluded: BTreeSet::new() }
    }

    /// How the key plus `offset` compares with `other`.
    pub(crate) fn order(&mut self, offset: i64, other: i64) -> Ordering {
        let pivot = i128::from(other) - i128::from(offset);
        let ordering = self.greatest.cmp(&pivot);
        match ordering {
            Ordering::Less => {}
            Ordering::Equal => self.least = pivot,
            Ordering::Greater => self.least = self.least.max(pivot + 1),
        }
        ordering
    }

    pub(crate) fn equals(&mut self, offset: i64, other: i64) -> bool {
        let pivot = i128::from(other) - i128::from(offset);
        if pivot == self.greatest {
            self.least = pivot;
        } else if (self.least..self.greatest).contains(&pivot) {
            self.excluded.insert(pivot);
        }
        pivot == self.greatest
    }

    pub(crate) fn holds(
        &mut self,
        offset: i64,
        comparison: ComparisonOperator,
        other: i64,
    ) -> bool {
        match comparison {
            ComparisonOperator::Equal => self.equals(offset, other),
            ComparisonOperator::NotEqual => !self.equals(offset, other),
            _ => comparison.holds(Some(self.order(offset, other))),
        }
    }

    /// The key plus `offset`, if that is an index into so many elements.
    pub(crate) fn index(&mut self, offset: i64, len: usize) -> Option<usize> {
        if self.order(offset, len as i64).is_ge() || self.order(offset, -1).is_le() {
            return None;
        }
        // Each index has an element of its own, so the run now stands for one key.
        self.least = self.greatest;
        Some((self.greatest + i128::from(offset)) as usize)
    }

    /// Casts the key plus `offset` to `ty`, and returns the result's offset from the key.
    ///
    /// The run keeps only the keys that wrap around as many times as the greatest does.
    pub(crate) fn wrap(&mut self, offset: i64, ty: Primitive) -> Option<i64> {
        let sum = Value::Long((self.greatest + i128::from(offset)) as i64);
        let wrapped = i128::from(cast(&sum, ty).ok()?.integer()?);
        let offset = wrapped - self.greatest;
        self.least = self.least.max(i128::from(*ty.range().start()) - offset);
        offset.try_into().ok()
    }
}

impl Texts {
    fn note(&mut self, noted: Noted) {
        if self.noted.insert(noted.clone()) {
            self.pending.push(noted);
        }
    }

    /// Whether the key, put into this case, equals `other`.
    pub(crate) fn equals(&mut self, folding: Option<Folding>, other: &[u16]) -> Known<bool> {
        let text = String::from_utf16(other).map_err(|_| beyond_ascii())?;
        match folding {
            None => self.note(Noted::Exactly(text)),
            Some(folding) if folding.apply(&text) == text => return self.equals_in_any_case(other),
            Some(_) => {}
        }
        Ok(false)
    }

    pub(crate) fn equals_in_any_case(&mut self, other: &[u16]) -> Known<bool> {
        let text = String::from_utf16(other).ok().filter(|text| text.is_ascii());
        let text = text.ok_or_else(beyond_ascii)?;
        let is_equal =
            self.spellings_of.as_ref().is_some_and(|spelled| spelled.eq_ignore_ascii_case(&text));
        let has_letters = text.bytes().any(|byte| byte.is_ascii_alphabetic());
        self.note(if has_letters { Noted::InAnyCase(text) } else { Noted::Exactly(text) });
        Ok(is_equal)
    }

    /// The position of the case to take among so many, or `None` for the default.
    pub(crate) fn switch_on_hash(&mut self, cases: usize) -> Known<Option<usize>> {
        match self.hash_cases.replace(cases) {
            None => Ok(Some(self.hash_case).filter(|&case| case < cases)),
            Some(_) => Err(Unknown::new("it has more than one `switch` on its key")),
        }
    }
}

fn beyond_ascii() -> Unknown {
    Unknown::new("it ignores the case of text that is not ASCII")
}
