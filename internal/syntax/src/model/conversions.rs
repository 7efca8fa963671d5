//! Resolves the entries of `convert`.

use syn::Ident;

use super::{Lookup, lookups};
use crate::RustType;
use crate::attr::EnumAttrs;
use crate::errors::Errors;

pub enum Conversion {
    Name,
    Ordinal,
    /// Through the look-up at this position.
    Field(usize),
}

pub(super) fn build(
    attrs: &EnumAttrs,
    lookups: &[Lookup<'_>],
    errors: &mut Errors,
) -> Vec<Conversion> {
    let mut conversions = Vec::new();
    let mut key_types: Vec<(RustType, &Ident)> = Vec::new();
    for entry in &attrs.convert {
        let Some(conversion) = conversion(entry, attrs, lookups, errors) else { continue };
        let key_type = match conversion {
            Conversion::Name => RustType::Str,
            Conversion::Ordinal => RustType::USIZE,
            Conversion::Field(lookup) => lookups[lookup].field_type.leaf().clone(),
        };

        if let Some((_, first)) = key_types.iter().find(|(ty, _)| *ty == key_type) {
            let message = format!(
                "`{first}` already converts from `{key_type}`, and a type has only one `TryFrom`; \
                 remove one"
            );
            errors.report(entry, message);
            continue;
        }
        key_types.push((key_type, entry));
        conversions.push(conversion);
    }
    conversions
}

fn conversion(
    entry: &Ident,
    attrs: &EnumAttrs,
    lookups: &[Lookup<'_>],
    errors: &mut Errors,
) -> Option<Conversion> {
    if entry == "name" {
        return Some(Conversion::Name);
    }
    if entry == "ordinal" {
        return Some(Conversion::Ordinal);
    }

    let is_integer = matches!(RustType::primitive(&entry.to_string()), Some(RustType::Integer(_)));
    if is_integer && attrs.field_position(entry).is_none() {
        let message = format!(
            "`convert` takes a field, not a type; to convert the discriminants, write \
             `discriminant(code: {entry})`"
        );
        errors.report(entry, message);
        return None;
    }

    let key = format!("convert({entry})");
    Some(Conversion::Field(lookups::needed_by(&key, entry, attrs, lookups, errors)?))
}
