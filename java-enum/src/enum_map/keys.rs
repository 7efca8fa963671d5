//! The iterators over keys.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::slice;

use super::cursor::{Cursor, Owned};
use crate::JavaEnum;

/// The keys of an [`EnumMap`](super::EnumMap).
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).keys().next(), Some(RED));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Keys<'a, E: JavaEnum, V>(pub(super) Cursor<E, slice::Iter<'a, Option<V>>>);

impl<E: JavaEnum, V> Iterator for Keys<'_, E, V> {
    type Item = E;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|(key, _)| key)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<E: JavaEnum, V> DoubleEndedIterator for Keys<'_, E, V> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.0.next_back().map(|(key, _)| key)
    }
}

impl<E: JavaEnum, V> ExactSizeIterator for Keys<'_, E, V> {}

impl<E: JavaEnum, V> FusedIterator for Keys<'_, E, V> {}

impl<E: JavaEnum + Debug, V> Debug for Keys<'_, E, V> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.0.peek().map(|(key, _)| key)).finish()
    }
}

// Derived, it would ask for `V: Clone`.
impl<E: JavaEnum, V> Clone for Keys<'_, E, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// The keys, taken out of an [`EnumMap`](super::EnumMap).
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).into_keys().next(), Some(RED));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct IntoKeys<E: JavaEnum, V>(pub(super) Cursor<E, Owned<E, V>>);

impl<E: JavaEnum, V> Iterator for IntoKeys<E, V> {
    type Item = E;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|(key, _)| key)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<E: JavaEnum, V> DoubleEndedIterator for IntoKeys<E, V> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.0.next_back().map(|(key, _)| key)
    }
}

impl<E: JavaEnum, V> ExactSizeIterator for IntoKeys<E, V> {}

impl<E: JavaEnum, V> FusedIterator for IntoKeys<E, V> {}

impl<E: JavaEnum + Debug, V> Debug for IntoKeys<E, V> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.0.peek().map(|(key, _)| key)).finish()
    }
}
