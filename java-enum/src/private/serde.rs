//! A constant as its name, its ordinal or one of its fields.

use core::fmt::{self, Display, Formatter};
use core::marker::PhantomData;

use serde::de::{Error, Unexpected, Visitor};
pub use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{fallback, parse};
use crate::JavaEnum;
use crate::excerpt::Excerpt;

pub fn serialize_name<E: JavaEnum, S: Serializer>(
    constant: &E,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(constant.name())
}

pub fn serialize_ordinal<E: JavaEnum, S: Serializer>(
    constant: &E,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_u32(constant.ordinal() as u32)
}

pub fn deserialize_name<'de, E: JavaEnum, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<E, D::Error> {
    deserializer.deserialize_str(TextVisitor {
        form: Form::new("name"),
        find: parse,
    })
}

pub fn deserialize_ordinal<'de, E: JavaEnum, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<E, D::Error> {
    Scalar::deserialize_by(deserializer, "ordinal", |ordinal: u32| {
        E::from_ordinal(ordinal.try_into().ok()?)
    })
}

pub fn deserialize_by_text<'de, E: JavaEnum, D: Deserializer<'de>>(
    deserializer: D,
    field: &'static str,
    lookup: impl FnOnce(&str) -> Option<E>,
) -> Result<E, D::Error> {
    let find = |text: &str| Form::new(field).resolve(lookup(text), || Quoted(Excerpt::new(text)));
    deserializer.deserialize_str(TextVisitor {
        form: Form::new(field),
        find,
    })
}

/// A look-up's key that is not text.
pub trait Scalar: Sized {
    fn deserialize_by<'de, E: JavaEnum, D: Deserializer<'de>>(
        deserializer: D,
        field: &'static str,
        lookup: impl FnOnce(Self) -> Option<E>,
    ) -> Result<E, D::Error>;
}

macro_rules! scalar {
    ($($key:ty),* => |$deserializer:ident, $form:ident, $lookup:ident| $body:expr) => {$(
        impl Scalar for $key {
            fn deserialize_by<'de, E: JavaEnum, D: Deserializer<'de>>(
                $deserializer: D,
                field: &'static str,
                $lookup: impl FnOnce(Self) -> Option<E>,
            ) -> Result<E, D::Error> {
                let $form = Form::new(field);
                $body
            }
        }
    )*};
}

macro_rules! integers {
    ($($($key:ty)|+ => $method:ident,)*) => {$(
        scalar!($($key),+ => |deserializer, form, lookup| {
            deserializer.$method(IntegerVisitor { form, lookup, key: PhantomData })
        });
    )*};
}

scalar!(bool => |deserializer, form, lookup| {
    let key = Self::deserialize(deserializer)?;
    form.resolve(lookup(key), || key).map_err(Error::custom)
});

scalar!(char => |deserializer, form, lookup| {
    let key = Self::deserialize(deserializer)?;
    let quoted = || Quoted(Excerpt::new(key.encode_utf8(&mut [0; 4])));
    form.resolve(lookup(key), quoted).map_err(Error::custom)
});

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

/// What stands for a constant of `E` in the data: its name, its ordinal or a field.
struct Form<E> {
    label: &'static str,
    constant: PhantomData<E>,
}

impl<E: JavaEnum> Form<E> {
    fn new(label: &'static str) -> Self {
        Self {
            label,
            constant: PhantomData,
        }
    }

    fn resolve<K: Display>(
        self,
        found: Option<E>,
        key: impl FnOnce() -> K,
    ) -> Result<E, UnknownKey<E, K>> {
        found.or(fallback()).ok_or_else(|| UnknownKey {
            form: self,
            key: key(),
        })
    }

    fn expecting(&self, kind: &str, formatter: &mut Formatter<'_>) -> fmt::Result {
        let class = E::declaring_class().canonical_name();
        write!(
            formatter,
            "the {} of a constant of {class}, as {kind}",
            self.label
        )
    }
}

struct UnknownKey<E, K> {
    form: Form<E>,
    key: K,
}

impl<E: JavaEnum, K: Display> Display for UnknownKey<E, K> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let class = E::declaring_class().canonical_name();
        write!(
            formatter,
            "No enum constant {class} with {} {}",
            self.form.label, self.key
        )
    }
}

struct Quoted(Excerpt);

impl Display for Quoted {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        write!(formatter, "\"{}\"", self.0)
    }
}

struct TextVisitor<E, F> {
    form: Form<E>,
    find: F,
}

impl<E: JavaEnum, F: FnOnce(&str) -> Result<E, Unknown>, Unknown: Display> Visitor<'_>
    for TextVisitor<E, F>
{
    type Value = E;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        self.form.expecting("a string", formatter)
    }

    fn visit_str<Failure: Error>(self, text: &str) -> Result<E, Failure> {
        (self.find)(text).map_err(Failure::custom)
    }

    // Some formats hand over their strings as bytes, which `String` accepts too.
    fn visit_bytes<Failure: Error>(self, bytes: &[u8]) -> Result<E, Failure> {
        match core::str::from_utf8(bytes) {
            Ok(text) => self.visit_str(text),
            Err(_) => Err(Failure::invalid_value(Unexpected::Bytes(bytes), &self)),
        }
    }
}

/// Unlike `K`'s own visitor, takes an integer that doesn't fit `K` for one more unknown key.
struct IntegerVisitor<E, K, F> {
    form: Form<E>,
    lookup: F,
    key: PhantomData<K>,
}

impl<E: JavaEnum, K, F: FnOnce(K) -> Option<E>> IntegerVisitor<E, K, F> {
    fn resolve<Failure: Error>(
        self,
        integer: impl TryInto<K> + Display + Copy,
    ) -> Result<E, Failure> {
        let found = integer.try_into().ok().and_then(self.lookup);
        self.form
            .resolve(found, || integer)
            .map_err(Failure::custom)
    }
}

impl<E: JavaEnum, K, F> Visitor<'_> for IntegerVisitor<E, K, F>
where
    K: TryFrom<i64> + TryFrom<u64> + TryFrom<i128> + TryFrom<u128>,
    F: FnOnce(K) -> Option<E>,
{
    type Value = E;

    fn expecting(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        self.form.expecting("an integer", formatter)
    }

    fn visit_i64<Failure: Error>(self, integer: i64) -> Result<E, Failure> {
        self.resolve(integer)
    }

    fn visit_u64<Failure: Error>(self, integer: u64) -> Result<E, Failure> {
        self.resolve(integer)
    }

    fn visit_i128<Failure: Error>(self, integer: i128) -> Result<E, Failure> {
        self.resolve(integer)
    }

    fn visit_u128<Failure: Error>(self, integer: u128) -> Result<E, Failure> {
        self.resolve(integer)
    }
}
