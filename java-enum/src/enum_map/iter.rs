use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::ops::Range;
use core::slice;

use super::EnumMap;
use crate::JavaEnum;

/// The keys and values of an [`EnumMap`].
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).iter().next(), Some((RED, &1)));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Iter<'a, E: JavaEnum, V> {
    // The two advance in step.
    keys: slice::Iter<'static, E>,
    slots: slice::Iter<'a, Option<V>>,
}

/// The keys and mutable values of an [`EnumMap`].
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).iter_mut().next(), Some((RED, &mut 1)));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct IterMut<'a, E: JavaEnum, V> {
    keys: slice::Iter<'static, E>,
    slots: slice::IterMut<'a, Option<V>>,
}

/// The keys and owned values of an [`EnumMap`].
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).into_iter().next(), Some((RED, 1)));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct IntoIter<E: JavaEnum, V> {
    map: EnumMap<E, V>,
    ordinals: Range<usize>,
}

/// The keys of an [`EnumMap`].
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).keys().next(), Some(RED));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Keys<'a, E: JavaEnum, V>(pub(super) Iter<'a, E, V>);

/// The values of an [`EnumMap`].
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).values().next(), Some(&1));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Values<'a, E: JavaEnum, V>(pub(super) Iter<'a, E, V>);

/// The mutable values of an [`EnumMap`].
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).values_mut().next(), Some(&mut 1));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct ValuesMut<'a, E: JavaEnum, V>(pub(super) IterMut<'a, E, V>);

/// The owned values of an [`EnumMap`].
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED};
/// assert_eq!(EnumMap::from([(RED, 1)]).into_values().next(), Some(1));
/// ```
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct IntoValues<E: JavaEnum, V>(pub(super) IntoIter<E, V>);

impl<'a, E: JavaEnum, V> Iter<'a, E, V> {
    #[inline]
    pub(super) fn new(map: &'a EnumMap<E, V>) -> Self {
        Self { keys: E::values().iter(), slots: map.slots.as_ref().iter() }
    }
}

impl<'a, E: JavaEnum, V> IterMut<'a, E, V> {
    #[inline]
    pub(super) fn new(map: &'a mut EnumMap<E, V>) -> Self {
        Self { keys: E::values().iter(), slots: map.slots.as_mut().iter_mut() }
    }

    fn remaining(&self) -> Iter<'_, E, V> {
        Iter { keys: self.keys.clone(), slots: self.slots.as_slice().iter() }
    }
}

impl<E: JavaEnum, V> IntoIter<E, V> {
    #[inline]
    pub(super) fn new(map: EnumMap<E, V>) -> Self {
        Self { map, ordinals: 0..E::values().len() }
    }
}

/// Implements the iterator traits. `step` takes an item from one end, with `$next` standing for
/// `next` or `next_back`, and `remaining` is an [`Iter`] over the entries that are left.
macro_rules! iterator {
    (
        $name:ident $(<$lifetime:lifetime>)? yields $item:ty,
        step: |$this:ident, $next:ident| $step:expr,
        remaining: $remaining:expr,
        shown: $shown:expr, where $($debug:ident),+
    ) => {
        impl<$($lifetime,)? E: JavaEnum, V> Iterator for $name<$($lifetime,)? E, V> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                use self::front as $next;
                let $this = self;
                $step
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let $this = self;
                let len = $remaining.slots.as_slice().iter().flatten().count();
                (len, Some(len))
            }
        }

        impl<$($lifetime,)? E: JavaEnum, V> DoubleEndedIterator for $name<$($lifetime,)? E, V> {
            #[inline]
            fn next_back(&mut self) -> Option<$item> {
                use self::back as $next;
                let $this = self;
                $step
            }
        }

        impl<$($lifetime,)? E: JavaEnum, V> ExactSizeIterator for $name<$($lifetime,)? E, V> {}

        impl<$($lifetime,)? E: JavaEnum, V> FusedIterator for $name<$($lifetime,)? E, V> {}

        impl<$($lifetime,)? E: JavaEnum, V> Debug for $name<$($lifetime,)? E, V>
        where
            $($debug: Debug),+
        {
            fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
                let $this = self;
                formatter.debug_list().entries($remaining.clone().map($shown)).finish()
            }
        }
    };
}

#[inline]
fn front<I: Iterator>(iterator: &mut I) -> Option<I::Item> {
    iterator.next()
}

#[inline]
fn back<I: DoubleEndedIterator>(iterator: &mut I) -> Option<I::Item> {
    iterator.next_back()
}

iterator! {
    Iter<'a> yields (E, &'a V),
    step: |this, take| loop {
        if let (&key, Some(value)) = (take(&mut this.keys)?, take(&mut this.slots)?) {
            return Some((key, value));
        }
    },
    remaining: this,
    shown: |entry| entry, where E, V
}

iterator! {
    IterMut<'a> yields (E, &'a mut V),
    step: |this, take| loop {
        if let (&key, Some(value)) = (take(&mut this.keys)?, take(&mut this.slots)?) {
            return Some((key, value));
        }
    },
    remaining: this.remaining(),
    shown: |entry| entry, where E, V
}

iterator! {
    IntoIter yields (E, V),
    step: |this, take| loop {
        let key = E::from_ordinal(take(&mut this.ordinals)?)?;
        if let Some(value) = this.map.remove(key) {
            return Some((key, value));
        }
    },
    remaining: this.map.iter(),
    shown: |entry| entry, where E, V
}

iterator! {
    Keys<'a> yields E,
    step: |this, take| take(&mut this.0).map(|(key, _)| key),
    remaining: this.0,
    shown: |(key, _)| key, where E
}

iterator! {
    Values<'a> yields &'a V,
    step: |this, take| take(&mut this.0).map(|(_, value)| value),
    remaining: this.0,
    shown: |(_, value)| value, where V
}

iterator! {
    ValuesMut<'a> yields &'a mut V,
    step: |this, take| take(&mut this.0).map(|(_, value)| value),
    remaining: this.0.remaining(),
    shown: |(_, value)| value, where V
}

iterator! {
    IntoValues yields V,
    step: |this, take| take(&mut this.0).map(|(_, value)| value),
    remaining: this.0.map.iter(),
    shown: |(_, value)| value, where V
}

// Derived, these would ask for `V: Clone`.

impl<E: JavaEnum, V> Clone for Iter<'_, E, V> {
    fn clone(&self) -> Self {
        Self { keys: self.keys.clone(), slots: self.slots.clone() }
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
