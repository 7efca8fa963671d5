//! Reads a map's key, also after serde has buffered it.
//!
//! JSON writes a number as a string when it is a key, and parses that when asked for a number.
//! Under `tag`, `untagged` and `flatten`, serde first copies the input to a buffer, which doesn't.

use core::fmt::{self, Formatter};
use core::marker::PhantomData;

use serde::de::{DeserializeSeed, Error, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

pub(super) struct KeySeed<E>(pub(super) PhantomData<E>);

impl<'de, E: Deserialize<'de>> DeserializeSeed<'de> for KeySeed<E> {
    type Value = E;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<E, D::Error> {
        // Nothing else tells the buffer from a format without `deserialize_any`: both may say that
        // they are human-readable.
        let name = core::any::type_name::<D>();
        if name.contains("::ContentDeserializer<") || name.contains("::ContentRefDeserializer<") {
            E::deserialize(Buffered(deserializer))
        } else {
            E::deserialize(deserializer)
        }
    }
}

struct Buffered<D>(D);

macro_rules! unquoting {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
            self.0.deserialize_any(Unquoting(visitor))
        }
    )*};
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Buffered<D> {
    type Error = D::Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_any(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_enum(name, variants, visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.0.deserialize_newtype_struct(name, visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_option(Unquoting(visitor))
    }

    unquoting! {
        deserialize_bool deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_i128
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128
    }

    forward_to_deserialize_any! {
        f32 f64 char str string bytes byte_buf unit unit_struct seq tuple tuple_struct map struct
        identifier ignored_any
    }
}

/// For a visitor of an integer, a `bool` or an `Option`, whose content is buffered too.
struct Unquoting<V>(V);

impl<'de, V: Visitor<'de>> Visitor<'de> for Unquoting<V> {
    type Value = V::Value;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        self.0.expecting(formatter)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<V::Value, D::Error> {
        self.0.visit_some(Buffered(deserializer))
    }

    fn visit_none<Failure: Error>(self) -> Result<V::Value, Failure> {
        self.0.visit_none()
    }

    fn visit_unit<Failure: Error>(self) -> Result<V::Value, Failure> {
        self.0.visit_unit()
    }

    fn visit_bool<Failure: Error>(self, truth: bool) -> Result<V::Value, Failure> {
        self.0.visit_bool(truth)
    }

    fn visit_i64<Failure: Error>(self, integer: i64) -> Result<V::Value, Failure> {
        self.0.visit_i64(integer)
    }

    fn visit_u64<Failure: Error>(self, integer: u64) -> Result<V::Value, Failure> {
        self.0.visit_u64(integer)
    }

    fn visit_str<Failure: Error>(self, text: &str) -> Result<V::Value, Failure> {
        // Rust parses these, and JSON doesn't.
        if matches!(text.trim_start_matches('-').as_bytes(), [b'+', ..] | [b'0', _, ..]) {
            self.0.visit_str(text)
        } else if let Ok(truth) = text.parse() {
            self.0.visit_bool(truth)
        } else if let Ok(integer) = text.parse() {
            self.0.visit_u64(integer)
        } else if let Ok(integer) = text.parse() {
            self.0.visit_i64(integer)
        } else if let Ok(integer) = text.parse() {
            self.0.visit_u128(integer)
        } else if let Ok(integer) = text.parse() {
            self.0.visit_i128(integer)
        } else {
            self.0.visit_str(text)
        }
    }
}
