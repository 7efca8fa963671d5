//! Keeps an enum's order Java's, once its discriminants no longer ascend.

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
            if pair
                .value()
                .segments
                .last()
                .is_some_and(|name| name.ident == "PartialOrd" || name.ident == "Ord")
            {
                let derive = range(&pair);
                removed.push(derive.start..skip_whitespace(item.text, derive.end));
            }
        }
    }

    let mut attrs = Item::entries(&item.input.attrs);
    attrs.retain(|(attr, _)| item.predicate(attr).is_none());
    match (removed.len(), attrs.first().and_then(|(_, entries)| entries.last())) {
        (0, _) => {}
        (2, Some(last_entry)) => {
            for derive in removed {
                head.replace(derive, String::new());
            }
            head.insert(range(last_entry).end, ", ord".to_owned());
        }
        _ => {
            let help = "replace the derived `PartialOrd` with `#[java(ord)]`, and run this again";
            return Err(skipped(
                &item.input.ident,
                "its discriminants would no longer ascend",
                help,
            ));
        }
    }
    Ok(())
}
