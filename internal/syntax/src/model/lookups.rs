//! Resolves each look-up's field, and reads its literal keys.

use java_enum_table::Case;
use syn::ext::IdentExt;
use syn::{Ident, Visibility};

use super::{Constant, Lookup, Subject, case, folded};
use crate::attr::{EnumAttrs, LookupAttr, Setting};
use crate::errors::{Errors, nearest};
use crate::{Literal, RustType};

pub(super) fn build<'a>(
    attrs: &'a EnumAttrs,
    constants: &[Constant<'_>],
    errors: &mut Errors,
) -> Vec<Lookup<'a>> {
    let mut lookups = Vec::new();
    for attr in &attrs.lookups {
        let Setting::Given(attr) = attr else { continue };
        if let Some(lookup) = lookup(attr, attrs, constants, errors) {
            lookups.push(lookup);
        }
    }
    lookups
}

/// The position of the first look-up by `field`, which `key` goes through.
pub(super) fn needed_by(
    key: &str,
    field: &Ident,
    attrs: &EnumAttrs,
    lookups: &[Lookup<'_>],
    errors: &mut Errors,
) -> Option<usize> {
    let subject = Subject::Field(attrs.find_field(field, errors)?);
    for (position, lookup) in lookups.iter().enumerate() {
        if lookup.subject == subject {
            return Some(position);
        }
    }

    let may_have_lost_it = lookups.len() < attrs.lookups.len();
    if !may_have_lost_it {
        let name = field.unraw();
        let message = format!(
            "`{key}` needs a look-up to convert the value back; add `lookup(from_{name} = {field})`"
        );
        errors.report(field, message);
    }
    None
}

fn lookup<'a>(
    attr: &'a LookupAttr,
    attrs: &'a EnumAttrs,
    constants: &[Constant<'_>],
    errors: &mut Errors,
) -> Option<Lookup<'a>> {
    let (subject, vis, field_type) = match attr.field.to_string().as_str() {
        "name" if attrs.field_position(&attr.field).is_none() => {
            (Subject::Name, &Visibility::Inherited, RustType::Str)
        }
        "ordinal" if attrs.field_position(&attr.field).is_none() => {
            (Subject::Ordinal, &Visibility::Inherited, RustType::USIZE)
        }
        _ => {
            let position = attrs.find_field(&attr.field, errors)?;
            let field = &attrs.declared_fields()[position];
            (Subject::Field(position), &field.vis, RustType::of(&field.ty))
        }
    };

    let key_type = match &field_type {
        RustType::Option(inner) | RustType::Slice(inner) => inner,
        plain => plain,
    };
    if !key_type.is_key() {
        // A discriminant of this type has its own error.
        if attrs.discriminant.get() != Some(&attr.field) {
            errors.report(&attr.field, unsupported(&attr.field, &field_type));
        }
        return None;
    }

    if let Some(ignore_case) = attr.ignore_case.get() {
        if *key_type != RustType::Str {
            errors.report(ignore_case, "`ignore_case` needs a `&'static str` key; remove it");
        }
    }
    let case = case(&attr.ignore_case);

    let mut keys = Vec::new();
    for (ordinal, constant) in constants.iter().enumerate() {
        let value = literal_value(subject, &field_type, ordinal, constant);
        keys.push(value.map(|value| folded_keys(&value, case)));
    }
    let or = match &attr.or {
        Setting::Given(or) => Some(find_constant(or, constants, errors)?),
        Setting::Absent => None,
        Setting::Refused => return None,
    };
    let LookupAttr { docs, function, field: getter, prefer, .. } = attr;
    Some(Lookup { docs, function, subject, getter, vis, field_type, case, prefer, or, keys })
}

/// `None` where only the compiler can compute it.
fn literal_value(
    subject: Subject,
    ty: &RustType,
    ordinal: usize,
    constant: &Constant<'_>,
) -> Option<Literal> {
    match subject {
        Subject::Field(position) => Literal::parse(&constant.args.get(position)?.value, ty),
        Subject::Ordinal => Some(Literal::Integer(ordinal as i128)),
        Subject::Name if constant.is_name_certain => {
            Some(Literal::Str(constant.name.value.clone()))
        }
        _ => None,
    }
}

fn find_constant(wanted: &Ident, constants: &[Constant<'_>], errors: &mut Errors) -> Option<usize> {
    let ordinal = constants.iter().position(|constant| constant.ident.unraw() == wanted.unraw());
    if ordinal.is_none() {
        let advice =
            match nearest(&wanted.to_string(), constants, |constant| constant.ident.to_string()) {
                Some(constant) => format!("did you mean `{}`?", constant.ident),
                None => "remove `or`".to_owned(),
            };
        errors.report(wanted, format!("there is no constant `{wanted}`; {advice}"));
    }
    ordinal
}

fn folded_keys(value: &Literal, case: Case) -> Vec<Literal> {
    let mut keys = Vec::new();
    for key in value.keys() {
        keys.push(match key {
            Literal::Str(text) => Literal::Str(folded(text, case)),
            scalar => scalar.clone(),
        });
    }
    keys
}

fn unsupported(getter: &Ident, ty: &RustType) -> String {
    let test = match ty {
        RustType::Slice(_) => ".contains(&key)",
        RustType::Option(inner) if matches!(**inner, RustType::Slice(_)) => {
            ".is_some_and(|all| all.contains(&key))"
        }
        RustType::Option(_) => " == Some(key)",
        _ => " == key",
    };
    format!(
        "a look-up's key is an integer, `bool`, `char` or `&'static str`, or an `Option` or a \
         slice of one, written without an alias, and `{getter}` is not\n\
         help: search for other keys with `Self::values().iter().find(|constant| \
         constant.{getter}(){test})`"
    )
}
