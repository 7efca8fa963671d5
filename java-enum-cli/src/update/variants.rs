//! Adds, moves and removes variants, and points `mirrors` at its new path.

use std::collections::HashSet;

use java_enum_mirror::spelling::{Namespace, Variant, variant_stem};
use java_enum_mirror::{Change, spelling};
use java_enum_syntax::attr::Entry;
use java_enum_syntax::errors::Errors;
use proc_macro2::{TokenStream, TokenTree};
use syn::ext::IdentExt;

use super::layout::{Layout, Newcomer};
use super::revision::Revision;
use super::syntax::range;
use crate::write::{self, DEPRECATED, INDENT, Key, WIDTH};

/// What stands for a value until it is known.
pub(super) const TODO: &str = "todo!()";

pub(super) fn mend(revision: &mut Revision<'_>) {
    if let Some((old, new)) =
        revision.attrs.mirrors.get().zip(revision.counterpart.new_path.as_ref())
    {
        revision.patch.replace(range(old), spelling::string(new));
    }
    let (sides, differences) = (&revision.comparison.sides, &revision.comparison.differences);
    if differences.is_empty() {
        return;
    }
    let layout = Layout::new(revision.item.data(), &revision.patch);
    let mut gone = HashSet::new();
    for difference in differences {
        match difference.change {
            Change::Moved => layout.lift(difference.rust, &mut revision.patch),
            Change::Removed | Change::Renamed if needed_by(revision, difference.rust).is_none() => {
                layout.remove(difference.rust, &mut revision.patch);
            }
            _ => continue,
        }
        gone.insert(difference.rust);
    }
    // A new variant never takes an old one's identifier, which code may still use.
    let old = revision
        .declared()
        .variants
        .iter()
        .map(|own| own.identifier.trim_start_matches("r#").to_owned());
    let mut taken: Namespace =
        old.chain(sides.model.constants.iter().map(|own| own.ident.unraw().to_string())).collect();
    let first = (0..sides.model.constants.len()).find(|ordinal| !gone.contains(ordinal));
    let (mut anchor, mut newcomers) = (None, Vec::new());
    for (java, rust) in
        sides.rust_ordinals.iter().copied().enumerate().chain([(usize::MAX, Some(usize::MAX))])
    {
        match rust {
            None => newcomers.push(new_variant(revision, java, &mut taken)),
            Some(rust) if gone.contains(&rust) => newcomers.push(Newcomer::Moved(rust)),
            Some(rust) => {
                if !newcomers.is_empty() {
                    layout.insert(anchor, first, &newcomers, &mut revision.patch);
                }
                (anchor, newcomers) = (Some(rust), Vec::new());
            }
        }
    }
}

/// The key that names a constant, and would lose its meaning without it.
pub(super) fn needed_by(revision: &Revision<'_>, ordinal: usize) -> Option<&'static str> {
    let model = revision.comparison.sides.model;
    let constant = &model.constants[ordinal];
    let entries = Entry::all_in(&revision.item.input.attrs, &mut Errors::default());
    let is_default = |entry: &Entry| {
        let paths = ["Self", &model.ident.to_string()]
            .map(|owner| format!(" {owner} : : {} ", constant.ident));
        entry.key == "fields" && paths.iter().any(|path| words(entry.rest.clone()).contains(path))
    };
    if model.lookups.iter().any(|lookup| lookup.or == Some(ordinal)) {
        Some("or")
    } else if constant.fallback.is_some() {
        Some("fallback")
    } else {
        entries.iter().any(is_default).then_some("fields")
    }
}

/// Each token with a blank on either side, and no brackets.
fn words(tokens: TokenStream) -> String {
    let word = |token| match token {
        TokenTree::Group(group) => words(group.stream()),
        leaf => format!("{leaf} "),
    };
    format!(" {}", tokens.into_iter().map(word).collect::<String>())
}

fn new_variant(revision: &Revision<'_>, ordinal: usize, taken: &mut Namespace) -> Newcomer {
    let (model, java) =
        (revision.comparison.sides.model, &revision.comparison.sides.java.constants[ordinal]);
    let identifier = taken.claim(&variant_stem(&java.name, model.rename_rule));
    let Variant { identifier, name_key } = Variant::new(&java.name, identifier, model.rename_rule);
    let required = model.fields.iter().filter(|field| field.default.is_none());
    let mut keys = Vec::from_iter(name_key.map(Key::Plain));
    keys.extend(Key::list("args", required.map(|_| TODO.to_owned()).collect()));
    let keys: Vec<String> = keys.iter().map(Key::on_one_line).collect();
    let attribute =
        if keys.is_empty() { String::new() } else { format!("#[java({})]\n", keys.join(", ")) };
    let indentation = revision.patch.indentation(range(model.ident).start).len() + INDENT.len();
    Newcomer::New {
        doc: write::doc(&java.summary, WIDTH.saturating_sub(indentation)),
        attributes: attribute + if java.is_deprecated() { DEPRECATED } else { "" },
        identifier,
    }
}
