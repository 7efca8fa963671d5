//! [`EnumMap`], its entries and its iterators.

mod cursor;
mod entry;
mod iter;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "serde")]
mod serde_key;
mod traits;

use self::cursor::Cursor;
pub use self::entry::{Entry, OccupiedEntry, VacantEntry};
pub use self::iter::{IntoIter, IntoKeys, IntoValues, Iter, IterMut, Keys, Values, ValuesMut};
use crate::__private::{Slots, Storage};
use crate::{EnumSet, JavaEnum};

/// A map from some of an enum's constants to values: Java's `EnumMap`.
///
/// It iterates in ordinal order. With the `serde` feature it is a map, as in Jackson. Reading fails
/// if two keys stand for the same constant, so that no entry is lost.
///
/// ```
/// use java_enum::{EnumMap, NvtxColor::*};
///
/// let mut counts = EnumMap::new();
/// for color in [RED, GREEN, RED] {
///     *counts.entry(color).or_insert(0) += 1;
/// }
/// assert_eq!(counts.to_string(), "{GREEN=1, RED=2}");
/// assert_eq!((counts[RED], counts.get(BLUE)), (2, None));
/// ```
///
/// # Size
///
/// The map uses no heap: it is an array with an `Option<V>` inline for every constant, used or not.
/// With 900 constants, a map of `String`s is 21 KiB even when empty, and each move copies that.
/// Once a map takes more than a few KiB, hold it in a `Box`. Where it could overflow the stack on
/// its way into the box, box the values instead.
///
/// # In generic code
///
/// The map is invariant in `V`. The compiler knows it to be `Send` or `Sync` only for a concrete
/// `E`, so generic code has to ask: `where EnumMap<E, V>: Send`.
pub struct EnumMap<E: JavaEnum, V> {
    pub(crate) slots: <E::__Storage as Storage>::Slots<V>,
}

/// An [`EnumMap`] of these keys and values, which can be a `const` or a `static`.
///
/// In code that is generic over the enum, use `EnumMap::from([(a, 1), (b, 2)])`.
///
/// # Panics
///
/// If a key is repeated, as Java's `Map.of` throws. In a `const`, that fails the build.
///
/// ```
/// use java_enum::{EnumMap, NvtxColor::{self, *}, enum_map};
///
/// static LABELS: EnumMap<NvtxColor, &str> = enum_map![RED => "stop", GREEN => "go"];
/// assert_eq!(LABELS.to_string(), "{GREEN=go, RED=stop}");
/// ```
#[macro_export]
macro_rules! enum_map {
    () => {
        $crate::EnumMap::new()
    };
    ($($key:expr => $value:expr),+ $(,)?) => {{
        let mut __map = $crate::EnumMap::new();
        $(
            let __key = $key;
            let __slots = $crate::__private::slots_of(&mut __map, __key);
            $crate::__private::fill(__slots, __key.ordinal(), __key.name(), $value);
        )+
        __map
    }};
}

impl<E: JavaEnum, V> EnumMap<E, V> {
    /// The empty map.
    ///
    /// ```
    /// # use java_enum::{CostType, EnumMap};
    /// static NOTHING: EnumMap<CostType, String> = EnumMap::new();
    /// assert!(NOTHING.is_empty());
    /// ```
    #[inline]
    pub const fn new() -> Self {
        Self { slots: Slots::VACANT }
    }

    /// A map with a value for every constant, made in ordinal order.
    ///
    /// ```
    /// # use java_enum::{CostType, EnumMap};
    /// let lengths = EnumMap::from_fn(|cost: CostType| cost.name().len());
    /// assert_eq!(lengths.to_string(), "{NUM_MRJOBS=10, STATIC=6}");
    /// ```
    pub fn from_fn(mut value_for: impl FnMut(E) -> V) -> Self {
        E::values().iter().map(|&key| (key, value_for(key))).collect()
    }

    /// Sets a key's value, and returns the one that it had.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// let mut map = EnumMap::new();
    /// assert_eq!(map.insert(RED, 1), None);
    /// assert_eq!(map.insert(RED, 2), Some(1));
    /// ```
    #[doc(alias = "put")]
    #[inline]
    pub fn insert(&mut self, key: E, value: V) -> Option<V> {
        self.slot_mut(key).replace(value)
    }

    /// A key's value.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::*};
    /// let map = EnumMap::from([(RED, 1)]);
    /// assert_eq!((map.get(RED), map.get(BLUE)), (Some(&1), None));
    /// ```
    #[inline]
    pub fn get(&self, key: E) -> Option<&V> {
        self.slots.as_ref()[key.ordinal()].as_ref()
    }

    /// A key's value, to change.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// let mut map = EnumMap::from([(RED, 1)]);
    /// *map.get_mut(RED).unwrap() += 1;
    /// assert_eq!(map[RED], 2);
    /// ```
    #[inline]
    pub fn get_mut(&mut self, key: E) -> Option<&mut V> {
        self.slot_mut(key).as_mut()
    }

    /// Removes a key, and returns the value that it had.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// let mut map = EnumMap::from([(RED, 1)]);
    /// assert_eq!((map.remove(RED), map.remove(RED)), (Some(1), None));
    /// ```
    #[inline]
    pub fn remove(&mut self, key: E) -> Option<V> {
        self.slot_mut(key).take()
    }

