//! An enum's data, and the methods that read it.
//!
//! These are free functions because a trait's methods can't be `const`, and because naming the
//! trait's items in generated code would turn a missing `Copy` into several errors.

use core::fmt::{self, Formatter};

use super::{TextIndex, is_same_text};
use crate::{EnumClass, JavaEnum, NoSuchConstant};

pub struct Definition<E: 'static> {
    /// An error points to it, and would keep all the rest in the binary if it lay here.
    pub(crate) class: &'static EnumClass,
    values: &'static [E],
    names: TextIndex<E>,
    /// What `parse()` accepts, where that is more than the names.
    spellings: Option<&'static TextIndex<E>>,
    fallback_ordinal: Option<usize>,
}

// Every enum calls these two, and rustc checks a call of a free function faster than one of `new`.

pub const fn class(both_names: &'static str, constant_names: &'static [&'static str]) -> EnumClass {
    EnumClass { both_names, constant_names }
}

pub const fn definition<E>(
    class: &'static EnumClass,
    values: &'static [E],
    names: TextIndex<E>,
) -> Definition<E> {
    Definition { class, values, names, spellings: None, fallback_ordinal: None }
}

impl<E> Definition<E> {
    pub const fn with_spellings(mut self, spellings: &'static TextIndex<E>) -> Self {
        self.spellings = Some(spellings);
        self
    }

    pub const fn with_fallback(mut self, ordinal: usize) -> Self {
        self.fallback_ordinal = Some(ordinal);
        self
    }
}

#[inline]
pub const fn values<E: JavaEnum>() -> &'static [E] {
    E::__DEFINITION.values
}

// `value_of` and `parse` are always inlined, up to the user's code, so that a caller who drops the
// error doesn't build it, and so that LLVM optimises the search once and not at each layer.

#[inline(always)]
pub const fn value_of<E: JavaEnum>(name: &str) -> Result<E, NoSuchConstant> {
    match find_name(name) {
        Some(constant) => Ok(constant),
        None => Err(no_such_constant::<E>(name)),
    }
}

#[inline(always)]
pub fn parse<E: JavaEnum>(text: &str) -> Result<E, NoSuchConstant> {
    let found = if const { E::__DEFINITION.spellings.is_some() } {
        find_spelling(text)
    } else {
        find_name(text)
    };
    match found {
        Some(constant) => Ok(constant),
        None => match const { fallback() } {
            Some(constant) => Ok(constant),
            None => Err(no_such_constant::<E>(text)),
        },
    }
}

#[inline(always)]
const fn find_name<E: JavaEnum>(name: &str) -> Option<E> {
    let Definition { class, values, names, .. } = E::__DEFINITION;
    if cfg!(debug_assertions) && values.len() <= MAX_SCANNED {
        scan(class.constant_names, values, name)
    } else if const { E::__DEFINITION.names.is_simple() } {
        names.get_simple(name)
    } else {
        names.get(name)
    }
}

/// Unoptimised, the hash makes dozens of calls, and comparing this many names takes less time.
const MAX_SCANNED: usize = 16;

const fn scan<E: Copy>(mut keys: &[&str], mut values: &[E], name: &str) -> Option<E> {
    while let ([key, later_keys @ ..], [value, later_values @ ..]) = (keys, values) {
        if key.len() == name.len() && is_same_text(key, name) {
            return Some(*value);
        }
        (keys, values) = (later_keys, later_values);
    }
    None
}

#[inline]
fn find_spelling<E: JavaEnum>(text: &str) -> Option<E> {
    E::__DEFINITION.spellings?.get(text)
}

#[inline(always)]
const fn no_such_constant<E: JavaEnum>(input: &str) -> NoSuchConstant {
    NoSuchConstant::new(E::__DEFINITION.class, E::__DEFINITION.names.table.max_len, input)
}

#[inline]
pub(crate) const fn fallback<E: JavaEnum>() -> Option<E> {
    match E::__DEFINITION.fallback_ordinal {
        Some(ordinal) => from_ordinal(ordinal),
        None => None,
    }
}

#[inline]
pub const fn from_ordinal<E: JavaEnum>(ordinal: usize) -> Option<E> {
    let values = E::__DEFINITION.values;
    if ordinal < values.len() { Some(values[ordinal]) } else { None }
}

#[inline]
pub const fn name<E: JavaEnum>(ordinal: usize) -> &'static str {
    E::__DEFINITION.class.constant_names[ordinal]
}

#[inline]
pub const fn difference(ordinal: usize, other: usize) -> i32 {
    ordinal as i32 - other as i32
}

#[inline]
pub fn display_name<E: JavaEnum>(constant: &E, formatter: &mut Formatter<'_>) -> fmt::Result {
    formatter.pad(constant.name())
}

/// `None` is shown as Java shows `null`.
#[inline]
pub fn display_nullable(
    value: &Option<impl fmt::Display>,
    formatter: &mut Formatter<'_>,
) -> fmt::Result {
    match value {
        Some(value) => value.fmt(formatter),
        None => formatter.pad("null"),
    }
}

/// `*constant`, without a second error where `Copy` is missing.
#[inline]
pub fn copied<E: JavaEnum>(constant: &E) -> E {
    *constant
}
