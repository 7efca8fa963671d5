//! A constant as a field that is an `Option`, whose one `None` is stored as null.

use core::fmt::{self, Formatter};

use serde::Deserializer;
use serde::de::{Error, Visitor};

use super::Key;
use super::visitors::Form;
use crate::JavaEnum;
use crate::no_such_key::MissingKey;

pub fn deserialize_nullable<'de, E: JavaEnum, K: Key + ?Sized, D: Deserializer<'de>>(
    deserializer: D,
    field: &'static str,
    lookup: fn(&K) -> Option<E>,
    is_null: fn(E) -> bool,
) -> Result<E, D::Error> {
    deserializer.deserialize_option(Nullable { field, lookup, is_null })
}

#[track_caller]
pub const fn check_nulls(mut are_null: &[bool]) {
    let mut count = 0;
    while let [is_null, rest @ ..] = are_null {
        (count, are_null) = (count + *is_null as usize, rest);
    }
    assert!(
        count <= 1,
        "two constants would both be stored as null, and one would come back as the other"
    );
}

struct Nullable<E, K: ?Sized> {
    field: &'static str,
    lookup: fn(&K) -> Option<E>,
    is_null: fn(E) -> bool,
}

impl<'de, E: JavaEnum, K: Key + ?Sized> Visitor<'de> for Nullable<E, K> {
    type Value = E;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        Form::<E>::new(self.field).expecting("a value or null", formatter)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<E, D::Error> {
        K::deserialize_by(deserializer, self.field, self.lookup)
    }

    fn visit_none<Failure: Error>(self) -> Result<E, Failure> {
        let found = E::values().iter().copied().find(|&constant| (self.is_null)(constant));
        Form::new(self.field).resolve(found, MissingKey::Word("null")).map_err(Failure::custom)
    }

    // Serde's buffer keeps a null as a unit.
    fn visit_unit<Failure: Error>(self) -> Result<E, Failure> {
        self.visit_none()
    }
}
