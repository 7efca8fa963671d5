//! What `mirrors` leaves to Cargo and to the compiler.

use java_enum_mirror::{AllowedKeys, ComputedKeys, ComputedValue, ComputedValues, Sides};
use java_enum_syntax::RustType;
use java_enum_syntax::model::Enum;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};

use super::idents::{Paths, check, generated};
use super::literal::{literal, plain_type};
use super::lookups;
use crate::java::Deferred;

pub(crate) fn mirror(&Sides { model, .. }: &Sides<'_>, deferred: &Deferred) -> TokenStream {
    let paths = &Paths::new(model);
    let tracking = tracking(deferred);
    let values = deferred.diff.computed_values.iter().map(|values| check_values(values, paths));
    let keys = deferred.diff.computed_keys.iter().map(|keys| check_keys(model, keys, paths));
    quote!(#tracking #(#values)* #(#keys)*)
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
    let calls = field.values.iter().map(|value| {
        let variant = &paths.variants[value.constant];
        let expected = literal(&value.expected);
        check(quote!(__is_same(#variant, #expected)), &value.message, value.span)
    });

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
    let first_local = model.constants.iter().take_while(|constant| !constant.is_local).count();
    let probes =
        computed.probes.iter().map(|ComputedValue { constant, expected, message, span }| {
            let key = literal(expected);
            check(quote!(__java::is_found(__find(#key), #constant, #first_local)), message, *span)
        });
    let constants =
        computed.constants.iter().filter_map(|AllowedKeys { constant, keys, message, .. }| {
            let keys = keys.as_ref()?.iter().map(literal);
            let rust_keys = lookups::keys_of(lookup, &paths.variants[*constant]);
            let are_among = quote!(__are_among(#constant, #rust_keys, &[#(#keys),*]));
            Some(check(are_among, message, model.constants[*constant].ident.span()))
        });
    let [rust_key, java_key] =
        [quote!((*__key)), quote!((*__other))].map(|key| lookups::to_key(lookup, key));
    let calls = probes.chain(constants);
    quote! {
        const _: () = {
            const fn __find(other: #ty) -> __java::Option<__java::usize> {
                match #name::#find(other) {
                    __java::Some(__found) => __java::Some(__found.ordinal()),
                    __java::None => __java::None,
                }
            }
            const fn __are_among(ordinal: __java::usize, mut __keys: &[#ty], __all: &[#ty]) -> __java::bool {
                while let [__key, __later @ ..] = __keys {
                    let mut __rest = __all;
                    while let [__other, __more @ ..] = __rest {
                        if #rust_key.is(#java_key) { break; }
                        __rest = __more;
                    }
                    if __rest.is_empty() && __java::is_found(__find(*__key), ordinal, __java::usize::MAX) {
                        return false;
                    }
                    __keys = __later;
                }
                true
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
