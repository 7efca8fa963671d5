//! Finds the conflicts between parts of a model that are each valid alone.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use java_enum_reader::rust::METHODS;
use java_enum_table::{Case, MAX_KEYS};
use syn::Ident;
use syn::ext::IdentExt;

use crate::attr::Text;
use crate::errors::Errors;
use crate::model::{Constant, Display, Enum, Lookup, folded};

pub(crate) fn conflicts(model: &Enum<'_>, errors: &mut Errors) {
    spellings(model, errors);
    functions(model, errors);
    fallbacks(model, errors);
    displays(model, errors);
    for lookup in &model.lookups {
        literal_keys(model, lookup, errors);
    }
}

/// A name or an alias, and the constant that it stands for.
#[derive(Clone, Copy)]
struct Spelling<'a> {
    text: &'a Text,
    constant: &'a Ident,
    is_alias: bool,
}

fn spellings(model: &Enum<'_>, errors: &mut Errors) {
    let certain = model.constants.iter().filter(|constant| constant.is_name_certain);
    let names = certain.map(|Constant { ident, name, .. }| Spelling {
        text: name,
        constant: ident,
        is_alias: false,
    });
    let aliases = model.constants.iter().flat_map(|Constant { ident, aliases, .. }| {
        aliases.iter().map(|text| Spelling { text, constant: ident, is_alias: true })
    });

    let mut seen = HashMap::with_capacity(model.constants.len());
    for second in names.chain(aliases) {
        match seen.entry(folded(&second.text.value, model.case)) {
            Entry::Vacant(slot) => drop(slot.insert(second)),
            Entry::Occupied(first) => {
                let first = *first.get();
                errors.report_clash(first.text, second.text, spelling_clash(first, second));
            }
        }
    }
    if seen.len() > MAX_KEYS {
        let message = format!(
            "this enum has {} names and aliases, and the limit is 65,535; remove some aliases",
            seen.len()
        );
        errors.report(model.ident, message);
    }
}

fn spelling_clash(first: Spelling<'_>, second: Spelling<'_>) -> String {
    let (owner, earlier, text) = (first.constant, &first.text.value, &second.text.value);
    if second.is_alias {
        let reason = if earlier == text { "" } else { " under `ignore_case`" };
        format!("{text:?} already stands for `{owner}`{reason}; remove this alias")
    } else if earlier == text {
        let other = second.constant;
        format!(
            "`{owner}` and `{other}` are both named {text:?}; give one another name with \
             `#[java(name = \"...\")]`"
        )
    } else {
        format!(
            "`ignore_case` can't tell {text:?} from {earlier:?}; remove it, or rename one of them"
        )
    }
}

/// Getters and look-ups share one namespace with the generated methods.
fn functions(model: &Enum<'_>, errors: &mut Errors) {
    let getters = model.fields.iter().map(|field| &field.ident);
    let lookups = model.lookups.iter().map(|lookup| lookup.function);
    let mut seen = HashMap::new();
    for function in getters.chain(lookups) {
        let name = function.unraw().to_string();
        if METHODS.contains(&name.as_str()) {
            let other = if name == "name" { "label".to_owned() } else { format!("own_{name}") };
            let message = format!(
                "every Java enum already has a method `{name}`; choose another name, such as \
                 `{other}`"
            );
            errors.report(function, message);
        } else if let Some(first) = seen.insert(name, function) {
            errors.report_clash(
                first,
                function,
                format!("there are two functions called `{function}`; rename one"),
            );
        }
    }
    for Lookup { function, .. } in &model.lookups {
        if model.constants.iter().any(|constant| constant.ident.unraw() == function.unraw()) {
            errors.report(
                function,
                format!("the constant `{function}` would hide this look-up; rename it"),
            );
        }
    }
}

fn fallbacks(model: &Enum<'_>, errors: &mut Errors) {
    let mut fallbacks = model
        .constants
        .iter()
        .filter_map(|constant| Some((constant.ident, constant.fallback.as_ref()?)));
    let Some((first, first_key)) = fallbacks.next() else {
        return;
    };
    for (_, key) in fallbacks {
        errors.report_clash(
            first_key,
            key,
            format!("`{first}` is already the `fallback`; remove one"),
        );
    }
}

fn displays(model: &Enum<'_>, errors: &mut Errors) {
    let first_text = model.constants.iter().find_map(|constant| constant.display.as_ref());
    if let (Display::LeftToUser, Some(text)) = (&model.display, first_text) {
        errors.report(
            text,
            "this text would never be shown, as the enum has `display = false`; remove one of the \
             two",
        );
    }
}

/// Keys that aren't literals are checked when the compiler evaluates them.
fn literal_keys(model: &Enum<'_>, lookup: &Lookup<'_>, errors: &mut Errors) {
    if !lookup.prefer.is_absent() {
        return;
    }
    let mut seen = HashMap::with_capacity(model.constants.len());
    for (constant, key) in model.constants.iter().zip(&lookup.keys) {
        let Some(key) = key else { continue };
        match seen.entry(key) {
            Entry::Vacant(slot) => drop(slot.insert(constant)),
            Entry::Occupied(first) => {
                let message = format!(
                    "`{}` and `{}` have the same `{}`{}; change one, or add `prefer = first` or \
                     `prefer = last` to the look-up `{}`",
                    first.get().ident,
                    constant.ident,
                    lookup.field.ident,
                    if lookup.case == Case::Exact { "" } else { " under `ignore_case`" },
                    lookup.function,
                );
                errors.report(&constant.args[lookup.field_position], message);
            }
        }
    }
}
