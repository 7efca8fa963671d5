//! Matches a constant's `args` with the fields.

use syn::Ident;
use syn::ext::IdentExt;

use crate::attr::{Args, EnumAttrs, Expression, Setting};
use crate::errors::{Errors, code_list};

/// A constant's value for one field.
pub struct Argument {
    pub value: Expression,
    /// Whether `args` leave it to the field's default.
    pub is_default: bool,
}

/// One for each field, unless there is a mistake. `discriminant` has the position of the field that
/// is left out of `args`, and its value.
pub(super) fn build(
    constant: &Ident,
    args: Setting<Args>,
    discriminant: Option<(usize, Expression)>,
    attrs: &EnumAttrs,
    errors: &mut Errors,
) -> Option<Vec<Argument>> {
    let fields = attrs.all_fields()?;
    let mut given = vec![None; fields.len()];
    match discriminant {
        Some((position, value)) => given[position] = Some(value),
        // It is not known which field is left out.
        None if !attrs.discriminant.is_absent() => return None,
        None => {}
    }
    match &args {
        Setting::Given(args) => assign(args, &mut given, attrs, errors)?,
        Setting::Absent => {}
        Setting::Refused => return None,
    }

    let mut arguments = Vec::new();
    let mut lacking = Vec::new();
    for (field, value) in fields.iter().zip(given) {
        let is_default = value.is_none();
        match value.or_else(|| field.default.clone()) {
            Some(value) => arguments.push(Argument { value, is_default }),
            None => lacking.push(&field.ident),
        }
    }
    if lacking.is_empty() {
        return Some(arguments);
    }

    let names = code_list(lacking);
    match args.get() {
        Some(args) => errors.report(
            &args.parentheses,
            format!("the `args` of `{constant}` lack a value for {names}"),
        ),
        None => errors.report(
            constant,
            format!("`{constant}` needs `#[java(args(...))]` with a value for {names}"),
        ),
    }
    None
}

/// Puts each value in its field's position.
fn assign(
    args: &Args,
    given: &mut [Option<Expression>],
    attrs: &EnumAttrs,
    errors: &mut Errors,
) -> Option<()> {
    let fields = attrs.declared_fields();
    if fields.is_empty() && !args.values.is_empty() {
        let message =
            "`args` needs fields to fill; put `#[java(fields(code: i32, ...))]` on the enum";
        errors.report_once(&args.parentheses, message);
        return None;
    }

    let mut open = Vec::new();
    for (position, value) in given.iter().enumerate() {
        if value.is_none() {
            open.push(position);
        }
    }

    let mut has_named = false;
    for (index, (name, value)) in args.values.iter().enumerate() {
        let position = match name {
            Some(name) => attrs.find_field(name, errors)?,
            None if has_named => {
                let message = "a value without a name can't follow one with a name; move it, or \
                               write `field = value`";
                errors.report(value, message);
                return None;
            }
            None if index < open.len() => open[index],
            None => {
                let names = code_list(fields.iter().map(|field| &field.ident));
                let message = match attrs.discriminant.get() {
                    Some(field) => format!(
                        "this value has no field; leave out that of `{field}`, which is the \
                         discriminant"
                    ),
                    None => format!(
                        "this value has no field; remove it, or add one to `fields` after {names}"
                    ),
                };
                errors.report(value, message);
                return None;
            }
        };
        if let (Some(_), Some(name)) = (given[position].replace(value.clone()), name) {
            let problem = if open.contains(&position) {
                "already has a value in these `args`; remove one"
            } else {
                "is the discriminant; write its value after the variant's name"
            };
            errors.report(name, format!("`{}` {problem}", name.unraw()));
            return None;
        }
        has_named |= name.is_some();
    }
    Some(())
}
