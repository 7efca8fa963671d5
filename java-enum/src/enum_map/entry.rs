use core::mem;

/// One key's place in an [`EnumMap`](super::EnumMap).
///
/// ```
/// use java_enum::{EnumMap, NvtxColor::RED, enum_map::Entry};
///
/// let mut lights = EnumMap::new();
/// match lights.entry(RED) {
///     Entry::Occupied(on) => _ = on.remove(),
///     Entry::Vacant(off) => _ = off.insert("stop"),
/// }
/// assert_eq!(lights[RED], "stop");
/// ```
#[derive(Debug)]
pub enum Entry<'a, E, V> {
    /// The key has a value.
    Occupied(OccupiedEntry<'a, E, V>),
    /// The key has none.
    Vacant(VacantEntry<'a, E, V>),
}

/// The place of a key that has a value.
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED, enum_map::Entry};
/// let mut map = EnumMap::from([(RED, 1)]);
/// let Entry::Occupied(mut entry) = map.entry(RED) else { panic!() };
/// *entry.get_mut() += 1;
/// assert_eq!((entry.key(), entry.get()), (RED, &2));
/// ```
#[derive(Debug)]
pub struct OccupiedEntry<'a, E, V> {
    key: E,
    slot: &'a mut Option<V>,
}

/// The place of a key that has no value.
///
/// ```
/// # use java_enum::{EnumMap, NvtxColor::RED, enum_map::Entry};
/// let mut map = EnumMap::new();
/// let Entry::Vacant(entry) = map.entry(RED) else { panic!() };
/// entry.insert(1);
/// assert_eq!(map[RED], 1);
/// ```
#[derive(Debug)]
pub struct VacantEntry<'a, E, V> {
    key: E,
    slot: &'a mut Option<V>,
}

impl<'a, E: Copy, V> Entry<'a, E, V> {
    #[inline]
    pub(super) fn new(key: E, slot: &'a mut Option<V>) -> Self {
        match slot {
            Some(_) => Self::Occupied(OccupiedEntry { key, slot }),
            None => Self::Vacant(VacantEntry { key, slot }),
        }
    }

    /// The key.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert_eq!(EnumMap::<_, u8>::new().entry(RED).key(), RED);
    /// ```
    #[inline]
    pub fn key(&self) -> E {
        match self {
            Self::Occupied(entry) => entry.key,
            Self::Vacant(entry) => entry.key,
        }
    }

    /// The value, which becomes `default` if there was none.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert_eq!(*EnumMap::from([(RED, 1)]).entry(RED).or_insert(9), 1);
    /// ```
    #[inline]
    pub fn or_insert(self, default: V) -> &'a mut V {
        self.or_insert_with(|| default)
    }

    /// The value, which `default` makes if there was none.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert_eq!(*EnumMap::new().entry(RED).or_insert_with(|| 9), 9);
    /// ```
    #[inline]
    pub fn or_insert_with(self, default: impl FnOnce() -> V) -> &'a mut V {
        self.or_insert_with_key(|_| default())
    }

    /// The value, which `default` makes from the key if there was none.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::{self, RED}};
    /// assert_eq!(*EnumMap::new().entry(RED).or_insert_with_key(NvtxColor::name), "RED");
    /// ```
    #[inline]
    pub fn or_insert_with_key(self, default: impl FnOnce(E) -> V) -> &'a mut V {
        match self {
            Self::Occupied(entry) => entry.into_mut(),
            Self::Vacant(VacantEntry { key, slot }) => slot.insert(default(key)),
        }
    }

    /// The value, which becomes `V::default()` if there was none.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// assert_eq!(*EnumMap::<_, u8>::new().entry(RED).or_default(), 0);
    /// ```
    #[inline]
    pub fn or_default(self) -> &'a mut V
    where
        V: Default,
    {
        self.or_insert_with(V::default)
    }

    /// Changes the value, if there is one.
    ///
    /// ```
    /// # use java_enum::{EnumMap, NvtxColor::RED};
    /// let mut map = EnumMap::from([(RED, 1)]);
    /// assert_eq!(*map.entry(RED).and_modify(|count| *count += 1).or_insert(1), 2);
    /// ```
    #[inline]
    pub fn and_modify(mut self, modify: impl FnOnce(&mut V)) -> Self {
        if let Self::Occupied(entry) = &mut self {
            modify(entry.get_mut());
        }
        self
    }
}

const OCCUPIED: &str = "an occupied entry is only made for a slot that has a value";

