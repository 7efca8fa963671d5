//! A `const fn` from a field's value back to its constant.
//!
//! The derive builds a table of the literal keys, and the compiler builds one of the computed ones.

use std::collections::HashMap;

use java_enum_syntax::attr::Prefer;
use java_enum_syntax::model::{Enum, Lookup, Subject};
use java_enum_syntax::{Literal, RustType};
use proc_macro2::{Literal as Token, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::Ident;
use syn::ext::IdentExt;

use super::idents::{Paths, VariantPath, generated, generated_at, visibility};
use super::{getters, literal, table};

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
    let body = body(lookup, &key, paths);
    let docs = getters::docs(lookup.docs, &summary(model, lookup));
    let find = find(lookup);
    let functions = match lookup.or.map(|ordinal| &paths.variants[ordinal]) {
        None => quote! {
            #docs
            #[inline]
            #vis const fn #function(#key: #ty) -> __java::Option<Self> { #body }
        },
        Some(otherwise) => quote! {
            #[inline(always)]
            const fn #find(#key: #ty) -> __java::Option<Self> { #body }

            #docs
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

/// An expression that gives the constant for `key`, or `None`.
fn body(lookup: &Lookup<'_>, key: &Ident, paths: &Paths) -> TokenStream {
    if lookup.subject == Subject::Ordinal {
        return quote!(__java::from_ordinal(#key));
    }

    let ordinals = 0..lookup.keys.len();
    let computed: Vec<usize> =
        ordinals.clone().filter(|&ordinal| lookup.keys[ordinal].is_none()).collect();
    if computed.is_empty() {
        by_literals(lookup, key, paths)
    } else if computed.len() <= MAX_COMPUTED_BESIDE_LITERALS {
        by_both(lookup, &computed, by_literals(lookup, key, paths), key, paths)
    } else {
        let finds_nothing = quote!({ let _ = #key; __java::None });
        by_both(lookup, &Vec::from_iter(ordinals), finds_nothing, key, paths)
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
pub(super) fn keys_of(lookup: &Lookup<'_>, variant: &VariantPath) -> TokenStream {
    let getter = generated(lookup.getter);
    match lookup.field_type {
        RustType::Slice(_) => quote!(#variant.#getter()),
        RustType::Option(_) => quote!(__java::Option::as_slice(const { &#variant.#getter() })),
        _ => quote!(&[#variant.#getter()]),
    }
}

/// A key as the runtime's `LookupKey`, which `const` code can compare.
pub(super) fn to_key(lookup: &Lookup<'_>, key: impl ToTokens) -> TokenStream {
    match (lookup.field_type.leaf(), table::case(lookup.case)) {
        (RustType::Str, case) => quote!(__java::LookupKey::Text(#key.as_bytes(), #case)),
        _ => quote!(__java::LookupKey::Scalar(#key as __java::u128)),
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
    let (keys, variants) = distinct_literals(lookup, paths);
    let ty = lookup.field_type.leaf();
    if *ty == RustType::Str {
        let mut texts = Vec::new();
        for key in keys {
            if let Literal::Str(text) = key {
                texts.push(text.as_str());
            }
        }
        let index = table::text_index(&texts, &variants, lookup.case);
        return quote!(__java::TextIndex::get(const { &#index }, #key));
    }

    if let Some(index) =
        scattered(&keys, ty).and_then(|keys| table::integer_index(&keys, &variants))
    {
        return quote!(__java::IntegerIndex::get(const { &#index }, #key as __java::u64));
    }
    let patterns = keys.into_iter().map(literal::literal);
    quote!(match #key { #(#patterns => __java::Some(#variants),)* _ => __java::None })
}

/// Each literal key once, and the constant that it finds.
fn distinct_literals<'a>(
    lookup: &'a Lookup<'_>,
    paths: &'a Paths,
) -> (Vec<&'a Literal>, Vec<&'a VariantPath>) {
    let mut keys = Vec::new();
    let mut variants = Vec::new();
    let mut positions = HashMap::new();
    for (constant_keys, variant) in lookup.keys.iter().zip(&paths.variants) {
        for key in constant_keys.as_deref().unwrap_or_default() {
            let position = *positions.entry(key).or_insert(keys.len());
            if position == keys.len() {
                keys.push(key);
                variants.push(variant);
            } else if lookup.prefer.get() == Some(&Prefer::Last) {
                variants[position] = variant;
            }
        }
    }
    (keys, variants)
}

/// The keys as `u64`s, unless a `match` is as fast. LLVM makes a table of one that covers two
/// fifths of its range, and a tree of branches of any other.
fn scattered(keys: &[&Literal], ty: &RustType) -> Option<Vec<u64>> {
    let mut words = Vec::new();
    let mut least = i128::MAX;
    let mut greatest = i128::MIN;
    for key in keys {
        let integer = match (key, ty) {
            (Literal::Integer(integer), RustType::Integer(ty)) if !ty.name.ends_with("128") => {
                *integer
            }
            (Literal::Char(character), _) => u32::from(*character).into(),
            _ => return None,
        };
        words.push(integer as u64);
        least = least.min(integer);
        greatest = greatest.max(integer);
    }
    let is_scattered = keys.len() > 3 && 2 * (greatest - least + 1) > 5 * keys.len() as i128;
    if is_scattered { Some(words) } else { None }
}

/// `computed` are the ordinals that the expression `by_literals` doesn't cover.
fn by_both(
    lookup: &Lookup<'_>,
    computed: &[usize],
    by_literals: TokenStream,
    key: &Ident,
    paths: &Paths,
) -> TokenStream {
    let name = &paths.name;
    let ty = literal::plain_type(lookup.field_type.leaf());
    let rows = computed.iter().map(|&ordinal| {
        let number = Token::usize_unsuffixed(ordinal);
        let keys = keys_of(lookup, &paths.variants[ordinal]);
        quote!((#number, #keys))
    });

    let to_key = to_key(lookup, key);
    let field = lookup.getter.unraw().to_string();
    let variants = paths.variant_texts();
    let rule = match lookup.prefer.get() {
        Some(Prefer::First) => quote!(PreferFirst),
        Some(Prefer::Last) => quote!(PreferLast),
        None => quote!(Fail { field: #field, variants: #variants }),
    };

    // The compiler's errors point at the look-up's name.
    let span = generated_at(lookup.function.span());
    let count = quote_spanned!(span=> __java::count_keys(__ROWS));
    let settle = quote_spanned! {span=>
        __java::OnDuplicate::settle(__RULE, __found.ordinal(), __ordinal as __java::usize)
    };
    let index = quote_spanned!(span=> __java::ComputedIndex::new(__ENTRIES, __RULE));
    let mut check = quote!();
    if computed.len() < lookup.keys.len() {
        check = quote!(if let __java::Some(__found) = __by_literals(#key) { let _ = #settle; });
    }

    // A named constant is evaluated even if nothing calls the look-up, and an inline one is not.
    quote! {
        #[inline]
        const fn __by_literals(#key: #ty) -> __java::Option<#name> {
            #by_literals
        }
        const __RULE: __java::OnDuplicate<'_> = __java::OnDuplicate::#rule;
        const __ROWS: &[(__java::u16, &[#ty])] = &[#(#rows),*];
        const __COUNT: __java::usize = #count;
        const __ENTRIES: [(__java::u16, __java::LookupKey<'_>); __COUNT] =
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
