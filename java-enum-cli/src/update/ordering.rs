//! Keeps Java's order for an enum whose discriminants no longer ascend.

use syn::punctuated::Punctuated;
use syn::{Path, Token};

use super::comparison::Comparison;
use super::hazards::skipped;
use crate::rust::{Item, Patch, range, skip_whitespace};

/// Replaces the derived `PartialOrd` and `Ord`, which compare discriminants, with `ord`.
pub(super) fn order_by_ordinal(
    comparison: &Comparison<'_>,
    head: &mut Patch<'_>,
) -> syn::Result<()> {
    let item = comparison.item;
    let mut removed = Vec::new();
    for attr in item.input.attrs.iter().filter(|attr| attr.path().is_ident("derive")) {
        let derives = attr.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated)?;
        for pair in derives.pairs() {
            let Some(name) = pair.value().segments.last() else { continue };
            if name.ident == "PartialOrd" || name.ident == "Ord" {
                let derive = range(&pair);
                removed.push(derive.start..skip_whitespace(item.text, derive.end));
            }
        }
    }

    if removed.is_empty() {
        return Ok(());
    }

    // `ord` implements both traits, in every configuration.
    let mut attrs = Item::entries(&item.input.attrs);
    attrs.retain(|(attr, _)| item.predicate(attr).is_none());
    let last_entry = attrs.first().and_then(|(_, entries)| entries.last());
    let (2, Some(last_entry)) = (removed.len(), last_entry) else {
        let reason = "its discriminants would no longer ascend";
        let help = "replace the derived `PartialOrd` with `#[java(ord)]`, and run this again";
        return Err(skipped(&item.input.ident, reason, help));
    };

    for derive in removed {
        head.replace(derive, String::new());
    }
    head.insert(range(last_entry).end, ", ord".to_owned());
    Ok(())
}
