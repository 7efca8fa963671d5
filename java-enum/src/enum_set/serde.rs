use core::fmt::{self, Formatter};

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::EnumSet;
use crate::JavaEnum;

impl<E: JavaEnum + Serialize> Serialize for EnumSet<E> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

impl<'de, E: JavaEnum + Deserialize<'de>> Deserialize<'de> for EnumSet<E> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Collector(Self::new()))
    }
}

struct Collector<E: JavaEnum>(EnumSet<E>);

impl<'de, E: JavaEnum + Deserialize<'de>> Visitor<'de> for Collector<E> {
    type Value = EnumSet<E>;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "a sequence of constants of {}", E::declaring_class().canonical_name())
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut elements: A) -> Result<EnumSet<E>, A::Error> {
        while let Some(constant) = elements.next_element()? {
            self.0.insert(constant);
        }
        Ok(self.0)
    }
}
