//! Turns what a format read into a constant, the fallback, or an error that names the value.

use core::fmt::{self, Display, Formatter};
use core::marker::PhantomData;

use serde::de::{Error, Unexpected, Visitor};

use crate::__private::fallback;
use crate::no_such_key::{MissingKey, or_no_such_key};
use crate::{JavaEnum, NoSuchKey};

/// What stands for a constant of `E` in the data: its name, its ordinal or a field.
pub(super) struct Form<E> {
    label: &'static str,
    constant: PhantomData<E>,
}

impl<E: JavaEnum> Form<E> {
    pub(super) fn new(label: &'static str) -> Self {
        Self { label, constant: PhantomData }
    }

    pub(super) fn resolve(
        self,
        found: Option<E>,
        key: impl Into<MissingKey>,
    ) -> Result<E, NoSuchKey> {
        or_no_such_key(found.or(fallback()), self.label, key)
    }

    pub(super) fn expecting(&self, kind: &str, formatter: &mut Formatter<'_>) -> fmt::Result {
        let class = E::declaring_class().canonical_name();
        write!(formatter, "the {} of a constant of {class}, as {kind}", self.label)
    }
}

pub(super) struct TextVisitor<E, F> {
    pub form: Form<E>,
    pub find: F,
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
pub(super) struct IntegerVisitor<E, K, F> {
    pub form: Form<E>,
    pub lookup: F,
    pub key: PhantomData<K>,
}

impl<E: JavaEnum, K, F: FnOnce(&K) -> Option<E>> IntegerVisitor<E, K, F> {
    fn resolve<Failure: Error>(
        self,
        integer: impl TryInto<K> + Into<MissingKey> + Copy,
    ) -> Result<E, Failure> {
        let found = integer.try_into().ok().as_ref().and_then(self.lookup);
        self.form.resolve(found, integer).map_err(Failure::custom)
    }
}

impl<E: JavaEnum, K, F> Visitor<'_> for IntegerVisitor<E, K, F>
where
    K: TryFrom<i64> + TryFrom<u64> + TryFrom<i128> + TryFrom<u128>,
    F: FnOnce(&K) -> Option<E>,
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
