//! Resolves what `parse()` reads.

use syn::Ident;

use super::{Lookup, lookups};
use crate::RustType;
use crate::attr::{EnumAttrs, TraitAttr};
use crate::errors::Errors;

pub enum FromStrForm {
    LeftToUser,
    Name,
    /// Through the look-up at this position.
    Field(usize),
}

pub(super) fn build(attrs: &EnumAttrs, lookups: &[Lookup<'_>], errors: &mut Errors) -> FromStrForm {
    match attrs.from_str.get() {
        Some(TraitAttr::Enabled(false)) => FromStrForm::LeftToUser,
        Some(TraitAttr::Enabled(true)) | None => FromStrForm::Name,
        Some(TraitAttr::Field(field)) => match text_lookup(field, attrs, lookups, errors) {
            Some(position) => FromStrForm::Field(position),
            None => FromStrForm::Name,
        },
    }
}

fn text_lookup(
    field: &Ident,
    attrs: &EnumAttrs,
    lookups: &[Lookup<'_>],
    errors: &mut Errors,
) -> Option<usize> {
    let position = attrs.find_field(field, errors)?;
    let ty = RustType::of(&attrs.declared_fields()[position].ty);
    if *ty.leaf() != RustType::Str {
        let message = format!(
            "`from_str` needs a field of type `&'static str`, written without an alias; for \
             `{field}`, write `from_str = false` and implement `FromStr` yourself"
        );
        errors.report(field, message);
        return None;
    }
    let key = format!("from_str = {field}");
    lookups::needed_by(&key, field, attrs, lookups, errors)
}
