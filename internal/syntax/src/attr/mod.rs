//! Reads `#[java(...)]`: the keys and their values, one item at a time.

mod constant;
mod discriminant;
mod entry;
mod enumeration;
mod expression;
mod fields;
#[cfg(feature = "mirrors")]
mod java_mirror;
mod keys;
mod lookup;
mod mirrors;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Ident, LitStr};

use self::constant::ON_A_CONSTANT;
pub use self::constant::{Args, ConstantAttrs};
pub use self::entry::Entry;
use self::entry::KeyNames;
use self::enumeration::ON_THE_ENUM;
pub use self::enumeration::{EnumAttrs, SerdeAttr, SerdeAttrForm, TraitAttr};
pub use self::expression::{Expression, is_punct};
pub use self::fields::FieldAttr;
#[cfg(feature = "mirrors")]
pub use self::java_mirror::{FunctionName, JavaMirrorAttrs, LookupKeys};
pub use self::lookup::{LookupAttr, Prefer};
pub use self::mirrors::{MirrorEntry, MirrorsAttr};
use crate::errors::Errors;
use crate::{IntegerType, RustType};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Derive {
    #[default]
    JavaEnum,
    JavaMirror,
}

const JAVA_MIRROR_ON_A_VARIANT: [&str; 5] =
    ["name", "mirrors", "mirror_fields", "example", "fallback"];

impl EnumAttrs {
    pub fn parse(attrs: &[Attribute], derive: Derive, errors: &mut Errors) -> Self {
        let scope = match derive {
            #[cfg(feature = "mirrors")]
            Derive::JavaMirror => &java_mirror::ON_A_MIRROR,
            _ => &ON_THE_ENUM,
        };
        let mut parsed = Self { derive, repr: repr(attrs), ..Self::default() };
        let mut entries = Vec::new();
        let all = Entry::all_in(attrs, errors);
        let has_ordinals = all.iter().all(|entry| entry.key != "constants");
        for entry in all {
            let name = entry.key_name();
            let would_shift_ordinals =
                name == "mirror_except" && derive == Derive::JavaEnum && has_ordinals;
            if scope.has(&name) && !would_shift_ordinals {
                if name.starts_with("mirror") {
                    parsed.first_mirror_key.get_or_insert(entry.key.clone());
                }
            } else if name == "mirror_order" && !has_ordinals {
                errors.report(&entry, "the order of `constants` is never compared; remove this");
                continue;
            } else if name == "mirror_order" || would_shift_ordinals {
                let message = format!(
                    "the ordinals of a `JavaEnum` must be Java's, so it takes no `{name}`; to only \
                     check this enum, derive `JavaMirror` instead"
                );
                errors.report(&entry, message);
                parsed.is_misconfigured = true;
                continue;
            } else if ON_THE_ENUM.has(&name) {
                report_java_enum_key(&entry, errors);
                continue;
            }
            entries.push(entry);
        }

        if !scope.read(&mut parsed, &entries, &ON_A_CONSTANT, errors) {
            parsed.class.refuse_if_absent();
            parsed.rename_all.refuse_if_absent();
            parsed.fields.refuse_if_absent();
            parsed.discriminant.refuse_if_absent();
            parsed.serde.refuse_if_absent();
            parsed.clap.refuse_if_absent();
            parsed.mirrors.refuse_if_absent();
            parsed.lookups.push(Setting::Refused);
        }
        discriminant::lengthen(&mut parsed, errors);
        parsed
    }
}

impl ConstantAttrs {
    pub fn parse(attrs: &[Attribute], derive: Derive, errors: &mut Errors) -> Self {
        let mut entries = Vec::new();
        for entry in Entry::all_in(attrs, errors) {
            let name = entry.key_name();
            if derive == Derive::JavaMirror
                && ON_A_CONSTANT.has(&name)
                && !JAVA_MIRROR_ON_A_VARIANT.contains(&name.as_str())
            {
                report_java_enum_key(&entry, errors);
            } else if derive == Derive::JavaEnum && name == "example" {
                errors.report(&entry, "only `JavaMirror` takes an `example`; remove it");
            } else {
                entries.push(entry);
            }
        }

        let mut parsed = Self::default();
        if !ON_A_CONSTANT.read(&mut parsed, &entries, &ON_THE_ENUM, errors) {
            parsed.name.refuse_if_absent();
            parsed.args.refuse_if_absent();
            parsed.mirror_fields.refuse_if_absent();
        }
        parsed
    }
}

fn report_java_enum_key(entry: &Entry, errors: &mut Errors) {
    let name = entry.key_name();
    let fix = match name.as_str() {
        "discriminant" => r#"write `mirror_fields(discriminant = "javaName")`"#,
        "fields" | "args" => r#"compare a method of yours with `mirror_fields(code = "javaName")`"#,
        "serde" => r#"check your own derive with `mirror_json = "jackson"`"#,
        _ => "remove it",
    };
    errors.report_once(
        entry,
        &format!(
            "`JavaMirror` only checks, and takes no `{name}`; {fix}, or derive `JavaEnum` instead"
        ),
    );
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

    fn take(&mut self) -> Self {
        std::mem::take(self)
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

impl Parse for Text {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let literal: LitStr = input.parse()?;
        Ok(Self { value: literal.value(), span: literal.span() })
    }
}

impl ToTokens for Text {
    /// A placeholder with the text's span, for errors to point at.
    fn to_tokens(&self, tokens: &mut TokenStream) {
        Ident::new("_", self.span).to_tokens(tokens);
    }
}
