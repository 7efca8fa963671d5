//! Edits the keys in a variant's or an enum's `#[java(...)]`.

use std::ops::Range;
use std::slice;

use java_enum_mirror::spelling;
use java_enum_syntax::attr::Entry;
use java_enum_syntax::errors::Errors;
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Attribute, Meta, Variant};

use super::patch::Patch;
use super::syntax::{Item, attribute_range, range};
use crate::write::text_key;

/// Each `java` attribute with its entries, those in `cfg_attr` too.
pub(super) fn entries(attrs: &[Attribute]) -> Vec<(&Attribute, Vec<Entry>)> {
    let ours = attrs.iter().filter(|attr| attr.path().is_ident("java"));
    ours.map(|attr| (attr, Entry::all_in(slice::from_ref(attr), &mut Errors::default()))).collect()
}

/// What is in the parentheses of the entry with this key.
pub(super) fn list(attrs: &[Attribute], key: &str) -> Option<Group> {
    let entry =
        entries(attrs).into_iter().flat_map(|(_, all)| all).find(|entry| entry.key == key)?;
    syn::parse2(entry.rest).ok()
}

/// Adds items to a list, on lines of their own if its last one has that.
pub(super) fn append(
    tokens: &TokenStream,
    parentheses: Range<usize>,
    items: &[String],
    patch: &mut Patch<'_>,
) {
    let Some(last) = tokens.clone().into_iter().last() else {
        return patch.insert(parentheses.start + 1, in_line(items));
    };
    let end = last.span().byte_range().end;
    let has_comma = matches!(&last, TokenTree::Punct(own) if own.as_char() == ',');
    match patch.line_end(end) {
        Some(line) => {
            patch.insert(end, if has_comma { "" } else { "," }.to_owned());
            let lines = items
                .iter()
                .map(|item| patch.lines(&format!("{item},"), patch.indentation(end), end));
            patch.insert(line, lines.collect());
        }
        None if has_comma => patch.insert(end, format!(" {},", in_line(items))),
        None => patch.insert(end, format!(", {}", in_line(items))),
    }
}

/// Without their doc comments.
fn in_line(items: &[String]) -> String {
    items.iter().filter_map(|item| item.lines().last()).collect::<Vec<_>>().join(", ")
}

/// Adds keys to a variant's last attribute that always applies, or else in a new one.
pub(super) fn add(item: &Item, variant: &Variant, keys: &[String], patch: &mut Patch<'_>) {
    if keys.is_empty() {
        return;
    }
    let mut plain = variant
        .attrs
        .iter()
        .filter(|own| own.path().is_ident("java") && item.predicate(own, patch.text).is_none());
    if let Some(Meta::List(list)) = plain.next_back().map(|attr| &attr.meta) {
        return append(&list.tokens, list.delimiter.span().join().byte_range(), keys, patch);
    }
    let start = range(&variant.ident).start;
    let is_alone = patch.starts_line(start)
        && !patch.text[start..].lines().next().is_some_and(has_second_variant);
    let after = if is_alone {
        format!("{}{}", patch.newline(start), patch.indentation(start))
    } else {
        " ".to_owned()
    };
    patch.insert(start, format!("#[java({})]{after}", keys.join(", ")));
}

fn has_second_variant(line: &str) -> bool {
    line.split_once(',')
        .is_some_and(|(_, rest)| rest.trim_start().starts_with(|next: char| next != '/'))
}

/// Adds values to a variant's `args`. Returns the key to add, if it has none.
pub(super) fn add_arguments(
    variant: &Variant,
    values: &[String],
    patch: &mut Patch<'_>,
) -> Option<String> {
    match list(&variant.attrs, "args") {
        _ if values.is_empty() => {}
        Some(group) => append(&group.stream(), group.span().byte_range(), values, patch),
        None => return Some(format!("args({})", values.join(", "))),
    }
    None
}

/// Gives a variant's key this text, or removes it. Returns the key to add, if it has none.
pub(super) fn set_text(
    item: &Item,
    variant: &Variant,
    key: &str,
    text: Option<&str>,
    patch: &mut Patch<'_>,
) -> Option<String> {
    for (attr, all) in entries(&variant.attrs) {
        let Some(position) = all.iter().position(|entry| entry.key == key) else { continue };
        match text {
            Some(text) => patch.replace(
                range(&all[position].rest.clone().into_iter().last()?),
                spelling::string(text),
            ),
            None => remove(item, attr, &all, position, patch),
        }
        return None;
    }
    text.map(|text| text_key(key, text))
}

/// Removes an entry with its comma, or with its attribute if it is the only one. Where that would
/// take a comment too, just its own tokens go.
fn remove(item: &Item, attr: &Attribute, all: &[Entry], position: usize, patch: &mut Patch<'_>) {
    let (own, whole) = (range(&all[position]), attribute_range(attr));
    let wider = match (all.get(position + 1), position.checked_sub(1)) {
        (Some(next), _) => own.start..range(next).start,
        (None, Some(previous)) => range(&all[previous]).end..own.end,
        (None, None) if item.predicate(attr, patch.text).is_some() => own,
        (None, None) => whole.start..patch.text.len() - patch.text[whole.end..].trim_start().len(),
    };
    let tokens = all[position].to_token_stream();
    if patch.comments_around(tokens.clone(), wider.clone()).is_empty() {
        patch.remove(wider);
    } else {
        tokens.into_iter().for_each(|token| patch.remove(token.span().byte_range()));
    }
}
