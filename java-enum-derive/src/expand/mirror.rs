//! What `mirrors` leaves to Cargo and to the compiler.

use java_enum_mirror::{AllowedKeys, ComputedKeys, ComputedValue, ComputedValues, Sides};
use java_enum_syntax::RustType;
use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::Fields;

use super::idents::{Paths, check, generated};
use super::literal::{literal, plain_type};
use super::lookups;
use crate::java::Deferred;

pub(crate) fn mirror(sides: &Sides<'_>, deferred: &Deferred) -> TokenStream {
    let paths = Paths::new(sides.model);
    let mut checks = tracking(deferred);
    for values in &deferred.diff.computed_values {
        checks.extend(check_values(values, &paths));
    }
    for value in &deferred.diff.computed_discriminants {
        checks.extend(check_discriminant(sides.model, value, &paths));
    }
    for keys in &deferred.diff.computed_keys {
        checks.extend(check_keys(sides.model, keys, &paths));
    }
    checks
}

/// Has Cargo build again when a file or a variable changes. In a `const`, the bytes would be copied
/// into the crate's metadata.
pub(super) fn tracking(deferred: &Deferred) -> TokenStream {
    let files = deferred.files.iter().map(|file| file.to_string_lossy());
    let variables = &deferred.variables;
    quote! {
        fn __track() {
            #(let _ = __java::include_bytes!(#files);)*
            #(let _ = __java::env!(#variables);)*
        }
    }
}

/// Each value has a constant of its own, to point at it and to stay within the limit on steps.
fn check_values(field: &ComputedValues, paths: &Paths) -> TokenStream {
    let name = &paths.name;
    let getter = generated(&field.getter);
    let expected_type = plain_type(&field.ty);
    let shape = shape(&field.ty);
    // A function of the wrong type gives one error, at its name.
    let result_type = if matches!(field.ty.leaf(), RustType::Enum(_)) {
        quote!(_)
    } else {
        expected_type.clone()
    };

    let value = quote_spanned!(getter.span()=> name.#getter());
    let bind = quote!(let name: #result_type = #value;);
    let mut calls = Vec::new();
    for value in &field.values {
        let variant = &paths.variants[value.constant];
        let expected = literal(&value.expected);
        let is_same = quote!(__is_same(#variant, #expected));
        calls.push(check(is_same, &value.message, value.span));
    }

    quote! {
        const _: () = {
            const fn __is_same(name: #name, other: #expected_type) -> __java::bool {
                #bind
                __java::is_same!(#shape; name, other)
            }
            #(const _: () = #calls;)*
        };
    }
}

/// Each of Java's keys must find its constant, and no computed key may be one that Java lacks.
fn check_keys(model: &Enum<'_>, computed: &ComputedKeys, paths: &Paths) -> TokenStream {
    let name = &paths.name;
    let lookup = &model.lookups[computed.lookup];
    let find = lookups::find(lookup);
    let ty = plain_type(lookup.field_type.leaf());
    let to_key = lookups::to_key(lookup, quote!(other));

    let mut calls = Vec::new();
    for ComputedValue { constant, expected, message, span } in &computed.probes {
        let key = literal(expected);
        let is_found = quote!(__java::is_found(__find(#key), #constant));
        calls.push(check(is_found, message, *span));
    }
    for AllowedKeys { constant, keys, message } in &computed.constants {
        let Some(keys) = keys else { continue };
        let in_java = keys.iter().map(literal);
        let in_rust = lookups::keys_of(lookup, &paths.variants[*constant]);
        let are_among = quote!(__are_among(#constant, #in_rust, &[#(#in_java),*]));
        let span = model.constants[*constant].ident.span();
        calls.push(check(are_among, message, span));
    }

    quote! {
        const _: () = {
            const fn __find(other: #ty) -> __java::Option<__java::usize> {
                match #name::#find(other) {
                    __java::Some(__found) => __java::Some(__found.ordinal()),
                    __java::None => __java::None,
                }
            }
            const fn __are_among(
                ordinal: __java::usize,
                __in_rust: &[#ty],
                __in_java: &[#ty],
            ) -> __java::bool {
                __java::are_among!(
                    __in_rust,
                    __in_java,
                    |other| #to_key,
                    unless !__java::is_found(__find(other), ordinal)
                )
            }
            #(const _: () = #calls;)*
        };
    }
}

/// The type as `is_same!` takes it.
fn shape(ty: &RustType) -> TokenStream {
    let (word, inner) = match ty {
        RustType::Option(inner) => (quote!(option), Some(shape(inner))),
        RustType::Slice(element) => (quote!(slice), Some(shape(element))),
        RustType::Enum(_) => (quote!(constant), None),
        RustType::Str => (quote!(text), None),
        RustType::F32 | RustType::F64 => (quote!(real), None),
        RustType::Integer(_) | RustType::Bool | RustType::Char => (quote!(scalar), None),
    };
    quote!(#word #inner)
}

pub(super) fn check_discriminant(
    model: &Enum<'_>,
    value: &ComputedValue,
    paths: &Paths,
) -> TokenStream {
    let discriminant = model.constants[value.constant].discriminant;
    let base = match discriminant.base {
        Some(base) => model.constants[base].written_discriminant,
        None => None,
    };
    let actual = match base {
        Some(expr) if !can_be_cast(model) => {
            let ty = plain_type(&model.repr.map_or(RustType::ISIZE, RustType::Integer));
            let expr = paths.with_enum_for_self(expr);
            let offset = discriminant.offset;
            quote!({ const __BASE: #ty = #expr; __BASE as __java::i128 + #offset })
        }
        _ => {
            let variant = &paths.variants[value.constant];
            quote!(#variant as __java::i128)
        }
    };
    let expected = literal(&value.expected);
    let check = check(quote!((#actual) == #expected), &value.message, value.span);
    quote!(const _: () = #check;)
}

fn can_be_cast(model: &Enum<'_>) -> bool {
    model.constants.iter().all(|constant| matches!(constant.data, Fields::Unit))
}
