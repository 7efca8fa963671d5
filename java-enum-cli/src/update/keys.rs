//! Edits the entries of `#[java(...)]`.

use std::collections::HashMap;

use java_enum_mirror::Edits;
use java_enum_mirror::spelling::{EntryText, INDENT, attribute, lines, string};
use java_enum_syntax::attr::{self, is_punct};
use proc_macro2::Group;
use syn::{Attribute, LitStr, Meta, Variant};

use super::comparison::Comparison;
use crate::rust::{Item, Patch, attribute_range, indentation, line_end, range, skip_whitespace};

/// Edits the keys of a variant, or else of the enum. `arguments` go at the end of `args`.
pub(super) fn edit(
    comparison: &Comparison<'_>,
    variant: Option<&Variant>,
    edits: &Edits,
    arguments: Vec<String>,
    patch: &mut Patch<'_>,
) {
    let (item, newline) = (comparison.item, comparison.newline());
    let attrs = variant.map_or(&item.input.attrs, |variant| &variant.attrs);
    let mut added = Vec::new();
    match list(attrs, "args") {
        Some(args) => append(&args, &arguments, newline, patch),
        None => added.extend(EntryText::list("args", arguments)),
    }

    let attrs = Item::entries(attrs);
    for (key, text) in &edits.texts {
        let Some(text) = text else { continue };
        let written = attrs.iter().flat_map(|(_, entries)| entries).find(|entry| entry.key == key);
        match written.and_then(text_of) {
            Some(old) => patch.replace(range(&old), string(text)),
            None => added.push(EntryText::text(key, text)),
        }
    }
    added.extend_from_slice(&edits.added);

    // The end of the first attribute that stays, by its predicate.
    let mut ends = HashMap::new();
    for (attr, entries) in &attrs {
        let is_removed: Vec<bool> = entries.iter().map(|entry| removes(edits, entry)).collect();
        let last_kept = is_removed.iter().rposition(|is_removed| !is_removed);
        remove(item, attr, entries, last_kept, &is_removed, patch);
        if let Some(last) = last_kept {
            ends.entry(item.predicate(attr)).or_insert(range(&entries[last]).end);
        }
    }

    for (predicate, entries) in by_predicate(item, &added) {
        let attribute = attribute(&entries, predicate);
        match (ends.get(&predicate), variant.map(|variant| range(&variant.ident).start)) {
            (Some(&end), _) => patch.insert(end, format!(", {}", EntryText::joined(&entries))),
            (None, None) => add_attributes(item, &attribute, newline, patch),
            (None, Some(start)) => match indentation(patch.text, start) {
                Some(indentation) => patch.insert(start, attribute + newline + indentation),
                None => patch.insert(start, attribute + " "),
            },
        }
    }
}

/// Sorts new entries by the `cfg` predicate that they need. That is the predicate of the enum's key
/// that they depend on. Otherwise it is the derive's, or `#[java]` would be unknown.
pub(super) fn by_predicate<'a>(
    item: &'a Item<'_>,
    entries: &[EntryText],
) -> Vec<(Option<&'a str>, Vec<EntryText>)> {
    let mut groups: Vec<(_, Vec<_>)> = Vec::new();
    for entry in entries {
        let predicate = match entry.key() {
            // An alias may repeat the name, which takes a `serde_name`.
            "serde_name" | "alias" => predicate_of(item, "serde"),
            "args" => predicate_of(item, "fields"),
            _ => item.derive_predicate(),
        };
        match groups.iter_mut().find(|(other, _)| *other == predicate) {
            Some((_, group)) => group.push(entry.clone()),
            None => groups.push((predicate, vec![entry.clone()])),
        }
    }
    groups
}

fn predicate_of<'a>(item: &'a Item<'_>, key: &str) -> Option<&'a str> {
    for (attr, entries) in Item::entries(&item.input.attrs) {
        if entries.iter().any(|entry| entry.key == key) {
            return item.predicate(attr);
        }
    }
    item.derive_predicate()
}

