//! Resolves the keys that refer to a field.

use java_enum_reader::rust::{Literal, RustType};
use syn::Ident;
use syn::ext::IdentExt;

use super::{Constant, Lookup, Serde, SerdeForm, case, folded, is_key, literal, rust_type};
use crate::attr::{EnumAttrs, LookupAttr, SerdeAttr, Setting};
use crate::errors::Errors;

pub(super) fn lookups<'a>(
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
    let key_type = rust_type(&field.ty);
    if !is_key(&key_type) {
        let getter = &field.ident;
        let message = format!(
            "a look-up's key is an integer, `bool`, `char` or `&'static str`, written without an \
             alias, and `{getter}` is not\nhelp: search for other keys with \
             `Self::values().iter().find(|constant| constant.{getter}() == key)`"
        );
        errors.report(&attr.field, message);
        return None;
    }
    if let Some(ignore_case) = attr.ignore_case.get().filter(|_| key_type != RustType::Str) {
        errors.report(ignore_case, "`ignore_case` needs a `&'static str` key; remove it");
    }
    let case = case(&attr.ignore_case);
    let key = |constant: &Constant<'_>| match literal(constant.args.get(position)?, &key_type)? {
        Literal::Str(text) => Some(Literal::Str(folded(&text, case))),
        scalar => Some(scalar),
    };
    let keys = constants.iter().map(key).collect();
    Some(Lookup {
        function: &attr.function,
        field,
        field_position: position,
        key_type,
        case,
        prefer: &attr.prefer,
        keys,
    })
}

pub(super) fn serde<'a>(
    attrs: &'a EnumAttrs,
    lookups: &[Lookup<'a>],
    errors: &mut Errors,
) -> Option<Serde<'a>> {
    let SerdeAttr { key, form } = attrs.serde.get()?;
    let form = match form {
        None => SerdeForm::Name,
        Some(form) if form == "ordinal" => SerdeForm::Ordinal,
        Some(form) if form == "name" => {
            errors.report(form, "to serialize as the name, write just `serde`");
            return None;
        }
        Some(field) => serde_by_field(field, attrs, lookups, errors)?,
    };
    Some(Serde { key, form })
}

fn serde_by_field<'a>(
    wanted: &Ident,
    attrs: &'a EnumAttrs,
    lookups: &[Lookup<'a>],
    errors: &mut Errors,
) -> Option<SerdeForm<'a>> {
    let getter = &attrs.declared_fields()[attrs.find_field(wanted, errors)?].ident;
    let mut candidates = lookups.iter().filter(|lookup| lookup.field.ident == *getter);
    if let Some(lookup) = candidates.clone().find(|lookup| lookup.prefer.get().is_none()) {
        return Some(SerdeForm::Field {
            getter,
            lookup: lookup.function,
            key_type: lookup.key_type.clone(),
        });
    }
    let may_have_lost_it = lookups.len() < attrs.lookups.len();
    if !may_have_lost_it {
        let message = match candidates.next() {
            Some(_) => format!(
                "`serde = {getter}` needs a `lookup` without `prefer`, or one constant would come \
                 back as another; give each constant its own `{getter}`, or serialize the name"
            ),
            None => format!(
                "`serde = {getter}` needs a way back from the value; add `lookup(from_{} = \
                 {getter})`",
                getter.unraw()
            ),
        };
        errors.report(wanted, message);
    }
    None
}