    /// Whether a key has a value.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert!(EnumMap::from([(RED, 1)]).contains_key(RED));
    /// ```
    #[doc(alias = "containsKey")]
    #[inline]
    pub fn contains_key(&self, key: E) -> bool {
        self.get(key).is_some()
    }

    /// Whether some key has this value.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert!(EnumMap::from([(RED, 1)]).contains_value(&1));
    /// ```
    #[doc(alias = "containsValue")]
    pub fn contains_value(&self, value: &V) -> bool
    where
        V: PartialEq,
    {
        self.values().any(|held| held == value)
    }

    /// A key's place in the map, to fill or change.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// let mut map = EnumMap::new();
    /// map.entry(RED).or_insert_with(Vec::new).push("stop");
    /// assert_eq!(map[RED], ["stop"]);
    /// ```
    #[doc(alias("compute", "computeIfAbsent", "merge", "putIfAbsent"))]
    #[inline]
    pub fn entry(&mut self, key: E) -> Entry<'_, E, V> {
        Entry::new(key, self.slot_mut(key))
    }

    /// How many keys have a value. This looks at every slot.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::*};
    /// assert_eq!(EnumMap::from([(RED, 1), (BLUE, 2)]).len(), 2);
    /// ```
    #[doc(alias = "size")]
    #[inline]
    pub fn len(&self) -> usize {
        self.iter().len()
    }

    /// Whether no key has a value.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor};
    /// assert!(EnumMap::<NvtxColor, u8>::new().is_empty());
    /// ```
    #[doc(alias = "isEmpty")]
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.slots.as_ref().iter().all(Option::is_none)
    }

    /// Removes every key.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// let mut map = EnumMap::from([(RED, 1)]);
    /// map.clear();
    /// assert!(map.is_empty());
    /// ```
    pub fn clear(&mut self) {
        self.slots.as_mut().fill_with(|| None);
    }

    /// Keeps the entries for which `keep` is true, asking in ordinal order.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::*};
    /// let mut map = EnumMap::from([(RED, 1), (BLUE, 2)]);
    /// map.retain(|_, value| *value > 1);
    /// assert_eq!(map.to_string(), "{BLUE=2}");
    /// ```
    #[doc(alias = "removeIf")]
    pub fn retain(&mut self, mut keep: impl FnMut(E, &mut V) -> bool) {
        for (&key, slot) in E::values().iter().zip(self.slots.as_mut()) {
            slot.take_if(|value| !keep(key, value));
        }
    }

    /// The keys with their values, in ordinal order.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::*};
    /// assert!(EnumMap::from([(RED, 1), (BLUE, 2)]).iter().eq([(BLUE, &2), (RED, &1)]));
    /// ```
    #[doc(alias = "entrySet")]
    #[inline]
    pub fn iter(&self) -> Iter<'_, E, V> {
        Iter(Cursor::new(self.slots.as_ref().iter()))
    }

    /// The keys with their values to change, in ordinal order.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::*};
    /// let mut map = EnumMap::from([(RED, 0)]);
    /// map.iter_mut().for_each(|(color, value)| *value = color.ordinal());
    /// assert_eq!(map[RED], 5);
    /// ```
    #[doc(alias = "replaceAll")]
    #[inline]
    pub fn iter_mut(&mut self) -> IterMut<'_, E, V> {
        IterMut(Cursor::new(self.slots.as_mut().iter_mut()))
    }

    /// The keys that have a value, in ordinal order.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::*};
    /// assert!(EnumMap::from([(RED, 1), (BLUE, 2)]).keys().eq([BLUE, RED]));
    /// ```
    #[inline]
    pub fn keys(&self) -> Keys<'_, E, V> {
        Keys(self.iter().0)
    }

    /// The keys that have a value, in ordinal order. The values are dropped.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::*};
    /// assert!(EnumMap::from([(RED, 1), (BLUE, 2)]).into_keys().eq([BLUE, RED]));
    /// ```
    #[inline]
    pub fn into_keys(self) -> IntoKeys<E, V> {
        IntoKeys(self.into_iter().0)
    }

    /// The values, in the order of their keys.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::*};
    /// assert!(EnumMap::from([(RED, 1), (BLUE, 2)]).values().eq(&[2, 1]));
    /// ```
    #[inline]
    pub fn values(&self) -> Values<'_, E, V> {
        Values(self.iter().0)
    }

    /// The values to change, in the order of their keys.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// let mut map = EnumMap::from([(RED, 1)]);
    /// map.values_mut().for_each(|value| *value *= 10);
    /// assert_eq!(map[RED], 10);
    /// ```
    #[inline]
    pub fn values_mut(&mut self) -> ValuesMut<'_, E, V> {
        ValuesMut(self.iter_mut().0)
    }

    /// The values themselves, in the order of their keys.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::*};
    /// assert!(EnumMap::from([(RED, 1), (BLUE, 2)]).into_values().eq([2, 1]));
    /// ```
    #[inline]
    pub fn into_values(self) -> IntoValues<E, V> {
        IntoValues(self.into_iter().0)
    }

    /// The keys that have a value. Unlike Java's, the set is a copy and not a view.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED, enum_set};
    /// assert_eq!(EnumMap::from([(RED, 1)]).key_set(), enum_set![RED]);
    /// ```
    #[doc(alias = "keySet")]
    pub fn key_set(&self) -> EnumSet<E> {
        self.keys().collect()
    }

    #[inline]
    fn slot_mut(&mut self, key: E) -> &mut Option<V> {
        &mut self.slots.as_mut()[key.ordinal()]
    }
}
