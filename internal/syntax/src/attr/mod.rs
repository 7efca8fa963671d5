//! Reads `#[java(...)]`: the keys and their values, one item at a time.

mod constant;
mod entry;
mod enumeration;
mod expression;
mod fields;
mod keys;
mod lookup;
mod mirrors;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::{Attribute, Ident};

use self::constant::ON_A_CONSTANT;
pub use self::constant::{Args, ConstantAttrs};
pub use self::entry::Entry;
use self::entry::KeyNames;
use self::enumeration::ON_THE_ENUM;
pub use self::enumeration::{DisplayAttr, EnumAttrs, SerdeAttr, SerdeAttrForm};
pub use self::expression::{Expression, is_punct};
pub use self::fields::FieldAttr;
pub use self::lookup::{LookupAttr, Prefer};
pub use self::mirrors::MirrorListAttr;
use crate::errors::Errors;
use crate::{IntegerType, RustType};

impl EnumAttrs {
    pub fn parse(attrs: &[Attribute], errors: &mut Errors) -> Self {
        let entries = Entry::all_in(attrs, errors);
        let mut parsed = Self { repr: repr(attrs), ..Self::default() };
        if !ON_THE_ENUM.read(&mut parsed, &entries, &ON_A_CONSTANT, errors) {
            parsed.class.refuse_if_absent();
            parsed.rename_all.refuse_if_absent();
            parsed.fields.refuse_if_absent();
            parsed.discriminant.refuse_if_absent();
            parsed.serde.refuse_if_absent();
            parsed.mirrors.refuse_if_absent();
            parsed.lookups.push(Setting::Refused);
        }
        for entry in entries {
            let name = entry.key_name();
            if name.starts_with("mirror") && ON_THE_ENUM.has(&name) {
                parsed.first_mirror_key.get_or_insert(entry.key);
            }
        }
        parsed
    }
}

impl ConstantAttrs {
    pub fn parse(attrs: &[Attribute], errors: &mut Errors) -> Self {
        let (mut parsed, entries) = (Self::default(), Entry::all_in(attrs, errors));
        if !ON_A_CONSTANT.read(&mut parsed, &entries, &ON_THE_ENUM, errors) {
            parsed.name.refuse_if_absent();
            parsed.args.refuse_if_absent();
            parsed.mirror_fields.refuse_if_absent();
        }
        parsed
    }
}

fn repr(attrs: &[Attribute]) -> Option<IntegerType> {
    for attr in attrs.iter().filter(|attr| attr.path().is_ident("repr")) {
        for hint in attr.meta.require_list().ok()?.tokens.clone() {
            if let Some(RustType::Integer(ty)) = RustType::primitive(&hint.to_string()) {
                return Some(ty);
            }
        }
    }
    None
}

/// The state of one key.
#[derive(Default)]
pub enum Setting<T> {
    #[default]
    Absent,
    /// It was wrong, or may be an entry that could not be read, and that has been reported.
    /// Whatever depends on it must stay quiet.
    Refused,
    Given(T),
}

impl<T> Setting<T> {
    pub fn get(&self) -> Option<&T> {
        match self {
            Self::Given(value) => Some(value),
            Self::Absent | Self::Refused => None,
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub fn is_refused(&self) -> bool {
        matches!(self, Self::Refused)
    }

    /// For when some entry was not understood: it may have been meant as this key.
    fn refuse_if_absent(&mut self) {
        if self.is_absent() {
            *self = Self::Refused;
        }
    }
}

impl<T> From<Option<T>> for Setting<T> {
    /// For a key that is present, and whose value may have been refused.
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Refused, Self::Given)
    }
}

/// A text, and where the user wrote it or what it was made from.
#[derive(Clone)]
pub struct Text {
    pub value: String,
    pub span: Span,
}

impl ToTokens for Text {
    /// A placeholder with the text's span, for errors to point at.
    fn to_tokens(&self, tokens: &mut TokenStream) {
        Ident::new("_", self.span).to_tokens(tokens);
    }
}
