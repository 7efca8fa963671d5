//! Matches a constant's `args` with the fields.

use syn::Ident;
use syn::ext::IdentExt;

use crate::attr::{Args, EnumAttrs, Expression, FieldAttr, Setting};
use crate::errors::{Errors, code_list};

/// A constant's value for one field.
pub struct Argument {
    pub value: Expression,
    /// Whether `args` leave it to the field's default.
    pub is_default: bool,
}

/// One for each field, unless there is a mistake.
pub(super) fn build(
    constant: &Ident,
    args: Setting<Args>,
    attrs: &EnumAttrs,
    errors: &mut Errors,
) -> Option<Vec<Argument>> {
    let fields = attrs.all_fields()?;
    let (parentheses, mut given) = match args {
        Setting::Given(args) => {
            (Some(args.parentheses.clone()), place(args, fields, attrs, errors)?)
        }
        Setting::Absent => (None, vec![None; fields.len()]),
        Setting::Refused => return None,
    };
    let lacking =
        fields.iter().zip(&given).filter(|(field, own)| own.is_none() && field.default.is_none());
    match (code_list(lacking.map(|(field, _)| &field.ident)), parentheses) {
        (names, _) if names.is_empty() => {}
        (names, Some(list)) => {
            errors.report(list, format!("the `args` of `{constant}` lack a value for {names}"))
        }
        (names, None) => {
            errors.report(
                constant,
                format!("`{constant}` needs `#[java(args(...))]` with a value for {names}"),
            );
        }
    }
    let argument = |(field, own): (&FieldAttr, &mut Option<Expression>)| {
        Some(Argument {
            is_default: own.is_none(),
            value: own.take().or_else(|| field.default.clone())?,
        })
    };
    fields.iter().zip(&mut given).map(argument).collect()
}

/// Puts each value in its field's position.
fn place(
    args: Args,
    fields: &[FieldAttr],
    attrs: &EnumAttrs,
    errors: &mut Errors,
) -> Option<Vec<Option<Expression>>> {
    if fields.is_empty() && !args.values.is_empty() {
        let message =
            "`args` needs fields to fill; put `#[java(fields(code: i32, ...))]` on the enum";
        errors.report_once(args.parentheses, message);
        return None;
    }
    let (mut given, mut has_named) = (vec![None; fields.len()], false);
    for (next, (name, value)) in args.values.into_iter().enumerate() {
        let position = match &name {
            Some(name) => attrs.find_field(name, errors)?,
            None if has_named => {
                errors.report(value, "a value without a name can't follow one with a name; move it, or write `field = value`");
                return None;
            }
            None if next == fields.len() => {
                let names = code_list(fields.iter().map(|field| &field.ident));
                errors.report(
                    value,
                    format!(
                        "this value has no field; remove it, or add one to `fields` after {names}"
                    ),
                );
                return None;
            }
            None => next,
        };
        if let (Some(_), Some(name)) = (given[position].replace(value), &name) {
            errors.report(
                name,
                format!("`{}` already has a value in these `args`; remove one", name.unraw()),
            );
            return None;
        }
        has_named |= name.is_some();
    }
    Some(given)
}
