use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::ops::Range;

use super::EnumSet;
use crate::__private::Storage;
use crate::JavaEnum;

/// The bits of an [`EnumSet`], 64 at a time.
///
/// ```
/// use java_enum::{EnumSet, NvtxColor, enum_set::Words};
///
/// let words: Words<NvtxColor> = EnumSet::all().words();
/// assert!(words.eq([0b1_1111_1111]));
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Words<E: JavaEnum> {
    bits: E::__Storage,
    indices: Range<usize>,
}

impl<E: JavaEnum> Words<E> {
    #[inline]
    pub(super) fn new(set: EnumSet<E>) -> Self {
        Self { bits: set.bits, indices: 0..E::values().len().div_ceil(64) }
    }
}

impl<E: JavaEnum> Iterator for Words<E> {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        self.indices.next().map(|index| self.bits.word(index))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl<E: JavaEnum> DoubleEndedIterator for Words<E> {
    #[inline]
    fn next_back(&mut self) -> Option<u64> {
        self.indices.next_back().map(|index| self.bits.word(index))
    }
}

impl<E: JavaEnum> ExactSizeIterator for Words<E> {}

impl<E: JavaEnum> FusedIterator for Words<E> {}

impl<E: JavaEnum> Debug for Words<E> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.clone()).finish()
    }
}
