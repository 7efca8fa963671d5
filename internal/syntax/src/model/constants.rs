//! Gives a variant its name and its values.

use syn::ext::IdentExt;
use syn::punctuated::Punctuated;
use syn::{Ident, Token, Variant};

use super::{Constant, Discriminant, args, docs};
use crate::RenameRule;
use crate::attr::{ConstantAttrs, Derive, EnumAttrs, Setting, Text};
use crate::errors::Errors;

pub(super) fn build<'a>(
    variants: &'a Punctuated<Variant, Token![,]>,
    attrs: &EnumAttrs,
    discriminant_field: Option<usize>,
    errors: &mut Errors,
) -> Vec<Constant<'a>> {
    let mut constants: Vec<Constant<'_>> = Vec::new();
    for variant in variants {
        let discriminant = match &variant.discriminant {
            Some((_, expr)) => Discriminant::written(expr, constants.len()),
            None => Discriminant::after(constants.last().map(|previous| previous.discriminant)),
        };
        constants.push(constant(variant, discriminant, attrs, discriminant_field, errors));
    }
    constants
}

fn constant<'a>(
    variant: &'a Variant,
    discriminant: Discriminant,
    enum_attrs: &EnumAttrs,
    discriminant_field: Option<usize>,
    errors: &mut Errors,
) -> Constant<'a> {
    let ident = &variant.ident;
    let attrs = ConstantAttrs::parse(&variant.attrs, enum_attrs.derive, errors);
    let is_local = matches!(attrs.mirrors, Setting::Given(false));
    let is_mirror = enum_attrs.derive == Derive::JavaMirror;

    let name = match attrs.name.get() {
        Some(name) => name.clone(),
        None => name_by_rule(ident, enum_attrs.rename_all.get()),
    };
    let is_name_certain = match attrs.name {
        Setting::Given(_) => true,
        Setting::Absent => !enum_attrs.rename_all.is_refused(),
        Setting::Refused => false,
    };
    if is_name_certain && name.value.is_empty() {
        let message =
            format!(r#"`rename_all` leaves nothing of `{ident}`; add `#[java(name = "...")]`"#);
        errors.report(ident, message);
    }
    if let (Some(key), Setting::Absent) = (&attrs.not_in_clap, &enum_attrs.clap) {
        errors.report(key, "`clap = false` needs `clap` on the enum; add that, or remove this");
    }
    let supplied = discriminant_field.map(|field| (field, discriminant.as_argument(variant)));
    Constant {
        ident,
        data: &variant.fields,
        example: attrs.example,
        is_name_certain: is_name_certain && !name.value.is_empty() && !attrs.mirrors.is_refused(),
        is_name_loose: is_mirror && attrs.name.is_absent() && enum_attrs.rename_all.is_absent(),
        name,
        discriminant,
        written_discriminant: variant.discriminant.as_ref().map(|(_, expr)| expr),
        has_named_args: attrs
            .args
            .get()
            .is_some_and(|args| args.values.iter().any(|(name, _)| name.is_some())),
        args: args::build(ident, attrs.args, supplied, enum_attrs, errors).unwrap_or_default(),
        display: attrs.display.get().cloned(),
        docs: docs(&variant.attrs),
        serde_name: attrs.serde_name.get().cloned(),
        fallback: attrs.fallback.get().cloned(),
        is_in_clap: attrs.not_in_clap.is_none(),
        mirrors_fields: matches!(attrs.mirror_fields, Setting::Absent | Setting::Given(true)),
        is_local,
        aliases: attrs.aliases,
    }
}

fn name_by_rule(ident: &Ident, rule: Option<&RenameRule>) -> Text {
    let spelled = ident.unraw().to_string();
    let value = match rule {
        Some(rule) => rule.apply(&spelled),
        None => spelled,
    };
    Text { value, span: ident.span() }
}
