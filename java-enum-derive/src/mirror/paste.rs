//! Spells Java's constants as Rust variants.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display, Formatter};

use heck::ToUpperCamelCase;
use syn::Ident;
use syn::ext::IdentExt;
use unicode_ident::{is_xid_continue, is_xid_start};

use crate::model::{Enum, RenameRule};

pub(super) struct Variant<'a> {
    /// Without `r#`.
    identifier: String,
    /// The name, where the identifier and `rename_all` don't give it.
    explicit_name: Option<&'a str>,
}

/// A variant for each name. One that the enum already has keeps its identifier.
pub(super) fn variants<'a>(model: &Enum<'_>, java_names: &[&'a str]) -> Vec<Variant<'a>> {
    let existing: HashMap<&str, String> = model
        .constants
        .iter()
        .map(|constant| (constant.name.value.as_str(), constant.ident.unraw().to_string()))
        .collect();
    let mut taken: HashSet<String> =
        java_names.iter().filter_map(|name| existing.get(name).cloned()).collect();
    let variant = |(ordinal, &name): (usize, &&'a str)| {
        let identifier = existing.get(name).cloned().unwrap_or_else(|| {
            let mut identifier = identifier_for(name, model.rename_rule);
            while !taken.insert(identifier.clone()) {
                identifier += &ordinal.to_string();
            }
            identifier
        });
        let implied =
            model.rename_rule.map_or_else(|| identifier.clone(), |rule| rule.apply(&identifier));
        Variant { identifier, explicit_name: (implied != name).then_some(name) }
    };
    java_names.iter().enumerate().map(variant).collect()
}

fn identifier_for(name: &str, rule: Option<RenameRule>) -> String {
    let styled = if rule.is_some() { name.to_upper_camel_case() } else { name.to_owned() };
    // `is_alphanumeric` keeps out characters that are newer than the compiler.
    let mut identifier =
        styled.replace(|part: char| !(is_xid_continue(part) && part.is_alphanumeric()), "_");
    if !identifier.starts_with(|first| first == '_' || is_xid_start(first)) {
        identifier.insert(0, 'V');
    }
    // These can't be raw identifiers.
    if matches!(identifier.as_str(), "_" | "Self" | "crate" | "self" | "super") {
        identifier.push('_');
    }
    // The compiler normalizes an identifier, and Java doesn't.
    Ident::new(&identifier, proc_macro2::Span::call_site()).to_string()
}

impl Display for Variant<'_> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        let Self { identifier, explicit_name } = self;
        if let Some(name) = explicit_name {
            write!(formatter, "#[java(name = {name:?})] ")?;
        }
        let is_keyword = identifier == "gen" || syn::parse_str::<Ident>(identifier).is_err();
        write!(formatter, "{}{identifier},", if is_keyword { "r#" } else { "" })
    }
}
