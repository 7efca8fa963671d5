//! Finds the conflicts between parts of a model that are each valid alone.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::iter;

use java_enum_table::{Case, MAX_KEYS};
use syn::Ident;
use syn::ext::IdentExt;

use crate::attr::Text;
use crate::errors::Errors;
use crate::model::{DisplayForm, Enum, Lookup, Subject, folded};
use crate::{METHODS, substitute};

pub fn conflicts(model: &Enum<'_>, errors: &mut Errors) {
    spellings(model, false, errors);
    if model.constants.iter().any(|constant| constant.serde_name.is_some()) {
        spellings(model, true, errors);
    }
    functions(model, errors);
    fallbacks(model, errors);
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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SpellingKey {
    Name,
    SerdeName,
    Alias,
}

/// Checks what `parse()` reads, or else what serde does.
fn spellings(model: &Enum<'_>, for_serde: bool, errors: &mut Errors) {
    let mut all = Vec::with_capacity(model.constants.len());
    for constant in &model.constants {
        let (own, key) = match &constant.serde_name {
            Some(name) if for_serde => (name, SpellingKey::SerdeName),
            _ => (&constant.name, SpellingKey::Name),
        };
        let keyed = constant
            .spellings(own, model.case)
            .zip(iter::once(key).chain(iter::repeat(SpellingKey::Alias)));
        let certain =
            keyed.filter(|&(_, key)| key != SpellingKey::Name || constant.is_name_certain);
        all.extend(certain.map(|(text, key)| Spelling { text, constant: constant.ident, key }));
    }
    all.sort_by_key(|spelling| spelling.key);

    let mut seen = HashMap::with_capacity(all.len());
    for second in all {
        match seen.entry(folded(&second.text.value, model.case)) {
            Entry::Vacant(slot) => drop(slot.insert(second)),
            Entry::Occupied(first) => {
                let first = *first.get();
                // Any other clash is one for `parse()` too, and has been reported.
                if !for_serde || [first.key, second.key].contains(&SpellingKey::SerdeName) {
                    errors.report_clash(first.text, second.text, spelling_clash(first, second));
                }
            }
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
    let (owner, earlier, text) = (first.constant, &first.text.value, &second.text.value);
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
    let getters = model.fields.iter().map(|field| &field.ident);
    let lookups = model.lookups.iter().map(|lookup| lookup.function);
    let mut seen = HashMap::new();
    for function in getters.chain(lookups) {
        let name = function.unraw().to_string();
        if METHODS.contains(&name.as_str()) {
            let other = substitute(&name, true);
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
    if lookup.keys.iter().flatten().map(Vec::len).sum::<usize>() > MAX_KEYS {
        errors.report(lookup.function, "this `lookup` has more than the limit of 65,535 keys");
    }
    if !lookup.prefer.is_absent() {
        return;
    }
    let mut owners = HashMap::with_capacity(model.constants.len());
    for (constant, keys) in model.constants.iter().zip(&lookup.keys) {
        let mut own_owners =
            keys.iter().flatten().map(|key| *owners.entry(key).or_insert(constant.ident));
        if let Some(first) = own_owners.find(|&owner| owner != constant.ident) {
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
                _ if lookup.case == Case::Exact => {}
                _ => errors.report(constant.ident, message),
            }
        }
    }
}
