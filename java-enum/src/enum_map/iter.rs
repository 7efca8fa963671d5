//! The iterators over keys, values or both.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::slice;

use super::cursor::{Cursor, Owned};
use crate::JavaEnum;

/// Each iterator gives some `$part` of the cursor's entries, and its `Debug` needs only that.
macro_rules! iterator {
    (
        $(#[$doc:meta])*
        $name:ident<$($a:lifetime,)? E, V>($slots:ty) -> $item:ty,
        |$entry:pat_param| $part:expr,
        Debug for $($shown:ident),+
    ) => {
        $(#[$doc])*
        #[must_use = "iterators are lazy and do nothing unless consumed"]
        pub struct $name<$($a,)? E: JavaEnum, V>(pub(super) Cursor<E, $slots>);

        impl<$($a,)? E: JavaEnum, V> Iterator for $name<$($a,)? E, V> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<Self::Item> {
                self.0.next().map(|$entry| $part)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }

            #[inline]
            fn fold<B, F: FnMut(B, Self::Item) -> B>(self, init: B, mut combine: F) -> B {
                self.0.fold(init, |result, $entry| combine(result, $part))
            }
        }

        impl<$($a,)? E: JavaEnum, V> DoubleEndedIterator for $name<$($a,)? E, V> {
            #[inline]
            fn next_back(&mut self) -> Option<Self::Item> {
                self.0.next_back().map(|$entry| $part)
            }
        }

        impl<$($a,)? E: JavaEnum, V> ExactSizeIterator for $name<$($a,)? E, V> {}

        impl<$($a,)? E: JavaEnum, V> FusedIterator for $name<$($a,)? E, V> {}

        impl<$($a,)? E: JavaEnum, V> Debug for $name<$($a,)? E, V>
        where
            $($shown: Debug),+
        {
            fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
                formatter.debug_list().entries(self.0.peek().map(|$entry| $part)).finish()
            }
        }
    };
}

iterator! {
    /// The keys and values of an [`EnumMap`](super::EnumMap).
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert_eq!(EnumMap::from([(RED, 1)]).iter().next(), Some((RED, &1)));
    /// ```
    Iter<'a, E, V>(slice::Iter<'a, Option<V>>) -> (E, &'a V),
    |entry| entry,
    Debug for E, V
}

iterator! {
    /// The keys and mutable values of an [`EnumMap`](super::EnumMap).
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert_eq!(EnumMap::from([(RED, 1)]).iter_mut().next(), Some((RED, &mut 1)));
    /// ```
    IterMut<'a, E, V>(slice::IterMut<'a, Option<V>>) -> (E, &'a mut V),
    |entry| entry,
    Debug for E, V
}

iterator! {
    /// The keys and owned values of an [`EnumMap`](super::EnumMap).
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert_eq!(EnumMap::from([(RED, 1)]).into_iter().next(), Some((RED, 1)));
    /// ```
    IntoIter<E, V>(Owned<E, V>) -> (E, V),
    |entry| entry,
    Debug for E, V
}

iterator! {
    /// The keys of an [`EnumMap`](super::EnumMap).
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert_eq!(EnumMap::from([(RED, 1)]).keys().next(), Some(RED));
    /// ```
    Keys<'a, E, V>(slice::Iter<'a, Option<V>>) -> E,
    |(key, _)| key,
    Debug for E
}

iterator! {
    /// The keys, taken out of an [`EnumMap`](super::EnumMap).
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert_eq!(EnumMap::from([(RED, 1)]).into_keys().next(), Some(RED));
    /// ```
    IntoKeys<E, V>(Owned<E, V>) -> E,
    |(key, _)| key,
    Debug for E
}

iterator! {
    /// The values of an [`EnumMap`](super::EnumMap).
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert_eq!(EnumMap::from([(RED, 1)]).values().next(), Some(&1));
    /// ```
    Values<'a, E, V>(slice::Iter<'a, Option<V>>) -> &'a V,
    |(_, value)| value,
    Debug for V
}

iterator! {
    /// The mutable values of an [`EnumMap`](super::EnumMap).
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert_eq!(EnumMap::from([(RED, 1)]).values_mut().next(), Some(&mut 1));
    /// ```
    ValuesMut<'a, E, V>(slice::IterMut<'a, Option<V>>) -> &'a mut V,
    |(_, value)| value,
    Debug for V
}

iterator! {
    /// The owned values of an [`EnumMap`](super::EnumMap).
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert_eq!(EnumMap::from([(RED, 1)]).into_values().next(), Some(1));
    /// ```
    IntoValues<E, V>(Owned<E, V>) -> V,
    |(_, value)| value,
    Debug for V
}

// Derived, these would ask for `V: Clone`.
impl<E: JavaEnum, V> Clone for Iter<'_, E, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<E: JavaEnum, V> Clone for Keys<'_, E, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<E: JavaEnum, V> Clone for Values<'_, E, V> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
