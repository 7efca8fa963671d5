//! What all of the map's iterators share: a walk over its slots that skips the vacant ones.

use core::ops::Range;
use core::slice;

use super::EnumMap;
use crate::JavaEnum;

/// A map's slots, borrowed or owned, to be taken from either end. Each is an `Option` or a
/// reference to one, and so iterates over its value.
pub(super) trait SlotQueue:
    DoubleEndedIterator<Item: IntoIterator<Item = Self::Taken>>
{
    type Value;
    /// The value, or a reference to it.
    type Taken;

    fn rest(&self) -> &[Option<Self::Value>];
}

#[derive(Clone)]
pub(super) struct Cursor<E: JavaEnum, S> {
    // The two advance in step.
    keys: slice::Iter<'static, E>,
    slots: S,
    /// Counted at the first step backwards, since `enumerate` and `zip` then ask at every step.
    len: Option<usize>,
}

impl<E: JavaEnum, S: SlotQueue> Cursor<E, S> {
    #[inline]
    pub(super) fn new(slots: S) -> Self {
        Self { keys: E::values().iter(), slots, len: None }
    }

    #[inline]
    pub(super) fn next(&mut self) -> Option<(E, S::Taken)> {
        loop {
            if let (&key, Some(value)) = (self.keys.next()?, self.slots.next()?.into_iter().next())
            {
                self.len = self.len.map(|len| len - 1);
                return Some((key, value));
            }
        }
    }

    #[inline]
    pub(super) fn next_back(&mut self) -> Option<(E, S::Taken)> {
        self.len = Some(self.size_hint().0.saturating_sub(1));
        loop {
            if let (&key, Some(value)) =
                (self.keys.next_back()?, self.slots.next_back()?.into_iter().next())
            {
                return Some((key, value));
            }
        }
    }

    /// The compiler can vectorise this loop, unlike one over `next`, which has a loop inside.
    #[inline]
    pub(super) fn fold<B>(self, init: B, mut combine: impl FnMut(B, (E, S::Taken)) -> B) -> B {
        self.keys.zip(self.slots).fold(init, |result, (&key, slot)| {
            slot.into_iter().fold(result, |result, value| combine(result, (key, value)))
        })
    }

    #[inline]
    pub(super) fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.len.unwrap_or_else(|| self.slots.rest().iter().flatten().count());
        (len, Some(len))
    }

    /// The entries that are left, without taking them.
    pub(super) fn peek(&self) -> impl Iterator<Item = (E, &S::Value)> {
        self.keys
            .clone()
            .zip(self.slots.rest())
            .filter_map(|(&key, slot)| Some((key, slot.as_ref()?)))
    }
}

impl<'a, V> SlotQueue for slice::Iter<'a, Option<V>> {
    type Value = V;
    type Taken = &'a V;

    #[inline]
    fn rest(&self) -> &[Option<V>] {
        self.as_slice()
    }
}

impl<'a, V> SlotQueue for slice::IterMut<'a, Option<V>> {
    type Value = V;
    type Taken = &'a mut V;

    #[inline]
    fn rest(&self) -> &[Option<V>] {
        self.as_slice()
    }
}

pub(super) struct Owned<E: JavaEnum, V> {
    pub map: EnumMap<E, V>,
    pub ordinals: Range<usize>,
}

impl<E: JavaEnum, V> Iterator for Owned<E, V> {
    type Item = Option<V>;

    #[inline]
    fn next(&mut self) -> Option<Option<V>> {
        Some(self.map.slots.as_mut()[self.ordinals.next()?].take())
    }
}

impl<E: JavaEnum, V> DoubleEndedIterator for Owned<E, V> {
    #[inline]
    fn next_back(&mut self) -> Option<Option<V>> {
        Some(self.map.slots.as_mut()[self.ordinals.next_back()?].take())
    }
}

impl<E: JavaEnum, V> SlotQueue for Owned<E, V> {
    type Value = V;
    type Taken = V;

    #[inline]
    fn rest(&self) -> &[Option<V>] {
        &self.map.slots.as_ref()[self.ordinals.clone()]
    }
}
