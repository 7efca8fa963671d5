//! A constant by its name or its `serde_name`, as a string or as a unit variant.

use core::fmt::{self, Formatter};

use serde::de::{DeserializeSeed, EnumAccess, Error, VariantAccess, Visitor};
use serde::{Deserializer, Serializer};

use super::visitors::{Form, Quoted, TextVisitor};
use crate::__private::{TextIndex, parse};
use crate::JavaEnum;
use crate::excerpt::Excerpt;

/// The names of an enum that has a `serde_name`.
pub struct Renamed<E: 'static> {
    /// What is written for each constant.
    pub names: &'static [&'static str],
    /// What is read: those, and the aliases.
    pub index: TextIndex<E>,
}

/// `None` stands for Java's names, as `parse()` reads them.
type Names<E> = Option<&'static Renamed<E>>;

#[inline]
fn written<E: JavaEnum>(names: Names<E>) -> &'static [&'static str] {
    names.map_or(E::declaring_class().constant_names(), |renamed| renamed.names)
}

#[inline]
fn read<E: JavaEnum, Failure: Error>(names: Names<E>, text: &str) -> Result<E, Failure> {
    match names {
        None => parse(text).map_err(Failure::custom),
        Some(renamed) => {
            let found = renamed.index.get(text);
            Form::new("serialized name")
                .resolve(found, || Quoted(Excerpt::new(text)))
                .map_err(Failure::custom)
        }
    }
}

#[inline]
pub fn serialize_name<E: JavaEnum, S: Serializer>(
    constant: &E,
    names: Names<E>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(written(names)[constant.ordinal()])
}

#[inline]
pub fn deserialize_name<'de, E: JavaEnum, D: Deserializer<'de>>(
    names: Names<E>,
    deserializer: D,
) -> Result<E, D::Error> {
    deserializer.deserialize_str(TextVisitor {
        form: Form::new("name"),
        find: |text: &str| read::<E, D::Error>(names, text),
    })
}

pub fn serialize_variant<E: JavaEnum, S: Serializer>(
    constant: &E,
    names: Names<E>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let ordinal = constant.ordinal();
    serializer.serialize_unit_variant(
        E::declaring_class().simple_name(),
        ordinal as u32,
        written(names)[ordinal],
    )
}

pub fn deserialize_variant<'de, E: JavaEnum, D: Deserializer<'de>>(
    names: Names<E>,
    deserializer: D,
) -> Result<E, D::Error> {
    deserializer.deserialize_enum(
        E::declaring_class().simple_name(),
        written(names),
        Variant(names),
    )
}

/// Visits an enum, and then the identifier of its variant.
struct Variant<E: 'static>(Names<E>);

impl<'de, E: JavaEnum> DeserializeSeed<'de> for Variant<E> {
    type Value = E;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<E, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'de, E: JavaEnum> Visitor<'de> for Variant<E> {
    type Value = E;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        Form::<E>::new("name").expecting("a unit variant", formatter)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, access: A) -> Result<E, A::Error> {
        let (constant, content) = access.variant_seed(self)?;
        content.unit_variant().map(|()| constant)
    }

    fn visit_str<Failure: Error>(self, text: &str) -> Result<E, Failure> {
        read(self.0, text)
    }

    fn visit_bytes<Failure: Error>(self, bytes: &[u8]) -> Result<E, Failure> {
        TextVisitor { form: Form::new("name"), find: |text: &str| read::<E, Failure>(self.0, text) }
            .visit_bytes(bytes)
    }

    // Compact formats store a variant's position.
    fn visit_u64<Failure: Error>(self, ordinal: u64) -> Result<E, Failure> {
        let found = ordinal.try_into().ok().and_then(E::from_ordinal);
        Form::new("ordinal").resolve(found, || ordinal).map_err(Failure::custom)
    }
}
