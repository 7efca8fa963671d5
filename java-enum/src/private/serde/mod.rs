//! A constant as its name, its ordinal or one of its fields.

mod names;
mod nullable;
mod visitors;

use core::marker::PhantomData;

use serde::de::Error;
pub use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use self::names::*;
pub use self::nullable::*;
use self::visitors::{Form, IntegerVisitor, TextVisitor};
use crate::JavaEnum;

pub fn serialize_ordinal<E: JavaEnum, S: Serializer>(
    constant: &E,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_u32(constant.ordinal() as u32)
}

pub fn deserialize_ordinal<'de, E: JavaEnum, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<E, D::Error> {
    u32::deserialize_by(deserializer, "ordinal", |&ordinal| {
        E::from_ordinal(ordinal.try_into().ok()?)
    })
}

/// A look-up's key.
pub trait Key {
    fn deserialize_by<'de, E: JavaEnum, D: Deserializer<'de>>(
        deserializer: D,
        field: &'static str,
        lookup: impl FnOnce(&Self) -> Option<E>,
    ) -> Result<E, D::Error>;
}

impl Key for str {
    fn deserialize_by<'de, E: JavaEnum, D: Deserializer<'de>>(
        deserializer: D,
        field: &'static str,
        lookup: impl FnOnce(&Self) -> Option<E>,
    ) -> Result<E, D::Error> {
        let find = |text: &str| Form::new(field).resolve(lookup(text), text);
        deserializer.deserialize_str(TextVisitor { form: Form::new(field), find })
    }
}

macro_rules! scalars {
    ($($key:ty),*) => {$(
        impl Key for $key {
            fn deserialize_by<'de, E: JavaEnum, D: Deserializer<'de>>(
                deserializer: D,
                field: &'static str,
                lookup: impl FnOnce(&Self) -> Option<E>,
            ) -> Result<E, D::Error> {
                let key = Self::deserialize(deserializer)?;
                Form::new(field).resolve(lookup(&key), key).map_err(Error::custom)
            }
        }
    )*};
}

scalars!(bool, char);

macro_rules! integers {
    ($($($key:ty)|+ => $method:ident,)*) => {$($(
        impl Key for $key {
            fn deserialize_by<'de, E: JavaEnum, D: Deserializer<'de>>(
                deserializer: D,
                field: &'static str,
                lookup: impl FnOnce(&Self) -> Option<E>,
            ) -> Result<E, D::Error> {
                let form = Form::new(field);
                deserializer.$method(IntegerVisitor { form, lookup, key: PhantomData })
            }
        }
    )+)*};
}

integers! {
    i8 => deserialize_i8,
    i16 => deserialize_i16,
    i32 => deserialize_i32,
    i64 | isize => deserialize_i64,
    i128 => deserialize_i128,
    u8 => deserialize_u8,
    u16 => deserialize_u16,
    u32 => deserialize_u32,
    u64 | usize => deserialize_u64,
    u128 => deserialize_u128,
}
