//! An enum as it was read, whatever it was read from.

use std::path::PathBuf;

use crate::value::{Known, Type, Unknown, Value};

/// The most values of one enum, which is its constants times its fields.
const MAX_VALUES: usize = 1 << 20;

/// A Java enum.
#[derive(Debug)]
pub struct Description {
    /// The binary name.
    pub class: String,
    /// What it was read from.
    pub origin: Origin,
    /// Where its source declares it.
    pub line: Option<u32>,
    /// The first sentence of its Javadoc.
    pub summary: Summary,
    /// In the order of their ordinals.
    pub constants: Vec<Constant>,
    /// In the order of their declarations. Empty if only names were asked for.
    pub fields: Vec<Field>,
    /// What `toString` returns.
    pub to_string: Shown,
}

/// Where a description came from.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    /// The name of the file or of the archive's entry, without folders.
    pub file_name: String,
    /// False for source.
    pub is_compiled: bool,
    /// Every file on disk that the description depends on.
    pub files: Vec<PathBuf>,
}

/// One of an enum's constants.
#[derive(Debug)]
pub struct Constant {
    /// What `name()` returns.
    pub name: String,
    /// Where its source declares it.
    pub line: Option<u32>,
    /// The first sentence of its Javadoc.
    pub summary: Summary,
    /// Whether it has a class of its own.
    pub has_body: bool,
}

/// An instance field, or in source a constructor's parameter that no field keeps.
#[derive(Debug)]
pub struct Field {
    /// As Java spells it.
    pub name: String,
    /// As it is declared.
    pub ty: Type,
    /// The first sentence of its Javadoc.
    pub summary: Summary,
    /// Whether the source writes its numbers in hexadecimal.
    pub is_hexadecimal: bool,
    /// One for each constant, unless none of them is known.
    pub(crate) values: Known<Vec<Known>>,
}

/// What an enum's `toString` returns.
#[derive(Debug, PartialEq)]
pub enum Shown {
    /// The name: it is not overridden.
    Name,
    /// The field at this position.
    Field(usize),
    /// Something else.
    Other,
}

/// A sentence without its markup. It is empty where there is no Javadoc.
pub type Summary = Vec<Run>;

/// A part of a [`Summary`].
#[derive(Debug, PartialEq)]
pub enum Run {
    /// Plain words.
    Prose(String),
    /// What was marked as code or as a link.
    Code(String),
}

impl Field {
    /// What the constant of this ordinal holds once its class is initialised.
    pub fn value(&self, ordinal: usize) -> Result<&Value, &Unknown> {
        self.values.as_ref()?[ordinal].as_ref()
    }

    /// Whether `name` is this field's, if case and `_` are ignored.
    pub fn resembles(&self, name: &str) -> bool {
        loosely(&self.name).eq(loosely(name))
    }
}

pub(crate) fn loosely(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|&character| character != '_').flat_map(char::to_lowercase)
}

pub(crate) fn check_size(constants: usize, fields: usize) -> Known<()> {
    match constants.saturating_mul(fields) {
        ..=MAX_VALUES => Ok(()),
        _ => Err(Unknown::new("the enum has more than the limit of 1,048,576 values")),
    }
}
