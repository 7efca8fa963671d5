//! Finds the conflicts between parts of a model that are each valid alone.

use std::collections::HashMap;

use java_enum_table::{Case, MAX_KEYS};
use syn::Ident;
use syn::ext::IdentExt;

use crate::attr::Text;
use crate::errors::Errors;
use crate::model::{Constant, DisplayForm, Enum, Lookup, Subject, folded};
use crate::{METHODS, substitute};

pub fn conflicts(model: &Enum<'_>, errors: &mut Errors) {
    spellings(model, false, errors);
    if model.has_serde_names() {
        spellings(model, true, errors);
    }
    functions(model, errors);
    fallbacks(&model.constants, errors);
    displays(model, errors);
    for lookup in &model.lookups {
        literal_keys(model, lookup, errors);
    }
}

/// A name, a `serde_name` or an alias, and the constant that it stands for.
#[derive(Clone, Copy)]
struct Spelling<'a> {
    text: &'a Text,
    constant: &'a Ident,
    key: SpellingKey,
}

impl<'a> Spelling<'a> {
    fn new(text: &'a Text, constant: &Constant<'a>, key: SpellingKey) -> Self {
        Self { text, constant: constant.ident, key }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum SpellingKey {
    Name,
    SerdeName,
    Alias,
}

/// Checks what `parse()` reads, or else what serde does.
fn spellings(model: &Enum<'_>, for_serde: bool, errors: &mut Errors) {
    // In this order, a clash is blamed on the alias, or else on the `serde_name`.
    let mut names = Vec::new();
    let mut serde_names = Vec::new();
    let mut aliases = Vec::new();
    for constant in &model.constants {
        let name = match &constant.serde_name {
            Some(name) if for_serde => {
                serde_names.push(Spelling::new(name, constant, SpellingKey::SerdeName));
                name
            }
            _ => {
                if constant.is_name_certain {
                    names.push(Spelling::new(&constant.name, constant, SpellingKey::Name));
                }
                &constant.name
            }
        };
        for alias in constant.distinct_aliases(name, model.case) {
            aliases.push(Spelling::new(alias, constant, SpellingKey::Alias));
        }
    }
    let mut all = names;
    all.append(&mut serde_names);
    all.append(&mut aliases);

    let mut seen = HashMap::with_capacity(all.len());
    for (position, &second) in all.iter().enumerate() {
        let first_position =
            *seen.entry(folded(&second.text.value, model.case)).or_insert(position);
        let first = all[first_position];
        // Any other clash is one for `parse()` too, and has been reported.
        let is_news = !for_serde || [first.key, second.key].contains(&SpellingKey::SerdeName);
        if first_position != position && is_news {
            errors.report_clash(first.text, second.text, spelling_clash(first, second));
        }
    }
    if seen.len() > MAX_KEYS {
        let message = format!(
            "this enum has {} names and aliases, and the limit is 65,535; remove some aliases",
            seen.len()
        );
        errors.report_once(model.ident, &message);
    }
}

fn spelling_clash(first: Spelling<'_>, second: Spelling<'_>) -> String {
    let owner = first.constant;
    let earlier = &first.text.value;
    let text = &second.text.value;
    let reason = if earlier == text { "" } else { " under `ignore_case`" };
    match second.key {
        SpellingKey::Alias => {
            format!("{text:?} already stands for `{owner}`{reason}; remove this alias")
        }
        SpellingKey::SerdeName => format!(
            "serde already reads {text:?} as `{owner}`{reason}; choose another `serde_name`"
        ),
        SpellingKey::Name if earlier == text => format!(
            "`{owner}` and `{}` are both named {text:?}; give one another name with \
             `#[java(name = \"...\")]`",
            second.constant
        ),
        SpellingKey::Name => format!(
            "`ignore_case` can't tell {text:?} from {earlier:?}; remove it, or rename one of them"
        ),
    }
}

/// Getters and look-ups share one namespace with the generated methods.
fn functions(model: &Enum<'_>, errors: &mut Errors) {
    let mut functions = Vec::new();
    for field in model.fields {
        functions.push(&field.ident);
    }
    for lookup in &model.lookups {
        functions.push(lookup.function);
    }

    let mut seen = HashMap::new();
    for (position, &function) in functions.iter().enumerate() {
        let name = function.unraw().to_string();
        if METHODS.contains(&name.as_str()) {
            let other = substitute(&name, true);
            let message = format!(
                "every Java enum already has a method `{name}`; choose another name, such as \
                 `{other}`"
            );
            errors.report(function, message);
        } else if let Some(first) = seen.insert(name, position) {
            errors.report_clash(
                functions[first],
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

pub(crate) fn fallbacks(constants: &[Constant<'_>], errors: &mut Errors) {
    let mut first = None;
    for constant in constants {
        let Some(key) = &constant.fallback else { continue };
        match first {
            None => first = Some((constant.ident, key)),
            Some((ident, first_key)) => {
                let message = format!("`{ident}` is already the `fallback`; remove one");
                errors.report_clash(first_key, key, message);
            }
        }
    }
}

fn displays(model: &Enum<'_>, errors: &mut Errors) {
    let first_text = model.constants.iter().find_map(|constant| constant.display.as_ref());
    if let (DisplayForm::LeftToUser, Some(text)) = (&model.display, first_text) {
        errors.report(
            text,
            "this text would never be shown, as the enum has `display = false`; remove one of the \
             two",
        );
    }
}

/// Keys that aren't literals are checked when the compiler evaluates them.
fn literal_keys(model: &Enum<'_>, lookup: &Lookup<'_>, errors: &mut Errors) {
    let mut count = 0;
    for keys in &lookup.keys {
        count += keys.as_ref().map_or(0, Vec::len);
    }
    if count > MAX_KEYS {
        errors.report(lookup.function, "this `lookup` exceeds the limit of 65,535 keys");
    }
    if !lookup.prefer.is_absent() {
        return;
    }

    let mut owners = HashMap::with_capacity(model.constants.len());
    for (ordinal, constant) in model.constants.iter().enumerate() {
        let keys = lookup.keys[ordinal].as_deref().unwrap_or_default();
        let mut claimed = keys.iter().map(|key| *owners.entry(key).or_insert(ordinal));
        if let Some(owner) = claimed.find(|&owner| owner != ordinal) {
            let first = model.constants[owner].ident;
            let message = format!(
                "`{first}` and `{}` have the same `{}`{}; change one, or add `prefer = first` or \
                 `prefer = last` to the look-up `{}`",
                constant.ident,
                lookup.getter,
                if lookup.case == Case::Exact { "" } else { " under `ignore_case`" },
                lookup.function,
            );
            match lookup.subject {
                Subject::Field(field) if !constant.args[field].is_default => {
                    errors.report(&constant.args[field].value, message)
                }
                Subject::Field(_) => errors.report(constant.ident, message),
                // Two names that are just the same have been reported.
                Subject::Name if lookup.case == Case::Exact => {}
                _ => errors.report(constant.ident, message),
            }
        }
    }
}
