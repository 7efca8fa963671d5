//! Keeps Java's order for an enum whose discriminants no longer ascend.

use java_enum_mirror::Edits;
use syn::punctuated::Punctuated;
use syn::{Path, Token};

use super::hazards::skipped;
use crate::rust::{Item, Patch, range, skip_whitespace};

/// Replaces the derived `PartialOrd` and `Ord`, which compare discriminants, with `ord`.
pub(super) fn order_by_ordinal(
    item: &Item<'_>,
    keys: &mut Edits,
    head: &mut Patch<'_>,
) -> syn::Result<()> {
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

    // `ord` implements both traits, but only where the derive applies.
    let derives_both = removed.len() == 2;
    if !derives_both || item.derive_predicate().is_some() {
        let reason = "its discriminants would no longer ascend";
        let help = "replace the derived `PartialOrd` with `#[java(ord)]`, and run this again";
        return Err(skipped(&item.input.ident, reason, help));
    }

    for derive in removed {
        head.replace(derive, String::new());
    }
    keys.switch("ord", true);
    Ok(())
}