fn removes(edits: &Edits, entry: &attr::Entry) -> bool {
    let is_stale = text_of(entry).is_some_and(|text| edits.stale_aliases.contains(&text.value()));
    entry.key == "alias" && is_stale || edits.texts.get(&*entry.key.to_string()) == Some(&None)
}

/// What follows the `=`.
fn text_of(entry: &attr::Entry) -> Option<LitStr> {
    syn::parse2(entry.rest.clone().into_iter().skip(1).collect()).ok()
}

/// Puts lines of attributes after the enum's last `java` attribute.
pub(super) fn add_attributes(item: &Item<'_>, text: &str, newline: &str, patch: &mut Patch<'_>) {
    let Some((last, _)) = Item::entries(&item.input.attrs).pop() else { return };
    let last = attribute_range(last);
    let indent = indentation(item.text, last.start).unwrap_or_default();
    let text = lines(text, indent, newline);
    match line_end(item.text, last.end) {
        Some(next_line) => patch.insert(next_line, text),
        None if text.is_empty() => {}
        None => patch.insert(last.end, format!("{newline}{text}{indent}")),
    }
}

/// Removes some entries, each with one comma, and the attribute if nothing is left.
fn remove(
    item: &Item<'_>,
    attr: &Attribute,
    entries: &[attr::Entry],
    last_kept: Option<usize>,
    is_removed: &[bool],
    patch: &mut Patch<'_>,
) {
    if !is_removed.contains(&true) {
        return;
    }
    let Some(last_kept) = last_kept else {
        // Inside `cfg_attr`, an empty `java()` is left.
        if let (Meta::List(list), Some(_)) = (&attr.meta, item.predicate(attr)) {
            let parentheses = list.delimiter.span().join().byte_range();
            patch.replace(parentheses, "()".to_owned());
        } else {
            let whole = attribute_range(attr);
            let end = skip_whitespace(patch.text, whole.end);
            patch.replace(whole.start..end, String::new());
        }
        return;
    };

    for (position, entry) in entries.iter().enumerate() {
        if position > last_kept {
            patch.replace(range(&entries[position - 1]).end..range(entry).end, String::new());
        } else if is_removed[position] {
            patch.replace(range(entry).start..range(&entries[position + 1]).start, String::new());
        }
    }
}

/// What is in the parentheses of the entry with this key.
pub(super) fn list(attrs: &[Attribute], key: &str) -> Option<Group> {
    let mut entries = Item::entries(attrs).into_iter().flat_map(|(_, entries)| entries);
    syn::parse2(entries.find(|entry| entry.key == key)?.rest).ok()
}

/// Adds items to a list. If its `)` has a line of its own, so does each of them.
pub(super) fn append(list: &Group, items: &[String], newline: &str, patch: &mut Patch<'_>) {
    if items.is_empty() {
        return;
    }

    // Only lines of their own leave room for doc comments.
    let in_line =
        items.iter().filter_map(|item| item.lines().last()).collect::<Vec<_>>().join(", ");
    let parentheses = list.span().byte_range();
    let Some(last) = list.stream().into_iter().last() else {
        return patch.insert(parentheses.start + 1, in_line);
    };

    let end = last.span().byte_range().end;
    let has_comma = is_punct(&last, ',');
    let next_line = line_end(patch.text, end);
    let closer_indentation = indentation(patch.text, parentheses.end - 1);
    if let (Some(next_line), Some(outer)) = (next_line, closer_indentation) {
        if !has_comma {
            patch.insert(end, ",".to_owned());
        }
        let text = items.join(",\n") + ",";
        patch.insert(next_line, lines(&text, &format!("{outer}{INDENT}"), newline));
    } else if has_comma {
        patch.insert(end, format!(" {in_line},"));
    } else {
        patch.insert(end, format!(", {in_line}"));
    }
}
