use core::fmt::{self, Formatter};
use core::marker::PhantomData;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::EnumMap;
use super::serde_key::KeySeed;
use crate::JavaEnum;

impl<E: JavaEnum + Serialize, V: Serialize> Serialize for EnumMap<E, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self)
    }
}

impl<'de, E: JavaEnum + Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for EnumMap<E, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(MapVisitor(PhantomData))
    }
}

struct MapVisitor<E, V>(PhantomData<(E, V)>);

impl<'de, E: JavaEnum + Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for MapVisitor<E, V> {
    type Value = EnumMap<E, V>;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "a map with keys of {}", E::declaring_class().canonical_name())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<EnumMap<E, V>, A::Error> {
        let mut map = EnumMap::new();
        while let Some((key, value)) =
            entries.next_entry_seed(KeySeed::<E>(PhantomData), PhantomData)?
        {
            if map.insert(key, value).is_some() {
                return Err(A::Error::custom(format_args!(
                    "two keys are read as `{}`",
                    key.name()
                )));
            }
        }
        Ok(map)
    }
}
