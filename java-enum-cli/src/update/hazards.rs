//! The changes that would cost the user something, and so make `update` skip an enum.

use java_enum_mirror::Sides;
use java_enum_mirror::advice::FOR_A_SPARE_VARIANT;
use java_enum_mirror::spelling::variant_stem;
use java_enum_reader::printable;
use java_enum_syntax::attr::Derive;
use java_enum_syntax::errors::code_list;
use java_enum_syntax::model::{Constant, Subject};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{Error, Ident, Meta, Variant};

use super::arrangement::{Position, has_serde_key, key_for_the_end};
use super::body::EnumBody;
use super::comparison::Comparison;
use crate::rust::{Item, has_attribute, has_comment};

const MAX_CANDIDATES: usize = 10;

pub(super) fn check(comparison: &Comparison<'_>, body: &EnumBody<'_>) -> syn::Result<()> {
    let Comparison { item, sides, .. } = comparison;
    let has_additions = sides.added().next().is_some();
    for (rust, variant) in item.data().variants.iter().enumerate() {
        let constant = &sides.model.constants[rust];
        let name = printable(&constant.name.value);
        if !constant.is_local && has_attribute(&variant.attrs, "cfg") {
            let reason =
                format!("`{}` is under `cfg`, so only a build can compare it", variant.ident);
            let help = "update it by hand and leave its file out, or remove the `cfg`";
            return Err(skipped(&variant.ident, &reason, help));
        }
        if !sides.is_removed(rust) {
            continue;
        }
        if sides.model.derive == Derive::JavaMirror {
            let reason = format!("Java has no constant for `{}`", variant.ident);
            return Err(skipped(&variant.ident, &reason, FOR_A_SPARE_VARIANT));
        }

        // Deleting one variant and adding another would lose the user's work, if it is a rename.
        let has_comments = has_comment(&item.text[body.variants[rust].whole()]);
        if has_additions && (has_comments || is_edited(sides, constant, variant)) {
            let added = sides.added().take(MAX_CANDIDATES);
            let added = code_list(added.map(|java| sides.java.constants[java].label()));
            let reason = format!("Java removed `{name}` and added {added}, which may be a rename");
            let help = "if it is, give the variant its new name, as in `#[java(name = \
                        \"...\")]`; if not, delete it";
            return Err(skipped(&variant.ident, &reason, help));
        }

        if let Some(key) = needed_by(comparison, rust) {
            let reason = format!("Java no longer has `{name}`, but `{key}` needs it");
            let help = format!(
                "give `{key}` another constant, or keep this one with `#[java(mirrors = false)]`"
            );
            return Err(skipped(&variant.ident, &reason, &help));
        }
    }
    Ok(())
}

/// `order` has the variants of the revised enum.
pub(super) fn check_order(comparison: &Comparison<'_>, order: &[Position]) -> syn::Result<()> {
    let variants = &comparison.item.data().variants;
    for pair in order.windows(2) {
        let Position::Old(rust) = pair[0] else { continue };
        let Some(key) = key_for_the_end(&variants[rust]) else { continue };
        // Several variants can be `untagged`.
        if matches!(pair[1], Position::Old(next) if has_serde_key(&variants[next], key)) {
            continue;
        }

        let ident = &variants[rust].ident;
        let reason =
            format!("`{ident}` has `#[serde({key})]`, so it must stay last, unlike in Java");
        let help = match comparison.sides.model.derive {
            Derive::JavaMirror => "add `mirror_order = false`".to_owned(),
            Derive::JavaEnum => format!(
                "replace serde's derives with `#[java(serde)]`, and `{key}` with \
                 `#[java(fallback)]`"
            ),
        };
        return Err(skipped(ident, &reason, &help));
    }
    Ok(())
}

pub(super) fn skipped(place: &Ident, reason: &str, help: &str) -> Error {
    Error::new(place.span(), format!("the enum is skipped, because {reason}\nhelp: {help}"))
}

/// Whether a variant has any attribute, value or number that `port` wouldn't have written.
fn is_edited(sides: &Sides<'_>, constant: &Constant<'_>, variant: &Variant) -> bool {
    let has_other_attribute = variant.attrs.iter().any(|attr| match &attr.meta {
        Meta::Path(path) => !path.is_ident("deprecated"),
        meta => !meta.path().is_ident("java"),
    });

    let stem = variant_stem(&constant.name.value, sides.model.rename_rule);
    let mut entries = Item::entries(&variant.attrs).into_iter().flat_map(|(_, entries)| entries);
    let has_other_key = entries.any(|entry| match entry.key.to_string().as_str() {
        "name" => !constant.ident.unraw().to_string().starts_with(&stem),
        "args" => false,
        "display" => !sides.is_paired(Subject::Shown),
        "serde_name" => sides.mirror.json.is_none(),
        _ => true,
    });

    let has_user_value = constant.args.iter().enumerate().any(|(field, argument)| {
        !argument.is_default
            && (!sides.is_mirrored(field) || sides.written(constant, field).is_none())
    });
    let has_user_number =
        constant.written_discriminant.is_some() && sides.model.discriminant.is_none();
    has_other_attribute || has_other_key || has_user_value || has_user_number
}

/// The key or attribute that names a constant, and would lose its meaning without it.
fn needed_by(comparison: &Comparison<'_>, rust: usize) -> Option<&'static str> {
    let model = comparison.sides.model;
    let variant = &comparison.item.data().variants[rust];
    let is_a_fields_default = model
        .fields
        .iter()
        .any(|field| names_variant(field.default.to_token_stream(), model.ident, &variant.ident));
    if has_attribute(&variant.attrs, "default") {
        Some("#[default]")
    } else if has_serde_key(variant, "other") {
        Some("#[serde(other)]")
    } else if model.lookups.iter().any(|lookup| lookup.or == Some(rust)) {
        Some("or")
    } else if model.constants[rust].fallback.is_some() {
        Some("fallback")
    } else if is_a_fields_default {
        Some("fields")
    } else {
        None
    }
}

/// Whether the tokens have `Self::Variant` or `Owner::Variant` in them.
fn names_variant(tokens: TokenStream, owner: &Ident, variant: &Ident) -> bool {
    use TokenTree::{Group, Ident, Punct};

    let tokens = Vec::from_iter(tokens);
    (0..tokens.len()).any(|start| match &tokens[start..] {
        [Ident(first), Punct(_), Punct(_), Ident(last), ..] => {
            (first == "Self" || first == owner) && last == variant
        }
        [Group(group), ..] => names_variant(group.stream(), owner, variant),
        _ => false,
    })
}
