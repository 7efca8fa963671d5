//! Gives a variant its name, and matches its `args` with the fields.

use java_enum_reader::rust::RenameRule;
use syn::ext::IdentExt;
use syn::{Expr, Ident, Variant};

use super::{Constant, docs};
use crate::attr::{ConstantAttrs, EnumAttrs, Setting, Text};
use crate::errors::{Errors, code_list};

pub(super) fn build<'a>(
    variant: &'a Variant,
    enum_attrs: &EnumAttrs,
    errors: &mut Errors,
) -> Constant<'a> {
    let ident = &variant.ident;
    let mut attrs = ConstantAttrs::parse(&variant.attrs, errors);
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
    Constant {
        ident,
        is_name_certain: is_name_certain && !name.value.is_empty(),
        name,
        has_discriminant: variant.discriminant.is_some(),
        args: args(ident, &mut attrs, enum_attrs, errors).unwrap_or_default(),
        display: attrs.display.get().cloned(),
        docs: docs(&variant.attrs),
        serde_name: attrs.serde_name.get().cloned(),
        fallback: attrs.fallback.get().cloned(),
        mirrors_fields: matches!(attrs.mirror_fields, Setting::Absent | Setting::Given(true)),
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

fn args(
    ident: &Ident,
    attrs: &mut ConstantAttrs,
    enum_attrs: &EnumAttrs,
    errors: &mut Errors,
) -> Option<Vec<Expr>> {
    let fields = enum_attrs.all_fields()?;
    let names_from =
        |position: usize| code_list(fields[position..].iter().map(|field| &field.ident));
    let args = match std::mem::take(&mut attrs.args) {
        Setting::Given(args) => args,
        Setting::Absent if !fields.is_empty() => {
            let message =
                format!("`{ident}` needs `#[java(args(...))]` with a value for {}", names_from(0));
            errors.report(ident, message);
            return None;
        }
        Setting::Absent | Setting::Refused => return None,
    };
    match args.values.get(fields.len()) {
        None if args.values.len() == fields.len() => return Some(args.values),
        None => {
            let message = format!(
                "the `args` of `{ident}` lack a value for {}",
                names_from(args.values.len())
            );
            errors.report(args.parentheses, message);
        }
        Some(_) if fields.is_empty() => errors.report_once(
            args.parentheses,
            "`args` needs fields to fill; put `#[java(fields(code: i32, ...))]` on the enum",
        ),
        Some(extra) => {
            let message = format!(
                "this value has no field; remove it, or add one to `fields` after {}",
                names_from(0)
            );
            errors.report(extra, message);
        }
    }
    None
}
