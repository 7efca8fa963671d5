//! A constant as a field that is an `Option`, whose one `None` is stored as null.

use core::fmt::{self, Formatter};

use serde::Deserializer;
use serde::de::{Error, Visitor};

use super::visitors::Form;
use super::{ScalarKey, deserialize_by_text};
use crate::JavaEnum;
use crate::no_such_key::MissingKey;

/// A look-up, with the way to read its key.
pub trait Present<E> {
    fn deserialize<'de, D: Deserializer<'de>>(
        self,
        deserializer: D,
        field: &'static str,
    ) -> Result<E, D::Error>;
}

pub struct ByText<E>(pub fn(&str) -> Option<E>);
pub struct ByScalar<K, E>(pub fn(K) -> Option<E>);

impl<E: JavaEnum> Present<E> for ByText<E> {
    fn deserialize<'de, D: Deserializer<'de>>(
        self,
        deserializer: D,
        field: &'static str,
    ) -> Result<E, D::Error> {
        deserialize_by_text(deserializer, field, self.0)
    }
}

impl<K: ScalarKey, E: JavaEnum> Present<E> for ByScalar<K, E> {
    fn deserialize<'de, D: Deserializer<'de>>(
        self,
        deserializer: D,
        field: &'static str,
    ) -> Result<E, D::Error> {
        K::deserialize_by(deserializer, field, self.0)
    }
}

pub fn deserialize_nullable<'de, E: JavaEnum, D: Deserializer<'de>>(
    deserializer: D,
    field: &'static str,
    present: impl Present<E>,
    is_null: fn(E) -> bool,
) -> Result<E, D::Error> {
    deserializer.deserialize_option(Nullable { field, present, is_null })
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

struct Nullable<E, P> {
    field: &'static str,
    present: P,
    is_null: fn(E) -> bool,
}

impl<'de, E: JavaEnum, P: Present<E>> Visitor<'de> for Nullable<E, P> {
    type Value = E;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        Form::<E>::new(self.field).expecting("a value or null", formatter)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<E, D::Error> {
        self.present.deserialize(deserializer, self.field)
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
