//! A `const fn` from a field's value back to its constant.

use std::collections::HashSet;

use java_enum_reader::rust::{Literal, RustType};
use java_enum_table::probing;
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::Ident;
use syn::ext::IdentExt;

use super::spelling::{Paths, generated, generated_at, visibility};
use super::{literal, table};
use crate::attr::Prefer;
use crate::model::{Enum, Lookup};

pub(super) fn lookup(model: &Enum<'_>, lookup: &Lookup<'_>, paths: &Paths) -> TokenStream {
    let name = &paths.name;
    let vis = visibility(lookup.field, model.vis);
    let function = generated(lookup.function);
    // It names both the getter and the parameter.
    let key = generated(&lookup.field.ident);
    let ty = literal::plain_type(&lookup.key_type);
    let body = match lookup.key_type {
        RustType::Str if lookup.keys.contains(&None) => by_computed_text(lookup, &key, paths),
        RustType::Str => by_literal_text(lookup, &key, paths),
        _ => by_scalar(lookup, &key, &ty, paths),
    };
    let summary = summary(lookup);
    quote! {
        const _: () = {
            // Hides any constant of the parameter's name, as `bindings` does for the fixed ones.
            use __java::bindings::other as #key;

            impl #name {
                #[doc = #summary]
                #[inline]
                #vis const fn #function(#key: #ty) -> __java::Option<Self> {
                    #body
                }
            }
        };
    }
}

fn summary(lookup: &Lookup<'_>) -> String {
    let which = match lookup.prefer.get() {
        None => "The",
        Some(Prefer::First) => "The first",
        Some(Prefer::Last) => "The last",
    };
    format!("{which} constant with this `{}`.", lookup.field.ident.unraw())
}

/// The ordinals that can be found, best first: a literal key that a better constant has is dropped.
fn candidates<'a>(lookup: &'a Lookup<'_>) -> impl Iterator<Item = (usize, Option<&'a Literal>)> {
    let mut keys: Vec<_> = lookup.keys.iter().map(Option::as_ref).enumerate().collect();
    if lookup.prefer.get() == Some(&Prefer::Last) {
        keys.reverse();
    }
    let mut seen = HashSet::new();
    keys.into_iter().filter(move |(_, key)| key.is_none_or(|key| seen.insert(key)))
}

/// A `match`, with a named constant as the pattern for each computed key.
fn by_scalar(lookup: &Lookup<'_>, key: &Ident, ty: &TokenStream, paths: &Paths) -> TokenStream {
    let mut computed = TokenStream::new();
    let mut arms = TokenStream::new();
    for (ordinal, literal) in candidates(lookup) {
        let variant = &paths.variants[ordinal];
        let pattern = literal.map(literal::literal).unwrap_or_else(|| {
            let constant = format_ident!("__KEY_{ordinal}");
            computed.extend(quote!(const #constant: #ty = #variant.#key();));
            constant.into_token_stream()
        });
        arms.extend(quote!(#pattern => __java::Some(#variant),));
    }
    let check = (!computed.is_empty() && lookup.prefer.is_absent()).then(|| {
        let (variants, culprits) = (&paths.variants, culprits(lookup, paths));
        let keys = quote!(&[#(#variants.#key() as __java::u128),*]);
        let call = quote_spanned!(blame(lookup)=> __java::check_distinct(#keys, #culprits));
        quote!(const _: () = #call;)
    });
    quote! {
        #computed
        #check
        match #key { #arms _ => __java::None }
    }
}

fn by_literal_text(lookup: &Lookup<'_>, key: &Ident, paths: &Paths) -> TokenStream {
    let entries = candidates(lookup).filter_map(|(ordinal, literal)| match literal? {
        Literal::Str(text) => Some((text.as_str(), &paths.variants[ordinal])),
        _ => None,
    });
    let index = table::text_index(entries, lookup.case);
    quote!(__java::TextIndex::get(const { &#index }, #key))
}

fn by_computed_text(lookup: &Lookup<'_>, key: &Ident, paths: &Paths) -> TokenStream {
    let variants = &paths.variants;
    let size = proc_macro2::Literal::usize_unsuffixed(probing::size_for(variants.len()));
    let case = table::case(lookup.case);
    let rule = match lookup.prefer.get() {
        Some(Prefer::First) => quote!(__java::OnDuplicate::PreferFirst),
        Some(Prefer::Last) => quote!(__java::OnDuplicate::PreferLast),
        None => {
            let culprits = culprits(lookup, paths);
            quote!(__java::OnDuplicate::Fail(#culprits))
        }
    };
    let index = quote_spanned!(blame(lookup)=> __java::ComputedIndex::new(__KEYS, #case, #rule));
    // A named constant is evaluated even if nothing calls the look-up, and an inline one is not.
    quote! {
        const __KEYS: &[&__java::str] = &[#(#variants.#key()),*];
        const __INDEX: &__java::ComputedIndex<#size> = &#index;
        __java::ComputedIndex::get(__INDEX, #key)
    }
}

/// Where an error about computed duplicates points.
fn blame(lookup: &Lookup<'_>) -> Span {
    generated_at(lookup.function.span())
}

fn culprits(lookup: &Lookup<'_>, paths: &Paths) -> TokenStream {
    let (field, variants) = (lookup.field.ident.unraw().to_string(), paths.variant_texts());
    quote!(__java::Culprits { field: #field, variants: #variants })
}
