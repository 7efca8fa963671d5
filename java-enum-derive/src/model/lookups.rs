//! Resolves each look-up's field, and reads its literal keys.

use java_enum_reader::rust::{Literal, RustType};
use java_enum_table::Case;

use super::{Constant, Lookup, case, folded, is_key, literal, rust_type};
use crate::attr::{EnumAttrs, FieldAttr, LookupAttr, Setting};
use crate::errors::Errors;

pub(super) fn build<'a>(
    attrs: &'a EnumAttrs,
    constants: &[Constant<'_>],
    errors: &mut Errors,
) -> Vec<Lookup<'a>> {
    let given = attrs.lookups.iter().filter_map(Setting::get);
    given.filter_map(|attr| lookup(attr, attrs, constants, errors)).collect()
}

fn lookup<'a>(
    attr: &'a LookupAttr,
    attrs: &'a EnumAttrs,
    constants: &[Constant<'_>],
    errors: &mut Errors,
) -> Option<Lookup<'a>> {
    let position = attrs.find_field(&attr.field, errors)?;
    let field = &attrs.declared_fields()[position];
    let field_type = rust_type(&field.ty);
    let key_type = match &field_type {
        RustType::Option(inner) | RustType::Slice(inner) => inner,
        plain => plain,
    };
    if !is_key(key_type) {
        errors.report(&attr.field, unsupported(field, &field_type));
        return None;
    }
    if let Some(ignore_case) = attr.ignore_case.get().filter(|_| *key_type != RustType::Str) {
        errors.report(ignore_case, "`ignore_case` needs a `&'static str` key; remove it");
    }
    let case = case(&attr.ignore_case);
    let own_keys = |constant: &Constant<'_>| {
        Some(keys(literal(constant.args.get(position)?, &field_type)?, case))
    };
    let keys = constants.iter().map(own_keys).collect();
    Some(Lookup {
        function: &attr.function,
        field,
        field_position: position,
        field_type,
        case,
        prefer: &attr.prefer,
        keys,
    })
}

fn keys(value: Literal, case: Case) -> Vec<Literal> {
    match value {
        Literal::None => Vec::new(),
        Literal::Some(key) => keys(*key, case),
        Literal::Slice(all) => all.into_iter().flat_map(|key| keys(key, case)).collect(),
        Literal::Str(text) => vec![Literal::Str(folded(&text, case))],
        scalar => vec![scalar],
    }
}

fn unsupported(field: &FieldAttr, ty: &RustType) -> String {
    let getter = &field.ident;
    let test = match ty {
        RustType::Slice(_) => ".contains(&key)",
        RustType::Option(inner) if matches!(**inner, RustType::Slice(_)) => {
            ".is_some_and(|all| all.contains(&key))"
        }
        RustType::Option(_) => " == Some(key)",
        _ => " == key",
    };
    format!(
        "a look-up's key is an integer, `bool`, `char` or `&'static str`, or an `Option` or a slice \
         of one, written without an alias, and `{getter}` is not\nhelp: search for other keys with \
         `Self::values().iter().find(|constant| constant.{getter}(){test})`"
    )
}
