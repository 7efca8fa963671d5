//! Edits the entries of `#[java(...)]`.

use std::ops::Range;

use java_enum_mirror::spelling::{EntryText, INDENT, string};
use java_enum_syntax::attr::{self, is_punct};
use proc_macro2::{Group, TokenStream};
use syn::{Attribute, Meta, Variant};

use crate::rust::{
    Item, Patch, attribute_range, indentation, line_end, lines, range, skip_whitespace,
};

/// The changes to one variant's keys.
#[derive(Default)]
pub(super) struct KeyEdits<'a> {
    /// What is added at the end of `args`.
    pub arguments: Vec<String>,
    /// A key, and its new text. `None` removes it.
    pub texts: Vec<(&'static str, Option<&'a str>)>,
    pub aliases: &'a [String],
}

impl KeyEdits<'_> {
    pub(super) fn apply(
        self,
        item: &Item<'_>,
        variant: &Variant,
        newline: &str,
        patch: &mut Patch<'_>,
    ) {
        if self.arguments.is_empty() && self.texts.is_empty() && self.aliases.is_empty() {
            return;
        }

        let attrs = Item::entries(&variant.attrs);
        let mut added = Vec::new();
        match list(&variant.attrs, "args") {
            Some(args) => {
                append(&args.stream(), args.span().byte_range(), &self.arguments, newline, patch)
            }
            None => added.extend(EntryText::list("args", self.arguments)),
        }

        let mut removed = Vec::new();
        for (key, text) in self.texts {
            let written =
                attrs.iter().flat_map(|(_, entries)| entries).find(|entry| entry.key == key);
            let old = written.and_then(|entry| entry.rest.clone().into_iter().last());
            match (old, text) {
                (Some(old), Some(text)) => patch.replace(range(&old), string(text)),
                (None, Some(text)) => added.push(EntryText::text(key, text)),
                (_, None) => removed.push(key),
            }
        }
        added.extend(self.aliases.iter().map(|alias| EntryText::text("alias", alias)));

        // New keys go after the last one that stays and always applies.
        let mut end_of_last = None;
        for (attr, entries) in &attrs {
            let last_kept =
                entries.iter().rposition(|entry| !removed.iter().any(|key| entry.key == key));
            remove(item, attr, entries, last_kept, &removed, patch);
            if let (Some(last), None) = (last_kept, item.predicate(attr)) {
                end_of_last = Some(range(&entries[last]).end);
            }
        }

        if added.is_empty() {
            return;
        }

        let added = EntryText::joined(&added);
        let start = range(&variant.ident).start;
        match (end_of_last, indentation(patch.text, start)) {
            (Some(end), _) => patch.insert(end, format!(", {added}")),
            (None, Some(indentation)) => {
                patch.insert(start, format!("#[java({added})]{newline}{indentation}"))
            }
            (None, None) => patch.insert(start, format!("#[java({added})] ")),
        }
    }
}

/// Removes the entries with these keys, each with one comma, and the attribute if nothing is left.
fn remove(
    item: &Item<'_>,
    attr: &Attribute,
    entries: &[attr::Entry],
    last_kept: Option<usize>,
    keys: &[&str],
    patch: &mut Patch<'_>,
) {
    let Some(last_kept) = last_kept else {
        // Inside `cfg_attr`, an empty `java()` is left.
        if let (Meta::List(list), Some(_)) = (&attr.meta, item.predicate(attr)) {
            let parentheses = list.delimiter.span().join().byte_range();
            patch.replace(parentheses, "()".to_owned());
        } else if !entries.is_empty() {
            let whole = attribute_range(attr);
            let end = skip_whitespace(patch.text, whole.end);
            patch.replace(whole.start..end, String::new());
        }
        return;
    };

    for (position, entry) in entries.iter().enumerate() {
        if position > last_kept {
            patch.replace(range(&entries[position - 1]).end..range(entry).end, String::new());
        } else if keys.iter().any(|key| entry.key == key) {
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
pub(super) fn append(
    list: &TokenStream,
    parentheses: Range<usize>,
    items: &[String],
    newline: &str,
    patch: &mut Patch<'_>,
) {
    if items.is_empty() {
        return;
    }

    // Only lines of their own leave room for doc comments.
    let in_line =
        items.iter().filter_map(|item| item.lines().last()).collect::<Vec<_>>().join(", ");
    let Some(last) = list.clone().into_iter().last() else {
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
