//! The enum as the later stages see it, with every name and reference resolved.
//!
//! A part that was refused is left out, so a model is whole only if no error was reported.

mod build;
mod constants;
mod literal;
mod lookups;
mod mirror;
mod serde;

use std::iter;

use java_enum_reader::ClassName;
use java_enum_reader::rust::{Literal, RenameRule, RustType};
use java_enum_table::Case;
use syn::{Attribute, Expr, Ident, Path, Visibility};

pub(crate) use self::literal::{is_key, literal, rust_type};
pub(crate) use self::mirror::{Mirror, MirrorTarget, MirroredField};
use crate::attr::{FieldAttr, Prefer, Setting, Text};

pub(crate) struct Enum<'a> {
    pub(crate) ident: &'a Ident,
    pub(crate) vis: &'a Visibility,
    pub(crate) krate: Option<&'a Path>,
    pub(crate) class: ClassName,
    pub(crate) rename_rule: Option<RenameRule>,
    pub(crate) constants: Vec<Constant<'a>>,
    pub(crate) fields: &'a [FieldAttr],
    /// The user's `#[allow]`s on the enum and its variants, which should cover `args` too.
    pub(crate) allowed_lints: Vec<&'a Attribute>,
    pub(crate) lookups: Vec<Lookup<'a>>,
    pub(crate) order: Order,
    pub(crate) display: DisplayForm<'a>,
    pub(crate) implements_from_str: bool,
    /// How `parse()` and serde match names.
    pub(crate) case: Case,
    pub(crate) serde: Option<Serde<'a>>,
    /// The keys that ask for these integrations.
    pub(crate) clap: Option<&'a Ident>,
    pub(crate) schemars: Option<&'a Ident>,
    /// The value of each `#[doc]`.
    pub(crate) docs: Vec<&'a Expr>,
    pub(crate) mirror: Option<Mirror<'a>>,
}

pub(crate) struct Constant<'a> {
    pub(crate) ident: &'a Ident,
    pub(crate) name: Text,
    /// False if a refused attribute might have given it another name.
    pub(crate) is_name_certain: bool,
    pub(crate) has_discriminant: bool,
    /// One for each field.
    pub(crate) args: Vec<Expr>,
    pub(crate) display: Option<Text>,
    pub(crate) docs: Vec<&'a Expr>,
    pub(crate) serde_name: Option<Text>,
    pub(crate) aliases: Vec<Text>,
    pub(crate) fallback: Option<Ident>,
    /// False if its values are not to be compared with Java's.
    pub(crate) mirrors_fields: bool,
}

pub(crate) struct Lookup<'a> {
    pub(crate) function: &'a Ident,
    pub(crate) field: &'a FieldAttr,
    pub(crate) field_position: usize,
    /// A key, or an `Option` or a slice of one.
    pub(crate) field_type: RustType,
    pub(crate) case: Case,
    pub(crate) prefer: &'a Setting<Prefer>,
    /// Each constant's keys, or `None` where only the compiler can compute them.
    pub(crate) keys: Vec<Option<Vec<Literal>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    /// Implement `Ord` by ordinal.
    ByOrdinal,
    /// Have the compiler check that a derived order would be Java's.
    Checked { is_repr_u128: bool },
    /// There is nothing to check, or the user opted out.
    Unchecked,
}

pub(crate) enum DisplayForm<'a> {
    LeftToUser,
    Name,
    Field(&'a Ident),
}

pub(crate) struct Serde<'a> {
    pub(crate) key: &'a Ident,
    pub(crate) form: SerdeForm<'a>,
}

pub(crate) enum SerdeForm<'a> {
    Name,
    /// The name, as a unit variant of serde's data model.
    Variant,
    Ordinal,
    Field {
        getter: &'a Ident,
        lookup: &'a Ident,
        key_type: RustType,
    },
}

impl Constant<'_> {
    pub(crate) fn serialized_name(&self) -> &Text {
        self.serde_name.as_ref().unwrap_or(&self.name)
    }

    /// `own`, which is the name or the serialized name, and the aliases. With a `serde_name`, an
    /// alias may repeat either, to make it good in the other's place.
    pub(crate) fn spellings<'a>(
        &'a self,
        own: &'a Text,
        case: Case,
    ) -> impl Iterator<Item = &'a Text> {
        let repeats = move |alias: &Text| {
            self.serde_name.is_some() && folded(&alias.value, case) == folded(&own.value, case)
        };
        iter::once(own).chain(self.aliases.iter().filter(move |alias| !repeats(alias)))
    }
}

impl SerdeForm<'_> {
    pub(crate) fn is_by_name(&self) -> bool {
        matches!(self, Self::Name | Self::Variant)
    }
}

fn docs(attrs: &[Attribute]) -> Vec<&Expr> {
    let docs = attrs.iter().filter(|attr| attr.path().is_ident("doc"));
    docs.filter_map(|attr| Some(&attr.meta.require_name_value().ok()?.value)).collect()
}

fn case(ignore_case: &Setting<Ident>) -> Case {
    match ignore_case.get() {
        Some(_) => Case::IgnoreAscii,
        None => Case::Exact,
    }
}

/// `text` in a form that is equal for all texts that are the same under `case`.
pub(crate) fn folded(text: &str, case: Case) -> String {
    match case {
        Case::Exact => text.to_owned(),
        Case::IgnoreAscii => text.to_ascii_lowercase(),
    }
}
