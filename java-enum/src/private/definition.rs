//! An enum's data, and the methods that read it.
//!
//! These are free functions because a trait's methods can't be `const`, and because naming the
//! trait's items in generated code would turn a missing `Copy` into several errors.

use core::fmt::{self, Formatter};

use java_enum_table::Table;

use super::TextIndex;
use crate::{EnumClass, JavaEnum, NoSuchConstant};

pub struct Definition<E: 'static> {
    pub(crate) class: EnumClass,
    values: &'static [E],
    names: Table<'static>,
    /// What `parse()` accepts, where that is more than the names.
    spellings: Option<TextIndex<E>>,
    fallback_ordinal: Option<usize>,
}

impl<E> Definition<E> {
    pub const fn new(
        name: &'static str,
        canonical_name: &'static str,
        constant_names: &'static [&'static str],
        values: &'static [E],
        names: Table<'static>,
    ) -> Self {
        Self {
            class: EnumClass {
                name,
                canonical_name,
                constant_names,
            },
            values,
            names,
            spellings: None,
            fallback_ordinal: None,
        }
    }

    pub const fn with_spellings(mut self, spellings: TextIndex<E>) -> Self {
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

#[inline]
pub const fn value_of<E: JavaEnum>(name: &str) -> Result<E, NoSuchConstant> {
    let Definition {
        class,
        values,
        names,
        ..
    } = E::__DEFINITION;
    match names.find(class.constant_names, name) {
        Some(ordinal) => Ok(values[ordinal]),
        None => Err(NoSuchConstant::new(class, names.longest_key, name)),
    }
}

#[inline]
pub const fn from_ordinal<E: JavaEnum>(ordinal: usize) -> Option<E> {
    let values = E::__DEFINITION.values;
    if ordinal < values.len() {
        Some(values[ordinal])
    } else {
        None
    }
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
pub fn parse<E: JavaEnum>(text: &str) -> Result<E, NoSuchConstant> {
    let Definition {
        class,
        names,
        spellings,
        ..
    } = E::__DEFINITION;
    let found = match spellings {
        Some(spellings) => spellings.get(text),
        None => names
            .find(class.constant_names, text)
            .and_then(from_ordinal),
    };
    match found.or(fallback()) {
        Some(constant) => Ok(constant),
        None => Err(NoSuchConstant::new(class, names.longest_key, text)),
    }
}

#[inline]
pub(crate) fn fallback<E: JavaEnum>() -> Option<E> {
    E::__DEFINITION.fallback_ordinal.and_then(from_ordinal)
}

#[inline]
pub fn display_name<E: JavaEnum>(constant: &E, formatter: &mut Formatter<'_>) -> fmt::Result {
    formatter.pad(constant.name())
}

/// `*constant`, without a second error where `Copy` is missing.
#[inline]
pub fn copied<E: JavaEnum>(constant: &E) -> E {
    *constant
}
