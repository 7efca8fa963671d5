//! Puts the model together.

use quote::ToTokens;
use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::{Attribute, Data, DeriveInput, Fields, Token, Variant};

use super::{
    DisplayForm, Enum, case, constants, conversions, discriminant, docs, from_str, lookups, serde,
};
use crate::ClassName;
use crate::attr::{Derive, EnumAttrs, TraitAttr};
use crate::errors::Errors;

/// A class file counts its fields in 16 bits.
const MAX_CONSTANTS: usize = 65_535;

impl<'a> Enum<'a> {
    /// `None` if `input` is not an enum of a size that can be looked into.
    pub fn build(
        input: &'a DeriveInput,
        attrs: &'a EnumAttrs,
        errors: &mut Errors,
    ) -> Option<Self> {
        let variants = variants(input, attrs.derive, errors)?;
        check_generics(input, attrs.derive, errors);
        let is_plain = attrs.derive == Derive::JavaEnum && is_plain(input, variants, errors);
        let discriminant = discriminant::field(attrs, errors);
        let constants = constants::build(variants, attrs, discriminant, errors);
        if let Some(field) = discriminant {
            discriminant::check_range(&attrs.declared_fields()[field], &constants, errors);
        }

        let lookups = lookups::build(attrs, &constants, errors);
        let serde = serde::build(attrs, &constants, &lookups, errors);
        serde::check_dependents(attrs, serde.as_ref(), &constants, errors);
        #[cfg(not(feature = "mirrors"))]
        refuse_mirrors(attrs, errors);

        let has_discriminants = discriminant.is_some()
            || constants.iter().any(|constant| constant.written_discriminant.is_some());
        Some(Self {
            derive: attrs.derive,
            ident: &input.ident,
            vis: &input.vis,
            krate: attrs.krate.get(),
            class: match attrs.class.get() {
                Some(class) => class.clone(),
                None => ClassName::unchecked(input.ident.unraw().to_string()),
            },
            rename_rule: attrs.rename_all.get().copied(),
            fields: attrs.declared_fields(),
            conversions: conversions::build(attrs, &lookups, errors),
            discriminant,
            repr: attrs.repr,
            allowed_lints: allowed_lints(input, variants),
            checks_order: attrs.ord.is_absent() && has_discriminants && is_plain,
            display: display_form(attrs, errors),
            from_str: from_str::build(attrs, &lookups, errors),
            case: case(&attrs.ignore_case),
            serde,
            docs: docs(&input.attrs),
            #[cfg(feature = "mirrors")]
            mirror: super::Mirror::build(input, attrs, &constants, &lookups, errors),
            constants,
            lookups,
        })
    }
}

fn allowed_lints<'a>(
    input: &'a DeriveInput,
    variants: &'a Punctuated<Variant, Token![,]>,
) -> Vec<&'a Attribute> {
    let mut allowed = Vec::new();
    let mut add = |attrs: &'a [Attribute]| {
        for attr in attrs {
            if attr.path().is_ident("allow") {
                allowed.push(attr);
            }
        }
    };
    add(&input.attrs);
    for variant in variants {
        add(&variant.attrs);
    }
    allowed
}

fn display_form<'a>(attrs: &'a EnumAttrs, errors: &mut Errors) -> DisplayForm<'a> {
    match attrs.display.get() {
        Some(TraitAttr::Enabled(false)) => DisplayForm::LeftToUser,
        Some(TraitAttr::Enabled(true)) | None => DisplayForm::Name,
        Some(TraitAttr::Field(field)) => match attrs.find_field(field, errors) {
            Some(position) => DisplayForm::Field(position, field),
            None => DisplayForm::Name,
        },
    }
}

#[cfg(not(feature = "mirrors"))]
fn refuse_mirrors(attrs: &EnumAttrs, errors: &mut Errors) {
    if attrs.is_misconfigured {
        return;
    }
    if let Some(key) = &attrs.first_mirror_key {
        errors.report(key, crate::errors::needs_mirrors(key));
    }
}

fn variants<'a>(
    input: &'a DeriveInput,
    derive: Derive,
    errors: &mut Errors,
) -> Option<&'a Punctuated<Variant, Token![,]>> {
    match &input.data {
        Data::Enum(data) if data.variants.len() <= MAX_CONSTANTS => return Some(&data.variants),
        Data::Enum(data) => {
            let count = data.variants.len();
            let message = format!(
                "this enum has {count} constants, and no Java class can hold more than 65,535; \
                 split it"
            );
            errors.report(&input.ident, message);
        }
        Data::Struct(data) => {
            errors.report(data.struct_token.to_token_stream(), not_an_enum(derive, "struct"))
        }
        Data::Union(data) => {
            errors.report(data.union_token.to_token_stream(), not_an_enum(derive, "union"))
        }
    }
    None
}

fn not_an_enum(derive: Derive, kind: &str) -> String {
    match derive {
        Derive::JavaEnum => format!(
            "`JavaEnum` can't be derived for a {kind}; declare an enum, and give its constants \
             data with `#[java(fields(...))]`"
        ),
        Derive::JavaMirror => format!("`JavaMirror` checks an enum, and this is a {kind}"),
    }
}

/// The test of a `JavaMirror` can make a variant with any lifetime, but can't choose a type.
fn check_generics(input: &DeriveInput, derive: Derive, errors: &mut Errors) {
    let generics = &input.generics;
    let allowed = if derive == Derive::JavaMirror { generics.lifetimes().count() } else { 0 };
    if generics.params.len() > allowed {
        errors.report(generics, "a Java enum can't be generic; remove these parameters");
    }
}

/// Reports the variants that hold data.
fn is_plain(
    input: &DeriveInput,
    variants: &Punctuated<Variant, Token![,]>,
    errors: &mut Errors,
) -> bool {
    let mut is_plain = input.generics.params.is_empty();
    for Variant { ident, fields, .. } in variants {
        if !matches!(fields, Fields::Unit) {
            is_plain = false;
            let message = if fields.is_empty() {
                format!("a constant has no brackets; write just `{ident}`")
            } else {
                format!(
                    "`{ident}` holds data, which a constant can't; for fixed values, put \
                     `#[java(fields(...))]` on the enum and `#[java(args(...))]` on each constant"
                )
            };
            errors.report(fields, message);
        }
    }
    is_plain
}
