//! The variants that Rust lacks, as the derive's help shows them and as `update` writes them.

use std::collections::BTreeMap;

use java_enum_reader::loosely;
use java_enum_syntax::attr::Derive;
use java_enum_syntax::{Literal, RenameRule};
use proc_macro2::Span;
use syn::Ident;
use syn::ext::IdentExt;

use crate::diff::Diff;
use crate::matching::JavaNames;
use crate::sides::{Shared, Sides};
use crate::spelling::{EntryText, Namespace, attribute, escaped, pascal_case, variant_stem};

pub struct NewVariant {
    pub identifier: String,
    /// Its `name`, where the identifier and `rename_all` don't give that.
    pub name_key: Option<EntryText>,
    /// The contents of its `#[java(...)]`.
    pub entries: Vec<EntryText>,
    /// The source text of its discriminant, if that is mirrored.
    pub discriminant: Option<String>,
}

impl NewVariant {
    /// The variants to add, by their ordinals in Java.
    ///
    /// A new variant never takes an old one's identifier, which other code may still use.
    pub fn all(sides: &Sides<'_>, diff: &Diff) -> BTreeMap<usize, Self> {
        let model = sides.model;
        let mut taken: Namespace =
            model.constants.iter().map(|constant| constant.ident.unraw().to_string()).collect();

        // Without `rename_all`, `JavaMirror` matches names loosely, so any style will do. New
        // variants are in PascalCase, unless the others show that they are spelled as in Java.
        let mut loose_names = None;
        let mut style = model.rename_rule;
        if model.derive == Derive::JavaMirror && model.rename_rule.is_none() {
            loose_names = Some(JavaNames::new(model, sides.java));
            if !copies_java(sides) {
                style = RenameRule::parse("PascalCase").ok();
            }
        }

        let prefix = dropped_prefix(sides).unwrap_or_default();
        let mut variants = BTreeMap::new();
        for java in sides.added() {
            let name = &sides.java.constants[java].name;
            // The compiler normalizes an identifier, and Java doesn't.
            let stem = variant_stem(without_prefix(name, prefix), style);
            let stem = Ident::new(&stem, Span::call_site()).to_string();
            let identifier = taken.claim(&stem);
            let is_implied = match (&loose_names, model.rename_rule) {
                (Some(names), _) => names.like(&identifier) == [java],
                (None, Some(rule)) => rule.apply(&identifier) == *name,
                (None, None) => identifier == *name,
            };
            let name_key = if is_implied { None } else { Some(EntryText::text("name", name)) };
            let identifier = escaped(identifier);

            let edits = &diff.edits[java];
            let mut entries = Vec::from_iter(name_key.clone());
            entries.extend(EntryText::list("args", arguments(sides, &edits.args)));
            for (key, text) in &edits.texts {
                entries.extend(text.as_ref().map(|text| EntryText::text(key, text)));
            }
            entries.extend_from_slice(&edits.added);
            let discriminant = match model.discriminant.and_then(|field| edits.args.get(&field)) {
                Some(&Literal::Integer(number)) => Some(number),
                _ => diff.discriminants.get(&java).copied(),
            };
            let discriminant = discriminant.map(|number| sides.spell_discriminant(number));
            variants.insert(java, Self { identifier, name_key, entries, discriminant });
        }
        variants
    }

    /// The variant without its attributes and its comma.
    pub fn declaration(&self) -> String {
        match &self.discriminant {
            Some(number) => format!("{} = {number}", self.identifier),
            None => self.identifier.clone(),
        }
    }

    /// The variant without its comma.
    pub fn on_one_line(&self) -> String {
        if self.entries.is_empty() {
            return self.declaration();
        }
        format!("{} {}", attribute(&self.entries, None), self.declaration())
    }
}

/// A name such as `X` or `V2` shows nothing, since it is in PascalCase too.
fn copies_java(sides: &Sides<'_>) -> bool {
    let mut is_shown = false;
    for shared in sides.shared() {
        if shared.constant.ident != shared.name {
            return false;
        }
        is_shown |= pascal_case(shared.name) != shared.name;
    }
    is_shown
}

/// The words, such as `KIND_`, that every variant leaves out of its constant's name if it can.
fn dropped_prefix<'a>(sides: &Sides<'a>) -> Option<&'a str> {
    let prefix = sides.shared().find_map(dropped_by)?;
    for shared in sides.shared() {
        let keeps_it = without_prefix(shared.name, prefix) != shared.name
            && loosely(shared.name) == loosely(&shared.constant.ident.unraw().to_string());
        if keeps_it || dropped_by(shared).is_some_and(|other| other != prefix) {
            return None;
        }
    }
    Some(prefix)
}

fn dropped_by(Shared { constant, name, .. }: Shared<'_>) -> Option<&str> {
    let identifier = loosely(&constant.ident.unraw().to_string());
    for (underscore, _) in name.match_indices('_') {
        let (prefix, rest) = name.split_at(underscore + 1);
        if loosely(rest) == identifier && !loosely(prefix).is_empty() {
            return Some(prefix);
        }
    }
    None
}

/// As with prost, the prefix stays if no identifier could start with the rest.
fn without_prefix<'a>(name: &'a str, prefix: &str) -> &'a str {
    name.strip_prefix(prefix).filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(name)
}

/// Where Java gives no value, `todo!()` keeps the variant from compiling.
fn arguments(sides: &Sides<'_>, values: &BTreeMap<usize, Literal>) -> Vec<String> {
    let mut arguments = Vec::new();
    for (position, field) in sides.model.fields.iter().enumerate() {
        if sides.model.discriminant == Some(position) {
            continue;
        }
        let value = values.get(&position);
        let text = value.and_then(|value| sides.spell(value, position));
        match (&field.default, text) {
            (None, Some(text)) => arguments.push(text),
            (None, None) => arguments.push(format!("todo!({:?})", field.ident.unraw().to_string())),
            (Some(default), Some(text)) if sides.parse(default, position).as_ref() != value => {
                arguments.push(format!("{} = {text}", field.ident));
            }
            (Some(_), _) => {}
        }
    }
    arguments
}
