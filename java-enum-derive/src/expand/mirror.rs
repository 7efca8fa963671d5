//! What `mirrors` leaves to Cargo and to the compiler.

use java_enum_reader::rust::RustType;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::idents::{Paths, generated, generated_at};
use super::literal::{literal, plain_type};
use crate::mirror::{ComputedField, Deferred};
use crate::model::{Enum, Mirror};

pub(super) fn mirror(
    model: &Enum<'_>,
    mirror: &Mirror<'_>,
    deferred: &Deferred,
    paths: &Paths,
) -> TokenStream {
    let files = deferred.files.iter().map(|file| file.to_string_lossy());
    let variables = &mirror.written.variables;
    let checks = deferred.computed.iter().map(|field| check(model, field, paths));
    // Cargo builds again when one of these changes. In a `const`, the bytes would be copied into
    // the crate's metadata.
    quote! {
        fn __track() {
            #(let _ = __java::include_bytes!(#files);)*
            #(let _ = __java::env!(#variables);)*
        }
        #(#checks)*
    }
}

/// Each value has a constant of its own, to point at it and to stay within the limit on steps.
fn check(model: &Enum<'_>, field: &ComputedField, paths: &Paths) -> TokenStream {
    let (name, getter) = (&paths.name, generated(&model.fields[field.position].ident));
    let (expected_type, shape) = (plain_type(&field.ty), shape(&field.ty));
    let calls = field.values.iter().map(|value| {
        let (variant, expected, message) =
            (&paths.variants[value.ordinal], literal(&value.expected), &value.message);
        let arguments = quote!(__is_same(#variant, #expected), #message);
        let span = generated_at(model.constants[value.ordinal].args[field.position].span());
        quote_spanned!(span=> __java::check_value(#arguments))
    });
    quote! {
        const _: () = {
            const fn __is_same(name: #name, other: #expected_type) -> __java::bool {
                __java::is_same!(#shape; name.#getter(), other)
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
