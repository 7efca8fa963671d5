//! Resolves the entries of `convert`.

use syn::Ident;
use syn::ext::IdentExt;

use super::{Lookup, Subject};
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
        let (conversion, key_type) = if entry == "name" {
            (Conversion::Name, RustType::Str)
        } else if entry == "ordinal" {
            (Conversion::Ordinal, RustType::USIZE)
        } else if is_integer_type(entry) && attrs.field_position(entry).is_none() {
            let message = format!(
                "`convert` takes a field, not a type; to convert the discriminants, write \
                 `discriminant(code: {entry})`"
            );
            errors.report(entry, message);
            continue;
        } else if let Some(lookup) = find_lookup(entry, attrs, lookups, errors) {
            (Conversion::Field(lookup), lookups[lookup].field_type.leaf().clone())
        } else {
            continue;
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

fn is_integer_type(name: &Ident) -> bool {
    matches!(RustType::primitive(&name.to_string()), Some(RustType::Integer(_)))
}

fn find_lookup(
    field: &Ident,
    attrs: &EnumAttrs,
    lookups: &[Lookup<'_>],
    errors: &mut Errors,
) -> Option<usize> {
    let subject = Subject::Field(attrs.find_field(field, errors)?);
    let position = lookups.iter().position(|lookup| lookup.subject == subject);
    let may_have_lost_it = lookups.len() < attrs.lookups.len();
    if position.is_none() && !may_have_lost_it {
        let message = format!(
            "`convert({field})` needs a look-up to convert the value back; add `lookup(from_{} = \
             {field})`",
            field.unraw()
        );
        errors.report(field, message);
    }
    position
}
