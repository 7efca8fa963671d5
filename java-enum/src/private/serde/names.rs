//! A constant by its name or its `serde_name`, as a string or as a unit variant.

use core::fmt::{self, Display, Formatter};

use serde::de::{DeserializeSeed, EnumAccess, Error, VariantAccess, Visitor};
use serde::{Deserializer, Serializer};

use super::visitors::{Form, TextVisitor};
use crate::__private::{TextIndex, parse};
use crate::JavaEnum;
use crate::excerpt::OneLine;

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
        None => parse(text).map_err(|error| with_choices(&error, written(names))),
        Some(renamed) => {
            let found = Form::new("serialized name").resolve(renamed.index.get(text), text);
            found.map_err(|error| with_choices(&error, renamed.names))
        }
    }
}

#[cold]
fn with_choices<Failure: Error>(error: &dyn Display, names: &[&str]) -> Failure {
    Failure::custom(format_args!("{error}{}", Choices(names)))
}

/// What would have been accepted, in serde's words.
struct Choices<'a>(&'a [&'a str]);

impl Display for Choices<'_> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        const MAX_LISTED: usize = 10;

        let mut separator = if self.0.len() == 1 { ", expected" } else { ", expected one of" };
        for name in self.0.iter().take(MAX_LISTED) {
            write!(formatter, "{separator} `{}`", OneLine(name))?;
            separator = ",";
        }
        if self.0.len() > MAX_LISTED {
            write!(formatter, " and {} more", self.0.len() - MAX_LISTED)?;
        }
        Ok(())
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
        VariantVisitor(names),
    )
}

/// Visits an enum, and then the identifier of its variant.
struct VariantVisitor<E: 'static>(Names<E>);

impl<'de, E: JavaEnum> DeserializeSeed<'de> for VariantVisitor<E> {
    type Value = E;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<E, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl<'de, E: JavaEnum> Visitor<'de> for VariantVisitor<E> {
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
        Form::new("ordinal").resolve(found, ordinal).map_err(Failure::custom)
    }
}
