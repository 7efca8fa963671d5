//! A `const fn` from a field's value back to its constant.
//!
//! The derive builds a table of the literal keys, and the compiler builds one of the computed ones.

use std::collections::HashSet;

use java_enum_syntax::attr::Prefer;
use java_enum_syntax::model::{Enum, Lookup, Subject};
use java_enum_syntax::{Literal, RustType};
use proc_macro2::{Literal as Token, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::Ident;
use syn::ext::IdentExt;

use super::idents::{Paths, Variant, generated, generated_at, visibility};
use super::{literal, table};

/// Checking a computed key against the literal ones takes the compiler a hundred steps. Above this
/// many constants, it is cheaper to treat every key as computed.
const MAX_COMPUTED_BESIDE_LITERALS: usize = 512;

pub(super) fn lookup(model: &Enum<'_>, lookup: &Lookup<'_>, paths: &Paths) -> TokenStream {
    let name = &paths.name;
    let vis = visibility(lookup.vis, model.vis);
    let function = generated(lookup.function);
    // It names both the getter and the parameter.
    let key = generated(lookup.getter);
    let ty = literal::plain_type(lookup.field_type.leaf());
    let computed: Vec<usize> =
        (0..lookup.keys.len()).filter(|&ordinal| lookup.keys[ordinal].is_none()).collect();
    let body = match computed.len() {
        _ if lookup.subject == Subject::Ordinal => quote!(__java::from_ordinal(#key)),
        0 => by_literals(lookup, &key, paths),
        1..=MAX_COMPUTED_BESIDE_LITERALS => {
            by_both(lookup, &computed, by_literals(lookup, &key, paths), &key, paths)
        }
        _ => by_both(
            lookup,
            &Vec::from_iter(0..lookup.keys.len()),
            quote!({ let _ = #key; __java::None }),
            &key,
            paths,
        ),
    };
    let (summary, find) = (summary(model, lookup), find(lookup));
    let functions = match lookup.or.map(|ordinal| &paths.variants[ordinal]) {
        None => quote! {
            #[doc = #summary]
            #[inline]
            #vis const fn #function(#key: #ty) -> __java::Option<Self> { #body }
        },
        Some(otherwise) => quote! {
            #[inline(always)]
            const fn #find(#key: #ty) -> __java::Option<Self> { #body }

            #[doc = #summary]
            #[inline]
            #vis const fn #function(#key: #ty) -> Self {
                match Self::#find(#key) {
                    __java::Some(__found) => __found,
                    __java::None => #otherwise,
                }
            }
        },
    };
    quote! {
        const _: () = {
            // Hides any constant of the parameter's name, as `bindings` does for the fixed ones.
            use __java::bindings::other as #key;

            impl #name { #functions }
        };
    }
}

/// The function that gives `None` for any other key, whether or not the look-up has `or`.
pub(super) fn find(lookup: &Lookup<'_>) -> Ident {
    let function = generated(lookup.function);
    match lookup.or {
        Some(_) => format_ident!("__find_{}", function.unraw(), span = function.span()),
        None => function,
    }
}

/// A constant's keys, as a slice.
pub(super) fn keys_of(lookup: &Lookup<'_>, variant: &Variant) -> TokenStream {
    let getter = generated(lookup.getter);
    match lookup.field_type {
        RustType::Slice(_) => quote!(#variant.#getter()),
        RustType::Option(_) => quote!(__java::Option::as_slice(const { &#variant.#getter() })),
        _ => quote!(&[#variant.#getter()]),
    }
}

/// A key as the runtime's `Key`, which `const` code can compare.
pub(super) fn to_key(lookup: &Lookup<'_>, key: impl ToTokens) -> TokenStream {
    match (lookup.field_type.leaf(), table::case(lookup.case)) {
        (RustType::Str, case) => quote!(__java::Key::Text(#key.as_bytes(), #case)),
        _ => quote!(__java::Key::Scalar(#key as __java::u128)),
    }
}

fn summary(model: &Enum<'_>, lookup: &Lookup<'_>) -> String {
    let which = match lookup.prefer.get() {
        None => "The",
        Some(Prefer::First) => "The first",
        Some(Prefer::Last) => "The last",
    };
    let relation = if matches!(lookup.field_type, RustType::Slice(_)) {
        "with this among its"
    } else {
        "with this"
    };
    let otherwise =
        lookup.or.map(|ordinal| format!(", or else `{}`", model.constants[ordinal].ident.unraw()));
    format!(
        "{which} constant {relation} `{}`{}.",
        lookup.getter.unraw(),
        otherwise.unwrap_or_default()
    )
}

fn by_literals(lookup: &Lookup<'_>, key: &Ident, paths: &Paths) -> TokenStream {
    let own_keys = lookup.keys.iter().zip(&paths.variants);
    let mut entries: Vec<(&Literal, &Variant)> = own_keys
        .flat_map(|(keys, variant)| keys.iter().flatten().map(move |key| (key, variant)))
        .collect();
    if lookup.prefer.get() == Some(&Prefer::Last) {
        entries.reverse();
    }
    let mut seen = HashSet::new();
    entries.retain(|(key, _)| seen.insert(*key));

    if *lookup.field_type.leaf() == RustType::Str {
        let texts = entries.iter().filter_map(|&(key, variant)| match key {
            Literal::Str(text) => Some((text.as_str(), variant)),
            _ => None,
        });
        let index = table::text_index(texts, lookup.case);
        return quote!(__java::TextIndex::get(const { &#index }, #key));
    }
    if let Some(index) = scattered(&entries, lookup.field_type.leaf())
        .and_then(|entries| table::integer_index(&entries))
    {
        return quote!(__java::IntegerIndex::get(const { &#index }, #key as __java::u64));
    }
    let (patterns, variants): (Vec<_>, Vec<_>) =
        entries.into_iter().map(|(key, variant)| (literal::literal(key), variant)).unzip();
    quote!(match #key { #(#patterns => __java::Some(#variants),)* _ => __java::None })
}

/// The keys as `u64`s, unless a `match` is as fast. LLVM makes a table of one that covers two fifths
/// of its range, and a tree of branches of any other.
fn scattered<'a>(
    entries: &[(&Literal, &'a Variant)],
    ty: &RustType,
) -> Option<Vec<(u64, &'a Variant)>> {
    let integer = |&(key, _): &(&Literal, _)| match (key, ty) {
        (&Literal::Integer(integer), RustType::Integer(ty)) if !ty.name.ends_with("128") => {
            Some(integer)
        }
        (&Literal::Char(character), _) => Some(u32::from(character).into()),
        _ => None,
    };
    let integers: Vec<i128> = entries.iter().map(integer).collect::<Option<_>>()?;
    let range = integers.iter().max()? - integers.iter().min()? + 1;
    let is_scattered = integers.len() > 3 && 2 * range > 5 * integers.len() as i128;
    is_scattered.then(|| {
        integers
            .into_iter()
            .zip(entries)
            .map(|(integer, &(_, variant))| (integer as u64, variant))
            .collect()
    })
}

/// `computed` are the ordinals that the expression `by_literals` doesn't cover.
fn by_both(
    lookup: &Lookup<'_>,
    computed: &[usize],
    by_literals: TokenStream,
    key: &Ident,
    paths: &Paths,
) -> TokenStream {
    let (name, ty) = (&paths.name, literal::plain_type(lookup.field_type.leaf()));
    let rows = computed.iter().map(|&ordinal| {
        let (number, keys) =
            (Token::usize_unsuffixed(ordinal), keys_of(lookup, &paths.variants[ordinal]));
        quote!((#number, #keys))
    });
    let to_key = to_key(lookup, key);
    let (field, variants) = (lookup.getter.unraw().to_string(), paths.variant_texts());
    let rule = match lookup.prefer.get() {
        Some(Prefer::First) => quote!(PreferFirst),
        Some(Prefer::Last) => quote!(PreferLast),
        None => quote!(Fail { field: #field, variants: #variants }),
    };
    // The compiler's errors point at the look-up's name.
    let span = generated_at(lookup.function.span());
    let count = quote_spanned!(span=> __java::count_keys(__ROWS));
    let settle = quote_spanned!(span=> __java::OnDuplicate::settle(__RULE, __found.ordinal(), __ordinal as __java::usize));
    let index = quote_spanned!(span=> __java::ComputedIndex::new(__ENTRIES, __RULE));
    let check = (computed.len() < lookup.keys.len())
        .then(|| quote!(if let __java::Some(__found) = __by_literals(#key) { let _ = #settle; }));
    // A named constant is evaluated even if nothing calls the look-up, and an inline one is not.
    quote! {
        #[inline]
        const fn __by_literals(#key: #ty) -> __java::Option<#name> {
            #by_literals
        }
        const __RULE: __java::OnDuplicate<'_> = __java::OnDuplicate::#rule;
        const __ROWS: &[(__java::u16, &[#ty])] = &[#(#rows),*];
        const __COUNT: __java::usize = #count;
        const __ENTRIES: [(__java::u16, __java::Key<'_>); __COUNT] =
            __java::flatten!(__ROWS, __COUNT, |__ordinal, #key| { #check #to_key });
        const __INDEX: &__java::ComputedIndex<__COUNT> = &#index;
        match (__by_literals(#key), __java::ComputedIndex::get::<Self>(__INDEX, #to_key)) {
            (__java::Some(__found), __java::Some(__other)) => {
                __java::from_ordinal(__RULE.settle(__found.ordinal(), __other.ordinal()))
            }
            (__java::None, __found) | (__found, __java::None) => __found,
        }
    }
}
