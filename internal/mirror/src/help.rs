//! The edits that bring the variants in step with Java. None reprints a variant that the enum
//! already has, since pasting that would lose its attributes.

use std::collections::HashMap;

use java_enum_syntax::attr::FieldAttr;
use java_enum_syntax::errors::code_list;
use java_enum_syntax::model::Enum;
use java_enum_syntax::{RenameRule, RustType};
use proc_macro2::Span;
use syn::Ident;
use syn::ext::IdentExt;

use crate::order::{Change, Difference};
use crate::pairs::Source;
use crate::sides::Sides;
use crate::spelling::{self, Namespace, Variant, to_literal};

/// The lines of the help. Each edit refers only to variants that the ones before it leave in place.
pub(crate) fn help(
    sides: &Sides<'_>,
    differences: &[Difference],
    sources: &[Option<Source<'_>>],
) -> Vec<String> {
    let Sides { model, java, .. } = *sides;
    let ident = |difference: &Difference| model.constants[difference.rust].ident;
    let (removed, mut others): (Vec<_>, Vec<_>) =
        differences.iter().partition(|found| found.change == Change::Removed);
    let mut lines = Vec::from_iter(
        (!removed.is_empty())
            .then(|| format!("help: remove {}", code_list(removed.into_iter().map(ident)))),
    );

    let mut namespace: Namespace =
        model.constants.iter().map(|constant| constant.ident.unraw().to_string()).collect();
    let mut identifiers: HashMap<&str, String> = model
        .constants
        .iter()
        .map(|constant| (constant.name.value.as_str(), constant.ident.to_string()))
        .collect();
    let mut last_added = None;
    others.sort_by_key(|difference| difference.java);
    for difference in others {
        let name = java.constants[difference.java].name.as_str();
        let previous = difference.java.checked_sub(1);
        let position = match previous
            .and_then(|previous| identifiers.get(java.constants[previous].name.as_str()))
        {
            Some(previous) => format!("after `{previous}`"),
            None => "first".to_owned(),
        };
        if difference.change == Change::Moved {
            lines.push(format!("help: move `{}`, so that it comes {position}", ident(difference)));
            continue;
        }
        let Variant { identifier, name_key } =
            Variant::new(name, namespace.claim(&stem(name, model.rename_rule)), model.rename_rule);
        if difference.change == Change::Renamed {
            let naming = name_key.map(|key| format!(", with `#[java({key})]`")).unwrap_or_default();
            lines.push(format!("help: rename `{}` to `{identifier}`{naming}", ident(difference)));
        } else {
            if last_added.is_none() || last_added != previous {
                lines.push(if model.constants.is_empty() {
                    "help: add its constants:".to_owned()
                } else {
                    format!("help: add {position}:")
                });
            }
            last_added = Some(difference.java);
            let keys: Vec<String> =
                name_key.into_iter().chain(args(model, sources, difference.java)).collect();
            let attribute = if keys.is_empty() {
                String::new()
            } else {
                format!("#[java({})] ", keys.join(", "))
            };
            lines.push(format!("    {attribute}{identifier},"));
        }
        identifiers.insert(name, identifier);
    }
    lines
}

fn stem(name: &str, rule: Option<RenameRule>) -> String {
    // The compiler normalizes an identifier, and Java doesn't.
    Ident::new(&spelling::variant_stem(name, rule), Span::call_site()).to_string()
}

/// Where Java's value is not known, `todo!()` keeps the pasted line from compiling.
fn args(model: &Enum<'_>, sources: &[Option<Source<'_>>], ordinal: usize) -> Option<String> {
    // Another enum's variants can't be seen from here, so they are taken to be styled like ours.
    let variant = |name: &str| spelling::escaped(stem(name, model.rename_rule));
    let argument = |(source, field): (&Option<Source<'_>>, &FieldAttr)| {
        let ty = RustType::of(&field.ty);
        let spelled = source.and_then(|Source { column, radix }| {
            Some(spelling::spell(
                &to_literal(&ty, column.value(ordinal).ok()?).ok()?,
                &ty,
                radix,
                &variant,
            ))
        });
        match field.default {
            Some(_) => spelled.map(|value| format!("{} = {value}", field.ident)),
            None => spelled.or_else(|| Some(format!("todo!(\"{}\")", field.ident.unraw()))),
        }
    };
    let values: Vec<String> = sources.iter().zip(model.fields).filter_map(argument).collect();
    (!values.is_empty()).then(|| format!("args({})", values.join(", ")))
}
