//! The iterators over keys with their values.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::slice;

use super::cursor::{Cursor, Owned};
use crate::JavaEnum;

/// The keys and values of an [`EnumMap`](super::EnumMap).
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).iter().next(), Some((RED, &1)));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Iter<'a, E: JavaEnum, V>(pub(super) Cursor<E, slice::Iter<'a, Option<V>>>);

impl<'a, E: JavaEnum, V> Iterator for Iter<'a, E, V> {
    type Item = (E, &'a V);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<E: JavaEnum, V> DoubleEndedIterator for Iter<'_, E, V> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.0.next_back()
    }
}

impl<E: JavaEnum, V> ExactSizeIterator for Iter<'_, E, V> {}

impl<E: JavaEnum, V> FusedIterator for Iter<'_, E, V> {}

impl<E: JavaEnum + Debug, V: Debug> Debug for Iter<'_, E, V> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.0.peek()).finish()
    }
}

// Derived, it would ask for `V: Clone`.
impl<E: JavaEnum, V> Clone for Iter<'_, E, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// The keys and mutable values of an [`EnumMap`](super::EnumMap).
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).iter_mut().next(), Some((RED, &mut 1)));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct IterMut<'a, E: JavaEnum, V>(pub(super) Cursor<E, slice::IterMut<'a, Option<V>>>);

impl<'a, E: JavaEnum, V> Iterator for IterMut<'a, E, V> {
    type Item = (E, &'a mut V);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<E: JavaEnum, V> DoubleEndedIterator for IterMut<'_, E, V> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.0.next_back()
    }
}

impl<E: JavaEnum, V> ExactSizeIterator for IterMut<'_, E, V> {}

impl<E: JavaEnum, V> FusedIterator for IterMut<'_, E, V> {}

impl<E: JavaEnum + Debug, V: Debug> Debug for IterMut<'_, E, V> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.0.peek()).finish()
    }
}

/// The keys and owned values of an [`EnumMap`](super::EnumMap).
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).into_iter().next(), Some((RED, 1)));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct IntoIter<E: JavaEnum, V>(pub(super) Cursor<E, Owned<E, V>>);

impl<E: JavaEnum, V> Iterator for IntoIter<E, V> {
    type Item = (E, V);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<E: JavaEnum, V> DoubleEndedIterator for IntoIter<E, V> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.0.next_back()
    }
}

impl<E: JavaEnum, V> ExactSizeIterator for IntoIter<E, V> {}

impl<E: JavaEnum, V> FusedIterator for IntoIter<E, V> {}

impl<E: JavaEnum + Debug, V: Debug> Debug for IntoIter<E, V> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.0.peek()).finish()
    }
}
