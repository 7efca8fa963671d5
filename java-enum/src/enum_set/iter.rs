use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;

use super::EnumSet;
use crate::__private::Storage;
use crate::JavaEnum;

/// The constants of an [`EnumSet`], in ordinal order.
///
/// ```
/// use java_enum::{EnumSet, NvtxColor, enum_set::Iter};
///
/// let mut colors: Iter<NvtxColor> = EnumSet::all().iter();
/// assert_eq!(colors.next_back(), Some(NvtxColor::ORANGE));
/// assert_eq!(colors.len(), 8);
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Iter<E: JavaEnum> {
    remaining: EnumSet<E>,
    /// The words before `front` and after `back` are 0.
    front: usize,
    back: usize,
}

impl<E: JavaEnum> Iter<E> {
    #[inline]
    pub(super) fn new(set: EnumSet<E>) -> Self {
        Self { remaining: set, front: 0, back: EnumSet::<E>::WORDS - 1 }
    }
}

impl<E: JavaEnum> Iterator for Iter<E> {
    type Item = E;

    #[inline]
    fn next(&mut self) -> Option<E> {
        let bits = &mut self.remaining.bits;
        while bits.word(self.front) == 0 {
            if self.front == self.back {
                return None;
            }
            self.front += 1;
        }
        let word = bits.word(self.front);
        bits.set_word(self.front, word & (word - 1));
        E::from_ordinal(64 * self.front + word.trailing_zeros() as usize)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.remaining.len();
        (len, Some(len))
    }
}

impl<E: JavaEnum> DoubleEndedIterator for Iter<E> {
    #[inline]
    fn next_back(&mut self) -> Option<E> {
        let bits = &mut self.remaining.bits;
        while bits.word(self.back) == 0 {
            if self.front == self.back {
                return None;
            }
            self.back -= 1;
        }
        let word = bits.word(self.back);
        let bit = word.ilog2();
        bits.set_word(self.back, word ^ (1 << bit));
        E::from_ordinal(64 * self.back + bit as usize)
    }
}

impl<E: JavaEnum> ExactSizeIterator for Iter<E> {}

impl<E: JavaEnum> FusedIterator for Iter<E> {}

impl<E: JavaEnum + Debug> Debug for Iter<E> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.clone()).finish()
    }
}