impl<'a, E: Copy, V> OccupiedEntry<'a, E, V> {
    /// The key.
    ///
    /// ```
    /// # let mut map = java_enum::EnumMap::from([(java_enum::NvtxColor::RED, 1)]);
    /// # use java_enum::{NvtxColor::*, enum_map::Entry};
    /// # let Entry::Occupied(entry) = map.entry(RED) else { panic!() };
    /// assert_eq!(entry.key(), RED);
    /// ```
    #[inline]
    pub fn key(&self) -> E {
        self.key
    }

    /// The value.
    ///
    /// ```
    /// # let mut map = java_enum::EnumMap::from([(java_enum::NvtxColor::RED, 1)]);
    /// # use java_enum::{NvtxColor::*, enum_map::Entry};
    /// # let Entry::Occupied(entry) = map.entry(RED) else { panic!() };
    /// assert_eq!(entry.get(), &1);
    /// ```
    #[inline]
    pub fn get(&self) -> &V {
        self.slot.as_ref().expect(OCCUPIED)
    }

    /// The value, to change.
    ///
    /// ```
    /// # let mut map = java_enum::EnumMap::from([(java_enum::NvtxColor::RED, 1)]);
    /// # use java_enum::{NvtxColor::*, enum_map::Entry};
    /// # let Entry::Occupied(mut entry) = map.entry(RED) else { panic!() };
    /// *entry.get_mut() = 2;
    /// assert_eq!(entry.get(), &2);
    /// ```
    #[inline]
    pub fn get_mut(&mut self) -> &mut V {
        self.slot.as_mut().expect(OCCUPIED)
    }

    /// The value, to change for as long as the map is borrowed.
    ///
    /// ```
    /// # let mut map = java_enum::EnumMap::from([(java_enum::NvtxColor::RED, 1)]);
    /// # use java_enum::{NvtxColor::*, enum_map::Entry};
    /// # let Entry::Occupied(entry) = map.entry(RED) else { panic!() };
    /// *entry.into_mut() = 2;
    /// assert_eq!(map[RED], 2);
    /// ```
    #[inline]
    pub fn into_mut(self) -> &'a mut V {
        self.slot.as_mut().expect(OCCUPIED)
    }

    /// Replaces the value, and returns the old one.
    ///
    /// ```
    /// # let mut map = java_enum::EnumMap::from([(java_enum::NvtxColor::RED, 1)]);
    /// # use java_enum::{NvtxColor::*, enum_map::Entry};
    /// # let Entry::Occupied(mut entry) = map.entry(RED) else { panic!() };
    /// assert_eq!(entry.insert(2), 1);
    /// ```
    #[inline]
    pub fn insert(&mut self, value: V) -> V {
        mem::replace(self.get_mut(), value)
    }

    /// Takes the value out of the map.
    ///
    /// ```
    /// # let mut map = java_enum::EnumMap::from([(java_enum::NvtxColor::RED, 1)]);
    /// # use java_enum::{NvtxColor::*, enum_map::Entry};
    /// # let Entry::Occupied(entry) = map.entry(RED) else { panic!() };
    /// assert_eq!(entry.remove(), 1);
    /// ```
    #[inline]
    pub fn remove(self) -> V {
        self.slot.take().expect(OCCUPIED)
    }

    /// Takes the key and the value out of the map.
    ///
    /// ```
    /// # let mut map = java_enum::EnumMap::from([(java_enum::NvtxColor::RED, 1)]);
    /// # use java_enum::{NvtxColor::*, enum_map::Entry};
    /// # let Entry::Occupied(entry) = map.entry(RED) else { panic!() };
    /// assert_eq!(entry.remove_entry(), (RED, 1));
    /// ```
    #[inline]
    pub fn remove_entry(self) -> (E, V) {
        (self.key, self.remove())
    }
}

impl<'a, E: Copy, V> VacantEntry<'a, E, V> {
    /// The key.
    ///
    /// ```
    /// # let mut map = java_enum::EnumMap::from([(java_enum::NvtxColor::RED, 1)]);
    /// # use java_enum::{NvtxColor::*, enum_map::Entry};
    /// # let Entry::Vacant(entry) = map.entry(BLUE) else { panic!() };
    /// assert_eq!(entry.key(), BLUE);
    /// ```
    #[inline]
    pub fn key(&self) -> E {
        self.key
    }

    /// Gives the key a value.
    ///
    /// ```
    /// # let mut map = java_enum::EnumMap::from([(java_enum::NvtxColor::RED, 1)]);
    /// # use java_enum::{NvtxColor::*, enum_map::Entry};
    /// # let Entry::Vacant(entry) = map.entry(BLUE) else { panic!() };
    /// assert_eq!(*entry.insert(2), 2);
    /// ```
    #[inline]
    pub fn insert(self, value: V) -> &'a mut V {
        self.slot.insert(value)
    }
}
