//! Resolves the form in which serde stores a constant.

use syn::Ident;
use syn::ext::IdentExt;

use super::{Constant, Lookup, Serde, SerdeForm, Subject};
use crate::RustType;
use crate::attr::{EnumAttrs, SerdeAttr, SerdeAttrForm, Setting};
use crate::errors::Errors;

/// Reports the keys that need serde, or need it by name, and don't have that.
pub(super) fn check_dependents(
    attrs: &EnumAttrs,
    serde: Option<&Serde<'_>>,
    constants: &[Constant<'_>],
    errors: &mut Errors,
) {
    if let (Some(key), Setting::Absent) = (attrs.schemars.get(), &attrs.serde) {
        errors.report(key, "`schemars` describes what serde writes; add `serde`");
    }

    if attrs.serde.is_absent() || serde.is_some_and(|serde| !serde.form.is_by_name()) {
        if let Some(name) = constants.iter().find_map(|constant| constant.serde_name.as_ref()) {
            let message = "`serde_name` needs serde by name; put `serde` or `serde(as_enum)` on \
                           the enum, or remove it";
            errors.report(name, message);
        }
    }
}

pub(super) fn build<'a>(
    attrs: &'a EnumAttrs,
    constants: &[Constant<'_>],
    lookups: &[Lookup<'a>],
    errors: &mut Errors,
) -> Option<Serde<'a>> {
    let SerdeAttr { key, form } = attrs.serde.get()?;
    let form = match form {
        SerdeAttrForm::Name => SerdeForm::Name,
        SerdeAttrForm::AsEnum => SerdeForm::Variant,
        SerdeAttrForm::Value(form) if form == "ordinal" => SerdeForm::Ordinal,
        SerdeAttrForm::Value(form) if form == "name" => {
            errors.report(form, "to serialize as the name, write just `serde`");
            return None;
        }
        SerdeAttrForm::Value(field) => serde_by_field(field, attrs, constants, lookups, errors)?,
    };
    Some(Serde { key, form })
}

fn serde_by_field(
    wanted: &Ident,
    attrs: &EnumAttrs,
    constants: &[Constant<'_>],
    lookups: &[Lookup<'_>],
    errors: &mut Errors,
) -> Option<SerdeForm> {
    let position = attrs.find_field(wanted, errors)?;
    let getter = &attrs.declared_fields()[position].ident;
    let mut has_lookup = false;
    for (index, lookup) in lookups.iter().enumerate() {
        if lookup.subject != Subject::Field(position) {
            continue;
        }
        if let Some(message) = why_not_stored(getter, lookup, constants) {
            errors.report(wanted, message);
            return None;
        }
        if lookup.prefer.get().is_none() {
            return Some(SerdeForm::Field { position, lookup: index });
        }
        has_lookup = true;
    }

    let may_have_lost_it = lookups.len() < attrs.lookups.len();
    if may_have_lost_it {
        return None;
    }
    let message = if has_lookup {
        format!(
            "`serde = {getter}` needs a `lookup` without `prefer`, or one constant would come \
             back as another; give each constant its own `{getter}`, or serialize the name"
        )
    } else {
        format!(
            "`serde = {getter}` needs a look-up to convert the value back; add \
             `lookup(from_{} = {getter})`",
            getter.unraw()
        )
    };
    errors.report(wanted, message);
    None
}

/// Why the values of the look-up's field can't stand for the constants, if they can't.
fn why_not_stored(
    getter: &Ident,
    lookup: &Lookup<'_>,
    constants: &[Constant<'_>],
) -> Option<String> {
    if matches!(lookup.field_type, RustType::Slice(_)) {
        return Some(format!("`serde = {getter}` needs one key for each constant, not a slice"));
    }

    let mut nulls = Vec::new();
    for (ordinal, keys) in lookup.keys.iter().enumerate() {
        if matches!(keys.as_deref(), Some([])) {
            nulls.push(constants[ordinal].ident);
        }
    }
    let [first, second, ..] = nulls[..] else { return None };
    Some(format!(
        "`{first}` and `{second}` would both be stored as null, and one would come back as the \
         other; give one a `{getter}`, or serialize the name"
    ))
}
