//! The standard traits, which ask no more of `E` than they must.

use core::fmt::{self, Debug, Display, Formatter};
use core::hash::{Hash, Hasher};
use core::ops::{Index, IndexMut};

use super::cursor::{Cursor, Owned};
use super::{EnumMap, IntoIter, Iter, IterMut};
use crate::JavaEnum;

impl<E: JavaEnum, V> Default for EnumMap<E, V> {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl<E: JavaEnum, V: Clone> Clone for EnumMap<E, V> {
    fn clone(&self) -> Self {
        let mut clone = Self::new();
        clone.slots.as_mut().clone_from_slice(self.slots.as_ref());
        clone
    }
}

impl<E: JavaEnum, V: PartialEq> PartialEq for EnumMap<E, V> {
    fn eq(&self, other: &Self) -> bool {
        self.slots.as_ref() == other.slots.as_ref()
    }
}

impl<E: JavaEnum, V: Eq> Eq for EnumMap<E, V> {}

impl<E: JavaEnum, V: Hash> Hash for EnumMap<E, V> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.slots.as_ref().hash(state);
    }
}

impl<E: JavaEnum + Debug, V: Debug> Debug for EnumMap<E, V> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self).finish()
    }
}

/// Java's form: `{MONDAY=1, FRIDAY=5}`.
impl<E: JavaEnum + Display, V: Display> Display for EnumMap<E, V> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str("{")?;
        for (position, (key, value)) in self.iter().enumerate() {
            let separator = if position == 0 { "" } else { ", " };
            write!(formatter, "{separator}{key}={value}")?;
        }
        formatter.write_str("}")
    }
}

impl<E: JavaEnum, V> Index<E> for EnumMap<E, V> {
    type Output = V;

    /// # Panics
    ///
    /// If the key has no value.
    #[inline]
    #[track_caller]
    fn index(&self, key: E) -> &V {
        match self.get(key) {
            Some(value) => value,
            None => no_value(key.name()),
        }
    }
}

impl<E: JavaEnum, V> IndexMut<E> for EnumMap<E, V> {
    /// # Panics
    ///
    /// If the key has no value. To give it one, use [`insert`](Self::insert).
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, key: E) -> &mut V {
        match self.get_mut(key) {
            Some(value) => value,
            None => no_value(key.name()),
        }
    }
}

#[cold]
#[track_caller]
fn no_value(name: &str) -> ! {
    panic!("the map has no value for {name}")
}

impl<E: JavaEnum, V, const N: usize> From<[(E, V); N]> for EnumMap<E, V> {
    fn from(entries: [(E, V); N]) -> Self {
        entries.into_iter().collect()
    }
}

impl<E: JavaEnum, V> FromIterator<(E, V)> for EnumMap<E, V> {
    fn from_iter<I: IntoIterator<Item = (E, V)>>(entries: I) -> Self {
        let mut map = Self::new();
        map.extend(entries);
        map
    }
}

impl<E: JavaEnum, V> Extend<(E, V)> for EnumMap<E, V> {
    fn extend<I: IntoIterator<Item = (E, V)>>(&mut self, entries: I) {
        for (key, value) in entries {
            self.insert(key, value);
        }
    }
}

impl<E: JavaEnum, V> IntoIterator for EnumMap<E, V> {
    type Item = (E, V);
    type IntoIter = IntoIter<E, V>;

    #[inline]
    fn into_iter(self) -> IntoIter<E, V> {
        IntoIter(Cursor::new(Owned { map: self, ordinals: 0..E::values().len() }))
    }
}

impl<'a, E: JavaEnum, V> IntoIterator for &'a EnumMap<E, V> {
    type Item = (E, &'a V);
    type IntoIter = Iter<'a, E, V>;

    #[inline]
    fn into_iter(self) -> Iter<'a, E, V> {
        self.iter()
    }
}

impl<'a, E: JavaEnum, V> IntoIterator for &'a mut EnumMap<E, V> {
    type Item = (E, &'a mut V);
    type IntoIter = IterMut<'a, E, V>;

    #[inline]
    fn into_iter(self) -> IterMut<'a, E, V> {
        self.iter_mut()
    }
}
