//! The iterators over values.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::slice;

use super::cursor::{Cursor, Owned};
use crate::JavaEnum;

/// The values of an [`EnumMap`](super::EnumMap).
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).values().next(), Some(&1));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Values<'a, E: JavaEnum, V>(pub(super) Cursor<E, slice::Iter<'a, Option<V>>>);

impl<'a, E: JavaEnum, V> Iterator for Values<'a, E, V> {
    type Item = &'a V;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|(_, value)| value)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<E: JavaEnum, V> DoubleEndedIterator for Values<'_, E, V> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.0.next_back().map(|(_, value)| value)
    }
}

impl<E: JavaEnum, V> ExactSizeIterator for Values<'_, E, V> {}

impl<E: JavaEnum, V> FusedIterator for Values<'_, E, V> {}

impl<E: JavaEnum, V: Debug> Debug for Values<'_, E, V> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.0.peek().map(|(_, value)| value)).finish()
    }
}

// Derived, it would ask for `V: Clone`.
impl<E: JavaEnum, V> Clone for Values<'_, E, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// The mutable values of an [`EnumMap`](super::EnumMap).
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).values_mut().next(), Some(&mut 1));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct ValuesMut<'a, E: JavaEnum, V>(pub(super) Cursor<E, slice::IterMut<'a, Option<V>>>);

impl<'a, E: JavaEnum, V> Iterator for ValuesMut<'a, E, V> {
    type Item = &'a mut V;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|(_, value)| value)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<E: JavaEnum, V> DoubleEndedIterator for ValuesMut<'_, E, V> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.0.next_back().map(|(_, value)| value)
    }
}

impl<E: JavaEnum, V> ExactSizeIterator for ValuesMut<'_, E, V> {}

impl<E: JavaEnum, V> FusedIterator for ValuesMut<'_, E, V> {}

impl<E: JavaEnum, V: Debug> Debug for ValuesMut<'_, E, V> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.0.peek().map(|(_, value)| value)).finish()
    }
}

/// The owned values of an [`EnumMap`](super::EnumMap).
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).into_values().next(), Some(1));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct IntoValues<E: JavaEnum, V>(pub(super) Cursor<E, Owned<E, V>>);

impl<E: JavaEnum, V> Iterator for IntoValues<E, V> {
    type Item = V;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|(_, value)| value)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<E: JavaEnum, V> DoubleEndedIterator for IntoValues<E, V> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.0.next_back().map(|(_, value)| value)
    }
}

impl<E: JavaEnum, V> ExactSizeIterator for IntoValues<E, V> {}

impl<E: JavaEnum, V> FusedIterator for IntoValues<E, V> {}

impl<E: JavaEnum, V: Debug> Debug for IntoValues<E, V> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.0.peek().map(|(_, value)| value)).finish()
    }
}
